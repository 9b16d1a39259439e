//! Five states: four in the vector registers, and one in the general registers beside them.
//!
//! The vector round leaves the integer units idle, so the fifth state costs a third of its own time.

use super::avx2_x4::{self, TABLES, enter_avx2};
use super::bmi::Spare;
use super::cpu::Avx2;
use crate::arch::simd::vector::{Memory, Vector, by_elements, read};
use crate::state::{Rounds, Shortcuts};
use core::arch::x86_64::*;
use core::ops::{BitAnd, BitXor};

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct X5 {
    first_four: __m256i,
    fifth: u64,
}

macro_rules! both_parts {
    ($($trait:ident::$method:ident = $intrinsic:ident),*) => {$(
        impl $trait for X5 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves AVX2.
                let first_four = unsafe { $intrinsic(self.first_four, other.first_four) };
                Self { first_four, fifth: self.fifth.$method(other.fifth) }
            }
        }
    )*};
}
both_parts!(BitXor::bitxor = _mm256_xor_si256, BitAnd::bitand = _mm256_and_si256);

/// All that the assembly needs beside the words. It has only one register left to point at it.
#[repr(C)]
pub(crate) struct Scratch {
    scalar: Spare,
    rotations: [__m256i; 2],
    vector: [__m256i; 25],
}

impl X5 {
    #[inline(always)]
    unsafe fn splat_word(word: u64) -> Self {
        // SAFETY: the caller has AVX2.
        let first_four = unsafe { _mm256_set1_epi64x(word as i64) };
        Self { first_four, fifth: word }
    }

    #[inline(always)]
    unsafe fn load_pair(&[a, b, c, d, e]: &[*const u8; 5], at: usize) -> [Self; 2] {
        // SAFETY: the caller has AVX2 and 16 bytes in each input.
        unsafe {
            let [low, high] = avx2_x4::load_pair(&[a, b, c, d], at);
            [
                Self { first_four: low, fifth: read(e, at) },
                Self { first_four: high, fifth: read(e, at + 8) },
            ]
        }
    }

    #[inline(always)]
    unsafe fn unzip([low, high]: [Self; 2]) -> [[u8; 16]; 5] {
        // SAFETY: the caller has AVX2.
        let [a, b, c, d] = unsafe { avx2_x4::unzip(low.first_four, high.first_four) };
        let fifth = u128::from(high.fifth) << 64 | u128::from(low.fifth);
        [a, b, c, d, fifth.to_le_bytes()]
    }
}

// SAFETY: `Avx2` proves AVX2 and BMI.
unsafe impl Vector<5> for X5 {
    type Cpu = Avx2;
    type Scratch = Scratch;

    #[inline(always)]
    fn enter(cpu: Avx2, code: impl FnOnce()) {
        enter_avx2(cpu, code);
    }

    by_elements!(5);

    #[inline(never)]
    unsafe fn permute(memory: &mut Memory<Self, 5>, rounds: Rounds, shortcuts: Shortcuts) {
        let constants = TABLES.constants[24 - rounds as usize..].as_ptr_range();
        let scratch = memory.scratch.as_mut_ptr();
        const { assert!(core::mem::offset_of!(Scratch, rotations) == 224 && size_of::<Self>() == 64) };
        // SAFETY: the caller has AVX2 and BMI. The code touches the words and the scratch, whose
        // buffers it writes before it reads them, and reads an even number of constants.
        unsafe {
            (&raw mut (*scratch).scalar).write(Spare::new(constants.end.sub(2).cast(), shortcuts));
            (&raw mut (*scratch).rotations).cast::<[[u8; 32]; 2]>().write(TABLES.rotations);
            core::arch::asm!(
                include_str!("generated/avx2_x5.s"),
                any = out(reg) _,
                in("rdi") memory.words.as_mut_ptr(),
                in("rsi") scratch.cast::<u64>().add(12),
                inout("rdx") constants.start => _,
                out("rax") _, out("rcx") _,
                out("r8") _, out("r9") _, out("r10") _, out("r11") _,
                out("r12") _, out("r13") _, out("r14") _, out("r15") _,
                out("xmm0") _, out("xmm1") _, out("xmm2") _, out("xmm3") _,
                out("xmm4") _, out("xmm5") _, out("xmm6") _, out("xmm7") _,
                out("xmm8") _, out("xmm9") _, out("xmm10") _, out("xmm11") _,
                out("xmm12") _, out("xmm13") _, out("xmm14") _, out("xmm15") _,
                options(nostack),
            );
        }
    }
}
