//! `sha3pipe_dma_queue`: a FIFO whose entries leave as soon as they can.

use crate::engine::Fifo;

/// Half of each queue that can be crowded.
const CROWD: usize = 64;

#[derive(Clone)]
pub(super) struct Queue<T> {
    fifo: Fifo<T>,
    pub(super) crowded: bool,
}

impl<T: Copy> Default for Queue<T> {
    fn default() -> Self {
        Self { fifo: Fifo::new([]), crowded: false }
    }
}

impl<T: Copy> Queue<T> {
    pub(super) fn head(&self) -> Option<T> {
        self.fifo.head
    }

    pub(super) fn clock(&mut self, push: Option<T>, pop: bool) {
        self.crowded = self.fifo.stored() >= CROWD;
        self.fifo.clock(push, pop, |_| true);
    }
}
