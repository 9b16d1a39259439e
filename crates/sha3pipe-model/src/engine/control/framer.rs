//! `sha3pipe_framer`: checks each beat and finds its place in its message.

use super::decoder::decode;
use super::length_check;
use crate::engine::pkg::{Beat, Header, Port};
use crate::{Config, Inputs};

/// What is remembered of an open message.
#[derive(Clone, Copy)]
struct Context {
    header: Header,
    /// Its block is a raw state.
    in_state: bool,
    /// The lane of the block that comes next.
    pos: usize,
}

#[derive(Clone)]
pub(crate) struct Framer {
    config: Config,
    port: Option<Port>,
    /// `open_q` and `u_contexts`.
    contexts: [Option<Context>; 32],
    /// `pad_next_q` and `pad_pos_q`.
    pad_q: Option<usize>,
    pub(crate) beat: Option<Beat>,
    pub(crate) keep: u128,
}

impl Framer {
    pub(crate) fn new(config: Config) -> Self {
        Self { config, port: None, contexts: [None; 32], pad_q: None, beat: None, keep: 0 }
    }

    pub(crate) fn ready(&self, splitter_ready: bool) -> bool {
        splitter_ready && self.pad_q.is_none()
    }

    pub(crate) fn clock(&mut self, inputs: &Inputs, splitter_ready: bool) {
        if self.ready(splitter_ready) {
            self.beat = self.port.and_then(|port| self.place(port));
            self.port = decode(&self.config, inputs);
        } else if splitter_ready && let Some(pos) = self.pad_q.take() {
            self.keep = 0;
            self.beat =
                self.beat.map(|beat| Beat { in_state: false, pos, lanes: 1, ends: true, ..beat });
        }
    }

    fn place(&mut self, port: Port) -> Option<Beat> {
        let id = usize::from(port.id);
        let fresh = Context { header: port.header, in_state: port.from_state, pos: 0 };
        let Context { header, in_state, pos } = self.contexts[id].unwrap_or(fresh);
        let mut header = header.after(&port);
        header.cause = header.cause.or(length_check::check(&header, &port, pos, in_state));

        let beat_lanes = self.config.data_width() / 64;
        let whole_lanes = port.keep.trailing_ones() as usize / 8;
        let padding_lanes = usize::from(!header.to_state);
        let lanes = (whole_lanes + padding_lanes).min(beat_lanes);
        let pads_next = port.ends && header.sound() && port.full && !header.to_state;
        let ends = port.ends && !pads_next;
        let beat = Beat { id: port.id, header, in_state, pos, lanes, ends };

        let reach = pos + beat_lanes;
        let next = Context {
            header,
            in_state: in_state && reach < beat.block_lanes(),
            pos: reach % beat.block_lanes(),
        };
        let stays_open = port.known && !port.ends;
        self.contexts[id] = if stays_open { Some(next) } else { None };
        self.pad_q = if pads_next { Some(next.pos) } else { None };
        self.keep = port.keep;
        // Of a malformed message only the last beat goes on, to become its flagged result.
        if header.sound() || port.ends { Some(beat) } else { None }
    }
}
