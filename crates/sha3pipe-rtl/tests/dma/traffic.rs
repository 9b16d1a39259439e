//! Runs workloads as a driver would, and checks every access to memory.

use crate::oracle::{SHA3_256, SHAKE128};
use crate::random::Random;
use crate::workload::{STATUS_OFFSET, Workload, part, status_of};
use crate::{Pair, features, pair};
use sha3pipe_model::dma::host::{Status, System, map};
use sha3pipe_model::dma::{Config, Inputs, Outputs};
use sha3pipe_model::{Fault, Pipeline};
use std::collections::HashSet;

const PATIENCE: u64 = 2_000_000;

/// Fails at a read of a word that it has not been told of, or across a 4 KiB edge.
pub(crate) struct Watched<'a> {
    pair: &'a mut Pair,
    readable: HashSet<u64>,
}

impl Watched<'_> {
    fn allow(&mut self, address: u64, len: u64) {
        let width = self.pair.config().word_bytes() as u64;
        self.readable.extend((0..len).map(|byte| (address + byte) / width));
    }
}

impl Pipeline<Config> for Watched<'_> {
    fn config(&self) -> &Config {
        self.pair.config()
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        let outputs = self.pair.tick(inputs)?;
        if outputs.m_axi_arvalid {
            let address = outputs.m_axi_araddr;
            let width = self.config().word_bytes() as u64;
            let words = address / width..=address / width + u64::from(outputs.m_axi_arlen);
            assert_eq!(address / 4096, words.end() * width / 4096, "a burst crosses 4 KiB");
            assert!(words.into_iter().all(|word| self.readable.contains(&word)), "{address:#x}");
        }
        Ok(outputs)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Idle,
    StopAfter(u64),
    ResetAfter(u64),
}

/// Leaves the block stopped. Memory must then hold what it held, but for digests and statuses.
pub(crate) fn run(pair: &mut Pair, mut workload: Workload, ending: Ending, random: &mut Random) {
    let mut expected = workload.memory.bytes.clone();
    let base = workload.memory.base;
    let watched = Watched { pair, readable: HashSet::new() };
    let mut system = System::new(watched, std::mem::take(&mut workload.memory));
    system.start(workload.ring, workload.order).unwrap();

    let limit = match ending {
        Ending::Idle => u64::MAX,
        Ending::StopAfter(cycles) | Ending::ResetAfter(cycles) => system.cycles + cycles,
    };
    // The number of each submitted message's last descriptor.
    let mut lasts: Vec<usize> = Vec::new();
    let mut tail = 0;
    let mut head = 0;
    let mut finished = 0;
    let most_at_once = random.pick(&[1, 5, usize::MAX, usize::MAX]);
    while finished < workload.messages.len() && system.cycles < limit {
        let old_tail = tail;
        for message in workload.messages[lasts.len()..].iter().take(most_at_once) {
            if tail + message.descriptors.len() - head > 1 << workload.order {
                break;
            }
            for descriptor in &message.descriptors {
                let slot = workload.slot(tail);
                let bytes = descriptor.to_bytes();
                system.memory.at(slot, STATUS_OFFSET + 1).copy_from_slice(&bytes[..=STATUS_OFFSET]);
                expected[(slot - base) as usize..][..=STATUS_OFFSET]
                    .copy_from_slice(&bytes[..=STATUS_OFFSET]);
                system.dma.allow(slot, STATUS_OFFSET as u64);
                tail += 1;
            }
            let unread =
                [Status::BadFraming, Status::BadControl, Status::BadAddress, Status::LeftOut];
            if !unread.contains(&message.status) {
                for source in &message.sources {
                    system.dma.allow(source.start, source.end - source.start);
                }
            }
            lasts.push(tail - 1);
        }
        if tail == old_tail {
            system.tick(Inputs::idle()).unwrap();
        } else {
            system.write(map::TAIL, tail as u32 & 0xffff).unwrap();
        }
        while finished < lasts.len() && has_ended(&mut system, &workload, finished, lasts[finished])
        {
            let status = (workload.slot(lasts[finished]) - base) as usize + STATUS_OFFSET;
            expected[status] = system.memory.bytes[status];
            head = lasts[finished] + 1;
            finished += 1;
        }
        assert!(system.cycles < PATIENCE, "message {finished} has no status");
    }

    match ending {
        Ending::Idle => {
            system.wait_for(map::IDLE, 10).unwrap();
            assert!(system.memory.is_quiet());
            system.write(map::CONTROL, map::STOP).unwrap();
        }
        Ending::StopAfter(_) => system.write(map::CONTROL, map::STOP).unwrap(),
        Ending::ResetAfter(_) => _ = system.tick(Inputs::default()).unwrap(),
    }
    system.wait_for(map::STOPPED, PATIENCE).unwrap();
    assert!(system.memory.is_quiet(), "a burst is still open");

    for (number, (message, &last)) in workload.messages.iter().zip(&lasts).enumerate() {
        let has_ended = number < finished || has_ended(&mut system, &workload, number, last);
        if number >= finished {
            let status = (workload.slot(last) - base) as usize + STATUS_OFFSET;
            expected[status] = system.memory.bytes[status];
        }
        // A digest that was cut short or refused may be there in part.
        let places = (message.destination - base) as usize..;
        for (at, (place, &byte)) in places.zip(&message.digest).enumerate() {
            let is_due = message.status == Status::Done || at < message.written;
            let may_be_there = is_due || message.status == Status::DestinationError;
            let must_be_there = has_ended && is_due;
            if must_be_there || (may_be_there && system.memory.bytes[place] == byte) {
                expected[place] = byte;
            }
        }
    }
    let wrong = system.memory.bytes.iter().zip(&expected).position(|(found, right)| found != right);
    assert_eq!(wrong, None, "this byte of memory is wrong");
}

/// A status must be the right one, and must come after its digest.
fn has_ended(
    system: &mut System<Watched>,
    workload: &Workload,
    number: usize,
    last: usize,
) -> bool {
    let message = &workload.messages[number];
    let status = status_of(&mut system.memory, workload.slot(last));
    assert!(status == 0 || status == message.status as u8, "message {number} has status {status}");
    if status == Status::Done as u8 {
        let found = system.memory.at(message.destination, message.digest.len());
        assert_eq!(found, message.digest, "message {number}");
    }
    status != 0
}

fn random_workload(config: Config, messages: usize, random: &mut Random) -> Workload {
    let mut workload = Workload::new(config, random.pick(&[0, 1, 3, 5, 9]), random);
    workload.memory.latency = random.pick(&[1, 2, 40, 150]);
    if random.below(4) > 0 {
        workload.memory.pauses = std::array::from_fn(|_| random.pick(&[0, 0, 30, 85]));
    }
    for _ in 0..messages {
        workload.add_random(random);
        if random.below(4) == 0 {
            workload.spoil(random);
        }
        if random.below(3) == 0 {
            features::add_random(&mut workload, random);
        }
    }
    workload
}

pub(crate) fn random_rings_give_digests_and_touch_nothing_else(config: Config) {
    let mut pair = pair(config);
    let mut statuses = HashSet::new();
    let cases = std::env::var("PROPTEST_CASES").map_or(16, |cases| cases.parse().unwrap());
    for seed in 0..cases {
        let random = &mut Random::new(seed);
        let workload = random_workload(config, 40, random);
        statuses.extend(workload.messages.iter().map(|message| message.status as u8));
        run(&mut pair, workload, Ending::Idle, random);
    }
    let engine = config.engine();
    let due = if engine.raw_states() && engine.hash_chains() { 8 } else { 7 };
    assert_eq!(statuses.len(), due, "the traffic lacks a status");
}

pub(crate) fn every_alignment_of_source_and_destination_works(config: Config) {
    let width = config.word_bytes();
    let random = &mut Random::new(0);
    let mut workload = Workload::new(config, 9, random);
    // Each place in a word meets each place in a beat.
    for offset in 0..width {
        for filled in 0..width {
            let first = part(random.below(width), filled);
            let second = part(offset, random.below(width + 2));
            workload.add(SHAKE128, &[first, second], part(offset, 1 + filled), random);
        }
    }
    run(&mut pair(config), workload, Ending::Idle, random);
}

pub(crate) fn a_slow_memory_fills_every_queue_and_loses_nothing(config: Config) {
    let mut pair = pair(config);
    let random = &mut Random::new(0);
    for (latency, pauses) in [(3000, [0; 5]), (1, [0, 0, 0, 0, 98])] {
        let mut workload = Workload::new(config, 9, random);
        workload.memory.latency = latency;
        workload.memory.pauses = pauses;
        let long_source = part(1, 400 * config.word_bytes());
        let long_output = part(3, 0xffff / latency.min(8) as usize);
        workload.add(SHAKE128, &[long_source], long_output, random);
        for _ in 0..config.descriptors().min(400) {
            workload.add(SHA3_256, &[part(0, random.below(2))], part(0, 32), random);
        }
        run(&mut pair, workload, Ending::Idle, random);
    }
}

pub(crate) fn a_stop_or_reset_at_a_random_time_leaves_a_working_block(config: Config) {
    let mut pair = pair(config);
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let cycles = random.below(40 * seed as usize + 1) as u64;
        let ending =
            if seed % 4 == 0 { Ending::ResetAfter(cycles) } else { Ending::StopAfter(cycles) };
        run(&mut pair, random_workload(config, 20, random), ending, random);
    }
    let random = &mut Random::new(0);
    run(&mut pair, random_workload(config, 20, random), Ending::Idle, random);
}

pub(crate) fn check_briefly(pair: &mut Pair) {
    for (seed, ending) in [(1, Ending::StopAfter(500)), (2, Ending::Idle), (3, Ending::Idle)] {
        let random = &mut Random::new(seed);
        run(pair, random_workload(*pair.config(), 30, random), ending, random);
    }
}
