//! `aesha3_emitter`.

use super::cipher::Blocks;
use super::sponge::Digest;
use super::{Config, Outputs, data_of, keep_of};

/// At most one side has something to say.
pub(super) enum Source<'a> {
    Nothing,
    Status(u8),
    Blocks(&'a Blocks),
    Digest(&'a Digest),
}

#[derive(Clone, Default)]
pub(super) struct Emitter {
    lane: usize,
    /// All but `s_axis_tready`.
    pub(super) port: Outputs,
}

impl Emitter {
    /// Returns whether the source is released.
    pub(super) fn clock(&mut self, config: Config, source: &Source<'_>, ready: bool) -> bool {
        let (width, room) = (config.lane_bytes, !self.port.m_axis_tvalid || ready);
        if room {
            self.port = Outputs::default();
        }
        let (bytes, lanes, last, cause, shown) = match *source {
            Source::Nothing => return false,
            Source::Status(cause) => (&[][..], 1, true, cause, true),
            Source::Blocks(blocks) => (&blocks.bytes[..], blocks.lanes, blocks.last, 0, true),
            Source::Digest(Digest { bytes, returns }) => {
                (&bytes[..], bytes.len().div_ceil(width), true, 0, !returns)
            }
        };
        if shown && !room {
            return false;
        }
        let ends = self.lane + 1 == lanes;
        if shown {
            let bytes = bytes.chunks(width).nth(self.lane).unwrap_or_default();
            self.port = Outputs {
                s_axis_tready: false,
                m_axis_tvalid: true,
                m_axis_tdata: data_of(bytes),
                m_axis_tkeep: keep_of(bytes.len()),
                m_axis_tlast: ends && last,
                m_axis_tuser: cause,
            };
        }
        self.lane = if ends { 0 } else { self.lane + 1 };
        ends
    }
}
