//! The ways in which the library calls a kernel.

use super::fips202::round_constants;
use super::logic::{Bit, Input};
use super::word::Word;

/// The rates of FIPS 202, in bytes.
const RATES: [usize; 5] = [72, 104, 136, 144, 168];
/// With two blocks, a kernel that absorbs both repeats its loop of blocks and leaves it.
const BLOCKS: usize = 2;

/// What a kernel can do beside the plain permutation.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Feature {
    ShortFirstRound,
    ShortLastRound,
    Absorbing,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Case {
    pub(super) rounds: usize,
    /// What the first round of each permutation is applied to.
    pub(super) input: Input,
    pub(super) only_first_plane: bool,
}

impl Case {
    /// Absorbing is never combined with a shortcut, since the library does not ask for both at once.
    pub(super) fn all(features: &[Feature]) -> Vec<Self> {
        let mut cases = Vec::new();
        for rounds in [12, 24] {
            let mut inputs = vec![Input::State];
            if features.contains(&Feature::ShortFirstRound) {
                inputs.push(Input::ShortBlock);
            }
            for input in inputs {
                cases.push(Self { rounds, input, only_first_plane: false });
                if features.contains(&Feature::ShortLastRound) {
                    cases.push(Self { rounds, input, only_first_plane: true });
                }
            }
            if features.contains(&Feature::Absorbing) {
                let inputs = RATES.map(|rate| Input::Absorbed { rate });
                cases.extend(inputs.map(|input| Self { rounds, input, only_first_plane: false }));
            }
        }
        cases
    }

    /// As the library's `arch::bits` gives them.
    pub(super) fn shortcuts(self) -> u64 {
        u64::from(self.only_first_plane) | u64::from(self.input == Input::ShortBlock) << 1
    }

    /// Zero if nothing is absorbed.
    pub(super) fn rate(self) -> usize {
        if let Input::Absorbed { rate } = self.input { rate } else { 0 }
    }

    /// The blocks that a lane absorbs.
    pub(super) fn message(self, lane: usize) -> Word {
        let block = |block| {
            (0..8 * self.rate()).map(move |bit| Bit::of_block(lane, block * self.rounds, bit))
        };
        Word((0..BLOCKS).flat_map(block).collect())
    }

    pub(super) fn constants(self) -> Vec<u64> {
        round_constants(self.rounds)
    }

    /// The input and the constant of each round that the call stands for.
    pub(super) fn schedule(self) -> Vec<(Input, u64)> {
        let inputs = std::iter::once(self.input).chain(std::iter::repeat(Input::State));
        let permutation: Vec<_> = inputs.zip(self.constants()).collect();
        permutation.repeat(if self.rate() == 0 { 1 } else { BLOCKS })
    }
}
