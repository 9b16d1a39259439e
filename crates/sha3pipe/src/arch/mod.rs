//! The kernels and the volatile writes: the library's only `unsafe` code. The kernels know states
//! and blocks, not messages.
//!
//! A value of a token type such as `x86::Avx2` proves that the CPU has those instructions.
#![allow(unsafe_code)]

#[cfg(kernels = "neon")]
mod aarch64;
#[cfg(any(kernels = "x86", kernels = "neon"))]
mod flags;
#[cfg(single = "plain")]
mod plain;
mod portable;
#[cfg(risc)]
mod risc;
// On a target without lanes, nothing implements `Vector`.
#[cfg_attr(kernels = "none", allow(dead_code, unused_imports, unused_macros))]
pub(crate) mod simd;
#[cfg(any(single = "small", test))]
mod small;
mod table;
mod volatile;
#[cfg(kernels = "wasm")]
mod wasm;
#[cfg(kernels = "x86")]
mod x86;

pub(crate) use simd::slices::{Inputs, Outputs, word_or_zero, zeroed_start};
pub(crate) use simd::states::States;
pub(crate) use simd::vector::Vector;
pub(crate) use simd::width::Width;
pub(crate) use table::{Isa, NAMES, Work};
pub use volatile::wipe_bytes;
pub(crate) use volatile::{wipe_and_replace, wipe_stack};

use crate::state::State;

/// The shortcuts as the flags that the assembly tests.
#[cfg(any(kernels = "x86", kernels = "neon"))]
#[inline(always)]
fn shortcut_flags(shortcuts: crate::state::Shortcuts) -> u64 {
    use crate::state::{Given, Needed};
    let needs_first_plane = u64::from(shortcuts.needed == Needed::FirstPlane);
    let has_short_block = u64::from(shortcuts.given == Given::ShortBlock);
    needs_first_plane | has_short_block << 1
}

/// The state's bytes as words in the CPU's byte order.
#[cfg(any(not(single = "plain"), test))]
#[inline(always)]
fn native_words(state: &mut State) -> &mut [u64; 25] {
    // SAFETY: `State` is 200 bytes aligned to 8, and any bytes are valid words.
    unsafe { &mut *(&raw mut *state).cast() }
}

/// The words as a state, if they have a state's byte order and alignment on this target.
#[inline(always)]
pub(crate) fn try_as_state(words: &mut [u64; 25]) -> Option<&mut State> {
    if cfg!(target_endian = "big") || align_of::<u64>() != align_of::<State>() {
        return None;
    }
    // SAFETY: both are 200 bytes of which any are valid, and have the same alignment.
    Some(unsafe { &mut *(&raw mut *words).cast() })
}

/// The words as a state. Every CPU with lanes has the standard's byte order.
#[inline(always)]
pub(crate) fn as_state(words: &mut [u64; 25]) -> &mut State {
    try_as_state(words).expect("a CPU with lanes is little-endian, and aligns its words")
}
