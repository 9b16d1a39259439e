//! Four states, a 64-bit element each.
//!
//! The rounds are generated assembly: the compiler spills, and is measurably slower.

use super::cpu::Avx2;
use crate::arch::simd::vector::{Memory, Vector, by_elements, operator, read};
use crate::round::ROUND_CONSTANTS;
use crate::state::{Rounds, Shortcuts};
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct X4(__m256i);

operator!(impl BitXor for X4: bitxor = _mm256_xor_si256);
operator!(impl BitAnd for X4: bitand = _mm256_and_si256);

#[repr(C, align(32))]
pub(super) struct Tables {
    /// Byte shuffles that rotate each element left by 8 and by 56.
    pub(super) rotations: [[u8; 32]; 2],
    pub(super) constants: [[u64; 4]; 24],
}

pub(super) static TABLES: Tables = {
    let mut rotations = [[0; 32]; 2];
    let mut byte = 0;
    while byte < 32 {
        // A shuffle's index counts within a half of the register, which holds two elements.
        let element_start = byte & 8;
        rotations[0][byte] = (element_start + (byte + 7) % 8) as u8;
        rotations[1][byte] = (element_start + (byte + 1) % 8) as u8;
        byte += 1;
    }
    let mut constants = [[0; 4]; 24];
    let mut round = 0;
    while round < 24 {
        constants[round] = [ROUND_CONSTANTS[round]; 4];
        round += 1;
    }
    Tables { rotations, constants }
};

/// Runs code with AVX2 and BMI switched on.
#[inline(always)]
pub(super) fn enter_avx2(_: Avx2, code: impl FnOnce()) {
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn inside(code: impl FnOnce()) {
        code();
    }
    // SAFETY: the token proves these features.
    unsafe { inside(code) }
}

/// Two words of each input, which has 16 bytes at the offset.
#[inline(always)]
pub(super) unsafe fn load_pair(&[a, b, c, d]: &[*const u8; 4], at: usize) -> [__m256i; 2] {
    // SAFETY: the caller has AVX2 and the bytes.
    unsafe {
        let even = _mm256_setr_m128i(read(a, at), read(c, at));
        let odd = _mm256_setr_m128i(read(b, at), read(d, at));
        [_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)]
    }
}

/// Two words of each lane.
#[inline(always)]
pub(super) unsafe fn unzip(low: __m256i, high: __m256i) -> [[u8; 16]; 4] {
    // SAFETY: the caller has AVX2, and any bytes are valid bytes.
    let [a, c, b, d]: [[u8; 16]; 4] = unsafe {
        core::mem::transmute([_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high)])
    };
    [a, b, c, d]
}

impl X4 {
    #[inline(always)]
    unsafe fn splat_word(word: u64) -> Self {
        // SAFETY: the caller has AVX2.
        Self(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    unsafe fn load_pair(inputs: &[*const u8; 4], at: usize) -> [Self; 2] {
        // SAFETY: the caller has AVX2 and 16 bytes in each input.
        let [low, high] = unsafe { load_pair(inputs, at) };
        [Self(low), Self(high)]
    }

    #[inline(always)]
    unsafe fn unzip([low, high]: [Self; 2]) -> [[u8; 16]; 4] {
        // SAFETY: the caller has AVX2.
        unsafe { unzip(low.0, high.0) }
    }
}

// SAFETY: `Avx2` proves AVX2.
unsafe impl Vector<4> for X4 {
    type Cpu = Avx2;
    /// The buffer that every second round writes.
    type Scratch = [Self; 25];

    #[inline(always)]
    fn enter(cpu: Avx2, code: impl FnOnce()) {
        enter_avx2(cpu, code);
    }

    by_elements!(4);

    #[inline(never)]
    unsafe fn permute(memory: &mut Memory<Self, 4>, rounds: Rounds, shortcuts: Shortcuts) {
        let constants = TABLES.constants[24 - rounds as usize..].as_ptr_range();
        const { assert!(size_of::<Memory<Self, 4>>() == 2 * 25 * size_of::<Self>()) };
        let buffer = (&raw mut *memory).cast::<Self>();
        // SAFETY: the caller has AVX2. `Memory` is two aligned buffers of 25 words, and
        // after an even number of rounds the result is in the first.
        unsafe {
            core::arch::asm!(
                include_str!("generated/avx2_x4.s"),
                inout("rdi") buffer => _,
                inout("rsi") buffer.add(25) => _,
                inout("rdx") constants.start => _,
                in("rcx") constants.end.sub(1),
                in("r8") &TABLES.rotations,
                in("rax") super::shortcut_flags(shortcuts),
                clobber_abi("sysv64"),
                options(nostack),
            );
        }
    }
}
