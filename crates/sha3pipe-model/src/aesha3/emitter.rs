//! `aesha3_emitter`.

use super::cipher::Blocks;
use super::sponge::Digest;
use super::{Config, Outputs, data_of, keep_of};

/// What waits to be sent. The cipher and the sponge never have a result at the same time.
pub(super) enum Source<'a> {
    Nothing,
    Status(u8),
    Blocks(&'a Blocks),
    Digest(&'a Digest),
}

/// The beats that a [`Source`] is sent as.
struct Output<'a> {
    bytes: &'a [u8],
    lanes: usize,
    /// Its last lane ends the packet.
    last: bool,
    cause: u8,
    /// False for a digest that goes back to the loader and not to the port.
    is_shown: bool,
}

impl<'a> Source<'a> {
    fn output(&self, lane_bytes: usize) -> Option<Output<'a>> {
        let empty = Output { bytes: &[], lanes: 1, last: true, cause: 0, is_shown: true };
        match *self {
            Self::Nothing => None,
            Self::Status(cause) => Some(Output { cause, ..empty }),
            Self::Blocks(blocks) => Some(Output {
                bytes: &blocks.bytes,
                lanes: blocks.lanes,
                last: blocks.last,
                ..empty
            }),
            Self::Digest(Digest { bytes, returns }) => {
                let lanes = bytes.len().div_ceil(lane_bytes);
                Some(Output { bytes, lanes, is_shown: !returns, ..empty })
            }
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Emitter {
    lane: usize,
    /// All but `s_axis_tready`.
    pub(super) port: Outputs,
}

impl Emitter {
    /// Returns whether the source's last lane has left, so that its owner can drop it.
    pub(super) fn clock(&mut self, config: Config, source: &Source<'_>, ready: bool) -> bool {
        let width = config.lane_bytes;
        let room = !self.port.m_axis_tvalid || ready;
        if room {
            self.port = Outputs::default();
        }
        let Some(Output { bytes, lanes, last, cause, is_shown }) = source.output(width) else {
            return false;
        };
        if is_shown && !room {
            return false;
        }
        let ends = self.lane + 1 == lanes;
        if is_shown {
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
