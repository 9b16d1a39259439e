//! `sha3pipe_fifo`: a queue with its head in a register.

#[derive(Clone)]
pub(super) struct Fifo<T> {
    entries: Vec<T>,
    tail_q: usize,
    next_q: usize,
    used_q: usize,
    pub(super) head: Option<T>,
    pub(super) head_slot: usize,
}

impl<T: Copy + Default> Fifo<T> {
    pub(super) fn new(depth: usize) -> Self {
        let entries = vec![T::default(); depth];
        Self { entries, tail_q: 0, next_q: 0, used_q: 0, head: None, head_slot: 0 }
    }

    pub(super) fn full(&self) -> bool {
        self.used_q == self.entries.len()
    }

    pub(super) fn tail_slot(&self) -> usize {
        self.tail_q % self.entries.len()
    }

    pub(super) fn clock(&mut self, push: Option<T>, pop: bool) {
        let depth = self.entries.len();
        if self.head.is_none() || pop {
            self.head_slot = self.next_q % depth;
            self.head = (self.tail_q != self.next_q).then(|| self.entries[self.head_slot]);
            self.next_q = (self.next_q + usize::from(self.head.is_some())) % (2 * depth);
        }
        if let Some(entry) = push {
            self.entries[self.tail_q % depth] = entry;
            self.tail_q = (self.tail_q + 1) % (2 * depth);
        }
        self.used_q = self.used_q + usize::from(push.is_some()) - usize::from(pop);
    }
}
