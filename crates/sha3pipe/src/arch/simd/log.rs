//! For tests: the permutations that this thread has run.

use crate::state::Shortcuts;
use core::cell::RefCell;
use std::vec::Vec;

/// One permutation of all the lanes of a width.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Permutation {
    pub(crate) width: usize,
    pub(crate) shortcuts: Shortcuts,
}

std::thread_local!(static LOG: RefCell<Vec<Permutation>> = const { RefCell::new(Vec::new()) });

pub(crate) fn record(width: usize, count: usize, shortcuts: Shortcuts) {
    LOG.with_borrow_mut(|log| log.resize(log.len() + count, Permutation { width, shortcuts }));
}

/// Runs the work, and returns its permutations in their order.
pub(crate) fn permutations(work: impl FnOnce()) -> Vec<Permutation> {
    LOG.take();
    work();
    LOG.take()
}
