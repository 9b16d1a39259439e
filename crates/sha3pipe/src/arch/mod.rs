//! The kernels: the library's only `unsafe` code. They know states and blocks, not messages.
//!
//! A value of a token type such as `x86::Avx2` proves that the CPU has those instructions.
#![allow(unsafe_code)]

#[cfg(kernels = "neon")]
pub(crate) mod neon;
#[cfg(single = "portable")]
mod portable;
#[cfg(any(single = "small", test))]
mod small;
#[cfg(not(kernels = "none"))]
mod vector;
#[cfg(kernels = "wasm")]
pub(crate) mod wasm;
#[cfg(word32)]
mod word32;
#[cfg(kernels = "x86")]
pub(crate) mod x86;

#[cfg(not(kernels = "none"))]
pub(crate) use vector::{States, Vector};

use crate::state::{Needed, Shape, State};

/// An instruction set, with the proof that the CPU has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Isa {
    Portable,
    #[cfg(kernels = "x86")]
    Bmi(x86::Bmi),
    #[cfg(kernels = "x86")]
    Avx2(x86::Avx2),
    #[cfg(kernels = "x86")]
    Avx512(x86::Avx512),
    #[cfg(all(kernels = "x86", test))]
    EmulatedAvx512,
    #[cfg(kernels = "neon")]
    Neon,
    #[cfg(kernels = "neon")]
    NeonSha3(neon::Sha3),
    #[cfg(kernels = "wasm")]
    Simd128,
}

impl Isa {
    /// Slowest first.
    #[inline]
    pub(crate) fn available() -> impl DoubleEndedIterator<Item = Self> + Clone {
        [
            Some(Self::Portable),
            #[cfg(kernels = "x86")]
            x86::Bmi::detect().map(Self::Bmi),
            #[cfg(kernels = "x86")]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(kernels = "x86")]
            x86::Avx512::detect().map(Self::Avx512),
            #[cfg(kernels = "neon")]
            Some(Self::Neon),
            #[cfg(kernels = "neon")]
            neon::Sha3::detect().map(Self::NeonSha3),
            #[cfg(kernels = "wasm")]
            Some(Self::Simd128),
        ]
        .into_iter()
        .flatten()
    }

    #[inline]
    pub(crate) fn best() -> Self {
        Self::available().next_back().unwrap_or(Self::Portable)
    }

    fn name_and_lanes(self) -> (&'static str, usize) {
        match self {
            Self::Portable => ("portable", 1),
            #[cfg(kernels = "x86")]
            Self::Bmi(_) => ("bmi", 1),
            #[cfg(kernels = "x86")]
            Self::Avx2(_) => ("avx2", 16),
            #[cfg(kernels = "x86")]
            Self::Avx512(_) => ("avx512", 8),
            #[cfg(all(kernels = "x86", test))]
            Self::EmulatedAvx512 => ("emulated avx512", 8),
            #[cfg(kernels = "neon")]
            Self::Neon => ("neon", 2),
            #[cfg(kernels = "neon")]
            Self::NeonSha3(_) => ("neon-sha3", 2),
            #[cfg(kernels = "wasm")]
            Self::Simd128 => ("simd128", 2),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.name_and_lanes().0
    }

    pub(crate) fn lanes(self) -> usize {
        self.name_and_lanes().1
    }

    /// Absorbs the whole blocks of `input` into one state, and returns the rest.
    #[inline]
    pub(crate) fn absorb<'a>(self, state: &mut State, shape: Shape, input: &'a [u8]) -> &'a [u8] {
        if input.len() < shape.rate() {
            return input;
        }
        let (blocks, rest) = input.split_at(input.len() - input.len() % shape.rate());
        self.run(state, shape, blocks, Needed::Everything);
        rest
    }

    #[inline]
    pub(crate) fn permute(self, state: &mut State, shape: Shape, needed: Needed) {
        self.run(state, shape, &[], needed);
    }

    /// XORs and permutes each of the blocks; with none, only permutes. One entry
    /// for both keeps a single copy of each kernel's rounds.
    #[inline]
    fn run(self, state: &mut State, shape: Shape, blocks: &[u8], _needed: Needed) {
        #[cfg(all(test, not(kernels = "none")))]
        crate::lanes::census::record(1, (blocks.len() / shape.rate()).max(1), _needed);
        match self {
            #[cfg(kernels = "x86")]
            Self::Bmi(cpu) => x86::bmi::run(cpu, state, shape, blocks, _needed),
            #[cfg(kernels = "x86")]
            Self::Avx2(cpu) => x86::bmi::run(cpu.bmi(), state, shape, blocks, _needed),
            #[cfg(kernels = "x86")]
            Self::Avx512(cpu) => x86::avx512::run(cpu, state, shape, blocks),
            #[cfg(all(kernels = "x86", test))]
            Self::EmulatedAvx512 => {
                x86::emulated::avx512::run(x86::emulated::Avx512, state, shape, blocks)
            }
            #[cfg(kernels = "neon")]
            Self::NeonSha3(cpu) if neon::SHA3_WINS_ALONE => neon::run(cpu, state, shape, blocks),
            #[cfg(single = "portable")]
            _ => portable::run(state, shape, blocks),
            #[cfg(single = "small")]
            _ => small::run(state, shape, blocks),
            #[cfg(word32)]
            _ => word32::run(state, shape, blocks, _needed),
        }
        if shape.is_secret() {
            wipe_stack();
        }
    }
}

/// Clears the frame that a one-state kernel has just left, with its second buffer and the
/// compiler's spills.
#[inline(never)]
fn wipe_stack() {
    const FRAME: usize = if cfg!(optimized) { 256 + 64 * size_of::<usize>() } else { 4096 };
    core::hint::black_box(&mut [0u8; FRAME]);
}

/// The state's bytes as words in the CPU's byte order.
#[cfg(any(not(single = "portable"), test))]
#[inline(always)]
fn native_words(state: &mut State) -> &mut [u64; 25] {
    // SAFETY: `State` is 200 bytes aligned to 8, and any bytes are valid words.
    unsafe { &mut *(&raw mut *state).cast() }
}

/// The words as a state. Every CPU with lanes has the standard's byte order.
#[cfg(not(kernels = "none"))]
pub(crate) fn as_state(words: &mut [u64; 25]) -> &mut State {
    const { assert!(cfg!(target_endian = "little") && align_of::<u64>() == align_of::<State>()) };
    // SAFETY: both are 200 bytes of which any are valid, and have the same alignment.
    unsafe { &mut *(&raw mut *words).cast() }
}
