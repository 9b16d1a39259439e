//! The facts of Keccak's round that every generator needs.

/// Where χ's input at (x, y) comes from.
pub(crate) struct Source {
    pub(crate) word: usize,
    pub(crate) column: usize,
    pub(crate) rotation: usize,
}

/// Undoes π and gives the offset of ρ (FIPS 202, algorithms 2 and 3).
pub(crate) fn source(x: usize, y: usize) -> Source {
    let column = (x + 3 * y) % 5;
    let row = x;
    let walk = std::iter::successors(Some((1, 0)), |&(x, y)| Some((y, (2 * x + 3 * y) % 5)));
    let step = walk.take(24).position(|place| place == (column, row));
    // The walk visits every word but the first, which is not rotated.
    let rotation = step.map_or(0, |t| (t + 1) * (t + 2) / 2 % 64);
    Source { word: column + 5 * row, column, rotation }
}

/// The bits of a kernel's shortcuts, which the library's `arch::bits` sets.
pub(crate) const ONLY_FIRST_PLANE: usize = 1;
pub(crate) const SHORT_BLOCK: usize = 2;

/// Which words of a round's input a kernel reads. The library's `Given` is the same.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Given {
    Everything,
    /// The first two planes, and the words in which a block of 136 or 168 bytes ends.
    /// The others count as zero.
    ShortBlock,
}

impl Given {
    pub(crate) fn has(self, word: usize) -> bool {
        self == Self::Everything || matches!(word, 0..10 | 16 | 20)
    }

    /// The words of a column that are given.
    pub(crate) fn column(self, x: usize) -> impl Iterator<Item = usize> {
        (x..25).step_by(5).filter(move |&word| self.has(word))
    }
}
