//! FIPS 202 step by step, slow and plain. Every kernel is tested against it.

use std::vec::Vec;

/// Indexed `[x][y]`; bit z of a number is the standard's `A[x, y, z]`.
type StateArray = [[u64; 5]; 5];

fn each(lane: impl Fn(usize, usize) -> u64) -> StateArray {
    core::array::from_fn(|x| core::array::from_fn(|y| lane(x, y)))
}

/// Algorithm 1.
fn theta(a: StateArray) -> StateArray {
    let c = |x: usize| a[x % 5].iter().fold(0, |parity, lane| parity ^ lane);
    each(|x, y| a[x][y] ^ c(x + 4) ^ c(x + 1).rotate_left(1))
}

/// Algorithm 2.
fn rho(mut a: StateArray) -> StateArray {
    let (mut x, mut y) = (1, 0);
    for t in 0..24 {
        a[x][y] = a[x][y].rotate_left((t + 1) * (t + 2) / 2);
        (x, y) = (y, (2 * x + 3 * y) % 5);
    }
    a
}

/// Algorithm 3.
fn pi(a: StateArray) -> StateArray {
    each(|x, y| a[(x + 3 * y) % 5][x])
}

/// Algorithm 4.
fn chi(a: StateArray) -> StateArray {
    each(|x, y| a[x][y] ^ (!a[(x + 1) % 5][y] & a[(x + 2) % 5][y]))
}

/// Algorithm 5.
fn rc(t: usize) -> u64 {
    let mut r = 1u64;
    for _ in 0..t % 255 {
        r <<= 1;
        r ^= (r >> 8) * 0b1_0111_0001;
    }
    r & 1
}

/// Algorithm 6.
fn iota(mut a: StateArray, round: usize) -> StateArray {
    for j in 0..=6 {
        a[0][0] ^= rc(j + 7 * round) << ((1 << j) - 1);
    }
    a
}

/// Algorithm 7, for b = 1600.
pub(crate) fn keccak_p(state: &mut [u8; 200], rounds: usize) {
    let lanes = state.as_chunks_mut::<8>().0;
    let mut a = each(|x, y| u64::from_le_bytes(lanes[x + 5 * y]));
    for round in 24 - rounds..24 {
        a = iota(chi(pi(rho(theta(a)))), round);
    }
    for (index, lane) in lanes.iter_mut().enumerate() {
        *lane = a[index % 5][index / 5].to_le_bytes();
    }
}

/// Algorithms 8 and 9 on whole bytes. `suffix` is the domain bits and then the padding's first 1.
pub(crate) fn sponge(
    rate: usize,
    rounds: usize,
    message: &[u8],
    suffix: u8,
    len: usize,
) -> Vec<u8> {
    let mut padded = [message, &[suffix]].concat();
    padded.resize(padded.len().next_multiple_of(rate), 0);
    *padded.last_mut().unwrap() |= 0x80;

    let mut state = [0; 200];
    for block in padded.chunks(rate) {
        state.iter_mut().zip(block).for_each(|(byte, input)| *byte ^= input);
        keccak_p(&mut state, rounds);
    }
    let mut output = state[..rate].to_vec();
    while output.len() < len {
        keccak_p(&mut state, rounds);
        output.extend(&state[..rate]);
    }
    output.truncate(len);
    output
}

#[test]
fn agrees_with_the_sha3_crate() {
    use sha3::Digest;
    for len in [0, 3, 135, 136, 137, 500] {
        let message = std::vec![0xa3; len];
        assert_eq!(sponge(136, 24, &message, 0x06, 32), sha3::Sha3_256::digest(&message)[..]);
    }
}
