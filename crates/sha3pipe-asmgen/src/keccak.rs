//! The facts of Keccak's round that every generator needs.

/// Where χ's input at (x, y) comes from.
pub(crate) struct Source {
    pub(crate) word: usize,
    pub(crate) column: usize,
    pub(crate) rotation: usize,
}

/// Undoes π and gives the offset of ρ (FIPS 202, algorithms 2 and 3).
pub(crate) fn source(x: usize, y: usize) -> Source {
    let (column, row) = ((x + 3 * y) % 5, x);
    let walk = std::iter::successors(Some((1, 0)), |&(x, y)| Some((y, (2 * x + 3 * y) % 5)));
    let step = walk.take(24).position(|place| place == (column, row));
    let rotation = step.map_or(0, |t| (t + 1) * (t + 2) / 2 % 64);
    Source { word: column + 5 * row, column, rotation }
}
