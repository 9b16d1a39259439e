//! `sha3pipe_reorder`: puts results back in order.

use crate::engine::common::fifo::Fifo;
use crate::engine::pkg::Outcome;

/// A result that is owed. Tickets number the results in the order in which they must leave.
#[derive(Clone, Copy)]
struct Entry {
    ticket: usize,
    result: Outcome,
}

#[derive(Clone)]
pub(super) struct Reorder {
    /// The next ticket. The RTL keeps only its slot and one bit of its lap.
    pub(super) ticket: usize,
    /// For each slot, the latest ticket that is done.
    done: Vec<Option<usize>>,
    results: Fifo<Entry>,
    used_q: usize,
}

impl Reorder {
    pub(super) fn new(slots: usize) -> Self {
        Self { ticket: 0, done: vec![None; slots], results: Fifo::new([]), used_q: 0 }
    }

    pub(super) fn head(&self) -> Option<Outcome> {
        self.results.head.map(|entry| entry.result)
    }

    pub(super) fn room(&self, push: bool) -> bool {
        self.used_q + usize::from(push) < self.done.len()
    }

    pub(super) fn clock(
        &mut self,
        push: Option<Outcome>,
        done: Option<usize>,
        pop: bool,
        released: bool,
    ) {
        let slots = self.done.len();
        let is_done = |entry: &Entry| self.done[entry.ticket % slots] == Some(entry.ticket);
        let entry = push.map(|result| Entry { ticket: self.ticket, result });
        self.results.clock(entry, pop, is_done);
        if let Some(ticket) = done {
            self.done[ticket % slots] = done;
        }
        self.ticket = self.ticket.wrapping_add(push.is_some().into());
        self.used_q = self.used_q + usize::from(push.is_some()) - usize::from(released);
    }
}
