//! FIPS 202 on lanes of any width, with 24 rounds: what a netlist must compute.

use std::array::from_fn;

type State = [u64; 25];

pub(crate) fn lane_mask(width: usize) -> u64 {
    u64::MAX >> (64 - width)
}

/// `lanes` end with the one that has the first bit of the padding. `rate` and `len` count lanes.
pub(crate) fn sponge(width: usize, rate: usize, lanes: &[u64], len: usize) -> Vec<u64> {
    let mut padded = lanes.to_vec();
    padded.resize(lanes.len().next_multiple_of(rate), 0);
    *padded.last_mut().expect("there is padding") |= 1 << (width - 1);

    let mut state = State::default();
    for block in padded.chunks(rate) {
        for (index, lane) in block.iter().enumerate() {
            state[index] ^= lane & lane_mask(width);
        }
        state = permute(state, width);
    }
    let mut output = state[..rate].to_vec();
    while output.len() < len {
        state = permute(state, width);
        output.extend(&state[..rate]);
    }
    output.truncate(len);
    output
}

fn permute(mut a: State, width: usize) -> State {
    let rotate = |lane: u64, by: usize| {
        let by = by % width;
        (lane << by | lane >> ((width - by) % width)) & lane_mask(width)
    };
    let mut lfsr = 1u8;
    for _ in 0..24 {
        // θ
        let parity: [u64; 5] = from_fn(|x| (0..5).fold(0, |sum, y| sum ^ a[x + 5 * y]));
        a = from_fn(|at| a[at] ^ parity[(at + 4) % 5] ^ rotate(parity[(at + 1) % 5], 1));

        // ρ and π
        let mut b = a;
        let mut x = 1;
        let mut y = 0;
        for t in 0..24 {
            let lane = rotate(a[x + 5 * y], (t + 1) * (t + 2) / 2);
            let next_y = (2 * x + 3 * y) % 5;
            x = y;
            y = next_y;
            b[x + 5 * y] = lane;
        }

        // χ
        let along = |at: usize, by: usize| b[at / 5 * 5 + (at + by) % 5];
        a = from_fn(|at| b[at] ^ (!along(at, 1) & along(at, 2)));

        // ι
        for j in 0..7 {
            a[0] ^= (u64::from(lfsr & 1) << ((1 << j) - 1)) & lane_mask(width);
            lfsr = (lfsr << 1) ^ ((lfsr >> 7) * 0x71);
        }
    }
    a
}

#[test]
fn on_64_bits_it_is_keccak_f() {
    let mut expected: State = from_fn(|lane| (lane as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let found = permute(expected, 64);
    keccak::Keccak::new().with_f1600(|permute| permute(&mut expected));
    assert_eq!(found, expected);
}
