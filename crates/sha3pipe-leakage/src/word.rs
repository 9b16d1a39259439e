//! One net's value in many simulations at once, a bit for each.

use std::array::from_fn;
use std::ops::{AddAssign, BitAnd, BitOr, BitXor, Not};

const PARTS: usize = 32;

/// A number of simulations in each group.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Counts {
    pub(crate) fixed: u32,
    pub(crate) random: u32,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.fixed += other.fixed;
        self.random += other.random;
    }
}

/// The first half of the simulations is the group with fixed secrets, and the second has random ones.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(crate) struct Word([u64; PARTS]);

impl Word {
    pub(crate) const SIMULATIONS: usize = 64 * PARTS;
    pub(crate) const ZEROS: Self = Self([0; PARTS]);
    pub(crate) const ONES: Self = Self([u64::MAX; PARTS]);

    pub(crate) fn all(bit: bool) -> Self {
        if bit { Self::ONES } else { Self::ZEROS }
    }

    pub(crate) fn from_fn(bit: impl Fn(usize) -> bool) -> Self {
        Self(from_fn(|part| (0..64).map(|at| u64::from(bit(64 * part + at)) << at).sum()))
    }

    pub(crate) fn random(rng: &mut fastrand::Rng) -> Self {
        Self(from_fn(|_| rng.u64(..)))
    }

    /// Zero in the fixed group, and random in the other.
    pub(crate) fn secret(rng: &mut fastrand::Rng) -> Self {
        Self(from_fn(|part| if part < PARTS / 2 { 0 } else { rng.u64(..) }))
    }

    pub(crate) fn bit(&self, simulation: usize) -> bool {
        self.0[simulation / 64] >> (simulation % 64) & 1 == 1
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.iter().fold(0, |any, part| any | part) == 0
    }

    // Most of the time goes into the next three. Inlined, they lose their vector instructions.

    /// A full adder in each simulation. The sum replaces `self`.
    #[inline(never)]
    pub(crate) fn add(&mut self, a: &Self, b: &Self, carry: &mut Self) {
        for part in 0..PARTS {
            let half = self.0[part] ^ a.0[part];
            carry.0[part] = (self.0[part] & a.0[part]) | (half & b.0[part]);
            self.0[part] = half ^ b.0[part];
        }
    }

    /// Keeps the simulations in which `digit` has this value.
    #[inline(never)]
    pub(crate) fn keep_where(&mut self, digit: &Self, value: bool) {
        let flip = if value { 0 } else { u64::MAX };
        for part in 0..PARTS {
            self.0[part] &= digit.0[part] ^ flip;
        }
    }

    /// The simulations in which both words are one.
    #[inline(never)]
    pub(crate) fn count_with(&self, other: &Self) -> Counts {
        // One sum holds both counts, so that the compiler makes one vector loop of it.
        let ones = |part: usize| u64::from((self.0[part] & other.0[part]).count_ones());
        let sum: u64 = (0..PARTS / 2).map(|part| ones(part) | ones(part + PARTS / 2) << 32).sum();
        Counts { fixed: sum as u32, random: (sum >> 32) as u32 }
    }

    /// The first simulation of the fixed group that has a one.
    pub(crate) fn first_fixed(&self) -> Option<usize> {
        let part = self.0[..PARTS / 2].iter().position(|&part| part != 0)?;
        Some(64 * part + self.0[part].trailing_zeros() as usize)
    }
}

/// The number whose bits, lowest first, these words have in one simulation.
pub(crate) fn number(words: impl IntoIterator<Item = Word>, simulation: usize) -> u64 {
    words.into_iter().enumerate().map(|(at, word)| u64::from(word.bit(simulation)) << at).sum()
}

macro_rules! operators {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Word {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for part in 0..PARTS {
                    self.0[part] = self.0[part].$method(other.0[part]);
                }
                self
            }
        }
    )*};
}
operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Word {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ONES
    }
}
