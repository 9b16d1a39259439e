//! `sha3pipe_filler`: fills the iterative core's block, a lane a cycle.

use super::decoder::decode;
use crate::engine::pkg::{Flag, Full, Function, Header, Port};
use crate::{Config, Inputs};

/// A lane for the padder to make.
pub(crate) struct Write {
    pub(crate) lane: usize,
    pub(crate) keep: u128,
    pub(crate) func: Function,
    /// The block gets the last padding bit.
    pub(crate) closes: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The next beat starts a message.
    Between,
    Open,
    /// The last beat was full, and the padding is still to come.
    Padding,
}

#[derive(Clone)]
pub(crate) struct Filler {
    config: Config,
    port: Option<Port>,
    state_q: State,
    header_q: Header,
    pos_q: usize,
    pub(crate) full: Option<Full>,
    pub(crate) flag: Option<Flag>,
}

impl Filler {
    pub(crate) fn new(config: Config) -> Self {
        Self {
            config,
            port: None,
            state_q: State::Between,
            header_q: Header::default(),
            pos_q: 0,
            full: None,
            flag: None,
        }
    }

    pub(crate) fn ready(&self) -> bool {
        self.full.is_none() && self.state_q != State::Padding && self.flag.is_none()
    }

    pub(crate) fn clock(&mut self, inputs: &Inputs, absorb: bool, flagged: bool) -> Option<Write> {
        if self.ready() {
            let port = std::mem::replace(&mut self.port, decode(&self.config, inputs));
            return port.and_then(|port| self.take(port));
        }
        if self.state_q == State::Padding && self.full.is_none() {
            self.state_q = State::Between;
            return Some(self.write(0, true));
        }
        let sent_flag = if flagged { self.flag.take() } else { None };
        if absorb || sent_flag.is_some_and(|flag| flag.known) {
            self.full = None;
            self.pos_q = 0;
        }
        None
    }

    fn take(&mut self, port: Port) -> Option<Write> {
        let is_open = self.state_q == State::Open && port.known;
        let earlier = if is_open { self.header_q } else { port.header };
        let header = earlier.after(&port);
        if port.known {
            self.header_q = header;
            self.state_q = if !port.ends {
                State::Open
            } else if header.sound() && port.full {
                State::Padding
            } else {
                State::Between
            };
        }
        if let Some(cause) = header.cause {
            self.flag =
                if port.ends { Some(Flag { id: port.id, known: port.known, cause }) } else { None };
            return None;
        }
        Some(self.write(port.keep, port.ends && !port.full))
    }

    fn write(&mut self, keep: u128, closes: bool) -> Write {
        let Header { func, out_len, .. } = self.header_q;
        self.pos_q += 1;
        if closes || self.pos_q == func.rate_lanes() {
            self.full = Some(Full { func, out_len, emits: closes });
        }
        Write { lane: self.pos_q - 1, keep, func, closes }
    }
}
