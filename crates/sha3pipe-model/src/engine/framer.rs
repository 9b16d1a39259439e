//! `sha3pipe_framer`: checks each beat and finds its place in its message.

use super::pkg::{Beat, Function};
use crate::stream::low_bits;
use crate::{Cause, Config, Inputs, tuser};

/// What a message's first beat settles, and how far the message has come.
#[derive(Clone, Copy)]
struct Context {
    func: Function,
    out_len: usize,
    pos: usize,
    cause: Option<Cause>,
}

/// The port register.
#[derive(Clone, Copy)]
struct Port {
    id: u8,
    keep: u128,
    ends: bool,
    abort: bool,
    ragged: bool,
    header: Context,
}

#[derive(Clone)]
pub(super) struct Framer {
    config: Config,
    port_q: Option<Port>,
    /// `open_q` and `u_contexts`.
    contexts: [Option<Context>; 32],
    /// `pad_next_q` and `pad_pos_q`.
    pad_q: Option<usize>,
    pub(super) beat: Option<Beat>,
    pub(super) keep: u128,
}

impl Framer {
    pub(super) fn new(config: Config) -> Self {
        Self { config, port_q: None, contexts: [None; 32], pad_q: None, beat: None, keep: 0 }
    }

    pub(super) fn ready(&self, splitter_ready: bool) -> bool {
        splitter_ready && self.pad_q.is_none()
    }

    pub(super) fn clock(&mut self, inputs: &Inputs, splitter_ready: bool) {
        if self.ready(splitter_ready) {
            self.beat = self.port_q.and_then(|port| self.place(port));
            self.port_q = inputs.s_axis_tvalid.then(|| self.decode(inputs));
        } else if splitter_ready && let Some(pos) = self.pad_q.take() {
            self.keep = 0;
            self.beat = self.beat.map(|beat| Beat { pos, lanes: 1, ends: true, ..beat });
        }
    }

    fn full_keep(&self) -> u128 {
        low_bits(self.config.data_width() / 8)
    }

    fn decode(&self, inputs: &Inputs) -> Port {
        let (user, id) = (inputs.s_axis_tuser, inputs.s_axis_tid % 32);
        let keep = inputs.s_axis_tkeep & self.full_keep();
        let code = user as u8 % 8;
        let func = Function(if code == 0 { self.config.default_code() } else { code });
        let cause = (usize::from(id) >= self.config.contexts())
            .then_some(Cause::Id)
            .or((user & 8 != 0).then_some(Cause::Function))
            .or((user & 0xffc0 != 0).then_some(Cause::Reserved));
        let last = inputs.s_axis_tlast && user & tuser::MORE == 0;
        let abort = user & tuser::ABORT != 0;
        let has_gap = keep.trailing_ones() != keep.count_ones();
        Port {
            id,
            keep,
            ends: last || abort,
            abort,
            ragged: has_gap || (keep != self.full_keep() && !last),
            header: Context { func, out_len: func.out_len(user as usize >> 16), pos: 0, cause },
        }
    }

    fn place(&mut self, port: Port) -> Option<Beat> {
        let id = usize::from(port.id);
        let Context { func, out_len, pos, cause } = self.contexts[id].unwrap_or(port.header);
        let cause =
            cause.or(port.abort.then_some(Cause::Abort)).or(port.ragged.then_some(Cause::Keep));
        let beat_lanes = self.config.data_width() / 64;
        let next_pos = (pos + beat_lanes) % func.rate_lanes();
        let stays_open = !port.ends && id < self.config.contexts();
        self.contexts[id] = stays_open.then_some(Context { func, out_len, pos: next_pos, cause });

        let pad_next = port.ends && cause.is_none() && port.keep == self.full_keep();
        self.pad_q = pad_next.then_some(next_pos);
        self.keep = port.keep;
        let lanes = (port.keep.trailing_ones() as usize / 8 + 1).min(beat_lanes);
        let ends = port.ends && !pad_next;
        let beat = Beat { id: port.id, func, pos, lanes, ends, out_len, cause };
        (cause.is_none() || port.ends).then_some(beat)
    }
}
