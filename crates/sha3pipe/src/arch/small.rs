//! One state in as little code as plain Rust allows: every step is a loop, and works in place.

use crate::state::{Shape, Shortcuts, State};

/// π moves all words but word 0 along one cycle. These are its places, from the one after word 1.
static WALK: [u8; 24] = {
    let mut walk = [0; 24];
    let mut x = 1;
    let mut y = 0;
    let mut t = 0;
    while t < 24 {
        let next_y = (2 * x + 3 * y) % 5;
        x = y;
        y = next_y;
        walk[t] = x + 5 * y;
        t += 1;
    }
    walk
};

#[cfg_attr(not(single = "small"), allow(dead_code))]
#[inline(always)]
pub(super) fn run(state: &mut State, shape: Shape, blocks: &[u8], _: Shortcuts) {
    run_blocks(state, shape, blocks);
}

#[inline(never)]
fn run_blocks(state: &mut State, shape: Shape, mut blocks: &[u8]) {
    loop {
        if let Some((block, rest)) = blocks.split_at_checked(shape.rate()) {
            for (byte, input) in state.0.iter_mut().zip(block) {
                *byte ^= input;
            }
            blocks = rest;
        }
        permute(super::native_words(state), shape.rounds as usize);
        if blocks.len() < shape.rate() {
            break;
        }
    }
}

fn permute(words: &mut [u64; 25], rounds: usize) {
    swap_if_big_endian(words);
    let mut register = 1u8;
    for round in 0..24 {
        // ι's shift register takes less room than its 24 constants.
        let mut constant = 0;
        let mut bit = 0;
        while bit < 64 {
            constant |= u64::from(register & 1) << bit;
            register = (register << 1) ^ ((register >> 7) * 0x71);
            bit = 2 * bit + 1;
        }
        if round >= 24 - rounds {
            round_without_iota(words);
            words[0] ^= constant;
        }
    }
    swap_if_big_endian(words);
}

fn swap_if_big_endian(words: &mut [u64; 25]) {
    if cfg!(target_endian = "big") {
        for word in words {
            *word = word.swap_bytes();
        }
    }
}

#[allow(clippy::needless_range_loop, reason = "iterators make more code at the levels for size")]
fn round_without_iota(words: &mut [u64; 25]) {
    // The row is written twice, so that no index is taken modulo 5. On some processors that
    // would be a call of a division routine.
    let mut row = [0; 10];
    for x in 0..5 {
        let mut parity = 0;
        for y in 0..5 {
            parity ^= words[x + 5 * y];
        }
        row[x] = parity;
        row[x + 5] = parity;
    }
    for x in 0..5 {
        let effect = row[x + 4] ^ row[x + 1].rotate_left(1);
        for y in 0..5 {
            words[x + 5 * y] ^= effect;
        }
    }
    let mut moving = words[1];
    let mut offset = 0;
    for t in 0..24 {
        offset += t as u32 + 1;
        // The minimum changes nothing, but spares the code that reports a bad index.
        let place = &mut words[usize::from(WALK[t]).min(24)];
        moving = core::mem::replace(place, moving.rotate_left(offset));
    }
    for y in 0..5 {
        for x in 0..5 {
            let word = words[x + 5 * y];
            row[x] = word;
            row[x + 5] = word;
        }
        for x in 0..5 {
            words[x + 5 * y] ^= !row[x + 1] & row[x + 2];
        }
    }
}

#[test]
fn permuting_and_absorbing_match_the_reference() {
    use crate::state::Rounds;
    let input: [u8; 3 * 168] = core::array::from_fn(|index| (index % 251) as u8);
    for rounds in [Rounds::Twelve, Rounds::TwentyFour] {
        let mut state = State::ZERO;
        let mut expected = [0; 200];
        for (rate, count) in [(72, 0), (72, 1), (136, 2), (168, 3), (168, 0)] {
            let blocks = &input[..rate * count];
            run_blocks(&mut state, Shape::new(rate, rounds), blocks);
            if blocks.is_empty() {
                crate::reference::keccak_p(&mut expected, rounds as usize);
            }
            for block in blocks.chunks(rate) {
                for (byte, input) in expected.iter_mut().zip(block) {
                    *byte ^= input;
                }
                crate::reference::keccak_p(&mut expected, rounds as usize);
            }
            assert_eq!(state.0, expected, "{rounds:?} rounds, {count} blocks of {rate}");
        }
    }
}
