//! Times a batch of messages.

use super::memory::Memory;
use super::saved_key::{self, STATE_BYTES};
use super::system::System;
use crate::dma::config::Config;
use crate::dma::parser::{FIRST, LAST};
use crate::dma::pkg::{DESCRIPTOR_BYTES, STATUS_OFFSET, Status};
use crate::dma::ports::Inputs;
use crate::dma::registers::map;
use crate::{Fault, Pipeline, tuser};
use sha3pipe::{Algorithm, AnyHasher};
use std::ops::Range;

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
    /// Its 32 bytes in the ring, with a status of zero.
    pub fn to_bytes(self) -> Vec<u8> {
        let rest = u64::from(self.control) << 32 | u64::from(self.length);
        [self.source, self.destination, rest, 0].map(u64::to_le_bytes).concat()
    }
}

/// Messages that lie end to end, as do their digests. KMAC256 runs under one saved key.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// The bytes of a message, at least 1.
    pub bytes: usize,
    /// How many there are, the long ones included.
    pub messages: usize,
    /// Messages of another length among them.
    pub long: Option<Long>,
    /// The most bytes that a descriptor holds.
    pub descriptor_bytes: usize,
    /// The most bytes that a message's first descriptor holds.
    pub first_bytes: usize,
    /// The bytes of a digest, if they are not the function's usual ones.
    pub output_bytes: Option<usize>,
    /// From a page's start to the first message, and to the first digest.
    pub offset: usize,
    /// The memory's latency, in cycles.
    pub latency: u64,
}

/// A long message before each run of the others.
#[derive(Clone, Copy, Debug)]
pub struct Long {
    /// Its length.
    pub bytes: usize,
    /// How many others follow it.
    pub followers: usize,
}

/// A message in memory.
struct Placed {
    source: Range<usize>,
    destination: Range<usize>,
    /// The numbers of its descriptors.
    numbers: Range<usize>,
}

/// A saved key in memory: the raw state that starts each message, then the bytes that end each.
struct PlacedKey {
    address: usize,
    bytes: Vec<u8>,
}

/// A batch in memory, after a ring at address 0.
struct Layout {
    slots: usize,
    key: Option<PlacedKey>,
    messages: Vec<Placed>,
    descriptors: Vec<Descriptor>,
}

impl Layout {
    fn slot(&self, number: usize) -> u64 {
        (number % self.slots) as u64 * DESCRIPTOR_BYTES
    }
}

impl Batch {
    /// Aligned messages of one descriptor each, in a memory with 40 cycles of latency.
    pub const fn new(bytes: usize, messages: usize) -> Self {
        Self {
            bytes,
            messages,
            long: None,
            descriptor_bytes: u32::MAX as usize,
            first_bytes: u32::MAX as usize,
            output_bytes: None,
            offset: 0,
            latency: 40,
        }
    }

    /// The permutations that it needs.
    pub fn blocks(&self, algorithm: Algorithm) -> usize {
        let rate = algorithm.rate();
        let output_blocks = self.digest_len(algorithm).div_ceil(rate);
        self.lens().map(|len| len / rate + output_blocks).sum()
    }

    /// The cycles from the first write of `TAIL` until `IDLE` is read, on a stopped block. The ring
    /// is the largest, and is refilled as statuses arrive. A wrong digest or status is an error.
    pub fn run(&self, dma: impl Pipeline<Config>, algorithm: Algorithm) -> Result<u64, Fault> {
        let layout = self.lay_out(dma.config().descriptors(), algorithm)?;
        let no_message = || Fault::new("a batch needs a message");
        let first = layout.messages.first().ok_or_else(no_message)?;
        let last = layout.messages.last().ok_or_else(no_message)?;
        let mut memory = Memory::new(0, last.source.end.next_multiple_of(4096), self.latency);
        sha3pipe::shake128(b"messages", &mut memory.bytes[first.source.start..]);

        if let Some(key) = &layout.key {
            memory.at(key.address as u64, key.bytes.len()).copy_from_slice(&key.bytes);
        }

        let mut system = System::new(dma, memory);
        system.start(0, layout.slots.ilog2())?;
        let start = system.cycles;
        let steps = self.blocks(algorithm) + layout.descriptors.len() + 16;
        let patience = (64 + self.latency) * steps as u64;
        submit_all(&mut system, &layout, patience)?;
        check_digests(&system.memory, &layout, algorithm)?;
        Ok(system.cycles - start)
    }

    fn digest_len(&self, algorithm: Algorithm) -> usize {
        self.output_bytes.unwrap_or(algorithm.default_output_len())
    }

    fn lens(&self) -> impl Iterator<Item = usize> {
        (0..self.messages).map(|index| match self.long {
            Some(long) if index % (long.followers + 1) == 0 => long.bytes,
            _ => self.bytes,
        })
    }

    /// The sources of a message's descriptors.
    fn parts(&self, start: usize, len: usize) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut done = 0;
        while done < len {
            let mut length = (len - done).min(self.descriptor_bytes);
            if done == 0 {
                length = length.min(self.first_bytes);
            }
            parts.push(start + done..start + done + length);
            done += length;
        }
        parts
    }

    fn lay_out(&self, slots: usize, algorithm: Algorithm) -> Result<Layout, Fault> {
        let is_keyed = algorithm == Algorithm::Kmac256;
        let keyed_code = tuser::CSHAKE256 | tuser::FROM_STATE;
        let code = if is_keyed { Some(keyed_code) } else { tuser::function(algorithm) };
        let code = code.ok_or_else(|| Fault::new(format!("the engine lacks {algorithm}")))?;
        let digest_len = self.digest_len(algorithm);
        let header = code | (digest_len as u32) << 16;
        let after = |end: usize| end.next_multiple_of(4096) + self.offset;
        let key_address = slots * DESCRIPTOR_BYTES as usize;
        let mut key = None;
        let mut key_end = key_address;
        if is_keyed {
            let bytes = saved_key::state_and_trailer(digest_len);
            key_end += bytes.len();
            key = Some(PlacedKey { address: key_address, bytes });
        }
        let mut destination = after(key_end);
        let mut source = after(destination + self.messages * digest_len);

        let mut layout = Layout { slots, key, messages: Vec::new(), descriptors: Vec::new() };
        for len in self.lens() {
            let first_number = layout.descriptors.len();
            let mut parts = self.parts(source, len);
            if let Some(key) = &layout.key {
                let trailer = key.address + STATE_BYTES;
                parts.insert(0, key.address..trailer);
                parts.push(trailer..key_end);
            }
            for (place, part) in parts.iter().enumerate() {
                let first = if place == 0 { FIRST } else { 0 };
                let last = if place + 1 == parts.len() { LAST } else { 0 };
                layout.descriptors.push(Descriptor {
                    source: part.start as u64,
                    destination: destination as u64,
                    length: part.len() as u32,
                    control: header | first | last,
                });
            }
            layout.messages.push(Placed {
                source: source..source + len,
                destination: destination..destination + digest_len,
                numbers: first_number..layout.descriptors.len(),
            });
            source += len;
            destination += digest_len;
        }
        Ok(layout)
    }
}

/// Keeps the ring as full as it can be, until the block is idle.
fn submit_all(
    system: &mut System<impl Pipeline<Config>>,
    layout: &Layout,
    patience: u64,
) -> Result<(), Fault> {
    let mut unsubmitted = layout.messages.iter().peekable();
    let mut tail = 0;
    let mut written_tail = 0;
    for oldest in &layout.messages {
        let fits = |message: &&Placed| message.numbers.end - oldest.numbers.start <= layout.slots;
        while let Some(message) = unsubmitted.next_if(fits) {
            for number in message.numbers.clone() {
                let bytes = layout.descriptors[number].to_bytes();
                system.memory.at(layout.slot(number), 32).copy_from_slice(&bytes);
            }
            tail = message.numbers.end;
        }
        let status = layout.slot(oldest.numbers.end - 1) as usize + STATUS_OFFSET;
        while system.memory.bytes[status] == 0 {
            if tail == written_tail {
                system.tick(Inputs::idle())?;
            } else {
                system.write(map::TAIL, tail as u32 & 0xffff)?;
                written_tail = tail;
            }
            if system.cycles > patience {
                return Err(Fault::new(format!("descriptor {} hangs", oldest.numbers.start)));
            }
        }
        let status = system.memory.bytes[status];
        if status != Status::Done as u8 {
            return Err(Fault::new(format!("a message has status {status}")));
        }
    }
    system.wait_for(map::IDLE, patience)
}

fn check_digests(memory: &Memory, layout: &Layout, algorithm: Algorithm) -> Result<(), Fault> {
    for (index, Placed { source, destination, .. }) in layout.messages.iter().enumerate() {
        let mut builder = AnyHasher::builder(algorithm).output_len(destination.len() as u64);
        if layout.key.is_some() {
            builder = builder.key(&saved_key::KEY);
        }
        let mut hasher = builder.build().map_err(|error| Fault::new(error.to_string()))?;
        let mut expected = vec![0; destination.len()];
        hasher.update(&memory.bytes[source.clone()]);
        hasher.finalize_into(&mut expected);
        if memory.bytes[destination.clone()] != expected {
            return Err(Fault::new(format!("digest {index} is wrong")));
        }
    }
    Ok(())
}
