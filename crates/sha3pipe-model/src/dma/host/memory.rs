//! An AXI4 memory with latency, pauses and errors.

use crate::dma::pkg::SLVERR;
use crate::dma::ports::{Inputs, Outputs};
use std::collections::VecDeque;
use std::ops::Range;

type BytesAndStrobes = ([u8; 128], u128);

/// It moves a word a cycle in each direction, and holds any number of requests.
///
/// A write takes effect only when it is answered, so that a status which comes too early shows.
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
    /// For each ID: each burst's due cycle, its next address, and the words that it has left.
    reads: [VecDeque<(u64, u64, usize)>; 2],
    addresses: VecDeque<(bool, u64)>,
    words: VecDeque<BytesAndStrobes>,
    /// For each ID: each write's due cycle, address and word.
    writes: [VecDeque<(u64, u64, BytesAndStrobes)>; 2],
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
        let mix = |x: u64, shift: u32, factor: u64| (x ^ x >> shift).wrapping_mul(factor);
        let seed = (8 * self.cycle + salt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mix(mix(seed, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb) >> 32) % 100
    }

    fn choose(&self, channel: usize, due: [Option<u64>; 2]) -> Option<usize> {
        let ready = (0..2).filter(|&id| due[id].is_some_and(|due| due <= self.cycle));
        let is_ordered = self.pauses == [0; 5];
        let chosen =
            ready.min_by_key(|&id| if is_ordered { due[id] } else { Some(self.draw(5 + id)) });
        chosen.filter(|_| self.draw(channel) >= self.pauses[channel])
    }

    fn fails(&self, ranges: &[Range<u64>], address: u64) -> bool {
        address.wrapping_sub(self.base) >= self.bytes.len() as u64
            || ranges.iter().any(|range| range.contains(&address))
    }

    /// Sets this cycle's inputs. The block takes every response at once.
    pub(super) fn respond(&mut self, width: usize, inputs: &mut Inputs) {
        [inputs.m_axi_arready, inputs.m_axi_awready, inputs.m_axi_wready] =
            [0, 2, 3].map(|channel| self.draw(channel) >= self.pauses[channel]);

        if let Some(id) = self.choose(1, self.reads.each_ref().map(|queue| Some(queue.front()?.0)))
        {
            let (due, address, words) = self.reads[id][0];
            self.reads[id][0] = (due, address.wrapping_add(width as u64), words - 1);
            if words == 1 {
                self.reads[id].pop_front();
            }
            (inputs.m_axi_rvalid, inputs.m_axi_rid, inputs.m_axi_rlast) =
                (true, id == 1, words == 1);
            if (0..width as u64).any(|byte| self.fails(&self.unreadable, address + byte)) {
                (inputs.m_axi_rresp, inputs.m_axi_rdata) = (SLVERR, [self.cycle as u8; 128]);
            } else {
                inputs.m_axi_rdata[..width].copy_from_slice(self.at(address, width));
            }
        }

        let id = self.choose(4, self.writes.each_ref().map(|queue| Some(queue.front()?.0)));
        if let Some((_, address, (bytes, strobes))) = id.and_then(|id| self.writes[id].pop_front())
        {
            (inputs.m_axi_bvalid, inputs.m_axi_bid) = (true, id == Some(1));
            for byte in (0..width).filter(|byte| strobes >> byte & 1 == 1) {
                if self.fails(&self.unwritable, address + byte as u64) {
                    inputs.m_axi_bresp = SLVERR;
                } else {
                    self.at(address + byte as u64, 1)[0] = bytes[byte];
                }
            }
        }
    }

    /// Takes this cycle's requests.
    pub(super) fn accept(&mut self, inputs: &Inputs, outputs: &Outputs) {
        let due = self.cycle + self.latency;
        if outputs.m_axi_arvalid && inputs.m_axi_arready {
            let burst = (due, outputs.m_axi_araddr, usize::from(outputs.m_axi_arlen) + 1);
            self.reads[usize::from(outputs.m_axi_arid)].push_back(burst);
        }
        if outputs.m_axi_awvalid && inputs.m_axi_awready {
            self.addresses.push_back((outputs.m_axi_awid, outputs.m_axi_awaddr));
        }
        if outputs.m_axi_wvalid && inputs.m_axi_wready {
            self.words.push_back((outputs.m_axi_wdata, outputs.m_axi_wstrb));
        }
        let whole = self.addresses.len().min(self.words.len());
        for ((id, address), word) in self.addresses.drain(..whole).zip(self.words.drain(..whole)) {
            self.writes[usize::from(id)].push_back((due, address, word));
        }
        self.cycle += 1;
        if !inputs.rst_ni {
            (self.reads, self.addresses, self.words, self.writes) = Default::default();
        }
    }
}
