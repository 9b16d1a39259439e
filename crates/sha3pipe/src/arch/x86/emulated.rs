//! The AVX-512 kernel over plain-Rust intrinsics, so that tests run it on any x86-64 CPU.

#[derive(Clone, Copy)]
pub(crate) struct Avx512;

macro_rules! with_avx512 {
    ($function:item) => {
        $function
    };
}
#[allow(clippy::duplicate_mod, reason = "the same source is the point")]
#[path = "avx512.rs"]
pub(crate) mod avx512;

/// Written from Intel's descriptions. They are `unsafe` only to match the real ones.
#[allow(non_camel_case_types)]
mod intrinsics {
    use core::array::from_fn;

    #[derive(Clone, Copy)]
    #[repr(transparent)]
    pub(crate) struct Register<const N: usize>([u64; N]);
    pub(super) type __m128i = Register<2>;
    pub(super) type __m512i = Register<8>;

    pub(super) use self::{
        set1 as _mm_set1_epi64x, set1 as _mm512_set1_epi64, xor as _mm_xor_si128,
        xor as _mm512_xor_si512,
    };

    pub(super) unsafe fn set1<const N: usize>(a: i64) -> Register<N> {
        Register([a as u64; N])
    }

    pub(super) unsafe fn xor<const N: usize>(a: Register<N>, b: Register<N>) -> Register<N> {
        Register(from_fn(|i| a.0[i] ^ b.0[i]))
    }

    pub(super) unsafe fn _mm512_and_si512(a: __m512i, b: __m512i) -> __m512i {
        Register(from_fn(|i| a.0[i] & b.0[i]))
    }

    pub(super) unsafe fn _mm_rol_epi64<const BITS: i32>(a: __m128i) -> __m128i {
        Register(a.0.map(|word| word.rotate_left(BITS as u32)))
    }

    pub(super) unsafe fn _mm512_rol_epi64<const BITS: i32>(a: __m512i) -> __m512i {
        Register(a.0.map(|word| word.rotate_left(BITS as u32)))
    }

    #[inline(always)]
    fn ternary(table: i32, a: u64, b: u64, c: u64) -> u64 {
        let row = |index: i32| u64::MAX * (table >> index & 1) as u64;
        let select = |by: u64, clear: u64, set: u64| (!by & clear) | (by & set);
        let half =
            |at| select(b, select(c, row(at), row(at + 1)), select(c, row(at + 2), row(at + 3)));
        select(a, half(0), half(4))
    }

    pub(super) unsafe fn _mm_ternarylogic_epi64<const TABLE: i32>(
        a: __m128i,
        b: __m128i,
        c: __m128i,
    ) -> __m128i {
        Register(from_fn(|i| ternary(TABLE, a.0[i], b.0[i], c.0[i])))
    }

    pub(super) unsafe fn _mm512_ternarylogic_epi64<const TABLE: i32>(
        a: __m512i,
        b: __m512i,
        c: __m512i,
    ) -> __m512i {
        Register(from_fn(|i| ternary(TABLE, a.0[i], b.0[i], c.0[i])))
    }

    pub(super) unsafe fn _mm_cvtsi128_si64(a: __m128i) -> i64 {
        a.0[0] as i64
    }

    pub(super) unsafe fn _mm512_broadcast_i32x4(a: __m128i) -> __m512i {
        Register(from_fn(|i| a.0[i % 2]))
    }

    pub(super) unsafe fn _mm512_inserti32x4<const QUARTER: usize>(
        a: __m512i,
        b: __m128i,
    ) -> __m512i {
        Register(from_fn(|i| if i / 2 == QUARTER { b.0[i % 2] } else { a.0[i] }))
    }

    pub(super) unsafe fn _mm512_unpacklo_epi64(a: __m512i, b: __m512i) -> __m512i {
        Register(from_fn(|i| [a, b][i % 2].0[i & !1]))
    }

    pub(super) unsafe fn _mm512_unpackhi_epi64(a: __m512i, b: __m512i) -> __m512i {
        Register(from_fn(|i| [a, b][i % 2].0[i | 1]))
    }
}
