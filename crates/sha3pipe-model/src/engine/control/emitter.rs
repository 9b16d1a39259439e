//! `sha3pipe_emitter`, with the registers of `sha3pipe_result_store` that it steers.

use crate::Outputs;
use crate::engine::pkg::{Outcome, Piece, State};

/// The block that is being addressed: `result_q`, `base_o` and `from_q`.
#[derive(Clone, Copy)]
struct Work {
    result: Outcome,
    /// The next lane of the block.
    lane: usize,
    /// The lane of the beat that it goes to.
    from: usize,
}

#[derive(Clone)]
pub(crate) struct Emitter {
    beat_lanes: usize,
    work_q: Option<Work>,
    fill_q: usize,
    slot_q: usize,
    pub(crate) released: bool,
    read_q: Option<Piece>,
    piece_q: Option<Piece>,
    /// The `m_axis_` registers.
    pub(crate) port: Outputs,
}

impl Emitter {
    pub(crate) fn new(beat_lanes: usize) -> Self {
        Self {
            beat_lanes,
            work_q: None,
            fill_q: 0,
            slot_q: 0,
            released: false,
            read_q: None,
            piece_q: None,
            port: Outputs::default(),
        }
    }

    /// Returns whether `head` was popped.
    pub(crate) fn clock(&mut self, head: Option<Outcome>, store: &[State], ready: bool) -> bool {
        self.released = false;
        if self.port.m_axis_tvalid && !ready {
            return false;
        }
        Piece::load(self.piece_q, &mut self.port);
        self.piece_q = self.read_q;
        self.read_q = self.work_q.take().map(|work| self.read(work, store));
        if self.work_q.is_some() {
            return false;
        }
        let Some(result) = head else { return false };
        self.work_q = Some(Work { result, lane: 0, from: self.fill_q });
        let after = self.fill_q + result.last_byte / 8 + 1;
        self.fill_q = if result.last { 0 } else { after % self.beat_lanes };
        true
    }

    fn read(&mut self, Work { result, lane, from }: Work, store: &[State]) -> Piece {
        let lanes = lane..lane + self.beat_lanes - from;
        let piece = Piece::of(&result, &store[self.slot_q], lanes.clone(), from);
        if result.last_byte < 8 * lanes.end {
            self.slot_q = (self.slot_q + 1) % store.len();
            self.released = true;
        } else {
            self.work_q = Some(Work { result, lane: lanes.end, from: 0 });
        }
        piece
    }
}
