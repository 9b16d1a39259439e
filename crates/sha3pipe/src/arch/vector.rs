//! Several states side by side, over a thin shim for each instruction set.

use crate::state::{Needed, Rounds, Shape, State};
use core::mem::MaybeUninit;
use core::ops::{BitAnd, BitXor, Range};

/// The same word of `N` states.
///
/// A value exists only where the CPU has the instructions, so its operators are safe.
/// Each `unsafe` function needs that CPU too, and whatever its comment adds.
///
/// # Safety
/// All-zero bytes are a valid value, and mean zero. A `Cpu` exists only where the CPU has
/// every instruction that the implementation uses.
pub(crate) unsafe trait Vector<const N: usize>:
    Copy + BitXor<Output = Self> + BitAnd<Output = Self>
{
    /// The proof that the CPU has the instructions.
    type Cpu: Copy;
    /// Working memory for `permute`, which lies right after the words.
    type Scratch;

    /// Runs code that is compiled for the instruction set, if it is inlined.
    fn enter(cpu: Self::Cpu, code: impl FnOnce());

    unsafe fn splat(word: u64) -> Self;

    /// All ones in the lanes whose bit is set.
    unsafe fn lane_mask(lanes: u32) -> Self;

    /// XORs bytes into at most 25 words. Each source has 8 for each word from `offset` on.
    unsafe fn xor_words(
        words: &mut [Self],
        scratch: &mut MaybeUninit<Self::Scratch>,
        sources: &[&[u8]; N],
        offset: usize,
    );

    unsafe fn to_bytes(pair: [Self; 2]) -> [[u8; 16]; N];

    unsafe fn permute(states: &mut States<Self, N>, rounds: Rounds, needed: Needed);

    /// XORs and permutes each block. The range is one or more whole blocks of each source.
    #[inline(never)]
    unsafe fn absorb(
        states: &mut States<Self, N>,
        shape: Shape,
        sources: &[&[u8]; N],
        range: Range<usize>,
    ) {
        Self::enter(
            states.cpu,
            #[inline(always)]
            || {
                let mut offset = range.start;
                while offset < range.end {
                    // SAFETY: the caller has the CPU and the blocks.
                    unsafe {
                        let words = &mut states.words[..shape.rate() / 8];
                        Self::xor_words(words, &mut states.scratch, sources, offset);
                        Self::permute(states, shape.rounds, Needed::Everything);
                    }
                    offset += shape.rate();
                }
            },
        );
    }
}

/// The rest of a vector with a 64-bit element a lane, from its `splat_word`, its `unzip`, and its
/// `load_pair`, which needs 16 bytes at the offset in each source.
macro_rules! by_elements {
    ($lanes:literal) => {
        #[inline(always)]
        unsafe fn splat(word: u64) -> Self {
            // SAFETY: the caller has the CPU.
            unsafe { Self::splat_word(word) }
        }

        #[inline(always)]
        unsafe fn lane_mask(lanes: u32) -> Self {
            let masks = core::array::from_fn(|lane| u64::from(lanes >> lane & 1).wrapping_neg());
            // SAFETY: the caller has the CPU, and this vector has an element a lane.
            unsafe { $crate::arch::vector::from_elements::<Self, $lanes>(masks) }
        }

        #[inline(always)]
        unsafe fn to_bytes(pair: [Self; 2]) -> [[u8; 16]; $lanes] {
            // SAFETY: the caller has the CPU.
            unsafe { Self::unzip(pair) }
        }

        #[inline(always)]
        unsafe fn xor_words(
            words: &mut [Self],
            _: &mut core::mem::MaybeUninit<Self::Scratch>,
            sources: &[&[u8]; $lanes],
            mut offset: usize,
        ) {
            let (pairs, last) = words.as_chunks_mut::<2>();
            for pair in pairs {
                // SAFETY: the caller has the CPU, and bytes for each word.
                let [low, high] = unsafe { Self::load_pair(sources, offset) };
                (pair[0], pair[1]) = (pair[0] ^ low, pair[1] ^ high);
                offset += 16;
            }
            if let [word] = last {
                // SAFETY: as for the pairs, and this vector has an element a lane.
                *word = *word
                    ^ unsafe {
                        let elements = core::array::from_fn(|lane| read(sources[lane], offset));
                        $crate::arch::vector::from_elements::<Self, $lanes>(elements)
                    };
            }
        }
    };
}
pub(super) use by_elements;

/// # Safety
/// The CPU has `V`'s instructions, and a `V` is these elements and at most some padding.
#[inline(always)]
pub(super) unsafe fn from_elements<V: Vector<N>, const N: usize>(elements: [u64; N]) -> V {
    let mut vector = MaybeUninit::<V>::uninit();
    // SAFETY: the caller's promise.
    unsafe {
        vector.as_mut_ptr().cast::<[u64; N]>().write(elements);
        vector.assume_init()
    }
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
#[cfg(not(kernels = "neon"))]
macro_rules! operator {
    (impl $trait:ident for $type:ty: $method:ident = $intrinsic:ident) => {
        impl core::ops::$trait for $type {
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
#[cfg(not(kernels = "neon"))]
pub(super) use operator;

/// `N` states. A value proves that the CPU has `V`'s instructions.
#[repr(C, align(64))]
pub(crate) struct States<V: Vector<N>, const N: usize> {
    pub(super) words: [V; 25],
    pub(super) scratch: MaybeUninit<V::Scratch>,
    pub(super) cpu: V::Cpu,
}

impl<V: Vector<N>, const N: usize> States<V, N> {
    /// Runs `code` on states of zeros. The closure must be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn with(cpu: V::Cpu, shape: Shape, code: impl FnOnce(&mut Self)) {
        V::enter(
            cpu,
            #[inline(always)]
            || {
                // Built in place: a move would copy kilobytes.
                let mut place = MaybeUninit::<Self>::uninit();
                // SAFETY: `Vector` promises that zeros are valid words, and that `cpu` proves
                // their instructions. The scratch needs no value.
                code(unsafe {
                    (&raw mut (*place.as_mut_ptr()).words).write_bytes(0, 1);
                    (&raw mut (*place.as_mut_ptr()).cpu).write(cpu);
                    place.assume_init_mut()
                });
                if shape.is_secret() {
                    // SAFETY: the place is ours, and needs no valid value.
                    unsafe { place.as_mut_ptr().write_bytes(0, 1) };
                    core::hint::black_box(&mut place);
                    wipe_spills();
                }
            },
        );
    }

    /// Sets the lanes whose bit is set to zero.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn clear_lanes(&mut self, chosen: u32) {
        // SAFETY: `self` proves the CPU.
        let kept = unsafe { V::lane_mask(!chosen) };
        for word in &mut self.words {
            *word = *word & kept;
        }
    }

    /// XORs `count` words from `offset` of each source into its lane, from word `first` on.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn xor(&mut self, first: usize, count: usize, sources: &[&[u8]; N], offset: usize) {
        let end = offset.saturating_add(8 * count);
        assert!(sources.iter().all(|source| source.len() >= end));
        // SAFETY: `self` proves the CPU, the sources were just checked, and so is `count` here.
        unsafe {
            V::xor_words(&mut self.words[first..][..count], &mut self.scratch, sources, offset)
        }
    }

    /// XORs and permutes `count` blocks, one or more, from `offset` of each source.
    #[inline(always)]
    pub(crate) fn absorb(
        &mut self,
        shape: Shape,
        count: usize,
        sources: &[&[u8]; N],
        offset: usize,
    ) {
        let end = count.saturating_mul(shape.rate()).saturating_add(offset);
        assert!(count > 0 && sources.iter().all(|source| source.len() >= end));
        #[cfg(test)]
        super::log::record(N, count, Needed::Everything);
        // SAFETY: `self` proves the CPU, and the sources were just checked.
        unsafe { V::absorb(self, shape, sources, offset..end) }
    }

    /// Sets every lane to the state.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn broadcast(&mut self, state: &State) {
        for (word, &bytes) in self.words.iter_mut().zip(state.0.as_chunks().0) {
            // SAFETY: `self` proves the CPU.
            *word = unsafe { V::splat(u64::from_le_bytes(bytes)) };
        }
    }

    /// XORs one byte into every lane.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn xor_byte(&mut self, index: usize, byte: u8) {
        let word = &mut self.words[index / 8];
        // SAFETY: `self` proves the CPU.
        *word = *word ^ unsafe { V::splat(u64::from(byte) << (index % 8 * 8)) };
    }

    #[inline(always)]
    pub(crate) fn permute(&mut self, rounds: Rounds, needed: Needed) {
        #[cfg(test)]
        super::log::record(N, 1, needed);
        // SAFETY: `self` proves the CPU.
        unsafe { V::permute(self, rounds, needed) }
    }

    /// Copies at least the first `len` bytes of each lane, as far as its output has room.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn extract(&self, outputs: &mut [impl AsMut<[u8]>; N], len: usize) {
        for pair in 0..len.div_ceil(16) {
            let words = [self.words[2 * pair], self.words[(2 * pair + 1).min(24)]];
            // SAFETY: `self` proves the CPU.
            let lanes = unsafe { V::to_bytes(words) };
            for lane in 0..N {
                let (bytes, output) = (&lanes[lane], outputs[lane].as_mut());
                if let Some(whole) = output.get_mut(16 * pair..16 * pair + 16) {
                    whole.copy_from_slice(bytes);
                } else if let Some(rest) = output.get_mut(16 * pair..) {
                    copy_short(rest, bytes);
                }
            }
        }
    }
}

/// Overwrites the stack where a compiled `permute` had its frame, and spilled words of the states.
#[inline(never)]
fn wipe_spills() {
    core::hint::black_box(&mut [0u8; 1024]);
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
