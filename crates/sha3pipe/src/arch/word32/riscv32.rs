//! RV32I: some words are kept inverted, because there is no and-not.

pub(super) use crate::round::ROUND_CONSTANTS as CONSTANTS;

const COMPLEMENTED: [usize; 6] = include!("generated/riscv32_complemented.rs");

#[inline]
pub(super) fn enter(words: &mut [u64; 25]) {
    for index in COMPLEMENTED {
        words[index] = !words[index];
    }
}

#[inline]
pub(super) fn leave(words: &mut [u64; 25], _count: usize) {
    enter(words);
}

#[inline]
pub(super) fn input(_index: usize, value: u64) -> u64 {
    value
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn rounds(
    words: &mut [u64; 25],
    constants: *const u64,
    end: *const u64,
    stop: *const u64,
) {
    core::arch::naked_asm!(include_str!("generated/riscv32.s"), wipe = const super::WIPE);
}
