//! Messages laid out in a memory, with what must become of them.

use crate::oracle::digest;
use crate::random::Random;
use sha3pipe_model::dma::Config;
use sha3pipe_model::dma::host::{Descriptor, FIRST, LAST, Memory, Status};
use std::ops::Range;

/// Where a descriptor's status lies. The block reads the bytes before it.
pub(crate) const STATUS_OFFSET: usize = 24;

/// The status of the descriptor at an address, which is 0 until its message has ended.
pub(crate) fn status_of(memory: &mut Memory, descriptor: u64) -> u8 {
    memory.at(descriptor, 32)[STATUS_OFFSET]
}

/// Bytes that are still to be placed in memory.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    /// From a multiple of 128 to the first byte.
    offset: usize,
    len: usize,
}

pub(crate) fn part(offset: usize, len: usize) -> Part {
    Part { offset, len }
}

pub(crate) struct Message {
    pub(crate) descriptors: Vec<Descriptor>,
    /// All that it may read, unless a descriptor is malformed.
    pub(crate) sources: Vec<Range<u64>>,
    pub(crate) destination: u64,
    /// The digests of all its repetitions, end to end.
    pub(crate) digest: Vec<u8>,
    /// How many bytes of `digest` are written before a repetition fails.
    pub(crate) written: usize,
    pub(crate) status: Status,
}

pub(crate) struct Workload {
    pub(crate) config: Config,
    pub(crate) memory: Memory,
    pub(crate) ring: u64,
    pub(crate) order: u32,
    pub(crate) messages: Vec<Message>,
    free: u64,
}

impl Workload {
    /// No messages yet, and a ring that crosses a 4 KiB edge. If addresses have more than 32 bits,
    /// the memory crosses 4 GiB, so that they carry into bit 32.
    pub(crate) fn new(config: Config, order: u32, random: &mut Random) -> Self {
        let base = if config.address_width() > 32 { 0xffff_e000 } else { 0x7fff_e000 };
        let mut memory = Memory::new(base, 0, 1);
        let order = order.min(config.descriptors().ilog2());
        let ring = base + 4096 - 32 * random.below(5) as u64;
        memory.bytes = vec![0xa5; 4096 + (32 << order)];
        let free = base + memory.bytes.len() as u64;
        Self { config, memory, ring, order, messages: Vec::new(), free }
    }

    /// Places random bytes `offset` after a multiple of 128, so that they share no bus word with
    /// others. Returns their address.
    pub(crate) fn place(&mut self, offset: usize, len: usize, random: &mut Random) -> u64 {
        let address = self.free.next_multiple_of(128) + offset as u64;
        self.free = (address + len as u64).next_multiple_of(128);
        let old_len = self.memory.bytes.len();
        self.memory.bytes.resize((self.free - self.memory.base) as usize, 0);
        random.fill(&mut self.memory.bytes[old_len..]);
        address
    }

    /// Adds a sound message with one descriptor for each part.
    pub(crate) fn add(&mut self, function: u32, parts: &[Part], output: Part, random: &mut Random) {
        let mut bytes = Vec::new();
        let mut descriptors = Vec::new();
        let mut sources = Vec::new();
        for &Part { offset, len } in parts {
            let placed = self.place(offset, len, random);
            bytes.extend_from_slice(self.memory.at(placed, len));
            sources.push(placed..placed + len as u64);
            // What a descriptor does not need is ignored.
            let source = if len == 0 { random.pick(&[0, placed, u64::MAX]) } else { placed };
            let control = random.below(1 << 20) as u32;
            let control = control << 12 & 0xffff_0000 | control & 0xf;
            descriptors.push(Descriptor { source, destination: !0, length: len as u32, control });
        }
        let digest = digest(function, output.len, &bytes);
        let destination = self.place(output.offset, digest.len(), random);
        descriptors[0].destination = destination;
        descriptors[0].control = function | FIRST | (digest.len() as u32) << 16;
        descriptors[parts.len() - 1].control |= LAST;
        self.messages.push(Message {
            descriptors,
            sources,
            destination,
            digest,
            written: 0,
            status: Status::Done,
        });
    }

    pub(crate) fn add_random(&mut self, random: &mut Random) {
        let most_parts = random.pick(&[1, 1, 2, 4, 9]).min(1 << self.order);
        let parts: Vec<_> = (0..=random.below(most_parts))
            .map(|_| {
                let (unit, most) = random.pick(&[(1, 1), (1, 9), (1, 300), (1, 5000), (64, 20)]);
                let offset = random.below(128);
                part(random.pick(&[0, offset, offset]), unit * random.below(most))
            })
            .collect();
        let most_output = random.pick(&[20, 500]);
        let output = part(random.below(128), 1 + random.below(most_output));
        self.add(1 + random.below(9) as u32, &parts, output, random);
    }

    /// Gives the latest message one fault, of any kind but an unreadable descriptor.
    pub(crate) fn spoil(&mut self, random: &mut Random) {
        let is_ended = |message: &Message| message.descriptors.last().unwrap().control & LAST != 0;
        let follows_an_end = self.messages.iter().rev().nth(1).is_none_or(is_ended);
        let engine = self.config.engine();
        let highest = u64::MAX >> (64 - self.config.address_width());
        let Message { descriptors, destination, digest, status, .. } =
            self.messages.last_mut().unwrap();
        let any = random.below(descriptors.len());
        let last = descriptors.len() - 1;
        let one_byte = |start: u64, len: usize, random: &mut Random| -> Range<u64> {
            let address = start + random.below(len) as u64;
            address..address + 1
        };
        let Descriptor { source, length, .. } = descriptors[any];
        *status = match random.below(11) {
            0 => {
                descriptors[any].control |= 1 << random.pick(&[13, 14, 15]);
                Status::BadControl
            }
            1 => {
                descriptors[0].control &= 0xfff0;
                descriptors[0].control |= random.pick(&[5, 32 << 16, 32 << 16 | 10, 32 << 16 | 15]);
                Status::BadControl
            }
            2 => {
                let wrong = random.pick(&[31, 33, 64, 32 + 256]);
                descriptors[0].control = descriptors[0].control & 0xfff0 | 2 | wrong << 16;
                Status::BadControl
            }
            3 => {
                descriptors[any].source = highest - 4;
                descriptors[any].length = 6;
                Status::BadAddress
            }
            4 if highest < u64::MAX => {
                let width = self.config.address_width();
                descriptors[0].destination |= 1 << (width + random.below(64 - width));
                Status::BadAddress
            }
            5 if follows_an_end => {
                descriptors[0].control &= !FIRST;
                Status::BadFraming
            }
            6 => {
                descriptors[last].control &= !LAST;
                Status::BadFraming
            }
            7 | 8 if length > 0 => {
                self.memory.unreadable.push(one_byte(source, length as usize, random));
                Status::SourceError
            }
            9 if !engine.raw_states() && !engine.hash_chains() => {
                descriptors[any].control |= 1 << (6 + random.below(7));
                Status::LeftOut
            }
            _ => {
                self.memory.unwritable.push(one_byte(*destination, digest.len(), random));
                Status::DestinationError
            }
        };
    }

    /// Those of all messages, in order.
    pub(crate) fn descriptors(&self) -> Vec<Descriptor> {
        self.messages.iter().flat_map(|message| &message.descriptors).copied().collect()
    }

    /// Writes all descriptors to a ring that is long enough, and returns their number.
    pub(crate) fn write_ring(&self, memory: &mut Memory) -> u32 {
        let descriptors = self.descriptors();
        for (number, descriptor) in descriptors.iter().enumerate() {
            memory.at(self.slot(number), 32).copy_from_slice(&descriptor.to_bytes());
        }
        descriptors.len() as u32
    }

    /// The address of a descriptor.
    pub(crate) fn slot(&self, number: usize) -> u64 {
        self.ring + 32 * (number as u64 % (1 << self.order))
    }
}
