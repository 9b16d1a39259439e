//! One Keccak round, for words of any width.
//!
//! FIPS 202 calls the 25 words "lanes". Here a lane is one message's place in a vector.

use core::ops::BitXor;

/// A word of a state of any width.
pub(crate) trait Word: Copy + BitXor<Output = Self> {
    fn rotate(self, left: u32) -> Self;

    /// `self ^ (!b & c)`.
    fn chi(self, b: Self, c: Self) -> Self;

    fn xor_constant(self, constant: u64) -> Self;
}

// The narrower permutations take offsets modulo their width and the constants' low bits.
macro_rules! integer_words {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            #[inline(always)]
            fn rotate(self, left: u32) -> Self {
                self.rotate_left(left)
            }

            #[inline(always)]
            fn chi(self, b: Self, c: Self) -> Self {
                self ^ (!b & c)
            }

            #[inline(always)]
            fn xor_constant(self, constant: u64) -> Self {
                self ^ constant as Self
            }
        }
    )*};
}
integer_words!(u8, u16, u32, u64);

/// ι's constant. The sequence repeats after 255 rounds.
pub(crate) const fn round_constant(round: usize) -> u64 {
    let mut register = 1u8;
    let mut constant = 0;
    let mut t = 0;
    while t < 7 * round + 7 {
        if t >= 7 * round {
            constant |= (register as u64 & 1) << ((1 << (t % 7)) - 1);
        }
        register = (register << 1) ^ ((register >> 7) * 0x71);
        t += 1;
    }
    constant
}

pub(crate) static ROUND_CONSTANTS: [u64; 24] = {
    let mut constants = [0; 24];
    let mut round = 0;
    while round < 24 {
        constants[round] = round_constant(round);
        round += 1;
    }
    constants
};

/// ρ's offset for each word.
pub(crate) const RHO: [u32; 25] = {
    let mut offsets = [0; 25];
    let mut x = 1;
    let mut y = 0;
    let mut t = 0;
    while t < 24 {
        offsets[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
        let next_y = (2 * x + 3 * y) % 5;
        x = y;
        y = next_y;
        t += 1;
    }
    offsets
};

#[inline(always)]
fn parity<W: Word>(a: &[W; 25], x: usize) -> W {
    a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20]
}

#[cfg_attr(optimized, inline(always))]
fn chi<W: Word>(e: &mut [W; 25], y: usize, b: [W; 5]) {
    e[5 * y] = b[0].chi(b[1], b[2]);
    e[5 * y + 1] = b[1].chi(b[2], b[3]);
    e[5 * y + 2] = b[2].chi(b[3], b[4]);
    e[5 * y + 3] = b[3].chi(b[4], b[0]);
    e[5 * y + 4] = b[4].chi(b[0], b[1]);
}

/// Writes the round of `a` to `e`. It has no loop or closure, which could keep
/// intrinsics from being inlined.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn round<W: Word>(a: &[W; 25], e: &mut [W; 25], constant: u64) {
    let c = [parity(a, 0), parity(a, 1), parity(a, 2), parity(a, 3), parity(a, 4)];
    let d = [
        c[4] ^ c[1].rotate(1),
        c[0] ^ c[2].rotate(1),
        c[1] ^ c[3].rotate(1),
        c[2] ^ c[4].rotate(1),
        c[3] ^ c[0].rotate(1),
    ];
    // This applies θ and ρ to word i. π needs no code: it is the order in which the calls below
    // name the words.
    macro_rules! b {
        ($i:literal) => {
            (a[$i] ^ d[$i % 5]).rotate(RHO[$i])
        };
    }
    chi(e, 0, [a[0] ^ d[0], b!(6), b!(12), b!(18), b!(24)]);
    e[0] = e[0].xor_constant(constant);
    chi(e, 1, [b!(3), b!(9), b!(10), b!(16), b!(22)]);
    chi(e, 2, [b!(1), b!(7), b!(13), b!(19), b!(20)]);
    chi(e, 3, [b!(4), b!(5), b!(11), b!(17), b!(23)]);
    chi(e, 4, [b!(2), b!(8), b!(14), b!(15), b!(21)]);
}

/// The last `rounds` rounds of Keccak-f\[1600\]; `rounds` is even.
#[cfg(single = "plain")]
#[inline(always)]
pub(crate) fn permute(state: &mut [u64; 25], rounds: usize) {
    let constants = &ROUND_CONSTANTS[24 - rounds..];
    let mut other = *state;
    for &[first, second] in constants.as_chunks().0 {
        round(state, &mut other, first);
        round(&other, state, second);
    }
}
