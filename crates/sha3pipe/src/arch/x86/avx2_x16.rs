//! Sixteen bit-sliced states.
//!
//! AVX2 has no rotate, so four states side by side pay three instructions for each.
//! Here a word is four slices. Byte p of slice j holds bit 4p + j of eight messages, and
//! the two halves of a register make sixteen. A rotation is then a choice of slice and
//! one `vpalignr`: 124 vector operations a round for each four states, against 184.
//!
//! That needs its own round, which is generated assembly.

use super::avx2_x4::enter_avx2;
use super::cpu::Avx2;
use crate::arch::simd::vector::{Memory, Merge, Vector, read};
use crate::round::ROUND_CONSTANTS;
use crate::state::{Rounds, Shortcuts};
use core::arch::x86_64::*;
use core::mem::MaybeUninit;
use core::ops::{BitAnd, BitXor};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct X16([__m256i; 4]);

macro_rules! each_slice {
    ($($trait:ident::$method:ident = $intrinsic:ident),*) => {$(
        impl $trait for X16 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let [a, b, c, d] = self.0;
                // SAFETY: `self` proves AVX2.
                Self(unsafe { [$intrinsic(a, e), $intrinsic(b, f), $intrinsic(c, g), $intrinsic(d, h)] })
            }
        }
    )*};
}
each_slice!(BitXor::bitxor = _mm256_xor_si256, BitAnd::bitand = _mm256_and_si256);

#[repr(C, align(64))]
struct SlicedConstants([[[u8; 32]; 4]; 24]);

static SLICED_CONSTANTS: SlicedConstants = {
    let mut sliced = [[[0; 32]; 4]; 24];
    let mut index = 0;
    while index < 24 * 128 {
        let round = index / 128;
        let slice = index / 32 % 4;
        let byte = index % 32;
        let bit = ROUND_CONSTANTS[round] >> (byte % 16 * 4 + slice) & 1;
        sliced[round][slice][byte] = bit as u8 * 0xff;
        index += 1;
    }
    SlicedConstants(sliced)
};

/// In each byte, swaps the bits of `b` under `mask` with those of `a` that lie `SHIFT` higher.
#[inline(always)]
unsafe fn swap_bits<const SHIFT: i32>(a: __m256i, b: __m256i, mask: i8) -> [__m256i; 2] {
    // SAFETY: the caller has AVX2.
    unsafe {
        let differ = _mm256_xor_si256(_mm256_srli_epi64::<SHIFT>(a), b);
        let differ = _mm256_and_si256(differ, _mm256_set1_epi8(mask));
        [_mm256_xor_si256(a, _mm256_slli_epi64::<SHIFT>(differ)), _mm256_xor_si256(b, differ)]
    }
}

/// Transposes the 4 × 4 bits that four registers have in each nibble. It is its own inverse.
#[inline(always)]
unsafe fn transpose([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    // SAFETY: the caller has AVX2.
    unsafe {
        let [a, c] = swap_bits::<2>(a, c, 0x33);
        let [b, d] = swap_bits::<2>(b, d, 0x33);
        let [a, b] = swap_bits::<1>(a, b, 0x55);
        let [c, d] = swap_bits::<1>(c, d, 0x55);
        [a, b, c, d]
    }
}

/// Takes two words of the four lanes in a row, and gives each byte the same nibble of two lanes.
#[inline(always)]
unsafe fn pair_nibbles([a, b, c, d]: [__m128i; 4]) -> [__m256i; 2] {
    // SAFETY: the caller has AVX2.
    unsafe {
        let [low, high] = swap_bits::<4>(_mm256_setr_m128i(a, c), _mm256_setr_m128i(b, d), 0x0f);
        [_mm256_unpacklo_epi8(low, high), _mm256_unpackhi_epi8(low, high)]
    }
}

// SAFETY: `Avx2` proves AVX2.
unsafe impl Vector<16> for X16 {
    type Cpu = Avx2;
    /// θ's D for the words, then a second buffer of words and D.
    type Scratch = [Self; 35];

    #[inline(always)]
    fn enter(cpu: Avx2, code: impl FnOnce()) {
        enter_avx2(cpu, code);
    }

    #[inline(always)]
    unsafe fn splat(word: u64) -> Self {
        // SAFETY: the caller has AVX2.
        unsafe {
            let bytes = _mm256_set1_epi64x(word as i64);
            let mut slices = [_mm256_unpacklo_epi8(bytes, bytes); 4];
            for (index, slice) in slices.iter_mut().enumerate() {
                let bit = _mm256_set1_epi16(0x1001 << index);
                *slice = _mm256_cmpeq_epi8(_mm256_and_si256(*slice, bit), bit);
            }
            Self(slices)
        }
    }

    #[inline(always)]
    unsafe fn lane_mask(lanes: u32) -> Self {
        // SAFETY: the caller has AVX2.
        let slice = unsafe {
            _mm256_setr_m128i(_mm_set1_epi8(lanes as i8), _mm_set1_epi8((lanes >> 8) as i8))
        };
        Self([slice; 4])
    }

    /// Reads all the words of four inputs before it goes on to the next four. Messages that lie
    /// a power of two apart share a set of the cache, which has no room for sixteen lines.
    #[inline(always)]
    unsafe fn merge_words(
        words: &mut [MaybeUninit<Self>],
        merge: Merge,
        scratch: &mut MaybeUninit<Self::Scratch>,
        inputs: &[*const u8; 16],
        offset: usize,
    ) {
        let rows = scratch.as_mut_ptr().cast::<[__m256i; 4]>();
        let paired = words.len() & !1;
        // SAFETY: the caller has AVX2, bytes for each word, and words that suit `merge`. The
        // scratch has room for 25 words, and the second loop reads only what the first wrote.
        unsafe {
            for row in 0..4 {
                let a = inputs[row];
                let b = inputs[row + 4];
                let c = inputs[row + 8];
                let d = inputs[row + 12];
                for index in (0..paired).step_by(2) {
                    let at = offset + 8 * index;
                    let [first, second] =
                        pair_nibbles([read(a, at), read(b, at), read(c, at), read(d, at)]);
                    (*rows.add(index))[row] = first;
                    (*rows.add(index + 1))[row] = second;
                }
                if paired < words.len() {
                    let at = offset + 8 * paired;
                    let a = _mm_cvtsi64_si128(read(a, at));
                    let b = _mm_cvtsi64_si128(read(b, at));
                    let c = _mm_cvtsi64_si128(read(c, at));
                    let d = _mm_cvtsi64_si128(read(d, at));
                    (*rows.add(paired))[row] = pair_nibbles([a, b, c, d])[0];
                }
            }
            for (index, word) in words.iter_mut().enumerate() {
                merge.apply(word, Self(transpose(*rows.add(index))));
            }
        }
    }

    #[inline(always)]
    unsafe fn to_bytes([first, second]: [Self; 2]) -> [[u8; 16]; 16] {
        let mut lanes = [[0; 16]; 16];
        // SAFETY: the caller has AVX2, and any bytes are valid bytes.
        unsafe {
            let first = transpose(first.0);
            let second = transpose(second.0);
            let even = 0x0e0c_0a08_0604_0200;
            let odd = 0x0f0d_0b09_0705_0301;
            let unzip = _mm256_setr_epi64x(even, odd, even, odd);
            for lane in 0..4 {
                let first = _mm256_shuffle_epi8(first[lane], unzip);
                let second = _mm256_shuffle_epi8(second[lane], unzip);
                let low = _mm256_unpacklo_epi64(first, second);
                let high = _mm256_unpackhi_epi64(first, second);
                let swapped = swap_bits::<4>(low, high, 0x0f);
                let bytes = core::mem::transmute::<[__m256i; 2], [[u8; 16]; 4]>(swapped);
                lanes[lane] = bytes[0];
                lanes[lane + 8] = bytes[1];
                lanes[lane + 4] = bytes[2];
                lanes[lane + 12] = bytes[3];
            }
        }
        lanes
    }

    #[inline(never)]
    unsafe fn permute(memory: &mut Memory<Self, 16>, rounds: Rounds, shortcuts: Shortcuts) {
        let constants = SLICED_CONSTANTS.0[24 - rounds as usize..].as_ptr_range();
        const { assert!(size_of::<Memory<Self, 16>>() == 2 * 30 * size_of::<Self>()) };
        let buffer = (&raw mut *memory).cast::<Self>();
        // SAFETY: the caller has AVX2. `Memory` is two aligned buffers of 30 words, and
        // after an even number of rounds the result is in the first.
        unsafe {
            core::arch::asm!(
                include_str!("generated/avx2_x16.s"),
                inout("rdi") buffer => _,
                inout("rsi") buffer.add(30) => _,
                inout("rdx") constants.start => _,
                in("rcx") constants.end.sub(1),
                in("rax") super::shortcut_flags(shortcuts),
                clobber_abi("sysv64"),
                options(nostack),
            );
        }
    }
}

#[test]
fn the_avx2_rounds_leave_the_upper_halves_of_the_registers_clear() {
    fn upper_halves_after<V: Vector<N, Cpu = Avx2>, const N: usize>(cpu: Avx2) -> [u64; 2] {
        let mut upper = [1; 2];
        crate::arch::States::<V, N>::with(cpu, &[], |states| {
            states.permute(Rounds::Twelve, crate::state::Needed::Everything);
            // SAFETY: the token proves AVX2, and `upper` has 16 bytes.
            unsafe { core::arch::asm!("vextracti128 [{}], ymm1, 1", in(reg) &mut upper) };
        });
        upper
    }
    let Some(cpu) = super::Cpu::detect().avx2() else { return std::eprintln!("SKIPPED: no AVX2") };
    assert_eq!(upper_halves_after::<X16, 16>(cpu), [0; 2]);
    assert_eq!(upper_halves_after::<super::avx2_x5::X5, 5>(cpu), [0; 2]);
    assert_eq!(upper_halves_after::<super::avx2_x4::X4, 4>(cpu), [0; 2]);
}
