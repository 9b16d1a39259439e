//! x86-64.

pub(super) mod avx2_x16;
pub(super) mod avx2_x4;
pub(super) mod avx2_x5;
pub(super) mod avx512;
pub(super) mod bmi;
mod cpu;

pub(super) use cpu::{Avx2, Avx512, Bmi, Cpu, Tuning};

use super::shortcut_flags;
