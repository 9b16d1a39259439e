//! `sha3pipe_emitter` and `sha3pipe_result_store`: from results to the output port.

use super::pkg::{BLOCK_LANES, Block, Data, Outcome, State};
use crate::Outputs;
use crate::stream::low_bits;

/// What has been read for the port register: `row_q`, `take_o`, `sends_q` and their kin.
#[derive(Clone, Copy)]
struct Piece {
    bytes: Data,
    len: usize,
    /// Where in the beat it goes.
    offset: usize,
    sends: bool,
    last: bool,
    id: u8,
    flagged: bool,
}

#[derive(Clone)]
pub(super) struct Emitter {
    beat_lanes: usize,
    blocks: Vec<Block>,
    lane_q: usize,
    fill_q: usize,
    piece_q: Option<Piece>,
    /// The `m_axis_` registers.
    pub(super) port: Outputs,
}

impl Emitter {
    pub(super) fn new(beat_lanes: usize, results: usize) -> Self {
        let blocks = vec![Block::default(); results];
        Self { beat_lanes, blocks, lane_q: 0, fill_q: 0, piece_q: None, port: Outputs::default() }
    }

    fn advance(&self, ready: bool) -> bool {
        !self.port.m_axis_tvalid || ready
    }

    fn piece_lanes(&self, result: &Outcome) -> usize {
        if result.whole { self.beat_lanes } else { 1 }
    }

    fn ends_block(&self, result: &Outcome) -> bool {
        result.last_byte < 8 * (self.lane_q + self.piece_lanes(result))
    }

    pub(super) fn pop(&self, result: &Outcome, ready: bool) -> bool {
        self.advance(ready) && self.ends_block(result)
    }

    pub(super) fn store(&mut self, slot: usize, state: &State) {
        self.blocks[slot].copy_from_slice(&state[..BLOCK_LANES]);
    }

    pub(super) fn clock(&mut self, head: Option<Outcome>, slot: usize, ready: bool) {
        if !self.advance(ready) {
            return;
        }
        if self.port.m_axis_tvalid {
            self.port = Outputs::default();
        }
        if let Some(piece) = &self.piece_q {
            let port = &mut self.port;
            port.m_axis_tdata[piece.offset..][..piece.len]
                .copy_from_slice(&piece.bytes[..piece.len]);
            port.m_axis_tkeep |= low_bits(piece.len) << piece.offset;
            if piece.sends {
                port.m_axis_tvalid = true;
                port.m_axis_tlast = piece.last;
                port.m_axis_tid = piece.id;
                port.m_axis_tuser = piece.flagged;
            }
        }
        self.piece_q = head.map(|result| self.read(&result, slot));
    }

    fn read(&mut self, result: &Outcome, slot: usize) -> Piece {
        let (lanes, ends_block) = (self.piece_lanes(result), self.ends_block(result));
        let mut bytes = [0; 128];
        let row = self.blocks[slot][self.lane_q..].iter().take(lanes);
        bytes.as_chunks_mut().0.iter_mut().zip(row).for_each(|(to, lane)| *to = lane.to_le_bytes());
        if let Some(cause) = result.cause {
            bytes[0] = cause as u8;
        }
        let last = ends_block && result.last;
        let piece = Piece {
            bytes,
            len: if ends_block { result.last_byte + 1 - 8 * self.lane_q } else { 8 * lanes },
            offset: 8 * self.fill_q,
            sends: last || self.fill_q + lanes == self.beat_lanes,
            last,
            id: result.id,
            flagged: result.cause.is_some(),
        };
        self.lane_q = if ends_block { 0 } else { self.lane_q + lanes };
        self.fill_q = if piece.sends { 0 } else { self.fill_q + 1 };
        piece
    }
}
