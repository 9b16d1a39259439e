//! WebAssembly: two states side by side. It has no detection; the build has `simd128` or not.

use super::vector::{Memory, Vector, by_elements, operator, read};
use crate::round::{self, Word};
use crate::state::{Needed, Rounds};
use core::arch::wasm32::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct X2(v128);

operator!(impl BitXor for X2: bitxor = v128_xor);
operator!(impl BitAnd for X2: bitand = v128_and);

impl Word for X2 {
    #[inline(always)]
    fn rotate(self, left: u32) -> Self {
        Self(v128_or(u64x2_shl(self.0, left), u64x2_shr(self.0, 64 - left)))
    }

    #[inline(always)]
    fn chi(self, b: Self, c: Self) -> Self {
        self ^ Self(v128_andnot(c.0, b.0))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        self ^ Self(u64x2_splat(constant))
    }
}

#[inline(always)]
fn transpose(a: v128, b: v128) -> [v128; 2] {
    [u64x2_shuffle::<0, 2>(a, b), u64x2_shuffle::<1, 3>(a, b)]
}

impl X2 {
    #[inline(always)]
    unsafe fn splat_word(word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    unsafe fn unzip([low, high]: [Self; 2]) -> [[u8; 16]; 2] {
        // SAFETY: any bytes are valid bytes.
        unsafe { core::mem::transmute(transpose(low.0, high.0)) }
    }

    #[inline(always)]
    unsafe fn load_pair(&[a, b]: &[*const u8; 2], at: usize) -> [Self; 2] {
        // SAFETY: the caller has 16 bytes in each input.
        unsafe { transpose(read(a, at), read(b, at)) }.map(Self)
    }
}

// SAFETY: the build has `simd128`.
unsafe impl Vector<2> for X2 {
    type Cpu = ();
    type Scratch = ();

    #[inline(always)]
    fn enter((): (), code: impl FnOnce()) {
        code();
    }

    by_elements!(2);

    #[inline(never)]
    unsafe fn permute(memory: &mut Memory<Self, 2>, rounds: Rounds, _: Needed) {
        round::permute(&mut memory.words, rounds as usize);
    }
}
