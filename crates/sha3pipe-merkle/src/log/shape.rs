//! Which subtrees make up a proof. A subtree is the range of its leaves.

use std::ops::Range;

pub(super) type Subtree = Range<u64>;

/// The children of a subtree of several leaves. The left one is the largest that is full.
pub(super) fn split(subtree: &Subtree) -> (Subtree, Subtree) {
    let middle = subtree.start + (1 << (subtree.end - subtree.start - 1).ilog2());
    (subtree.start..middle, middle..subtree.end)
}

/// The way from a subtree up to the root.
pub(super) struct Path {
    pub(super) start: Subtree,
    /// The sibling of `start`, then that of its parent, and so on.
    pub(super) siblings: Vec<Subtree>,
}

impl Path {
    /// From the leaf of this index, which must be below `size`.
    pub(super) fn of_inclusion(index: u64, size: u64) -> Self {
        Self::descend(index, size, |subtree| subtree.end - subtree.start == 1)
    }

    /// From the largest subtree that ends where the old tree did. `old_size` is from 1 to `size`.
    pub(super) fn of_consistency(old_size: u64, size: u64) -> Self {
        Self::descend(old_size - 1, size, |subtree| subtree.end == old_size)
    }

    fn descend(leaf: u64, size: u64, is_start: impl Fn(&Subtree) -> bool) -> Self {
        let mut subtree = 0..size;
        let mut siblings = Vec::new();
        while !is_start(&subtree) {
            let (left, right) = split(&subtree);
            if left.contains(&leaf) {
                siblings.push(right);
                subtree = left;
            } else {
                siblings.push(left);
                subtree = right;
            }
        }
        siblings.reverse();
        Self { start: subtree, siblings }
    }

    /// If so, a consistency proof leaves `start` out, because the verifier has the old root.
    pub(super) fn starts_at_old_root(&self) -> bool {
        self.start.start == 0
    }

    pub(super) fn is_on_the_left(&self, sibling: &Subtree) -> bool {
        sibling.start < self.start.start
    }
}
