//! Several states side by side, over a thin shim for each instruction set.

use crate::state::{Needed, Rounds};
use core::mem::MaybeUninit;
use core::ops::{BitAnd, BitXor};

/// The same word of `N` states. All-zero bytes are a valid value, and mean zero.
///
/// A value exists only where the CPU has the instructions, so its operators are safe.
/// Each `unsafe` function needs that too, and whatever its comment adds.
pub(crate) trait Vector<const N: usize>:
    Copy + BitXor<Output = Self> + BitAnd<Output = Self>
{
    /// The proof that the CPU has the instructions.
    type Cpu: Copy;
    /// Working memory for `permute`, which lies right after the words.
    type Scratch;
    /// With fewer busy lanes, the next narrower kernel is faster.
    const MIN_BUSY: usize;

    /// Runs code that is compiled for the instruction set, if it is inlined.
    fn enter(cpu: Self::Cpu, code: impl FnOnce());

    unsafe fn splat(word: u64) -> Self;

    /// Each source has 8 bytes at `offset`.
    unsafe fn load(sources: &[&[u8]; N], offset: usize) -> Self;

    /// Each source has 16 bytes at `offset`.
    unsafe fn load_pair(sources: &[&[u8]; N], offset: usize) -> [Self; 2];

    unsafe fn to_bytes(pair: [Self; 2]) -> [[u8; 16]; N];

    unsafe fn permute(states: &mut States<Self, N>, rounds: Rounds, needed: Needed);
}

/// Reads a `T` from a lane's source.
///
/// # Safety
/// The source has `size_of::<T>()` bytes at `offset`, and any bytes are a valid `T`.
#[inline(always)]
pub(super) unsafe fn read<T>(source: &[u8], offset: usize) -> T {
    debug_assert!(offset + size_of::<T>() <= source.len());
    // SAFETY: the caller's promise.
    unsafe { source.as_ptr().add(offset).cast::<T>().read_unaligned() }
}

/// Implements an operator for a vector type, whose values prove that the CPU has it.
macro_rules! operator {
    (impl$(<const $flag:ident: bool>)? $trait:ident for $type:ty: $method:ident = $intrinsic:ident) => {
        impl$(<const $flag: bool>)? core::ops::$trait for $type {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe, reason = "some intrinsics are safe")]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves that the CPU has the instruction.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}
pub(super) use operator;

/// `N` states. A value proves that the CPU has `V`'s instructions.
#[repr(C, align(64))]
pub(crate) struct States<V: Vector<N>, const N: usize> {
    pub(super) words: [V; 25],
    scratch: MaybeUninit<V::Scratch>,
}

impl<V: Vector<N>, const N: usize> States<V, N> {
    /// Runs `code` on states of zeros. The closure must be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn with(cpu: V::Cpu, code: impl FnOnce(&mut Self)) {
        V::enter(
            cpu,
            #[inline(always)]
            || {
                // Built in place: a move would copy kilobytes.
                let mut place = MaybeUninit::<Self>::uninit();
                // SAFETY: zeros are valid words, and the scratch needs no value.
                code(unsafe {
                    (&raw mut (*place.as_mut_ptr()).words).write_bytes(0, 1);
                    place.assume_init_mut()
                });
                #[cfg(feature = "zeroize")]
                {
                    place = MaybeUninit::zeroed();
                    zeroize::optimization_barrier(&place);
                }
            },
        );
    }

    /// Sets the chosen lanes to zero.
    #[inline(always)]
    pub(crate) fn clear_lanes(&mut self, chosen: &[bool; N]) {
        let mut sources: [&[u8]; N] = [&[0xff; 8]; N];
        for lane in 0..N {
            if chosen[lane] {
                sources[lane] = &[0; 8];
            }
        }
        // SAFETY: `self` proves the CPU, and each source has 8 bytes.
        let kept = unsafe { V::load(&sources, 0) };
        for word in &mut self.words {
            *word = *word & kept;
        }
    }

    /// XORs `count` words from `offset` of each source into its lane, from word `first` on.
    #[inline(always)]
    pub(crate) fn xor(&mut self, first: usize, count: usize, sources: &[&[u8]; N], offset: usize) {
        let (pairs, last) = self.words[first..][..count].as_chunks_mut::<2>();
        let end = offset.saturating_add(8 * count);
        assert!(sources.iter().all(|source| source.len() >= end));
        let mut offset = offset;
        for pair in pairs {
            // SAFETY: `self` proves the CPU, and the lengths were checked above.
            let [low, high] = unsafe { V::load_pair(sources, offset) };
            (pair[0], pair[1]) = (pair[0] ^ low, pair[1] ^ high);
            offset += 16;
        }
        if let [word] = last {
            // SAFETY: as for the pairs.
            *word = *word ^ unsafe { V::load(sources, offset) };
        }
    }

    /// XORs one byte into every lane.
    #[inline(always)]
    pub(crate) fn xor_byte(&mut self, index: usize, byte: u8) {
        let word = &mut self.words[index / 8];
        // SAFETY: `self` proves the CPU.
        *word = *word ^ unsafe { V::splat(u64::from(byte) << (index % 8 * 8)) };
    }

    #[inline(always)]
    pub(crate) fn permute(&mut self, rounds: Rounds, needed: Needed) {
        // SAFETY: `self` proves the CPU.
        unsafe { V::permute(self, rounds, needed) }
    }

    /// Fills each output, which may be empty, from the start of its lane. None is longer than `len`.
    #[inline(always)]
    pub(crate) fn extract(&self, outputs: &mut [&mut [u8]; N], len: usize) {
        for pair in 0..len.div_ceil(16) {
            let words = [self.words[2 * pair], self.words[(2 * pair + 1).min(24)]];
            // SAFETY: `self` proves the CPU.
            let lanes = unsafe { V::to_bytes(words) };
            for lane in 0..N {
                let bytes = &lanes[lane];
                if let Some(whole) = outputs[lane].get_mut(16 * pair..16 * pair + 16) {
                    whole.copy_from_slice(bytes);
                } else if let Some(rest) = outputs[lane].get_mut(16 * pair..) {
                    copy_short(rest, bytes);
                }
            }
        }
    }
}

/// Fills under 16 bytes without a call, which would spill the vector registers.
#[inline(always)]
fn copy_short(output: &mut [u8], bytes: &[u8; 16]) {
    let len = output.len() % 16;
    if len >= 8 {
        output[..8].copy_from_slice(&bytes[..8]);
        output[len - 8..len].copy_from_slice(&bytes[len - 8..len]);
    } else if len >= 4 {
        output[..4].copy_from_slice(&bytes[..4]);
        output[len - 4..len].copy_from_slice(&bytes[len - 4..len]);
    } else if len > 0 {
        for index in [0, len / 2, len - 1] {
            output[index] = bytes[index];
        }
    }
}
