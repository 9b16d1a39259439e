//! An AXI4 memory with latency, pauses and errors.

use crate::dma::pkg::SLVERR;
use crate::dma::ports::{Inputs, Outputs};
use std::collections::VecDeque;
use std::ops::Range;

/// The AXI4 channels, as indices of [`Memory::pauses`].
const AR: usize = 0;
const R: usize = 1;
const AW: usize = 2;
const W: usize = 3;
const B: usize = 4;
const CHANNELS: usize = 5;

/// What is left of a read burst.
#[derive(Clone, Copy, Debug)]
struct Read {
    /// The first cycle in which it can be answered.
    due: u64,
    address: u64,
    words: usize,
}

#[derive(Debug)]
struct WriteAddress {
    id: usize,
    address: u64,
}

#[derive(Debug)]
struct WriteData {
    bytes: [u8; 128],
    strobes: u128,
}

/// A write whose address and data have both arrived.
#[derive(Debug)]
struct Write {
    due: u64,
    address: u64,
    data: WriteData,
}

/// It moves a word a cycle in each direction, and holds any number of requests.
///
/// A write takes effect only when it is answered. So if the block writes a status before the
/// digest's write is answered, a test sees the status without the digest.
#[derive(Debug, Default)]
pub struct Memory {
    /// The address of the first byte.
    pub base: u64,
    /// An access beyond them gets an error.
    pub bytes: Vec<u8>,
    /// The cycles from a request to its first word or its response, at least 1.
    pub latency: u64,
    /// How many cycles in 100 each of AR, R, AW, W and B pauses in. With pauses, the two IDs also
    /// overtake each other.
    pub pauses: [u64; 5],
    /// A word that holds a byte of these cannot be read.
    pub unreadable: Vec<Range<u64>>,
    /// A write of a byte of these fails.
    pub unwritable: Vec<Range<u64>>,
    cycle: u64,
    /// One queue for each of the two IDs.
    reads: [VecDeque<Read>; 2],
    addresses: VecDeque<WriteAddress>,
    words: VecDeque<WriteData>,
    writes: [VecDeque<Write>; 2],
}

impl Memory {
    /// Zeros that never pause or fail.
    pub fn new(base: u64, len: usize, latency: u64) -> Self {
        Self { base, bytes: vec![0; len], latency, ..Self::default() }
    }

    /// Some of its bytes, which must exist.
    pub fn at(&mut self, address: u64, len: usize) -> &mut [u8] {
        &mut self.bytes[(address - self.base) as usize..][..len]
    }

    /// Whether every burst has ended.
    pub fn is_quiet(&self) -> bool {
        let reads = self.reads.iter().all(VecDeque::is_empty);
        let writes = self.writes.iter().all(VecDeque::is_empty);
        reads && writes && self.addresses.is_empty() && self.words.is_empty()
    }

    /// A number below 100 that depends on the cycle and `salt` alone (SplitMix64's mixer).
    fn draw(&self, salt: usize) -> u64 {
        let mut mixed = (8 * self.cycle + salt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 32) % 100
    }

    fn is_paused(&self, channel: usize) -> bool {
        self.draw(channel) < self.pauses[channel]
    }

    /// The ID that a channel answers in this cycle. `due` has the due cycle of each ID's oldest
    /// request.
    fn choose(&self, channel: usize, due: [Option<u64>; 2]) -> Option<usize> {
        if self.is_paused(channel) {
            return None;
        }
        let ready = (0..2).filter(|&id| due[id].is_some_and(|due| due <= self.cycle));
        if self.pauses == [0; CHANNELS] {
            ready.min_by_key(|&id| due[id])
        } else {
            ready.min_by_key(|&id| self.draw(CHANNELS + id))
        }
    }

    fn fails(&self, ranges: &[Range<u64>], address: u64) -> bool {
        address.wrapping_sub(self.base) >= self.bytes.len() as u64
            || ranges.iter().any(|range| range.contains(&address))
    }

    /// Sets this cycle's inputs. The block takes every response at once.
    pub(super) fn respond(&mut self, width: usize, inputs: &mut Inputs) {
        inputs.m_axi_arready = !self.is_paused(AR);
        inputs.m_axi_awready = !self.is_paused(AW);
        inputs.m_axi_wready = !self.is_paused(W);
        self.answer_read(width, inputs);
        self.answer_write(width, inputs);
    }

    fn answer_read(&mut self, width: usize, inputs: &mut Inputs) {
        let due = self.reads.each_ref().map(|queue| queue.front().map(|read| read.due));
        let Some(id) = self.choose(R, due) else { return };
        let Read { address, words, .. } = self.reads[id][0];
        if words == 1 {
            self.reads[id].pop_front();
        } else {
            self.reads[id][0].address = address.wrapping_add(width as u64);
            self.reads[id][0].words -= 1;
        }

        inputs.m_axi_rvalid = true;
        inputs.m_axi_rid = id == 1;
        inputs.m_axi_rlast = words == 1;
        if (0..width as u64).any(|byte| self.fails(&self.unreadable, address + byte)) {
            inputs.m_axi_rresp = SLVERR;
            // AXI4 leaves the data of a failed read open, so the block must cope with any.
            inputs.m_axi_rdata = [self.cycle as u8; 128];
        } else {
            inputs.m_axi_rdata[..width].copy_from_slice(self.at(address, width));
        }
    }

    fn answer_write(&mut self, width: usize, inputs: &mut Inputs) {
        let due = self.writes.each_ref().map(|queue| queue.front().map(|write| write.due));
        let Some(id) = self.choose(B, due) else { return };
        let Write { address, data, .. } = self.writes[id].pop_front().expect("it is due");

        inputs.m_axi_bvalid = true;
        inputs.m_axi_bid = id == 1;
        for byte in (0..width).filter(|byte| data.strobes >> byte & 1 == 1) {
            if self.fails(&self.unwritable, address + byte as u64) {
                inputs.m_axi_bresp = SLVERR;
            } else {
                self.at(address + byte as u64, 1)[0] = data.bytes[byte];
            }
        }
    }

    /// Takes this cycle's requests.
    pub(super) fn accept(&mut self, inputs: &Inputs, outputs: &Outputs) {
        let due = self.cycle + self.latency;
        if outputs.m_axi_arvalid && inputs.m_axi_arready {
            let words = usize::from(outputs.m_axi_arlen) + 1;
            let read = Read { due, address: outputs.m_axi_araddr, words };
            self.reads[usize::from(outputs.m_axi_arid)].push_back(read);
        }
        if outputs.m_axi_awvalid && inputs.m_axi_awready {
            let id = usize::from(outputs.m_axi_awid);
            self.addresses.push_back(WriteAddress { id, address: outputs.m_axi_awaddr });
        }
        if outputs.m_axi_wvalid && inputs.m_axi_wready {
            self.words
                .push_back(WriteData { bytes: outputs.m_axi_wdata, strobes: outputs.m_axi_wstrb });
        }
        let whole = self.addresses.len().min(self.words.len());
        for (request, data) in self.addresses.drain(..whole).zip(self.words.drain(..whole)) {
            self.writes[request.id].push_back(Write { due, address: request.address, data });
        }
        self.cycle += 1;
        if !inputs.rst_ni {
            self.reads = Default::default();
            self.addresses.clear();
            self.words.clear();
            self.writes = Default::default();
        }
    }
}
