//! Thumb-2: a word is kept as its even and its odd bits, each turned right by a fixed lag.

use crate::round::round_constant;

static LAGS: [[u8; 2]; 25] = include!("generated/thumb2_lags.rs");

/// Word 0 has no lag.
pub(super) static CONSTANTS: [u64; 24] = {
    let (mut constants, mut round) = ([0; 24], 0);
    while round < 24 {
        constants[round] = join(interleave(split(round_constant(round))));
        round += 1;
    }
    constants
};

#[inline(always)]
const fn split(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

#[inline(always)]
const fn join([low, high]: [u32; 2]) -> u64 {
    (high as u64) << 32 | low as u64
}

/// In a bit's index, swaps the digit that picks the half with the digit of value `STEP`.
#[inline(always)]
const fn exchange<const STEP: u32>([low, high]: [u32; 2]) -> [u32; 2] {
    let difference = (low >> STEP ^ high) & const { u32::MAX / ((1 << STEP) + 1) };
    [low ^ difference << STEP, high ^ difference]
}

#[inline(always)]
const fn interleave(halves: [u32; 2]) -> [u32; 2] {
    exchange::<1>(exchange::<2>(exchange::<4>(exchange::<8>(exchange::<16>(halves)))))
}

#[inline(always)]
fn deinterleave(halves: [u32; 2]) -> [u32; 2] {
    exchange::<16>(exchange::<8>(exchange::<4>(exchange::<2>(exchange::<1>(halves)))))
}

#[inline]
pub(super) fn enter(words: &mut [u64; 25]) {
    for (index, word) in words.iter_mut().enumerate() {
        *word = input(index, *word);
    }
}

#[inline]
pub(super) fn leave(words: &mut [u64; 25], count: usize) {
    for (word, lags) in words[..count].iter_mut().zip(&LAGS) {
        let [even, odd] = split(*word);
        *word =
            join(deinterleave([even.rotate_left(lags[0].into()), odd.rotate_left(lags[1].into())]));
    }
}

#[inline]
pub(super) fn input(index: usize, value: u64) -> u64 {
    let ([even, odd], lags) = (interleave(split(value)), &LAGS[index]);
    join([even.rotate_right(lags[0].into()), odd.rotate_right(lags[1].into())])
}
