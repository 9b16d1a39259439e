//! Finds out what the CPU has, and hands out the tokens that prove it.

use crate::arch::flags::ask_once;
use core::arch::x86_64::{__cpuid_count, _xgetbv, CpuidResult};

/// Proves BMI1 and BMI2.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Bmi(());

/// Proves AVX2 and BMI.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Avx2(());

/// Proves AVX-512F and VL, AVX2 and BMI, and says which version of the round to run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Avx512(Tuning);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Tuning {
    Zen4,
    /// AMD's later cores too.
    Zen5,
    /// Any other maker too.
    Intel,
}

impl From<Avx2> for Bmi {
    fn from(_: Avx2) -> Self {
        Self(())
    }
}

impl Avx512 {
    pub(super) fn tuning(self) -> Tuning {
        self.0
    }
}

/// A set of the flags below.
#[derive(Clone, Copy)]
pub(crate) struct Cpu(u8);

const ASKED: u8 = 1;
const BMI: u8 = 2;
const AVX2: u8 = 4;
const AVX512: u8 = 8;
const AMD: u8 = 16;
const SPLITS_AVX2: u8 = 32;
const BEFORE_ZEN_5: u8 = 64;

impl Cpu {
    #[inline]
    pub(crate) fn detect() -> Self {
        Self(ask_once(|| ASKED | instruction_sets() | core_design()))
    }

    #[inline]
    pub(crate) fn bmi(self) -> Option<Bmi> {
        if self.0 & BMI != 0 { Some(Bmi(())) } else { None }
    }

    #[inline]
    pub(crate) fn avx2(self) -> Option<Avx2> {
        if self.0 & AVX2 != 0 { Some(Avx2(())) } else { None }
    }

    #[inline]
    pub(crate) fn avx512(self, tuned_for: Tuning) -> Option<Avx512> {
        if self.0 & AVX512 != 0 { Some(Avx512(tuned_for)) } else { None }
    }

    #[inline]
    pub(crate) fn tuning(self) -> Tuning {
        if self.0 & AMD == 0 {
            Tuning::Intel
        } else if self.0 & BEFORE_ZEN_5 != 0 {
            Tuning::Zen4
        } else {
            Tuning::Zen5
        }
    }

    /// Whether a core may run a 256-bit instruction as two halves.
    #[inline]
    pub(crate) fn splits_avx2(self) -> bool {
        self.0 & SPLITS_AVX2 != 0
    }
}

/// Gives zeros if the CPU lacks the leaf.
fn cpuid(leaf: u32) -> CpuidResult {
    #[allow(unused_unsafe, reason = "safe in later versions of Rust")]
    // SAFETY: every x86-64 CPU has CPUID, and `build.rs` rules out enclaves.
    let ask = |leaf: u32| unsafe { __cpuid_count(leaf, 0) };
    let highest_leaf = ask(0).eax;
    if leaf > highest_leaf {
        return CpuidResult { eax: 0, ebx: 0, ecx: 0, edx: 0 };
    }
    ask(leaf)
}

fn has(register: u32, bits: &[u32]) -> bool {
    bits.iter().all(|bit| register >> bit & 1 == 1)
}

/// The positions of bits in the registers that describe the CPU.
mod bit {
    // In ECX of leaf 1.
    pub(super) const OSXSAVE: u32 = 27;
    pub(super) const AVX: u32 = 28;
    // In EBX of leaf 7.
    pub(super) const BMI1: u32 = 3;
    pub(super) const AVX2: u32 = 5;
    pub(super) const BMI2: u32 = 8;
    pub(super) const AVX512F: u32 = 16;
    pub(super) const AVX512VL: u32 = 31;
    // In EDX of leaf 7.
    pub(super) const HYBRID: u32 = 15;
    // In XCR0, which says what registers the operating system saves.
    pub(super) const SAVES_AVX: &[u32] = &[1, 2];
    pub(super) const SAVES_AVX512: &[u32] = &[5, 6, 7];
}

#[cold]
fn instruction_sets() -> u8 {
    let extended = cpuid(7).ebx;
    if !has(extended, &[bit::BMI1, bit::BMI2]) {
        return 0;
    }
    if !has(cpuid(1).ecx, &[bit::OSXSAVE, bit::AVX]) {
        return BMI;
    }
    // The operating system must also save the wide registers.
    // SAFETY: OSXSAVE says that XGETBV works.
    let saved = unsafe { _xgetbv(0) } as u32;
    if !has(extended, &[bit::AVX2]) || !has(saved, bit::SAVES_AVX) {
        BMI
    } else if !has(extended, &[bit::AVX512F, bit::AVX512VL]) || !has(saved, bit::SAVES_AVX512) {
        BMI | AVX2
    } else {
        BMI | AVX2 | AVX512
    }
}

#[cold]
fn core_design() -> u8 {
    const ATOM: u32 = 0x20;

    // The makers' names are "AuthenticAMD" and "HygonGenuine".
    let start_of_maker = cpuid(0).ebx.to_le_bytes();
    if matches!(&start_of_maker, b"Auth" | b"Hygo") {
        return amd_design(cpuid(1).eax);
    }
    // A thread on a hybrid processor can move to an efficiency core at any time.
    let is_hybrid = has(cpuid(7).edx, &[bit::HYBRID]);
    if is_hybrid || cpuid(0x1a).eax >> 24 == ATOM { SPLITS_AVX2 } else { 0 }
}

/// Hygon's family 0x18 is a Zen 1.
fn amd_design(signature: u32) -> u8 {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    let model = (signature >> 4 & 0xf) | (signature >> 12 & 0xf0);
    match (family, model) {
        (..0x17 | 0x18, _) | (0x17, ..0x30) => AMD | BEFORE_ZEN_5 | SPLITS_AVX2,
        (..0x1a, _) => AMD | BEFORE_ZEN_5,
        _ => AMD,
    }
}

#[test]
fn detection_agrees_with_the_standard_library() {
    use std::is_x86_feature_detected as has;
    let cpu = Cpu::detect();
    let bmi = has!("bmi1") && has!("bmi2");
    let avx2 = bmi && has!("avx2");
    assert_eq!(cpu.bmi().is_some(), bmi);
    assert_eq!(cpu.avx2().is_some(), avx2);
    assert_eq!(cpu.avx512(Tuning::Zen4).is_some(), avx2 && has!("avx512f") && has!("avx512vl"));
}

#[test]
fn amds_cores_before_zen_2_split_wide_instructions() {
    let excavator = 0x660f01;
    let naples = 0x800f12;
    let picasso = 0x810f81;
    let rome = 0x830f10;
    let milan = 0xa00f11;
    let splits = |signature| Cpu(amd_design(signature)).splits_avx2();
    assert_eq!([excavator, naples, picasso].map(splits), [true; 3]);
    assert_eq!([rome, milan].map(splits), [false; 2]);
}

#[test]
fn zen_4_and_zen_5_each_get_their_own_order() {
    let genoa = 0xa10f11;
    let raphael = 0xa60f12;
    let turin = 0xb00f21;
    let granite_ridge = 0xb40f40;
    let tuning = |signature| Cpu(amd_design(signature)).tuning();
    assert_eq!([genoa, raphael].map(tuning), [Tuning::Zen4; 2]);
    assert_eq!([turin, granite_ridge].map(tuning), [Tuning::Zen5; 2]);
}
