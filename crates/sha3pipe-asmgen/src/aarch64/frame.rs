//! The memory that a kernel works in.

/// Where things are from `x0`.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The bytes from one word to the next.
    pub(super) stride: usize,
}

impl Frame {
    pub(super) const SPILLS: usize = 14;

    pub(super) fn word(self, index: usize, lane: usize) -> String {
        format!("[x0, #{}]", self.stride * index + 8 * lane)
    }

    /// Holds the address at which the constants of the current pass through the loop end.
    pub(super) fn pass_end(self) -> String {
        self.word(25, 0)
    }

    /// Holds the address at which the constants of the last pass end.
    pub(super) fn last_end(self) -> String {
        self.word(25, 1)
    }

    pub(super) fn shortcuts(self) -> String {
        self.word(25, 2)
    }

    pub(super) fn spill(self, index: usize) -> String {
        self.word(25, 3 + index)
    }
}
