//! What a width of a kernel provides: a thin shim for each instruction set.

use crate::state::{Given, Rounds, Shape, Shortcuts, short_block};
use core::mem::MaybeUninit;
use core::ops::{BitAnd, BitXor, Range};

/// The same word of `N` states.
///
/// A value exists only where the CPU has the instructions, so its operators are safe.
/// Each `unsafe` function needs that CPU too, and whatever its comment adds.
///
/// # Safety
/// A `Cpu` exists only where the CPU has every instruction that the implementation uses.
pub(crate) unsafe trait Vector<const N: usize>:
    Copy + BitXor<Output = Self> + BitAnd<Output = Self>
{
    /// The proof that the CPU has the instructions.
    type Cpu: Copy;
    /// Working memory for `permute`, which lies right after the words.
    type Scratch;

    /// Runs the code with the instruction set enabled. That reaches only what is inlined into it.
    fn enter(cpu: Self::Cpu, code: impl FnOnce());

    /// The same word in every lane.
    unsafe fn splat(word: u64) -> Self;

    /// All ones in the lanes whose bit is set.
    unsafe fn lane_mask(lanes: u32) -> Self;

    /// Merges each lane's input into at most 25 words. From `offset` on, each input must have
    /// 8 bytes for each word.
    unsafe fn merge_words(
        words: &mut [MaybeUninit<Self>],
        merge: Merge,
        scratch: &mut MaybeUninit<Self::Scratch>,
        inputs: &[*const u8; N],
        offset: usize,
    );

    /// The 16 bytes that each lane has in two words.
    unsafe fn to_bytes(pair: [Self; 2]) -> [[u8; 16]; N];

    /// Permutes every lane. The given words must be set before, and the needed ones are set after.
    unsafe fn permute(memory: &mut Memory<Self, N>, rounds: Rounds, shortcuts: Shortcuts);

    /// XORs and permutes each block. The range is one or more whole blocks of each input,
    /// and every word is set.
    #[inline(never)]
    unsafe fn absorb(
        memory: &mut Memory<Self, N>,
        shape: Shape,
        inputs: &[*const u8; N],
        range: Range<usize>,
    ) {
        Self::enter(
            memory.cpu,
            #[inline(always)]
            || {
                let mut offset = range.start;
                while offset < range.end {
                    // SAFETY: the caller has the CPU and the blocks.
                    unsafe {
                        let words = &mut memory.words[..shape.rate() / 8];
                        Self::merge_words(words, Merge::Xor, &mut memory.scratch, inputs, offset);
                        Self::permute(memory, shape.rounds, Shortcuts::NONE);
                    }
                    offset += shape.rate();
                }
            },
        );
    }
}

/// How input gets into a word.
#[derive(Clone, Copy)]
pub(crate) enum Merge {
    /// The word stands for zero, and need not be set.
    Store,
    /// The word must be set.
    Xor,
}

impl Merge {
    /// # Safety
    /// The word is as the variant says.
    #[inline(always)]
    pub(in crate::arch) unsafe fn apply<V: Copy + BitXor<Output = V>>(
        self,
        word: &mut MaybeUninit<V>,
        input: V,
    ) {
        word.write(match self {
            Self::Store => input,
            // SAFETY: the caller's promise.
            Self::Xor => input ^ unsafe { word.assume_init() },
        });
    }
}

/// Implements the methods of `Vector` that move data, for a type that holds each lane in one 64-bit
/// element. The type provides three functions:
/// - `splat_word`, which puts a word in every lane;
/// - `unzip`, which turns two words into the 16 bytes of each lane;
/// - `load_pair`, which does the reverse, and needs 16 bytes at the offset in each input.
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
            unsafe { $crate::arch::simd::vector::from_elements::<Self, $lanes>(masks) }
        }

        #[inline(always)]
        unsafe fn to_bytes(pair: [Self; 2]) -> [[u8; 16]; $lanes] {
            // SAFETY: the caller has the CPU.
            unsafe { Self::unzip(pair) }
        }

        #[inline(always)]
        unsafe fn merge_words(
            words: &mut [core::mem::MaybeUninit<Self>],
            merge: $crate::arch::simd::vector::Merge,
            _: &mut core::mem::MaybeUninit<Self::Scratch>,
            inputs: &[*const u8; $lanes],
            mut offset: usize,
        ) {
            let (pairs, last) = words.as_chunks_mut::<2>();
            for [first, second] in pairs {
                // SAFETY: the caller has the CPU, bytes for each word, and words that suit `merge`.
                unsafe {
                    let [low, high] = Self::load_pair(inputs, offset);
                    merge.apply(first, low);
                    merge.apply(second, high);
                }
                offset += 16;
            }
            if let [word] = last {
                // SAFETY: as for the pairs, and this vector has an element a lane.
                unsafe {
                    let elements = core::array::from_fn(|lane| read(inputs[lane], offset));
                    let input = $crate::arch::simd::vector::from_elements::<Self, $lanes>(elements);
                    merge.apply(word, input);
                }
            }
        }
    };
}
pub(in crate::arch) use by_elements;

/// # Safety
/// The CPU has `V`'s instructions, and a `V` is these elements and at most some padding.
#[inline(always)]
pub(in crate::arch) unsafe fn from_elements<V: Vector<N>, const N: usize>(elements: [u64; N]) -> V {
    let mut vector = MaybeUninit::<V>::uninit();
    // SAFETY: the caller's promise.
    unsafe {
        vector.as_mut_ptr().cast::<[u64; N]>().write(elements);
        vector.assume_init()
    }
}

/// Reads a `T` from a lane's input.
///
/// # Safety
/// The input has `size_of::<T>()` bytes at `offset`, and any bytes are a valid `T`.
#[inline(always)]
pub(in crate::arch) unsafe fn read<T>(input: *const u8, offset: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { input.add(offset).cast::<T>().read_unaligned() }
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
pub(in crate::arch) use operator;

/// The states, and what their assembly needs beside them.
#[repr(C, align(64))]
pub(crate) struct Memory<V: Vector<N>, const N: usize> {
    pub(in crate::arch) words: [MaybeUninit<V>; 25],
    pub(in crate::arch) scratch: MaybeUninit<V::Scratch>,
    pub(in crate::arch) cpu: V::Cpu,
}

impl<V: Vector<N>, const N: usize> Memory<V, N> {
    /// Sets the words that are not given to zero.
    #[inline(always)]
    pub(in crate::arch) fn complete(&mut self, given: Given) {
        if given == Given::ShortBlock {
            self.complete_short_block();
        }
    }

    #[inline(never)]
    fn complete_short_block(&mut self) {
        V::enter(
            self.cpu,
            #[inline(always)]
            || {
                let zero = self.zero();
                for gap in short_block::GAPS {
                    self.words[gap].fill(zero);
                }
            },
        );
    }

    /// A zero that the compiler cannot see to be one. Otherwise it would turn a few vector stores
    /// into a slower call of `memset`.
    #[inline(always)]
    pub(in crate::arch) fn zero(&self) -> MaybeUninit<V> {
        // SAFETY: `self.cpu` proves the instructions.
        MaybeUninit::new(unsafe { V::lane_mask(core::hint::black_box(0)) })
    }
}
