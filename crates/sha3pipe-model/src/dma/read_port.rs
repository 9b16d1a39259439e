//! `sha3pipe_dma_read_port`: the AXI4 read channels.

use super::config::Config;
use super::pkg::{BUFFER_WORDS, Burst, GROUP_WORDS, Ring, SLVERR, STATUS_OFFSET, Word};
use super::ports::{Inputs, Outputs};

/// The most descriptors that have been requested and not yet parsed.
const AHEAD: usize = 128;

/// How far the descriptors have come.
#[derive(Clone, Copy)]
pub(super) struct Passed {
    /// The next that the parser expects.
    pub(super) parsed: u16,
    /// The oldest whose copy may still be needed.
    pub(super) oldest: u16,
}

#[derive(Clone, Default)]
pub(super) struct ReadPort {
    arvalid: bool,
    arid: bool,
    araddr: u64,
    words: usize,
    /// The address of the next descriptor to request.
    wanted: Option<u64>,
    requested: u16,
    /// Words that are in the read buffer or on their way to it.
    reserved: usize,
    /// The words of the latest request, which count as reserved from the next cycle on.
    reserving: usize,
    /// Bursts that memory has accepted and not finished.
    open: usize,
    pub(super) message: Option<Word>,
    pub(super) descriptor: Option<Word>,
}

impl ReadPort {
    pub(super) fn drive(&self, outputs: &mut Outputs) {
        outputs.m_axi_arvalid = self.arvalid;
        outputs.m_axi_arid = self.arid;
        outputs.m_axi_araddr = self.araddr;
        outputs.m_axi_arlen = self.words.saturating_sub(1) as u8;
    }

    pub(super) fn is_quiet(&self) -> bool {
        !self.arvalid && self.open == 0
    }

    pub(super) fn is_free(&self, inputs: &Inputs) -> bool {
        !self.arvalid || inputs.m_axi_arready
    }

    pub(super) fn has_room(&self) -> bool {
        self.reserved + GROUP_WORDS < BUFFER_WORDS
    }

    /// Takes the responses, and the handshake of the last request.
    pub(super) fn receive(&mut self, inputs: &Inputs, released: bool) {
        let closes = self.message.or(self.descriptor).is_some_and(|word| word.ends_burst);
        let opens = self.arvalid && inputs.m_axi_arready;
        self.open = (self.open + usize::from(opens)).saturating_sub(closes.into());
        self.arvalid &= !opens;
        self.reserved += std::mem::take(&mut self.reserving);
        self.reserved -= usize::from(released);

        self.message = None;
        self.descriptor = None;
        if inputs.m_axi_rvalid {
            let word = Word {
                bytes: inputs.m_axi_rdata,
                failed: inputs.m_axi_rresp & SLVERR != 0,
                ends_burst: inputs.m_axi_rlast,
            };
            if inputs.m_axi_rid {
                self.descriptor = Some(word);
            } else {
                self.message = Some(word);
            }
        }
    }

    pub(super) fn request(
        &mut self,
        config: &Config,
        ring: &Ring,
        passed: Passed,
        burst: Option<Burst>,
        may_fetch: bool,
    ) {
        let bytes = config.word_bytes();
        let burst = burst.filter(|burst| burst.len > 0);
        if let Some(burst) = burst {
            self.reserving = burst.words(bytes);
            self.offer(false, config.word_of(burst.address), self.reserving);
        }
        match self.wanted {
            Some(address) if may_fetch && burst.is_none() => {
                self.offer(true, config.word_of(address), STATUS_OFFSET.div_ceil(bytes));
                self.wanted = None;
                self.requested = self.requested.wrapping_add(1);
            }
            None if self.requested != ring.tail => {
                let on_their_way = usize::from(self.requested.wrapping_sub(passed.parsed));
                let on_chip = usize::from(self.requested.wrapping_sub(passed.oldest));
                if on_their_way < AHEAD && on_chip < config.descriptors() {
                    self.wanted = Some(ring.address(self.requested));
                }
            }
            _ => {}
        }
    }

    fn offer(&mut self, id: bool, address: u64, words: usize) {
        self.arvalid = true;
        self.arid = id;
        self.araddr = address;
        self.words = words;
    }
}
