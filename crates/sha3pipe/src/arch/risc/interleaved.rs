//! A word as its even and its odd bits. Rotating it then takes only rotations of 32 bits.

use crate::round::round_constant;

pub(super) static CONSTANTS: [u64; 24] = {
    let mut constants = [0; 24];
    let mut round = 0;
    while round < 24 {
        constants[round] = join(interleave(split(round_constant(round))));
        round += 1;
    }
    constants
};

#[inline(always)]
pub(super) const fn split(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

#[inline(always)]
pub(super) const fn join([low, high]: [u32; 2]) -> u64 {
    (high as u64) << 32 | low as u64
}

/// Swaps each bit of the low half whose index has `STEP` set with the bit of the high half that
/// lies `STEP` lower.
#[inline(always)]
const fn exchange<const STEP: u32>([low, high]: [u32; 2]) -> [u32; 2] {
    let difference = (low >> STEP ^ high) & const { u32::MAX / ((1 << STEP) + 1) };
    [low ^ difference << STEP, high ^ difference]
}

#[inline(always)]
pub(super) const fn interleave(halves: [u32; 2]) -> [u32; 2] {
    exchange::<1>(exchange::<2>(exchange::<4>(exchange::<8>(exchange::<16>(halves)))))
}

#[inline(always)]
pub(super) fn deinterleave(halves: [u32; 2]) -> [u32; 2] {
    exchange::<16>(exchange::<8>(exchange::<4>(exchange::<2>(exchange::<1>(halves)))))
}
