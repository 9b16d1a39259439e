//! The table of kernels, and the calls that run a row of it.
//!
//! Each architecture has a file here with an enum `Isa`. Its variants are the rows, slowest first,
//! and each holds the token that proves that the CPU has its instructions. Several rows may share a
//! name, and then exactly one of them suits any CPU. Every `Isa` has these methods:
//!
//! | Method | Gives or does |
//! |---|---|
//! | `runnable` | The rows whose instructions this CPU has |
//! | `suits_this_cpu` | Whether the row is the one of its name that is tuned for this CPU |
//! | `best` | The last row that is runnable and suits this CPU |
//! | `name` | The kernel's name, as users see it |
//! | `costs` | What each width costs, or nothing if the row has no lanes |
//! | `run_one_state` | XORs and permutes each block. Without blocks, it only permutes |
//! | `visit_widths` | Shows a visitor each width that has lanes, widest first |
//!
//! The costs are estimates, and include moving the bytes in and out.
//! `docs/development/kernels.md` says where they come from.

#[cfg_attr(kernels = "neon", path = "aarch64.rs")]
#[cfg_attr(kernels = "none", path = "portable.rs")]
#[cfg_attr(kernels = "wasm", path = "wasm.rs")]
#[cfg_attr(kernels = "x86", path = "x86.rs")]
mod rows;

pub(crate) use rows::Isa;

use super::simd::vector::Vector;
use super::simd::width::{Width, WidthVisitor};
use crate::state::{Shape, Shortcuts, State};

/// The name of every kernel, whether this build has it or not.
pub(crate) const NAMES: &[&str] =
    &["portable", "bmi", "avx2", "avx512", "neon", "neon-sha3", "simd128"];

/// Work on many states, which steps down through a kernel's widths as it runs out.
pub(crate) trait Work {
    /// At most how many states are left.
    fn len(&self) -> usize;

    /// Does some of the states, `N` at a time.
    fn together<V: Vector<N>, const N: usize>(&mut self, isa: Isa, width: Width<V, N>);

    /// Does all that are left, one at a time.
    fn alone(&mut self, isa: Isa);
}

impl Isa {
    /// The lanes of the widest width.
    pub(crate) fn lanes(self) -> usize {
        self.costs().first().map_or(1, |widest| widest.lanes)
    }

    /// Absorbs the whole blocks of `input` into one state, and returns the rest.
    #[inline]
    pub(crate) fn absorb<'a>(self, state: &mut State, shape: Shape, input: &'a [u8]) -> &'a [u8] {
        if input.len() < shape.rate() {
            return input;
        }
        let (blocks, rest) = input.split_at(input.len() - input.len() % shape.rate());
        self.run(state, shape, blocks, Shortcuts::NONE);
        rest
    }

    #[inline]
    pub(crate) fn permute(self, state: &mut State, shape: Shape, shortcuts: Shortcuts) {
        self.run(state, shape, &[], shortcuts);
    }

    /// Absorbing and permuting share one entry, so that a program has one copy of a kernel's rounds.
    #[inline]
    fn run(self, state: &mut State, shape: Shape, blocks: &[u8], shortcuts: Shortcuts) {
        #[cfg(test)]
        super::simd::log::record(1, (blocks.len() / shape.rate()).max(1), shortcuts);
        self.run_one_state(state, shape, blocks, shortcuts);
    }

    /// Does the work on the widths of this rank and narrower, and then one state at a time.
    #[inline]
    pub(crate) fn run_from(self, first_rank: usize, work: &mut impl Work) {
        self.visit_widths(&mut StepDown { isa: self, first_rank, work });
        work.alone(self);
    }
}

/// Keeps the work on each width for as long as that width pays.
struct StepDown<'w, W> {
    isa: Isa,
    first_rank: usize,
    work: &'w mut W,
}

impl<W: Work> WidthVisitor for StepDown<'_, W> {
    #[inline(always)]
    fn visit<V: Vector<N>, const N: usize>(&mut self, width: Width<V, N>) {
        while width.plan.rank >= self.first_rank && width.plan.pays.contains(self.work.len()) {
            self.work.together(self.isa, width);
        }
    }
}
