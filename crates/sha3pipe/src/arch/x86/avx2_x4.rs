//! Four states, a 64-bit element each.

use super::Avx2;
use crate::arch::vector::{States, Vector, operator, read};
use crate::round::{self, Word};
use crate::state::{Needed, Rounds};
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(crate) struct X4(__m256i);

operator!(impl BitXor for X4: bitxor = _mm256_xor_si256);
operator!(impl BitAnd for X4: bitand = _mm256_and_si256);

impl Word for X4 {
    /// The compiler makes byte shuffles of 8 and 56, and an addition of 1.
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            _mm256_or_si256(_mm256_slli_epi64::<LEFT>(self.0), _mm256_srli_epi64::<RIGHT>(self.0))
        })
    }

    #[inline(always)]
    fn chi(self, b: Self, c: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        self ^ Self(unsafe { _mm256_andnot_si256(b.0, c.0) })
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        // SAFETY: `self` proves AVX2.
        self ^ unsafe { Self::splat(constant) }
    }
}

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

impl Vector<4> for X4 {
    type Cpu = Avx2;
    type Scratch = ();
    const MIN_BUSY: usize = 2;

    #[inline(always)]
    fn enter(cpu: Avx2, code: impl FnOnce()) {
        enter_avx2(cpu, code);
    }

    #[inline(always)]
    unsafe fn splat(word: u64) -> Self {
        // SAFETY: the caller has AVX2.
        Self(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    unsafe fn load(&[a, b, c, d]: &[&[u8]; 4], at: usize) -> Self {
        // SAFETY: the caller has AVX2 and 8 bytes in each source.
        Self(unsafe { _mm256_setr_epi64x(read(a, at), read(b, at), read(c, at), read(d, at)) })
    }

    #[inline(always)]
    unsafe fn load_pair(&[a, b, c, d]: &[&[u8]; 4], at: usize) -> [Self; 2] {
        // SAFETY: the caller has AVX2 and 16 bytes in each source.
        unsafe {
            let even = _mm256_setr_m128i(read(a, at), read(c, at));
            let odd = _mm256_setr_m128i(read(b, at), read(d, at));
            [Self(_mm256_unpacklo_epi64(even, odd)), Self(_mm256_unpackhi_epi64(even, odd))]
        }
    }

    #[inline(always)]
    unsafe fn to_bytes([Self(low), Self(high)]: [Self; 2]) -> [[u8; 16]; 4] {
        // SAFETY: the caller has AVX2, and any bytes are valid bytes.
        let [a, c, b, d]: [[u8; 16]; 4] = unsafe {
            core::mem::transmute([
                _mm256_unpacklo_epi64(low, high),
                _mm256_unpackhi_epi64(low, high),
            ])
        };
        [a, b, c, d]
    }

    #[inline(never)]
    #[target_feature(enable = "avx2")]
    unsafe fn permute(states: &mut States<Self, 4>, rounds: Rounds, _: Needed) {
        round::permute(&mut states.words, rounds as usize);
    }
}
