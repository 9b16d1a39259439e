//! `sha3pipe_dma_cutter`: cuts the engine's results into pieces, each for one aligned part of a
//! bus word.

use super::config::Config;
use super::pkg::{Message, Piece, Status};
use crate::{Cause, Outputs};

#[derive(Clone, Default)]
pub(super) struct Cutter {
    beat: Option<Outputs>,
    /// Bytes that have left the engine and are in no piece yet.
    bytes: Vec<u8>,
    /// The bytes of the digest that are in pieces.
    written: u64,
    /// The bytes of the beat that have been taken.
    taken: usize,
    /// The piece before, if the next belongs to the same message.
    before: Option<Piece>,
    pub(super) piece: Option<Piece>,
}

/// Whether the engine's beat is taken in this cycle, and whether the oldest message is done with.
pub(super) struct Pops {
    pub(super) beat: bool,
    pub(super) message: bool,
}

impl Cutter {
    pub(super) fn clock(
        &mut self,
        config: &Config,
        ended: Option<Message>,
        engine: &Outputs,
        is_ready: bool,
    ) -> Pops {
        if is_ready {
            self.piece = None;
        }
        let mut ends_message = false;
        if let Some(message) = ended
            && self.piece.is_none()
        {
            self.step(config, message);
            ends_message = self.piece.is_some_and(|piece| piece.ends_digest);
        }
        let takes_beat = self.beat.is_none();
        if takes_beat && engine.m_axis_tvalid {
            self.beat = Some(engine.clone());
        }
        Pops { beat: takes_beat, message: ends_message }
    }

    fn step(&mut self, config: &Config, message: Message) {
        let Some(beat) = &self.beat else { return };
        let width = config.piece_bytes();
        let mut failure = None;
        if beat.m_axis_tuser {
            failure = message.failure.or(Some(status_of(beat.m_axis_tdata[0])));
        } else {
            self.bytes.extend(beat.bytes().iter().skip(self.taken).take(width));
        }
        self.taken += width;

        let offset = u64::from(message.repetition) * message.destination.len + self.written;
        let address = message.destination.address.wrapping_add(offset) & config.highest_address();
        let len = self.bytes.len().min(width - (address % width as u64) as usize);
        let mut bytes = [0; 64];
        bytes[..len].copy_from_slice(self.bytes.drain(..len).as_slice());
        self.written += len as u64;
        let ends_digest = failure.is_some() || self.written == message.destination.len;
        let is_final = ends_digest && !message.has_more_repetitions();
        if let Some(before) = self.before {
            failure = before.failure.or(failure);
            let has_wrapped_around = address < before.address;
            if failure.is_none() && has_wrapped_around {
                failure = Some(Status::BadAddress);
            }
        }
        let last = message.last;
        self.piece = Some(Piece { address, bytes, len, ends_digest, is_final, last, failure });
        self.before = if is_final { None } else { self.piece };

        // A digest at an unaligned address can need one more piece after all its bytes are taken,
        // so a result's last beat is held until the digest ends.
        let ends_beat = ends_digest || (self.taken == config.word_bytes() && !beat.m_axis_tlast);
        if ends_beat {
            self.beat = None;
            self.taken = 0;
        }
        if ends_digest {
            self.written = 0;
        }
    }
}

/// The status for the [`Cause`] of a flagged result. Any other than these two is an abort, which
/// the aligner sends when a read has failed.
fn status_of(cause: u8) -> Status {
    if cause == Cause::State as u8 {
        Status::BadState
    } else if cause == Cause::HashChain as u8 {
        Status::BadHashChain
    } else {
        Status::SourceError
    }
}
