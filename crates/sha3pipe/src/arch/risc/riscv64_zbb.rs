//! RV64 with Zbb: the words are kept as they are.

pub(super) use crate::round::ROUND_CONSTANTS as CONSTANTS;
use crate::state::{Needed, Shape, Shortcuts, State};

/// The words need no conversion, so a permutation without input calls the assembly directly.
/// `run_blocks` would first spend instructions on saving the registers of its loop.
#[inline(always)]
pub(in crate::arch) fn run(state: &mut State, shape: Shape, blocks: &[u8], shortcuts: Shortcuts) {
    if !blocks.is_empty() {
        return super::run_blocks(state, shape, blocks, shortcuts.needed);
    }
    let words = crate::arch::native_words(state);
    let constants = CONSTANTS[24 - shape.rounds as usize..].as_ptr_range();
    let is_short = shortcuts.needed == Needed::FirstPlane;
    let stop = if is_short { constants.end } else { core::ptr::null() };
    // SAFETY: the range holds 12 or 24 constants.
    unsafe { super::rounds(words, constants.start, constants.end, stop) };
}

#[inline]
pub(super) fn enter(_words: &mut [u64; 25]) {}

#[inline]
pub(super) fn leave(_words: &mut [u64; 25], _count: usize) {}

#[inline]
pub(super) fn input(_index: usize, value: u64) -> u64 {
    value
}
