//! Raw states, hash chains and repeated messages, sound and malformed.

use crate::oracle::{self, ADDRESS_BYTES, HASH_CHAIN_SIZE, SHA3_256, SHAKE256, STATE_BYTES};
use crate::random::Random;
use crate::workload::{Message, Workload, status_of};
use crate::{pair, traffic};
use sha3pipe_model::dma::Config;
use sha3pipe_model::dma::host::{ADVANCES, Descriptor, FIRST, LAST, REPEATS};
use sha3pipe_model::dma::host::{Memory, Status, System, map};
use sha3pipe_model::tuser::{FROM_STATE, PRF, TO_STATE};
use std::collections::HashSet;

const MOST_DESCRIPTORS: usize = 16;

/// A message to be laid out. `header` is its first descriptor's function and options.
struct Request {
    header: u32,
    /// The bytes of each descriptor in one repetition.
    parts: Vec<usize>,
    repetitions: usize,
    output_len: usize,
}

impl Request {
    fn is_hash_chain(&self) -> bool {
        self.header & HASH_CHAIN_SIZE != 0
    }

    fn result(&self, bytes: &[u8]) -> Vec<u8> {
        if self.is_hash_chain() {
            oracle::hash_chain(&bytes[2..], self.header & PRF != 0, bytes[0], bytes[1])
        } else {
            oracle::digest(self.header, self.output_len, bytes)
        }
    }
}

/// Cuts `len` bytes into at most `most` parts. Only the last is sure to have a byte.
fn cut(len: usize, most: usize, random: &mut Random) -> Vec<usize> {
    let count = 1 + random.below(most);
    let mut ends: Vec<_> = (1..count).map(|_| random.below(len.max(1))).collect();
    ends.extend([0, len]);
    ends.sort();
    ends.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn random_request(room: usize, random: &mut Random) -> Request {
    let most_parts = random.pick(&[1, 2, 3, MOST_DESCRIPTORS - 1]).min(room - 1);
    let repetitions = random.pick(&[1, 1, 2, 3, 20]);
    if random.below(2) == 0 {
        let size = 1 + random.below(3);
        let output_len = 8 * (size + 1);
        let header = SHAKE256 | (size as u32) << 8 | random.pick(&[0, PRF]);
        let mut parts = cut(2 * output_len + ADDRESS_BYTES, most_parts, random);
        parts.insert(0, 2);
        return Request { header, parts, repetitions, output_len };
    }

    let code = 1 + random.below(9) as u32;
    let flags = random.pick(&[0, 0, FROM_STATE, TO_STATE, FROM_STATE | TO_STATE]);
    let mut len = if flags & FROM_STATE != 0 { STATE_BYTES } else { 0 };
    let output_len = if flags & TO_STATE != 0 {
        len += oracle::rate(code) * (random.below(3) + usize::from(len == 0));
        STATE_BYTES
    } else {
        len += random.pick(&[0, 1, 64, 64, 333, 2500]);
        oracle::output_len(code, random.pick(&[1, 5, 16, 64, 201]))
    };
    Request { header: code | flags, parts: cut(len, most_parts, random), repetitions, output_len }
}

fn add(workload: &mut Workload, request: &Request, random: &mut Random) {
    let repetitions = request.repetitions;
    let mut messages = vec![Vec::new(); repetitions];
    let mut descriptors = Vec::new();
    let mut sources = Vec::new();
    for (part, &len) in request.parts.iter().enumerate() {
        let is_steps = part == 0 && request.is_hash_chain();
        let advances = random.below(3) > 0;
        let stride = if advances { len } else { 0 };
        let span = len + stride * (repetitions - 1);
        let mut offset = random.below(128);
        if is_steps {
            // The steps must lie at an even address.
            offset &= !1;
        }
        let source = workload.place(offset, span, random);
        if is_steps {
            for steps in workload.memory.at(source, span).iter_mut().skip(1).step_by(2) {
                *steps = 1 + *steps % 5;
            }
        }
        for (repetition, message) in messages.iter_mut().enumerate() {
            message
                .extend_from_slice(workload.memory.at(source + (repetition * stride) as u64, len));
        }
        // These flags count only with FIRST.
        let ignored = if part == 0 { 0 } else { (random.below(64) as u32) << 6 };
        let control = ignored | if advances { ADVANCES } else { 0 };
        descriptors.push(Descriptor { source, destination: !0, length: len as u32, control });
        sources.push(source..source + span as u64);
    }

    let digest: Vec<u8> = messages.iter().flat_map(|message| request.result(message)).collect();
    let destination = workload.place(random.below(128), digest.len(), random);
    let first = &mut descriptors[0];
    first.destination = destination;
    first.control |= FIRST | request.header | (request.output_len as u32) << 16;
    if repetitions > 1 || random.below(2) == 0 {
        first.control |= REPEATS;
        first.length |= (repetitions as u32) << 16;
    }
    descriptors.last_mut().unwrap().control |= LAST;
    let status = Status::Done;
    workload.messages.push(Message {
        descriptors,
        sources,
        destination,
        digest,
        written: 0,
        status,
    });
}

/// Adds a message with one fault. If the fault that is drawn does not suit the message, a write of
/// its digest fails.
fn add_spoilt(workload: &mut Workload, mut request: Request, random: &mut Random) {
    let is_hash_chain = request.is_hash_chain();
    let has_fixed_length = is_hash_chain || request.header & TO_STATE != 0;
    let wrong_length = if is_hash_chain { Status::BadHashChain } else { Status::BadState };
    let sound = request.header;
    let fault = random.below(10);
    if fault == 0 && workload.order > 4 {
        request.parts.splice(1..1, vec![0; MOST_DESCRIPTORS + 1 - request.parts.len()]);
        request.repetitions = 2;
    }
    add(workload, &request, random);

    let message = workload.messages.last_mut().unwrap();
    let last = message.descriptors.len() - 1;
    let victim = random.below(request.repetitions);
    // The first descriptor that advances and has bytes.
    let advancing = (0..=last)
        .find(|&part| message.descriptors[part].control & ADVANCES != 0 && request.parts[part] > 0);
    let first = &mut message.descriptors[0];
    message.status = match (fault, advancing) {
        (0, _) if last == MOST_DESCRIPTORS => Status::BadControl,
        (1, _) => {
            first.control |= REPEATS;
            first.length &= 0xffff;
            Status::BadControl
        }
        (2, _) if has_fixed_length => {
            first.control += 8 << 16;
            Status::BadControl
        }
        (3, _) if has_fixed_length && request.parts[last] > 1 => {
            message.descriptors[last].length -= 1;
            wrong_length
        }
        (4, _) if is_hash_chain => {
            match random.below(4) {
                0 => first.source += 1,
                1 => first.length += 2,
                2 => first.control -= 1,
                _ => first.control |= FROM_STATE,
            }
            Status::BadHashChain
        }
        (5, _) if sound & (FROM_STATE | TO_STATE | HASH_CHAIN_SIZE | PRF) == 0 => {
            first.control |= PRF;
            Status::BadHashChain
        }
        (6, Some(0)) if is_hash_chain => {
            workload.memory.at(first.source + 2 * victim as u64, 2)[1] = 0;
            message.written = victim * request.output_len;
            Status::BadHashChain
        }
        (7 | 8, Some(part)) => {
            let len = request.parts[part];
            let source = message.descriptors[part].source;
            let byte = source + (victim * len + random.below(len)) as u64;
            workload.memory.unreadable.push(byte..byte + 1);
            // The read of the whole bus word fails.
            let word = byte - byte % workload.config.word_bytes() as u64;
            message.written = word.saturating_sub(source) as usize / len * request.output_len;
            Status::SourceError
        }
        _ => {
            let byte = message.destination + random.below(message.digest.len()) as u64;
            workload.memory.unwritable.push(byte..byte + 1);
            Status::DestinationError
        }
    };
}

/// Adds one such message, if the block and the ring can take it.
pub(crate) fn add_random(workload: &mut Workload, random: &mut Random) {
    let engine = workload.config.engine();
    if !engine.raw_states() || !engine.hash_chains() || workload.order == 0 {
        return;
    }
    let request = random_request(1 << workload.order, random);
    if random.below(3) == 0 {
        add_spoilt(workload, request, random);
    } else {
        add(workload, &request, random);
    }
}

pub(crate) fn each_gives_its_results_or_fails_alone(config: Config) {
    let mut pair = pair(config);
    let mut statuses = HashSet::new();
    for seed in 0..8 {
        let random = &mut Random::new(seed);
        let mut workload = Workload::new(config, 6, random);
        workload.memory.latency = random.pick(&[1, 40]);
        for _ in 0..60 {
            add_random(&mut workload, random);
        }
        statuses.extend(workload.messages.iter().map(|message| message.status as u8));
        traffic::run(&mut pair, workload, traffic::Ending::Idle, random);
    }
    assert_eq!(statuses.len(), 6, "the traffic lacks a status");
}

/// The repetitions before the one that fails are written, and nothing at the lowest addresses is touched.
pub(crate) fn a_repetition_past_the_highest_address_fails(config: Config) {
    let highest = u64::MAX >> (64 - config.address_width());
    let ring = highest - 4095;
    let mut system = System::new(pair(config), Memory::new(ring, 4096, 3));
    system.start(ring, 1).unwrap();
    let digests = oracle::digest(SHA3_256, 0, &[0; 110]).repeat(3);
    let cases = [
        (highest - 299, ring + 64, 3, Status::Done),
        (highest - 299, ring + 64, 4, Status::BadAddress),
        (highest - 398, ring + 64, 300, Status::BadAddress),
        (ring + 1000, highest - 95, 3, Status::Done),
        (ring + 1000, highest - 95, 4, Status::BadAddress),
    ];
    for (tail, (source, destination, repetitions, status)) in (1..).zip(cases) {
        let control = 32 << 16 | FIRST | REPEATS | ADVANCES | SHA3_256;
        let first = Descriptor { source, destination, length: repetitions << 16 | 100, control };
        let last = Descriptor { source: ring + 3000, destination: 0, length: 10, control: LAST };
        system.memory.bytes.fill(0);
        system.memory.at(ring, 64).copy_from_slice(&[first.to_bytes(), last.to_bytes()].concat());
        system.write(map::TAIL, 2 * tail).unwrap();
        system.wait_for(map::IDLE, 100_000).unwrap();
        assert_eq!(status_of(&mut system.memory, ring + 32), status as u8, "{first:x?}");
        assert_eq!(system.memory.at(destination, 96), digests, "{first:x?}");
        assert_eq!(system.memory.at(ring + 160, 32), [0; 32], "{first:x?}");
    }
}

/// Three descriptors whose layout and timing are fixed: `random` chooses only the hashed bytes.
/// Their results are not checked.
pub(crate) fn add_state_and_hash_chains(workload: &mut Workload, random: &mut Random) {
    const CHAINS: usize = 40;
    let destination = workload.place(5, STATE_BYTES + 16 * CHAINS, random);
    let mut descriptor = |len: usize, control: u32| {
        let source = workload.place(2, len, random);
        Descriptor { source, destination, length: len as u32, control }
    };
    let state_control = (STATE_BYTES as u32) << 16 | FROM_STATE | TO_STATE | SHAKE256;
    let state = descriptor(STATE_BYTES + 136, FIRST | LAST | state_control);
    let mut steps = descriptor(2, FIRST | REPEATS | 16 << 16 | 1 << 8 | PRF | SHAKE256);
    let mut chains = descriptor(64 * CHAINS, ADVANCES | LAST);

    steps.destination += STATE_BYTES as u64;
    steps.length |= (CHAINS as u32) << 16;
    chains.length = 64;
    workload.memory.at(steps.source, 2).copy_from_slice(&[0, 3]);
    for descriptors in [vec![state], vec![steps, chains]] {
        workload.messages.push(Message {
            descriptors,
            sources: Vec::new(),
            destination,
            digest: Vec::new(),
            written: 0,
            status: Status::Done,
        });
    }
}
