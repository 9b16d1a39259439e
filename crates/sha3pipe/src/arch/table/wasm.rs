//! The rows for WebAssembly with `simd128`. There is nothing to detect.

use crate::arch::portable;
use crate::arch::simd::width::{Cost, Plan, Width, WidthVisitor};
use crate::arch::wasm::X2;
use crate::state::{Shape, Shortcuts, State};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Isa {
    Portable,
    Simd128,
}

/// These follow the speeds in Node.
const SIMD128: &[Cost] = &[Cost { lanes: 2, cycles: 67 }, Cost { lanes: 1, cycles: 66 }];

impl Isa {
    pub(crate) fn runnable() -> impl Iterator<Item = Self> + Clone {
        [Self::Portable, Self::Simd128].into_iter()
    }

    pub(crate) fn suits_this_cpu(self) -> bool {
        true
    }

    #[inline]
    pub(crate) fn best() -> Self {
        Self::Simd128
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Simd128 => "simd128",
        }
    }

    pub(crate) fn costs(self) -> &'static [Cost] {
        match self {
            Self::Portable => &[],
            Self::Simd128 => SIMD128,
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
        portable::run(state, shape, blocks, shortcuts);
    }

    #[inline(always)]
    pub(super) fn visit_widths(self, visitor: &mut impl WidthVisitor) {
        match self {
            Self::Portable => {}
            Self::Simd128 => {
                visitor.visit(Width::<X2, 2> { cpu: (), plan: const { Plan::of(SIMD128, 2) } });
            }
        }
    }
}
