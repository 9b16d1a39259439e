//! x86-64: detection, and the tokens that prove it.

pub(crate) mod avx2_x16;
pub(crate) mod avx2_x4;
pub(super) mod bmi;
#[cfg(test)]
pub(crate) mod emulated;

use core::arch::x86_64 as intrinsics;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// `avx512.rs` names its instruction set through this, so that tests can build it without.
macro_rules! with_avx512 {
    ($function:item) => {
        #[target_feature(enable = "avx512f,avx512vl,bmi1,bmi2")]
        $function
    };
}
pub(crate) mod avx512;

/// Each level includes those below it. Zero stands for "not asked yet".
const BASELINE: u8 = 1;
const BMI: u8 = 2;
const AVX2: u8 = 3;
const AVX512: u8 = 4;

macro_rules! tokens {
    ($($token:ident = $level:ident),*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) struct $token(());

        impl $token {
            #[inline]
            pub(super) fn detect() -> Option<Self> {
                (level() >= $level).then_some(Self(()))
            }
        }
    )*};
}
tokens!(Bmi = BMI, Avx2 = AVX2, Avx512 = AVX512);

impl Avx2 {
    pub(super) fn bmi(self) -> Bmi {
        Bmi(())
    }
}

#[inline]
fn level() -> u8 {
    static LEVEL: AtomicU8 = AtomicU8::new(0);
    let mut level = LEVEL.load(Relaxed);
    if level == 0 {
        level = ask_the_cpu();
        LEVEL.store(level, Relaxed);
    }
    level
}

#[cold]
fn ask_the_cpu() -> u8 {
    #[allow(unused_unsafe, reason = "safe in later versions of Rust")]
    // SAFETY: every x86-64 CPU has CPUID, and `build.rs` rules out enclaves.
    let cpuid = |leaf: u32| unsafe { intrinsics::__cpuid_count(leaf, 0) };
    let has = |register: u32, bits: &[u32]| bits.iter().all(|bit| register >> bit & 1 == 1);
    let (bmi1, avx2, bmi2, avx512f, avx512vl, osxsave, avx) = (3, 5, 8, 16, 31, 27, 28);

    let extended = if cpuid(0).eax >= 7 { cpuid(7).ebx } else { 0 };
    if !has(extended, &[bmi1, bmi2]) {
        return BASELINE;
    }
    if !has(cpuid(1).ecx, &[osxsave, avx]) {
        return BMI;
    }
    // The operating system must also save the wide registers.
    // SAFETY: OSXSAVE says that XGETBV works.
    let saved = unsafe { intrinsics::_xgetbv(0) } as u32;
    if !has(extended, &[avx2]) || !has(saved, &[1, 2]) {
        BMI
    } else if !has(extended, &[avx512f, avx512vl]) || !has(saved, &[5, 6, 7]) {
        AVX2
    } else {
        AVX512
    }
}

#[test]
fn detection_agrees_with_the_standard_library() {
    use std::is_x86_feature_detected as has;
    let bmi = has!("bmi1") && has!("bmi2");
    let avx2 = bmi && has!("avx2");
    assert_eq!(Bmi::detect().is_some(), bmi);
    assert_eq!(Avx2::detect().is_some(), avx2);
    assert_eq!(Avx512::detect().is_some(), avx2 && has!("avx512f") && has!("avx512vl"));
}
