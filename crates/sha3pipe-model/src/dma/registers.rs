//! `sha3pipe_dma_registers`: the AXI4-Lite port, and the states that it controls.

use super::config::Config;
use super::pkg::{BUFFER_WORDS, DESCRIPTOR_BYTES, Ring, SLVERR};
use super::ports::{Inputs, Outputs};

/// Byte offsets, and the bits of `CONTROL`, `STATUS` and `INTERRUPT`.
#[allow(missing_docs, reason = "hw/registers/sha3pipe_dma.rdl describes them")]
pub mod map {
    pub const IDENTITY: u8 = 0x00;
    pub const CAPABILITIES: u8 = 0x04;
    pub const CONTROL: u8 = 0x08;
    pub const STATUS: u8 = 0x0c;
    pub const INTERRUPT: u8 = 0x10;
    pub const RING_ORDER: u8 = 0x14;
    pub const RING_LOW: u8 = 0x18;
    pub const RING_HIGH: u8 = 0x1c;
    pub const TAIL: u8 = 0x20;

    pub const START: u32 = 1 << 0;
    pub const STOP: u32 = 1 << 1;
    pub const RUNNING: u32 = 1 << 0;
    pub const STOPPED: u32 = 1 << 1;
    pub const IDLE: u32 = 1 << 2;
    pub const COMPLETED: u32 = 1 << 3;
    pub const STATUS_LOST: u32 = 1 << 4;
    pub const REFUSED: u32 = 1 << 5;
}
use map::*;

const EVENTS: u32 = COMPLETED | STATUS_LOST | REFUSED;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    Running,
    Draining,
    #[default]
    Resetting,
    Erasing(usize),
    Stopped,
}

/// What the other modules tell the registers.
pub(super) struct News {
    pub(super) is_quiet: bool,
    pub(super) is_finished: bool,
    /// If the write of a status has just been answered: whether it has failed.
    pub(super) answered: Option<bool>,
}

/// What the W channel has brought.
#[derive(Clone, Copy)]
struct WriteData {
    value: u32,
    strobe: u8,
}

#[derive(Clone, Default)]
pub(super) struct Registers {
    pub(super) state: State,
    pub(super) ring: Ring,
    is_idle: bool,
    events: u32,
    enabled: u32,
    offset: Option<u8>,
    data: Option<WriteData>,
    /// Once the write has been checked: whether it is accepted.
    checked: Option<bool>,
    bvalid: bool,
    bresp: u8,
    rvalid: bool,
    rresp: u8,
    rdata: u32,
}

impl Registers {
    pub(super) fn drive(&self, outputs: &mut Outputs) {
        outputs.irq_o = self.status() & self.enabled != 0;
        outputs.s_axil_awready = self.offset.is_none();
        outputs.s_axil_wready = self.data.is_none();
        outputs.s_axil_arready = !self.rvalid;
        outputs.s_axil_bvalid = self.bvalid;
        outputs.s_axil_bresp = self.bresp;
        outputs.s_axil_rvalid = self.rvalid;
        outputs.s_axil_rresp = self.rresp;
        outputs.s_axil_rdata = self.rdata;
    }

    fn status(&self) -> u32 {
        let state = match self.state {
            State::Running => RUNNING,
            State::Stopped => STOPPED,
            _ => 0,
        };
        let idle = if self.is_idle { IDLE } else { 0 };
        state | idle | self.events
    }

    fn read(&self, config: &Config, offset: u8) -> Option<u32> {
        Some(match offset {
            IDENTITY => 0x5344_0001,
            CAPABILITIES => {
                let widths = config.word_bytes() << 16 | config.address_width() << 8;
                let raw_states = u32::from(config.engine().raw_states()) << 24;
                let hash_chains = u32::from(config.engine().hash_chains()) << 25;
                hash_chains | raw_states | widths as u32 | config.descriptors().ilog2()
            }
            STATUS => self.status(),
            INTERRUPT => self.enabled,
            RING_ORDER => self.ring.order,
            RING_LOW => self.ring.base as u32,
            RING_HIGH => (self.ring.base >> 32) as u32,
            TAIL => self.ring.tail.into(),
            _ => return None,
        })
    }

    fn allows(&self, config: &Config, offset: u8, value: u32) -> bool {
        let is_stopped = self.state == State::Stopped;
        match offset {
            CONTROL if value & START != 0 => is_stopped && value & !EVENTS == START,
            CONTROL => value & !(EVENTS | STOP) == 0,
            INTERRUPT => value & !(EVENTS | STOPPED | IDLE) == 0,
            RING_ORDER => is_stopped && value <= config.descriptors().ilog2(),
            RING_LOW => is_stopped && u64::from(value) % DESCRIPTOR_BYTES == 0,
            RING_HIGH => is_stopped && u64::from(value) <= config.highest_address() >> 32,
            TAIL => u16::try_from(value).is_ok_and(|tail| {
                self.state == State::Running
                    && tail.wrapping_sub(self.ring.tail) <= 1 << self.ring.order
            }),
            _ => false,
        }
    }

    pub(super) fn clock(&mut self, config: &Config, inputs: &Inputs, news: &News) {
        let old = self.clone();
        self.state = match old.state {
            State::Draining if news.is_quiet => State::Resetting,
            State::Resetting => State::Erasing(BUFFER_WORDS),
            State::Erasing(1) => State::Stopped,
            State::Erasing(left) => State::Erasing(left - 1),
            state => state,
        };
        self.is_idle = old.state == State::Running && news.is_finished;
        if old.state == State::Resetting {
            self.ring.tail = 0;
        }

        self.clock_write(&old, config, inputs);
        self.clock_read(&old, config, inputs);
        if let Some(failed) = news.answered {
            self.events |= COMPLETED;
            if failed {
                self.events |= STATUS_LOST;
            }
        }
    }

    /// Once a write has its address and data, one cycle checks it and the next carries it out.
    fn clock_write(&mut self, old: &Self, config: &Config, inputs: &Inputs) {
        if old.offset.is_none() && inputs.s_axil_awvalid {
            self.offset = Some(inputs.s_axil_awaddr & 0x3c);
        }
        if old.data.is_none() && inputs.s_axil_wvalid {
            self.data =
                Some(WriteData { value: inputs.s_axil_wdata, strobe: inputs.s_axil_wstrb & 0xf });
        }
        self.bvalid &= !inputs.s_axil_bready;

        let Some(offset) = old.offset else { return };
        let Some(WriteData { value, strobe }) = old.data else { return };
        if let Some(is_accepted) = old.checked {
            self.offset = None;
            self.data = None;
            self.checked = None;
            self.bvalid = true;
            self.bresp = 0;
            if is_accepted {
                self.write(offset, value);
            } else if strobe != 0 {
                self.bresp = SLVERR;
                self.events |= REFUSED;
            }
        } else if !old.bvalid {
            self.checked = Some(strobe == 0xf && old.allows(config, offset, value));
        }
    }

    fn clock_read(&mut self, old: &Self, config: &Config, inputs: &Inputs) {
        self.rvalid = if old.rvalid { !inputs.s_axil_rready } else { inputs.s_axil_arvalid };
        if old.rvalid || !self.rvalid {
            return;
        }
        if let Some(value) = old.read(config, inputs.s_axil_araddr & 0x3c) {
            self.rdata = value;
            self.rresp = 0;
        } else {
            self.rdata = 0;
            self.rresp = SLVERR;
            self.events |= REFUSED;
        }
    }

    fn write(&mut self, offset: u8, value: u32) {
        match offset {
            CONTROL => {
                self.events &= !value;
                if value & START != 0 {
                    self.state = State::Running;
                } else if value & STOP != 0 && self.state == State::Running {
                    self.state = State::Draining;
                    self.is_idle = false;
                }
            }
            INTERRUPT => self.enabled = value,
            RING_ORDER => self.ring.order = value,
            RING_LOW => self.ring.base = self.ring.base >> 32 << 32 | u64::from(value),
            RING_HIGH => self.ring.base = u64::from(value) << 32 | self.ring.base & 0xffff_ffff,
            // `allows` lets no other register than `TAIL` come here.
            _ => {
                self.ring.tail = value as u16;
                self.is_idle = false;
            }
        }
    }
}
