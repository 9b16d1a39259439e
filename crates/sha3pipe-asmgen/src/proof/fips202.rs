//! The round of FIPS 202, bit by bit as in its section 3.2. It shares nothing with the generators.

use super::algebra::{Algebra, Form};

pub(super) const STATE_BITS: usize = 1600;
const W: usize = 64;

/// Where A[x, y, z] is in the state's string of bits (section 3.1.2).
fn at(x: usize, y: usize, z: usize) -> usize {
    W * (5 * (y % 5) + x % 5) + z % W
}

fn state(mut bit: impl FnMut(usize, usize, usize) -> Form) -> Vec<Form> {
    (0..STATE_BITS).map(|index| bit(index / W % 5, index / W / 5, index % W)).collect()
}

/// Algorithm 1.
fn theta(algebra: &mut Algebra, a: &[Form]) -> Vec<Form> {
    state(|x, y, z| {
        let mut c = |x, z| (0..5).fold(Form::ZERO, |sum, y| algebra.xor(sum, a[at(x, y, z)]));
        let left = c(x + 4, z);
        let right = c(x + 1, z + W - 1);
        let d = algebra.xor(left, right);
        algebra.xor(a[at(x, y, z)], d)
    })
}

/// Algorithm 2.
fn rho(a: &[Form]) -> Vec<Form> {
    let mut result = a.to_vec();
    let mut x = 1;
    let mut y = 0;
    for t in 0..24 {
        let offset = (t + 1) * (t + 2) / 2 % W;
        for z in 0..W {
            result[at(x, y, z)] = a[at(x, y, z + W - offset)];
        }
        let next_y = (2 * x + 3 * y) % 5;
        x = y;
        y = next_y;
    }
    result
}

/// Algorithm 3.
fn pi(a: &[Form]) -> Vec<Form> {
    state(|x, y, z| a[at(x + 3 * y, x, z)])
}

/// Algorithm 4.
fn chi(algebra: &mut Algebra, a: &[Form]) -> Vec<Form> {
    state(|x, y, z| {
        let gate = algebra.and(a[at(x + 1, y, z)].plus(true), a[at(x + 2, y, z)]);
        algebra.xor(a[at(x, y, z)], gate.expect("the steps before χ are linear"))
    })
}

/// Algorithm 5. Bit i of `r` is R[i].
fn rc(t: usize) -> bool {
    let mut r = 1u16;
    for _ in 0..t % 255 {
        r <<= 1;
        let last = r >> 8;
        for tap in [0, 4, 5, 6] {
            r ^= last << tap;
        }
        r &= 0xff;
    }
    r & 1 == 1
}

/// RC of algorithm 6, for each round of Keccak-p[1600, `rounds`] (algorithm 7).
pub(super) fn round_constants(rounds: usize) -> Vec<u64> {
    let constant = |round| (0..7).map(|j| u64::from(rc(j + 7 * round)) << ((1 << j) - 1)).sum();
    (24 - rounds..24).map(constant).collect()
}

/// What ι adds to a bit of the state.
pub(super) fn iota(constant: u64, index: usize) -> bool {
    index < W && constant >> index & 1 == 1
}

/// The part that is the same in every round.
pub(super) fn round_before_iota(algebra: &mut Algebra, a: &[Form]) -> Vec<Form> {
    let moved = pi(&rho(&theta(algebra, a)));
    chi(algebra, &moved)
}

#[test]
fn the_specification_gives_nists_digest_of_the_empty_message() {
    let mut algebra = Algebra::new();
    let mut a = vec![Form::ZERO; STATE_BITS];
    // The suffix 01 and the padding of SHA3-256.
    for index in [1, 2, 1087] {
        a[index] = Form::constant(true);
    }
    for constant in round_constants(24) {
        a = round_before_iota(&mut algebra, &a);
        for (index, bit) in a.iter_mut().enumerate() {
            *bit = bit.plus(iota(constant, index));
        }
    }
    let byte =
        |bits: &[Form]| bits.iter().rfold(0, |sum, bit| 2 * sum + u8::from(bit.is_inverted()));
    let digest: Vec<_> = a[..256].chunks(8).map(|bits| format!("{:02x}", byte(bits))).collect();
    assert_eq!(digest.concat(), "a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a");
}
