//! `sha3pipe_filler`: fills the iterative core's block, a lane a cycle.

use super::decoder::{Header, Port, decode};
use crate::engine::pkg::{Function, Outcome};
use crate::{Config, Inputs};

/// A lane for the padder to make.
pub(crate) struct Write {
    pub(crate) lane: usize,
    pub(crate) keep: u128,
    pub(crate) func: Function,
    /// The block gets the last padding bit.
    pub(crate) closes: bool,
}

/// A complete block.
#[derive(Clone, Copy)]
pub(crate) struct Full {
    pub(crate) func: Function,
    /// The length of the output, if the block is its message's last.
    pub(crate) out_len: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Filler {
    config: Config,
    port_q: Option<Port>,
    /// `open_q`, with `func_o`, `out_len_o` and `cause_q`.
    open_q: Option<Header>,
    pad_q: Option<Header>,
    pos_q: usize,
    pub(crate) full: Option<Full>,
    pub(crate) flag: Option<Outcome>,
}

impl Filler {
    pub(crate) fn new(config: Config) -> Self {
        Self { config, port_q: None, open_q: None, pad_q: None, pos_q: 0, full: None, flag: None }
    }

    pub(crate) fn ready(&self) -> bool {
        self.full.is_none() && self.pad_q.is_none() && self.flag.is_none()
    }

    pub(crate) fn clock(&mut self, inputs: &Inputs, absorb: bool, flagged: bool) -> Option<Write> {
        if self.ready() {
            let port = std::mem::replace(&mut self.port_q, decode(&self.config, inputs));
            return port.and_then(|port| self.take(port));
        }
        if self.full.is_none()
            && let Some(header) = self.pad_q.take()
        {
            return Some(self.write(header, 0, true));
        }
        if absorb || self.flag.take_if(|_| flagged).is_some_and(|flag| flag.id == 0) {
            (self.full, self.pos_q) = (None, 0);
        }
        None
    }

    fn take(&mut self, port: Port) -> Option<Write> {
        let known = port.id == 0;
        let mut header = self.open_q.filter(|_| known).unwrap_or(port.header);
        header.cause = header.cause.or(port.flaw);
        if known {
            self.open_q = (!port.ends).then_some(header);
        }
        if header.cause.is_some() {
            let flag = Outcome { id: port.id, last_byte: 0, last: true, cause: header.cause };
            self.flag = port.ends.then_some(flag);
            return None;
        }
        self.pad_q = (port.ends && port.full).then_some(header);
        Some(self.write(header, port.keep, port.ends && !port.full))
    }

    fn write(&mut self, Header { func, out_len, .. }: Header, keep: u128, closes: bool) -> Write {
        self.pos_q += 1;
        if closes || self.pos_q == func.rate_lanes() {
            self.full = Some(Full { func, out_len: closes.then_some(out_len) });
        }
        Write { lane: self.pos_q - 1, keep, func, closes }
    }
}
