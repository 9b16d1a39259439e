//! Times a batch of equal messages.

use super::memory::Memory;
use super::system::System;
use crate::dma::config::Config;
use crate::dma::parser::{FIRST, LAST};
use crate::dma::pkg::{DESCRIPTOR_BYTES, STATUS_OFFSET, Status};
use crate::dma::registers::map;
use crate::{Fault, Pipeline, tuser};
use sha3pipe::{Algorithm, AnyHasher};

/// The fields of a descriptor that the block reads.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "hw/registers/sha3pipe_descriptor.rdl describes them")]
pub struct Descriptor {
    pub source: u64,
    pub destination: u64,
    pub length: u32,
    pub control: u32,
}

impl Descriptor {
    /// With a status of zero.
    pub fn to_bytes(self) -> Vec<u8> {
        let rest = u64::from(self.control) << 32 | u64::from(self.length);
        [self.source, self.destination, rest, 0].map(u64::to_le_bytes).concat()
    }
}

/// Messages of one length that lie end to end, as do their digests.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// The bytes of a message, at least 1.
    pub bytes: usize,
    /// How many there are.
    pub messages: usize,
    /// The most bytes that a descriptor holds.
    pub descriptor_bytes: usize,
    /// The most bytes that a message's first descriptor holds.
    pub first_bytes: usize,
    /// From a page's start to the first message, and to the first digest.
    pub offset: usize,
    /// The memory's, in cycles.
    pub latency: u64,
}

impl Batch {
    /// Aligned messages of one descriptor each, in a memory with 40 cycles of latency.
    pub const fn new(bytes: usize, messages: usize) -> Self {
        Self {
            bytes,
            messages,
            descriptor_bytes: bytes,
            first_bytes: bytes,
            offset: 0,
            latency: 40,
        }
    }

    /// The permutations that it needs.
    pub fn blocks(&self, algorithm: Algorithm) -> usize {
        self.messages * (self.bytes / algorithm.rate() + 1)
    }

    /// The cycles from the first write of `TAIL` until `IDLE` is read, on a stopped block. The ring
    /// is refilled as statuses arrive. A wrong digest or status is an error.
    pub fn run(&self, dma: impl Pipeline<Config>, algorithm: Algorithm) -> Result<u64, Fault> {
        let code = tuser::function(algorithm);
        let code = code.ok_or_else(|| Fault::new(format!("the engine lacks {algorithm}")))?;
        let (slots, digest_len) = (dma.config().descriptors(), algorithm.default_output_len());
        let later = self.first_bytes.min(self.descriptor_bytes)..self.bytes;
        let cuts = [0].into_iter().chain(later.step_by(self.descriptor_bytes)).chain([self.bytes]);
        let cuts: Vec<_> = cuts.collect();
        let parts = cuts.len() - 1;
        let slot = |number: usize| (number % slots) as u64 * DESCRIPTOR_BYTES;
        let after = |end: usize| end.next_multiple_of(4096) + self.offset;
        let digests = after(slots * DESCRIPTOR_BYTES as usize);
        let sources = after(digests + self.messages * digest_len);
        let mut memory = Memory::new(0, after(sources + self.messages * self.bytes), self.latency);
        sha3pipe::shake128(b"messages", &mut memory.bytes[sources..]);

        let mut system = System::new(dma, memory);
        system.start(0, slots.ilog2())?;
        let (start, mut submitted, mut finished) = (system.cycles, 0, 0);
        let patience =
            (64 + self.latency) * (self.blocks(algorithm) + self.messages * parts + 16) as u64;
        while finished < self.messages {
            while submitted < self.messages && (submitted + 1 - finished) * parts <= slots {
                for (part, ends) in cuts.windows(2).enumerate() {
                    let framing =
                        FIRST * u32::from(part == 0) + LAST * u32::from(part + 1 == parts);
                    let descriptor = Descriptor {
                        source: (sources + submitted * self.bytes + ends[0]) as u64,
                        destination: (digests + submitted * digest_len) as u64,
                        length: (ends[1] - ends[0]) as u32,
                        control: code | framing | (digest_len as u32) << 16,
                    };
                    let place = system.memory.at(slot(submitted * parts + part), 32);
                    place.copy_from_slice(&descriptor.to_bytes());
                }
                submitted += 1;
            }
            system.write(map::TAIL, (submitted * parts) as u32 & 0xffff)?;
            while finished < submitted {
                match system.memory.at(slot((finished + 1) * parts - 1), 32)[STATUS_OFFSET] {
                    0 => break,
                    status if status == Status::Done as u8 => finished += 1,
                    status => return Err(Fault::new(format!("a message has status {status}"))),
                }
            }
            if system.cycles > patience {
                return Err(Fault::new(format!("{self:?} hangs after {finished} messages")));
            }
        }
        system.wait_for(map::IDLE, patience)?;

        let bytes = &system.memory.bytes;
        let pairs = bytes[sources..].chunks(self.bytes).zip(bytes[digests..].chunks(digest_len));
        for (number, (message, found)) in pairs.take(self.messages).enumerate() {
            let hasher = AnyHasher::builder(algorithm).build();
            let mut hasher = hasher.map_err(|error| Fault::new(error.to_string()))?;
            let mut expected = vec![0; digest_len];
            hasher.update(message);
            hasher.finalize_into(&mut expected);
            if found != expected {
                return Err(Fault::new(format!("digest {number} of {self:?} is wrong")));
            }
        }
        Ok(system.cycles - start)
    }
}
