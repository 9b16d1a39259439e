//! `sha3pipe_framer`: checks each beat and finds its place in its message.

use super::decoder::{Header, Port, decode};
use crate::engine::pkg::Beat;
use crate::{Config, Inputs};

#[derive(Clone)]
pub(crate) struct Framer {
    config: Config,
    port_q: Option<Port>,
    /// `open_q` and `u_contexts`: each open message's header, and its next lane.
    contexts: [Option<(Header, usize)>; 32],
    /// `pad_next_q` and `pad_pos_q`.
    pad_q: Option<usize>,
    pub(crate) beat: Option<Beat>,
    pub(crate) keep: u128,
}

impl Framer {
    pub(crate) fn new(config: Config) -> Self {
        Self { config, port_q: None, contexts: [None; 32], pad_q: None, beat: None, keep: 0 }
    }

    pub(crate) fn ready(&self, splitter_ready: bool) -> bool {
        splitter_ready && self.pad_q.is_none()
    }

    pub(crate) fn clock(&mut self, inputs: &Inputs, splitter_ready: bool) {
        if self.ready(splitter_ready) {
            self.beat = self.port_q.and_then(|port| self.place(port));
            self.port_q = decode(&self.config, inputs);
        } else if splitter_ready && let Some(pos) = self.pad_q.take() {
            self.keep = 0;
            self.beat = self.beat.map(|beat| Beat { pos, lanes: 1, ends: true, ..beat });
        }
    }

    fn place(&mut self, port: Port) -> Option<Beat> {
        let id = usize::from(port.id);
        let (Header { func, out_len, cause }, pos) = self.contexts[id].unwrap_or((port.header, 0));
        let cause = cause.or(port.flaw);
        let beat_lanes = self.config.data_width() / 64;
        let next_pos = (pos + beat_lanes) % func.rate_lanes();
        let stays_open = !port.ends && id < self.config.contexts();
        self.contexts[id] = stays_open.then_some((Header { func, out_len, cause }, next_pos));

        let pad_next = port.ends && cause.is_none() && port.full;
        self.pad_q = pad_next.then_some(next_pos);
        self.keep = port.keep;
        let lanes = (port.keep.trailing_ones() as usize / 8 + 1).min(beat_lanes);
        let ends = port.ends && !pad_next;
        let beat = Beat { id: port.id, func, pos, lanes, ends, out_len, cause };
        (cause.is_none() || port.ends).then_some(beat)
    }
}
