//! Random requests, sound and not, with stalls and resets.

use crate::oracle::Oracle;
use crate::{Pair, without_stalls};
use proptest::prelude::*;
use proptest::test_runner::{self, RngSeed, TestRunner};
use proptest::{collection::vec, sample::select};
use sha3pipe_model::Pipeline;
use sha3pipe_model::aesha3::Operation::{self, *};
use sha3pipe_model::aesha3::{Cause, Config, Inputs};
use sha3pipe_model::internal::{Packet, exchange};
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Plain,
    /// After whole lanes, a beat without bytes.
    EmptyBeat,
    /// After whole lanes, a last beat whose `tkeep` has a gap.
    Gap,
    /// After whole lanes, a partial beat that is not the last.
    EarlyPartial,
}

#[derive(Clone, Debug)]
struct Request {
    operation: Operation,
    size: u8,
    bytes: Vec<u8>,
    ending: Ending,
}

/// Requests, then cycles of noise on every input, then a reset in the midst of whatever that began.
#[derive(Clone, Debug)]
struct Run {
    requests: Vec<Request>,
    /// In how many cycles of eight each port is held up.
    input_stalls: u64,
    output_stalls: u64,
    noise: usize,
    seed: u64,
}

fn request(config: Config) -> impl Strategy<Value = Request> {
    let sizes = move |operation| {
        let known = (0..4).filter(move |&size| size == 0 || config.has(operation, size));
        select(known.map(|size| (operation, size)).collect::<Vec<_>>())
    };
    let all = vec![Wipe, AesKey, Encrypt, Decrypt, Ctr, Hash, HmacKey, Hmac];
    let command = prop_oneof![
        3 => sizes(AesKey),
        6 => select(vec![(Encrypt, 0), (Decrypt, 0), (Ctr, 0)]),
        3 => sizes(Hash),
        1 => sizes(HmacKey),
        2 => sizes(Hmac),
        1 => (select(all), 0..4u8),
    ];
    let ending = prop_oneof![
        12 => Just(Ending::Plain),
        4 => Just(Ending::EmptyBeat),
        1 => select(vec![Ending::Gap, Ending::EarlyPartial]),
    ];
    (command, ending).prop_flat_map(move |((operation, size), ending)| {
        let width = config.lane_bytes();
        let rate = config.rate(size);
        let usual = match operation {
            AesKey => Just(16 + 8 * usize::from(size)).boxed(),
            Encrypt | Decrypt => (0..3 * width).prop_map(|blocks| 16 * blocks).boxed(),
            Ctr => (0..400usize).boxed(),
            _ => (0..3usize, 0..5usize)
                .prop_map(move |(blocks, extra)| (blocks * rate + extra).saturating_sub(2))
                .boxed(),
        };
        let others = if matches!(operation, Hash | HmacKey | Hmac) { 8 } else { 1 };
        // Runs of ones make a counter carry, and wrap.
        let lens =
            (prop_oneof![8 => usual, others => 0..2 * rate], prop_oneof![Just(0), 0..17usize]);
        lens.prop_flat_map(move |(len, ones)| {
            let len = if ending == Ending::Plain { len } else { len - len % width };
            vec(any::<u8>(), len).prop_map(move |mut bytes| {
                for byte in bytes.iter_mut().take(16).rev().take(ones) {
                    *byte = 0xff;
                }
                Request { operation, size, bytes, ending }
            })
        })
    })
}

fn packet(config: Config, Request { operation, size, bytes, ending }: &Request) -> Packet {
    let mut packet = Packet::new(config, *operation, *size, bytes);
    if *ending != Ending::Plain {
        packet.beats.retain(|&(_, keep)| keep != 0);
    }
    packet.beats.extend(match ending {
        Ending::Plain => &[][..],
        Ending::EmptyBeat => &[(0, 0)],
        Ending::Gap => &[(0, 2)],
        Ending::EarlyPartial => &[(0, 1), (0, 1)],
    });
    // Bytes that do not count must not matter.
    for (data, keep) in &mut packet.beats {
        *data |= u64::MAX.unbounded_shl(8 * keep.trailing_ones());
    }
    packet
}

fn run(pair: &mut Pair, run: &Run) -> Result<(), TestCaseError> {
    let config = *pair.config();
    let mut oracle = Oracle::default();
    let mut state = run.seed;
    let mut random = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        state ^ state >> 33
    };
    let mut hmac_size = None;
    let mut requests = run.requests.clone();
    for Request { operation, size, bytes, .. } in &mut requests {
        // Most HMAC requests get the size of the latest key. With random sizes, three in four would
        // be refused.
        match operation {
            HmacKey => hmac_size = Some(*size),
            Hmac if bytes.len() % 7 != 6 => *size = hmac_size.unwrap_or(*size),
            _ => {}
        }
    }
    let packets: Vec<_> = requests.iter().map(|request| packet(config, request)).collect();
    let willing = || (random() % 8 >= run.input_stalls, random() % 8 >= run.output_stalls);
    let replies = exchange(pair, &packets, willing)?;
    for (request, reply) in requests.iter().zip(replies) {
        let Request { operation, size, .. } = *request;
        let flawed = matches!(request.ending, Ending::Gap | Ending::EarlyPartial);
        let command = format!("{operation:?} in size {size}");
        match oracle.answer(config, operation, size, &request.bytes, flawed) {
            Ok(due) => {
                prop_assert_eq!(reply.cause, 0, "{}", command);
                prop_assert_eq!(reply.bytes, due, "{}", command);
            }
            Err(cause) => prop_assert_eq!(reply.cause, cause as u8, "{}", command),
        }
    }
    // The noise also sets bits beyond the base's narrow ports, which must be ignored.
    for _ in 0..run.noise {
        let tuser = (1 + random() % 8) as u8;
        let bytes = random().to_le_bytes();
        let mut inputs = Inputs::beat(tuser, &bytes, random() % 16 == 0);
        inputs.s_axis_tvalid = random() % 4 > 0;
        inputs.m_axis_tready = random() % 2 == 0;
        if random() % 64 == 0 {
            inputs.s_axis_tkeep = random() as u8;
        }
        pair.tick(&inputs)?;
    }
    pair.tick(&Inputs::default())?;
    Ok(())
}

/// The smallest run that fails, if any does.
pub(crate) fn check(pair: Pair) -> Result<(), String> {
    check_cases(pair, 150)
}

pub(crate) fn check_cases(pair: Pair, cases: u32) -> Result<(), String> {
    let stalls = || prop_oneof![Just(0), 0..8u64];
    let requests = vec(request(*pair.config()), 1..24);
    let fields = (requests, stalls(), stalls(), 0..300usize, any::<u64>());
    let runs = fields.prop_map(|(requests, input_stalls, output_stalls, noise, seed)| Run {
        requests,
        input_stalls,
        output_stalls,
        noise,
        seed,
    });
    let settings = test_runner::Config {
        cases,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    };
    let pair = RefCell::new(pair);
    let outcome = TestRunner::new(settings).run(&runs, |case| {
        let pair = &mut *pair.borrow_mut();
        let outcome = run(pair, &case);
        if outcome.is_err() {
            // The model and the RTL now differ, so reset both for the next case. They may still
            // differ in this cycle.
            _ = pair.tick(&Inputs::default());
        }
        outcome
    });
    outcome.map_err(|failure| failure.to_string())
}

/// Tries all 64 commands, and then the keyed ones after a wipe.
pub(crate) fn every_command(mut pair: Pair) {
    let config = *pair.config();
    let known: &[u8] = match (config.lane_bytes(), config.extras()) {
        (2, _) => &[1, 2, 3, 4, 6],
        (_, false) => &[1, 2, 3, 4, 6, 0x16, 0x26, 0x36],
        (_, true) => &[
            1, 2, 0x12, 0x22, 3, 4, 5, 6, 0x16, 0x26, 0x36, 7, 0x17, 0x27, 0x37, 8, 0x18, 0x28,
            0x38,
        ],
    };
    let mut cause = |command: u8| {
        let packet = Packet { command, ..Packet::new(config, Wipe, 0, &[7; 16]) };
        without_stalls(&mut pair, &[packet])[0].cause
    };
    for command in 0..64 {
        assert_eq!(
            cause(command) != Cause::Unknown as u8,
            known.contains(&command),
            "{command:#x}"
        );
    }
    let keyed = [(AesKey, Encrypt), (AesKey, Decrypt), (AesKey, Ctr), (HmacKey, Hmac)];
    for (key, operation) in keyed.into_iter().filter(|&(_, operation)| config.has(operation, 0)) {
        let causes = [key, operation, Wipe, operation].map(|operation| cause(operation as u8));
        assert_eq!(causes, [0, 0, 0, Cause::NoKey as u8], "{operation:?}");
    }
}

/// Each operation with each length up to just over the longest block.
pub(crate) fn every_length(mut pair: Pair) {
    for len in 0..150 {
        let size = len % 4;
        let commands = [
            (Encrypt, 0),
            (Decrypt, 0),
            (Ctr, 0),
            (Hash, 0),
            (Hash, size),
            (HmacKey, size),
            (Hmac, size),
            (AesKey, size),
        ];
        let request = |operation, size, len| Request {
            operation,
            size,
            bytes: (0..len).collect(),
            ending: Ending::Plain,
        };
        let mut requests = vec![request(AesKey, 0, 16)];
        for (operation, size) in commands {
            requests.push(request(operation, size, len));
        }
        let case = Run { requests, input_stalls: 0, output_stalls: 0, noise: 0, seed: 0 };
        run(&mut pair, &case).unwrap();
    }
}
