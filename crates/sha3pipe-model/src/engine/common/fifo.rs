//! `sha3pipe_fifo`: a queue in block RAM, with its head in a register.

use std::collections::VecDeque;

#[derive(Clone)]
pub(crate) struct Fifo<T> {
    entries: VecDeque<T>,
    pub(crate) staged: Option<T>,
    pub(crate) head: Option<T>,
}

impl<T: Copy> Fifo<T> {
    /// A queue that has had time to bring the first of `entries` to its head.
    pub(crate) fn new(entries: impl IntoIterator<Item = T>) -> Self {
        let mut entries: VecDeque<_> = entries.into_iter().collect();
        Self { head: entries.pop_front(), staged: entries.pop_front(), entries }
    }

    /// The entries in the RAM.
    pub(crate) fn stored(&self) -> usize {
        self.entries.len()
    }

    /// An entry leaves the RAM only if `may_fetch` allows it.
    pub(crate) fn clock(&mut self, push: Option<T>, pop: bool, may_fetch: impl Fn(&T) -> bool) {
        if self.head.is_none() || pop {
            self.head = self.staged.take();
        }
        if self.staged.is_none() && self.entries.front().is_some_and(may_fetch) {
            self.staged = self.entries.pop_front();
        }
        self.entries.extend(push);
    }
}
