//! The rows for x86-64.

use crate::arch::portable;
use crate::arch::simd::width::{Cost, Plan, Width, WidthVisitor};
use crate::arch::x86::avx2_x4::X4;
use crate::arch::x86::avx2_x5::X5;
use crate::arch::x86::avx2_x16::X16;
use crate::arch::x86::{Avx2, Avx512, Bmi, Cpu, Tuning, avx512, bmi};
use crate::state::{Shape, Shortcuts, State};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Isa {
    Portable,
    Bmi(Bmi),
    /// For cores that run a 256-bit instruction as two halves.
    Avx2InHalves(Avx2),
    Avx2(Avx2),
    Avx512Intel(Avx512),
    Avx512Zen4(Avx512),
    Avx512Zen5(Avx512),
}

const HALVES: &[Cost] = &[
    Cost { lanes: 16, cycles: 370 },
    Cost { lanes: 4, cycles: 120 },
    Cost { lanes: 1, cycles: 40 },
];
const AVX2: &[Cost] = &[
    Cost { lanes: 16, cycles: 160 },
    Cost { lanes: 5, cycles: 76 },
    Cost { lanes: 4, cycles: 56 },
    Cost { lanes: 1, cycles: 40 },
];
const INTEL: &[Cost] =
    &[Cost { lanes: 8, cycles: 50 }, Cost { lanes: 4, cycles: 34 }, Cost { lanes: 1, cycles: 32 }];
const ZEN4: &[Cost] =
    &[Cost { lanes: 8, cycles: 55 }, Cost { lanes: 4, cycles: 33 }, Cost { lanes: 1, cycles: 31 }];
/// For the mobile cores, which run 512 bits as two halves. The others run eight states as fast as one.
const ZEN5: &[Cost] =
    &[Cost { lanes: 8, cycles: 52 }, Cost { lanes: 4, cycles: 37 }, Cost { lanes: 1, cycles: 35 }];

impl Isa {
    pub(crate) fn runnable() -> impl Iterator<Item = Self> + Clone {
        let cpu = Cpu::detect();
        let rows = [
            Some(Self::Portable),
            cpu.bmi().map(Self::Bmi),
            cpu.avx2().map(Self::Avx2InHalves),
            cpu.avx2().map(Self::Avx2),
            cpu.avx512(Tuning::Intel).map(Self::Avx512Intel),
            cpu.avx512(Tuning::Zen4).map(Self::Avx512Zen4),
            cpu.avx512(Tuning::Zen5).map(Self::Avx512Zen5),
        ];
        rows.into_iter().flatten()
    }

    pub(crate) fn suits_this_cpu(self) -> bool {
        let cpu = Cpu::detect();
        match self {
            Self::Portable | Self::Bmi(_) => true,
            Self::Avx2InHalves(_) => cpu.splits_avx2(),
            Self::Avx2(_) => !cpu.splits_avx2(),
            Self::Avx512Intel(_) => cpu.tuning() == Tuning::Intel,
            Self::Avx512Zen4(_) => cpu.tuning() == Tuning::Zen4,
            Self::Avx512Zen5(_) => cpu.tuning() == Tuning::Zen5,
        }
    }

    #[inline]
    pub(crate) fn best() -> Self {
        let cpu = Cpu::detect();
        if let Some(token) = cpu.avx512(cpu.tuning()) {
            match cpu.tuning() {
                Tuning::Intel => Self::Avx512Intel(token),
                Tuning::Zen4 => Self::Avx512Zen4(token),
                Tuning::Zen5 => Self::Avx512Zen5(token),
            }
        } else if let Some(token) = cpu.avx2() {
            if cpu.splits_avx2() { Self::Avx2InHalves(token) } else { Self::Avx2(token) }
        } else if let Some(token) = cpu.bmi() {
            Self::Bmi(token)
        } else {
            Self::Portable
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Bmi(_) => "bmi",
            Self::Avx2InHalves(_) | Self::Avx2(_) => "avx2",
            Self::Avx512Intel(_) | Self::Avx512Zen4(_) | Self::Avx512Zen5(_) => "avx512",
        }
    }

    pub(crate) fn costs(self) -> &'static [Cost] {
        match self {
            Self::Portable | Self::Bmi(_) => &[],
            Self::Avx2InHalves(_) => HALVES,
            Self::Avx2(_) => AVX2,
            Self::Avx512Intel(_) => INTEL,
            Self::Avx512Zen4(_) => ZEN4,
            Self::Avx512Zen5(_) => ZEN5,
        }
    }

    #[inline]
    pub(super) fn run_one_state(
        self,
        state: &mut State,
        shape: Shape,
        blocks: &[u8],
        shortcuts: Shortcuts,
    ) {
        match self {
            Self::Portable => portable::run(state, shape, blocks, shortcuts),
            Self::Bmi(cpu) => bmi::run(cpu, state, shape, blocks, shortcuts),
            Self::Avx2InHalves(cpu) | Self::Avx2(cpu) => {
                bmi::run(cpu, state, shape, blocks, shortcuts)
            }
            Self::Avx512Intel(cpu) | Self::Avx512Zen4(cpu) | Self::Avx512Zen5(cpu) => {
                avx512::run(cpu, state, shape, blocks, shortcuts)
            }
        }
    }

    #[inline(always)]
    pub(super) fn visit_widths(self, visitor: &mut impl WidthVisitor) {
        match self {
            Self::Portable | Self::Bmi(_) => {}
            Self::Avx2InHalves(cpu) => {
                visitor.visit(Width::<X16, 16> { cpu, plan: const { Plan::of(HALVES, 16) } });
                visitor.visit(Width::<X4, 4> { cpu, plan: const { Plan::of(HALVES, 4) } });
            }
            Self::Avx2(cpu) => {
                visitor.visit(Width::<X16, 16> { cpu, plan: const { Plan::of(AVX2, 16) } });
                visitor.visit(Width::<X5, 5> { cpu, plan: const { Plan::of(AVX2, 5) } });
                visitor.visit(Width::<X4, 4> { cpu, plan: const { Plan::of(AVX2, 4) } });
            }
            Self::Avx512Intel(cpu) => {
                visitor.visit(Width::<avx512::X8, 8> { cpu, plan: const { Plan::of(INTEL, 8) } });
                visitor.visit(Width::<avx512::X4, 4> { cpu, plan: const { Plan::of(INTEL, 4) } });
            }
            Self::Avx512Zen4(cpu) => {
                visitor.visit(Width::<avx512::X8, 8> { cpu, plan: const { Plan::of(ZEN4, 8) } });
                visitor.visit(Width::<avx512::X4, 4> { cpu, plan: const { Plan::of(ZEN4, 4) } });
            }
            Self::Avx512Zen5(cpu) => {
                visitor.visit(Width::<avx512::X8, 8> { cpu, plan: const { Plan::of(ZEN5, 8) } });
                visitor.visit(Width::<avx512::X4, 4> { cpu, plan: const { Plan::of(ZEN5, 4) } });
            }
        }
    }
}
