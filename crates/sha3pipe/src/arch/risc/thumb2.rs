//! Thumb-2: a word is kept as its even and its odd bits, each turned right by a fixed lag.

use super::interleaved::{deinterleave, interleave, join, split};

// ι changes only word 0, which has no lag, so its constants need no rotation.
pub(super) use super::interleaved::CONSTANTS;

static LAGS: [[u8; 2]; 25] = include!("generated/thumb2_lags.rs");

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
        let even = even.rotate_left(lags[0].into());
        let odd = odd.rotate_left(lags[1].into());
        *word = join(deinterleave([even, odd]));
    }
}

#[inline]
pub(super) fn input(index: usize, value: u64) -> u64 {
    let [even, odd] = interleave(split(value));
    let lags = &LAGS[index];
    join([even.rotate_right(lags[0].into()), odd.rotate_right(lags[1].into())])
}
