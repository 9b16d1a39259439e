//! For tests: the width of each permutation that this thread has run.

use crate::state::Needed;
use core::cell::RefCell;
use std::vec::Vec;

std::thread_local!(static LOG: RefCell<Vec<(usize, Needed)>> = const { RefCell::new(Vec::new()) });

pub(super) fn record(width: usize, permutations: usize, needed: Needed) {
    LOG.with_borrow_mut(|log| log.resize(log.len() + permutations, (width, needed)));
}

pub(crate) fn permutations(work: impl FnOnce()) -> Vec<(usize, Needed)> {
    LOG.take();
    work();
    LOG.take()
}
