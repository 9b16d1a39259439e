//! `sha3pipe_dma_write_port`: the AXI4 write channels.

use super::config::Config;
use super::pkg::{Piece, Ring, SLVERR, STATUS_OFFSET, Status};
use super::ports::{Inputs, Outputs};
use super::queue::Queue;

/// A status waits while so many writes are open.
const MOST_OPEN: usize = 256;

/// A status that waits to be written to the ring.
#[derive(Clone, Copy)]
struct Report {
    status: Status,
    address: u64,
}

#[derive(Clone, Default)]
pub(super) struct WritePort {
    /// Only its `m_axi_aw` and `m_axi_w` ports.
    port: Outputs,
    is_filling: bool,
    report: Option<Report>,
    /// The last piece of each word that waits for its response.
    words: Queue<Piece>,
    /// For each response, whether the write has failed.
    responses: Queue<bool>,
    digest_failed: bool,
    sent: bool,
    open: usize,
    /// If the write of a digest or a status has just been answered: whether it has failed.
    digest_answered: Option<bool>,
    pub(super) status_answered: Option<bool>,
}

impl WritePort {
    pub(super) fn outputs(&self) -> Outputs {
        self.port.clone()
    }

    pub(super) fn is_quiet(&self) -> bool {
        !self.sent && self.open == 0
    }

    /// Returns whether a piece is taken, or would be.
    pub(super) fn clock(
        &mut self,
        config: &Config,
        ring: &Ring,
        is_running: bool,
        inputs: &Inputs,
        piece: Option<Piece>,
    ) -> bool {
        self.port.m_axi_awvalid &= !inputs.m_axi_awready;
        if self.port.m_axi_wvalid && inputs.m_axi_wready {
            self.port.m_axi_wvalid = false;
            self.port.m_axi_wdata = [0; 128];
            self.port.m_axi_wstrb = 0;
        }
        let is_free = is_running && !self.port.m_axi_awvalid && !self.port.m_axi_wvalid;
        let had_report = self.report.is_some();
        let is_crowded = self.words.is_crowded(2 * MOST_OPEN);
        let is_ready = is_free && (self.is_filling || !(had_report || is_crowded));

        let mut sends = false;
        let mut finished = None;
        let may_report = is_free && !self.is_filling && self.open < MOST_OPEN;
        if may_report && let Some(Report { status, address }) = self.report.take() {
            self.load(config, true, address, &[status as u8]);
            sends = true;
        } else if is_ready && let Some(piece) = piece {
            let end = piece.address.wrapping_add(piece.len as u64);
            let may_go_on = !piece.ends_digest && piece.failure.is_none();
            self.is_filling = may_go_on && end % config.word_bytes() as u64 != 0;
            if !self.is_filling {
                finished = Some(piece);
            }
            if piece.failure.is_none() {
                self.load(config, false, piece.address, &piece.bytes[..piece.len]);
                sends = !self.is_filling;
            }
        }
        self.port.m_axi_awvalid |= sends;
        self.port.m_axi_wvalid |= sends;

        let response = self.responses.head();
        let is_answered = |word: &Piece| word.failure.is_some() || response.is_some();
        let retired = self.words.head().filter(|word| !had_report && is_answered(word));
        if let Some(word) = retired {
            let failed = self.digest_failed || response == Some(true);
            self.digest_failed = failed && !word.is_final;
            if word.is_final {
                let written = if failed { Status::DestinationError } else { Status::Done };
                let status = word.failure.unwrap_or(written);
                let address = ring.address(word.last).wrapping_add(STATUS_OFFSET as u64);
                self.report = Some(Report { status, address });
            }
        }
        self.words.clock(finished, retired.is_some());
        let takes_response = retired.is_some_and(|word| word.failure.is_none());
        self.responses.clock(self.digest_answered, takes_response);

        let responded = self.digest_answered.or(self.status_answered).is_some();
        self.open = (self.open + usize::from(self.sent)).saturating_sub(responded.into());
        self.sent = sends;
        self.receive(inputs);
        is_ready
    }

    fn receive(&mut self, inputs: &Inputs) {
        self.digest_answered = None;
        self.status_answered = None;
        if !inputs.m_axi_bvalid {
            return;
        }
        let failed = inputs.m_axi_bresp & SLVERR != 0;
        if inputs.m_axi_bid {
            self.status_answered = Some(failed);
        } else {
            self.digest_answered = Some(failed);
        }
    }

    fn load(&mut self, config: &Config, id: bool, address: u64, bytes: &[u8]) {
        let offset = (address % config.word_bytes() as u64) as usize;
        self.port.m_axi_awid = id;
        self.port.m_axi_awaddr = config.word_of(address);
        self.port.m_axi_wdata[offset..][..bytes.len()].copy_from_slice(bytes);
        self.port.m_axi_wstrb |= ((1 << bytes.len()) - 1) << offset;
    }
}
