//! AVX-512: eight states side by side, or one with each word in its own register.
//!
//! Tests build this file a second time over `emulated.rs`, so it names nothing else of x86.

use super::Avx512;
use super::intrinsics::*;
use crate::arch::portable::{Scalar, run_as};
use crate::arch::vector::{States, Vector, by_elements, operator, read};
use crate::round::{self, Word};
use crate::state::{Needed, Rounds, Shape, State};

/// Truth tables for ternary logic.
const XOR3: i32 = 0x96;
const CHI: i32 = 0xd2;

macro_rules! word {
    ($name:ident($register:ty): $xor:ident, $rotate:ident, $ternary:ident, $splat:ident) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name($register);

        operator!(impl BitXor for $name: bitxor = $xor);

        impl Word for $name {
            #[inline(always)]
            fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
                // SAFETY: `self` proves AVX-512.
                Self(unsafe { $rotate::<LEFT>(self.0) })
            }

            #[inline(always)]
            fn chi(self, b: Self, c: Self) -> Self {
                // SAFETY: `self` proves AVX-512.
                Self(unsafe { $ternary::<CHI>(self.0, b.0, c.0) })
            }

            #[inline(always)]
            fn xor3(self, b: Self, c: Self) -> Self {
                // SAFETY: `self` proves AVX-512.
                Self(unsafe { $ternary::<XOR3>(self.0, b.0, c.0) })
            }

            #[inline(always)]
            fn xor_constant(self, constant: u64) -> Self {
                // SAFETY: `self` proves AVX-512.
                self ^ Self(unsafe { $splat(constant as i64) })
            }
        }
    };
}
word!(X1(__m128i): _mm_xor_si128, _mm_rol_epi64, _mm_ternarylogic_epi64, _mm_set1_epi64x);
word!(X8(__m512i): _mm512_xor_si512, _mm512_rol_epi64, _mm512_ternarylogic_epi64, _mm512_set1_epi64);
operator!(impl BitAnd for X8: bitand = _mm512_and_si512);

impl Scalar for X1 {
    #[inline(always)]
    fn with(self, value: u64) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm_set1_epi64x(value as i64) })
    }

    #[inline(always)]
    fn value(self) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm_cvtsi128_si64(self.0) as u64 }
    }
}

#[inline]
pub(crate) fn run(_: Avx512, state: &mut State, shape: Shape, blocks: &[u8]) {
    with_avx512! {
        #[inline(never)]
        unsafe fn one_state(state: &mut State, shape: Shape, blocks: &[u8]) {
            #[allow(unused_unsafe, reason = "only the emulated intrinsic is unsafe here")]
            // SAFETY: the caller has AVX-512.
            run_as(X1(unsafe { _mm_set1_epi64x(0) }), state, shape, blocks);
        }
    }
    // SAFETY: the token proves AVX-512.
    unsafe { one_state(state, shape, blocks) }
}

/// Reads 16 bytes of every second lane from `first` on.
#[inline(always)]
unsafe fn load_quarters(sources: &[&[u8]; 8], first: usize, at: usize) -> __m512i {
    // SAFETY: the caller has AVX-512 and 16 bytes in each source.
    unsafe {
        let quarters = _mm512_broadcast_i32x4(read(sources[first], at));
        let quarters = _mm512_inserti32x4::<1>(quarters, read(sources[first + 2], at));
        let quarters = _mm512_inserti32x4::<2>(quarters, read(sources[first + 4], at));
        _mm512_inserti32x4::<3>(quarters, read(sources[first + 6], at))
    }
}

impl X8 {
    #[inline(always)]
    unsafe fn load(sources: &[&[u8]; 8], at: usize) -> Self {
        let mut words = [0u64; 8];
        // SAFETY: the caller has 8 bytes in each source, and any bytes are a valid vector.
        unsafe {
            for lane in 0..8 {
                words[lane] = read(sources[lane], at);
            }
            Self(core::mem::transmute::<[u64; 8], __m512i>(words))
        }
    }

    #[inline(always)]
    unsafe fn load_pair(sources: &[&[u8]; 8], at: usize) -> [Self; 2] {
        // SAFETY: the caller has AVX-512 and 16 bytes in each source.
        unsafe {
            let (even, odd) = (load_quarters(sources, 0, at), load_quarters(sources, 1, at));
            [Self(_mm512_unpacklo_epi64(even, odd)), Self(_mm512_unpackhi_epi64(even, odd))]
        }
    }
}

// SAFETY: a register takes any bytes, and `Avx512` proves AVX-512.
unsafe impl Vector<8> for X8 {
    type Cpu = Avx512;
    type Scratch = ();
    const MIN_BUSY: usize = 2;

    #[inline(always)]
    fn enter(_: Avx512, code: impl FnOnce()) {
        with_avx512! {
            unsafe fn inside(code: impl FnOnce()) {
                code();
            }
        }
        // SAFETY: the token proves AVX-512.
        unsafe { inside(code) }
    }

    #[inline(always)]
    unsafe fn splat(word: u64) -> Self {
        // SAFETY: the caller has AVX-512.
        Self(unsafe { _mm512_set1_epi64(word as i64) })
    }

    by_elements!(8);

    #[inline(always)]
    unsafe fn to_bytes([Self(low), Self(high)]: [Self; 2]) -> [[u8; 16]; 8] {
        // SAFETY: the caller has AVX-512, and any bytes are valid bytes.
        let [a, c, e, g, b, d, f, h]: [[u8; 16]; 8] = unsafe {
            core::mem::transmute([
                _mm512_unpacklo_epi64(low, high),
                _mm512_unpackhi_epi64(low, high),
            ])
        };
        [a, b, c, d, e, f, g, h]
    }

    with_avx512! {
        #[inline(never)]
        unsafe fn permute(states: &mut States<Self, 8>, rounds: Rounds, needed: Needed) {
            match needed {
                Needed::Everything => round::permute(&mut states.words, rounds as usize),
                Needed::FirstPlane => round::permute_first_plane(&mut states.words, rounds as usize),
            }
        }
    }
}
