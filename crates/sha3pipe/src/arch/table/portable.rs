//! The only row of a target without lanes.

use crate::arch::portable;
use crate::arch::simd::width::{Cost, WidthVisitor};
use crate::state::{Shape, Shortcuts, State};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Isa {
    Portable,
}

impl Isa {
    pub(crate) fn runnable() -> impl Iterator<Item = Self> + Clone {
        [Self::Portable].into_iter()
    }

    pub(crate) fn suits_this_cpu(self) -> bool {
        true
    }

    #[inline]
    pub(crate) fn best() -> Self {
        Self::Portable
    }

    pub(crate) fn name(self) -> &'static str {
        "portable"
    }

    pub(crate) fn costs(self) -> &'static [Cost] {
        &[]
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
    pub(super) fn visit_widths(self, _visitor: &mut impl WidthVisitor) {}
}
