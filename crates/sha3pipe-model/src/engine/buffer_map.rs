//! `sha3pipe_buffer_map`: who owns which block buffer.

#[derive(Clone)]
pub(super) struct BufferMap {
    of_context_q: Vec<usize>,
    of_slot_q: Vec<usize>,
}

impl BufferMap {
    /// With one slot, the context shares that slot's buffer.
    pub(super) fn new(contexts: usize, slots: usize) -> Self {
        let first = if slots == 1 { 0 } else { slots };
        Self { of_context_q: (first..first + contexts).collect(), of_slot_q: (0..slots).collect() }
    }

    /// Nothing is written for an id out of range, so any buffer will do.
    pub(super) fn write_buffer(&self, id: u8) -> usize {
        self.of_context_q.get(usize::from(id)).copied().unwrap_or(0)
    }

    pub(super) fn read_buffer(&self, slot: usize) -> usize {
        self.of_slot_q[slot]
    }

    pub(super) fn push(&mut self, id: u8, slot: usize) {
        if let Some(own) = self.of_context_q.get_mut(usize::from(id)) {
            std::mem::swap(own, &mut self.of_slot_q[slot]);
        }
    }
}
