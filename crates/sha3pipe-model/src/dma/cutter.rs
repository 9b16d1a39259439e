//! `sha3pipe_dma_cutter`: cuts the engine's results into pieces, each for one lane of memory.

use super::pkg::{Message, Piece, Status};
use crate::Outputs;

#[derive(Clone, Default)]
pub(super) struct Cutter {
    /// Its destination is the part that has no piece yet.
    pub(super) message: Option<Message>,
    /// Bytes that have left the engine and are in no piece yet.
    bytes: Vec<u8>,
    lane: usize,
    is_flushing: bool,
    pub(super) piece: Option<Piece>,
}

impl Cutter {
    /// Returns `m_axis_tready`.
    pub(super) fn clock(
        &mut self,
        ended: Option<Message>,
        engine: &Outputs,
        is_ready: bool,
    ) -> bool {
        self.piece.take_if(|_| is_ready);
        let Some(message) = &mut self.message else {
            self.message = ended;
            return false;
        };
        if self.piece.is_some() || !(self.is_flushing || engine.m_axis_tvalid) {
            return false;
        }

        let (mut ends_beat, mut failure) = (false, None);
        if !self.is_flushing {
            let rest = &engine.bytes()[8 * self.lane..];
            ends_beat = rest.len() <= 8;
            self.lane = if ends_beat { 0 } else { self.lane + 1 };
            if engine.m_axis_tuser {
                failure = message.failure.or(Some(Status::SourceError));
            } else {
                self.bytes.extend(rest.iter().take(8));
            }
        }
        let (address, mut bytes) = (message.destination.address, [0; 8]);
        let len = self.bytes.len().min(8 - (address % 8) as usize);
        bytes[..len].copy_from_slice(self.bytes.drain(..len).as_slice());
        message.destination.advance(len);
        let is_final = failure.is_some() || message.destination.len == 0;
        self.piece =
            Some(Piece { address, bytes, len, is_final, descriptor: message.last, failure });
        self.is_flushing = ends_beat && engine.m_axis_tlast && !is_final;
        self.message.take_if(|_| is_final);
        ends_beat
    }
}
