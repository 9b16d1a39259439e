//! `sha3pipe_round`, with its three leaves.

use crate::engine::pkg::{ROUNDS, State};
use std::array::from_fn;

/// FIPS 202, algorithms 5 and 6.
pub(crate) const CONSTANTS: [u64; ROUNDS] = {
    let mut constants = [0; ROUNDS];
    let mut lfsr = 1u8;
    let mut step = 0;
    while step < 7 * ROUNDS {
        constants[step / 7] |= (lfsr as u64 & 1) << ((1 << (step % 7)) - 1);
        lfsr = (lfsr << 1) ^ ((lfsr >> 7) * 0x71);
        step += 1;
    }
    constants
};

/// FIPS 202, algorithm 2.
pub(crate) const OFFSETS: [u32; 25] = {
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

pub(crate) fn round(state: &State, number: usize) -> State {
    let parity: [u64; 5] = from_fn(|x| (0..5).fold(0, |sum, y| sum ^ state[x + 5 * y]));
    let effect: [u64; 5] = from_fn(|x| parity[(x + 4) % 5] ^ parity[(x + 1) % 5].rotate_left(1));
    let mut next = State::default();
    for y in 0..5 {
        let moved: [u64; 5] = from_fn(|x| {
            let column = (x + 3 * y) % 5;
            (state[column + 5 * x] ^ effect[column]).rotate_left(OFFSETS[column + 5 * x])
        });
        for x in 0..5 {
            next[x + 5 * y] = moved[x] ^ (!moved[(x + 1) % 5] & moved[(x + 2) % 5]);
        }
    }
    next[0] ^= CONSTANTS[number];
    next
}

#[test]
fn twenty_four_rounds_are_keccak_f() {
    let mut expected: State = from_fn(|lane| (lane as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let found = (0..ROUNDS).fold(expected, |state, number| round(&state, number));
    keccak::Keccak::new().with_f1600(|permute| permute(&mut expected));
    assert_eq!(found, expected);
}
