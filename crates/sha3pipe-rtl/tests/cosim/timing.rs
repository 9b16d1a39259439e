//! Cycle counts at the RTL's ports, against arithmetic on the design.

use crate::{EVERY_FEATURE, Pair, oracle, pair};
use sha3pipe::Algorithm::{self, Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake128};
use sha3pipe::engine::Engine;
use sha3pipe_model::{Driver, Inputs, Pipeline, tuser};

const SHA3: [Algorithm; 4] = [Sha3_224, Sha3_256, Sha3_384, Sha3_512];

fn expected(algorithm: Algorithm, message: &[u8], len: usize) -> Vec<u8> {
    oracle::digest(tuser::function(algorithm).unwrap(), len, message)
}

fn messages(algorithm: Algorithm, count: usize, blocks: usize) -> Vec<Vec<u8>> {
    (0..count).map(|number| vec![number as u8; blocks * algorithm.rate() - 1]).collect()
}

fn idle(pair: &mut Pair, cycles: usize) {
    for _ in 0..cycles {
        pair.tick(&Inputs::idle()).unwrap();
    }
}

/// The cycles that `count` messages take under one `tid`.
fn in_turn(driver: &mut Driver<Pair>, algorithm: Algorithm, count: usize, blocks: usize) -> u64 {
    let messages = messages(algorithm, count, blocks);
    let len = algorithm.default_output_len();
    let before = driver.cycles();
    let digests = driver.hash_in_turn(algorithm, len, &messages).unwrap();
    assert!(messages.iter().map(|message| expected(algorithm, message, len)).eq(digests));
    driver.cycles() - before
}

/// The cycles that twelve interleaved messages take, of 100 blocks for each stage.
fn interleaved(driver: &mut Driver<Pair>, algorithm: Algorithm) -> u64 {
    let blocks = 100 * driver.pipeline().config().stages();
    let messages = messages(algorithm, 12, blocks);
    let len = algorithm.default_output_len();
    let before = driver.cycles();
    let mut inputs = Vec::new();
    for message in &messages {
        inputs.push((driver.open(algorithm, len).unwrap(), &message[..]));
    }
    driver.absorb(&inputs).unwrap();
    let mut digests = vec![vec![0; len]; messages.len()];
    let mut outputs = Vec::new();
    for (&(context, _), digest) in inputs.iter().zip(&mut digests) {
        outputs.push((context, &mut digest[..]));
    }
    driver.finish(&mut outputs).unwrap();
    assert!(messages.iter().map(|message| expected(algorithm, message, len)).eq(digests));
    driver.cycles() - before
}

/// Each further block of a lone message takes 24 cycles.
pub(crate) fn one_message(config: &str) {
    let driver = &mut Driver::new(pair(config));
    for algorithm in SHA3.into_iter().chain([Shake128]) {
        let short = in_turn(driver, algorithm, 1, 2);
        let long = in_turn(driver, algorithm, 1, 102);
        assert_eq!(long - short, 2400, "{algorithm}");
    }
}

fn assert_within_3_percent(cycles: u64, ideal: u64, what: &str) {
    assert!((ideal..=ideal * 103 / 100).contains(&cycles), "{what}: {cycles} against {ideal}");
}

pub(crate) fn one_context(config: &str) {
    one_message(config);
    let driver = &mut Driver::new(pair(config));
    for algorithm in SHA3 {
        let cycles = in_turn(driver, algorithm, 1200, 1);
        let ideal = 1200 * 24 / driver.pipeline().config().stages() as u64;
        assert_within_3_percent(cycles, ideal, &format!("{algorithm} under one tid"));
    }
}

pub(crate) fn full_rate(config: &str) {
    one_context(config);
    let driver = &mut Driver::new(pair(config));
    for algorithm in SHA3 {
        let cycles = interleaved(driver, algorithm);
        assert_within_3_percent(cycles, 1200 * 24, &format!("{algorithm} interleaved"));
    }
}

#[test]
fn a_paused_message_delays_no_other() {
    for config in ["6:ring", "6:chain"] {
        let driver = &mut Driver::new(pair(config));
        let alone = interleaved(driver, Sha3_256);
        for _ in 0..4 {
            let paused = driver.open(Sha3_512, 64).unwrap();
            driver.absorb(&[(paused, &[7; 200])]).unwrap();
        }
        in_turn(driver, Sha3_256, 1, 1);
        // Fewer free buffers may move a message from one turn to the next.
        assert!(interleaved(driver, Sha3_256) <= alone + 4);
    }
}

#[test]
fn a_short_message_in_an_idle_engine_takes_at_most_48_cycles() {
    for config in ["1:ring:64:1", "1:ring", "2:ring", "3:ring", "4:chain", "6:ring", "24:ring"] {
        let mut pair = pair(config);
        // The pauses put the message at every point of the timetable.
        for pause in 0..24 {
            assert!(pair.tick(&Inputs::beat(0, 0, b"abc", true)).unwrap().s_axis_tready);
            let mut cycles = 2;
            while !pair.tick(&Inputs::idle()).unwrap().m_axis_tlast {
                cycles += 1;
                assert!(cycles <= 48, "{config}");
            }
            idle(&mut pair, pause);
        }
    }
}

/// One of the pauses makes the next block come just as the state is on its way to the store.
#[test]
fn a_lone_message_resumes_after_a_pause_of_any_length() {
    for config in ["2:ring", "1:ring", "3:chain+hash-chains", "6:ring", "24:ring"] {
        let mut pair = pair(config);
        let message = [7; 400];
        let width = pair.config().data_width() / 8;
        for pause in 0..60 {
            for (number, chunk) in message.chunks(width).enumerate() {
                let beat = Inputs::beat(0, 0, chunk, (number + 1) * width >= message.len());
                while !pair.tick(&beat).unwrap().s_axis_tready {}
                if number == 135 / width {
                    idle(&mut pair, pause);
                }
            }
            let outputs = (0..150).map(|_| pair.tick(&Inputs::idle()).unwrap());
            let digest: Vec<u8> = outputs.flat_map(|beat| beat.bytes().to_vec()).collect();
            assert_eq!(digest, expected(Sha3_256, &message, 32), "{config}, pause of {pause}");
        }
    }
}

#[test]
fn an_endless_message_does_not_keep_the_only_slot() {
    let mut pair = pair("1:ring");
    let mut sent = 0;
    let mut digest = Vec::<u8>::new();
    // The wait for the input to stop, and then for the store's 64 blocks to drain.
    for _ in 0..200 + 1024 + 64 * 24 {
        let beat = match sent {
            100 => Inputs::beat(1, 0, b"abc", true),
            _ => Inputs::beat(0, 0, &[7; 8], false),
        };
        let outputs = pair.tick(&beat).unwrap();
        sent += usize::from(outputs.s_axis_tready);
        digest.extend(outputs.bytes());
    }
    assert_eq!(digest, expected(Sha3_256, b"abc", 32));
}

#[test]
fn a_blocked_output_fills_the_engine_and_loses_nothing() {
    let mut pair = pair("6:ring");
    let mut sent = 0u8;
    let mut received = 0u8;
    for cycle in 0..2000 {
        let mut inputs = Inputs::beat(0, 0, &[sent], true);
        inputs.s_axis_tvalid = sent < 200;
        inputs.m_axis_tready = cycle >= 1000;
        let outputs = pair.tick(&inputs).unwrap();
        assert!(cycle != 999 || !outputs.s_axis_tready);
        sent += u8::from(inputs.s_axis_tvalid && outputs.s_axis_tready);
        if outputs.m_axis_tvalid && inputs.m_axis_tready {
            assert_eq!(outputs.bytes(), expected(Sha3_256, &[received], 32));
            received += 1;
        }
    }
    assert_eq!(received, 200);
}

/// No cycle is lost between the steps of a hash chain, or between two hash chains.
#[test]
fn hash_chains_keep_every_stage_busy() {
    const CHAINS: u64 = 600;
    let mut pair = pair(EVERY_FEATURE);
    let user = tuser::hash_chain(16, 0, 16).unwrap() | tuser::PRF;
    let mut sent = 0;
    let mut received = 0;
    let mut cycles = 0;
    while received < CHAINS {
        let mut inputs = Inputs::beat(0, user, &[sent as u8; 64], true);
        inputs.s_axis_tvalid = sent < CHAINS;
        let outputs = pair.tick(&inputs).unwrap();
        sent += u64::from(inputs.s_axis_tvalid && outputs.s_axis_tready);
        if outputs.m_axis_tvalid {
            assert_eq!(outputs.bytes(), oracle::hash_chain(&[received as u8; 64], true, 0, 16));
            received += 1;
        }
        cycles += 1;
    }
    assert!(cycles < CHAINS * 16 * 4 + 100, "{cycles} cycles");
}
