//! The rows for AArch64.

use crate::arch::aarch64::{self, Core, Cpu, NeonX2, NeonX4, Sha3, Sha3X2, Sha3X4};
use crate::arch::portable;
use crate::arch::simd::width::{Cost, Plan, Width, WidthVisitor};
use crate::state::{Shape, Shortcuts, State};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Isa {
    Portable,
    /// NEON without scalar assembly, for cores on which a rotated operand is slow.
    NeonAlone,
    Neon,
    Sha3(Sha3),
    Sha3Apple(Sha3),
}

const NEON_ALONE: &[Cost] = &[Cost { lanes: 2, cycles: 90 }, Cost { lanes: 1, cycles: 65 }];
const NEON: &[Cost] = &[Cost { lanes: 4, cycles: 112 }, Cost { lanes: 1, cycles: 37 }];
const SHA3: &[Cost] = &[Cost { lanes: 4, cycles: 64 }, Cost { lanes: 1, cycles: 21 }];
const APPLE: &[Cost] = &[Cost { lanes: 2, cycles: 26 }, Cost { lanes: 1, cycles: 24 }];

impl Isa {
    pub(crate) fn runnable() -> impl Iterator<Item = Self> + Clone {
        let cpu = Cpu::detect();
        let rows = [
            Some(Self::Portable),
            Some(Self::NeonAlone),
            Some(Self::Neon),
            cpu.sha3().map(Self::Sha3),
            cpu.sha3().map(Self::Sha3Apple),
        ];
        rows.into_iter().flatten()
    }

    pub(crate) fn suits_this_cpu(self) -> bool {
        let core = Cpu::detect().core();
        match self {
            Self::Portable => true,
            Self::NeonAlone => !core.rotates_for_free(),
            Self::Neon => core.rotates_for_free(),
            Self::Sha3(_) => core != Core::Apple,
            Self::Sha3Apple(_) => core == Core::Apple,
        }
    }

    #[inline]
    pub(crate) fn best() -> Self {
        let cpu = Cpu::detect();
        match cpu.sha3() {
            Some(token) if cpu.core() == Core::Apple => Self::Sha3Apple(token),
            Some(token) => Self::Sha3(token),
            None if cpu.core().rotates_for_free() => Self::Neon,
            None => Self::NeonAlone,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::NeonAlone | Self::Neon => "neon",
            Self::Sha3(_) | Self::Sha3Apple(_) => "neon-sha3",
        }
    }

    pub(crate) fn costs(self) -> &'static [Cost] {
        match self {
            Self::Portable => &[],
            Self::NeonAlone => NEON_ALONE,
            Self::Neon => NEON,
            Self::Sha3(_) => SHA3,
            Self::Sha3Apple(_) => APPLE,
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
            Self::Portable | Self::NeonAlone => portable::run(state, shape, blocks, shortcuts),
            Self::Neon | Self::Sha3(_) => aarch64::run_scalar(state, shape, blocks, shortcuts),
            Self::Sha3Apple(cpu) => aarch64::run_sha3(cpu, state, shape, blocks, shortcuts),
        }
    }

    #[inline(always)]
    pub(super) fn visit_widths(self, visitor: &mut impl WidthVisitor) {
        match self {
            Self::Portable => {}
            Self::NeonAlone => {
                visitor
                    .visit(Width::<NeonX2, 2> { cpu: (), plan: const { Plan::of(NEON_ALONE, 2) } });
            }
            Self::Neon => {
                visitor.visit(Width::<NeonX4, 4> { cpu: (), plan: const { Plan::of(NEON, 4) } });
            }
            Self::Sha3(cpu) => {
                visitor.visit(Width::<Sha3X4, 4> { cpu, plan: const { Plan::of(SHA3, 4) } });
            }
            Self::Sha3Apple(cpu) => {
                visitor.visit(Width::<Sha3X2, 2> { cpu, plan: const { Plan::of(APPLE, 2) } });
            }
        }
    }
}
