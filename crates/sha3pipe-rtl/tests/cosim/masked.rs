//! `sha3pipe_masked`: the engine's tests through a host that splits and adds the shares, and what
//! only a masked core must do.

use crate::{builder, oracle, traffic, vectors};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sha3pipe::Algorithm::{self, Sha3_256, Sha3_512, Shake128};
use sha3pipe::engine::Engine;
use sha3pipe_model::internal::Host;
use sha3pipe_model::masked::{Config, Inputs, Model, Outputs};
use sha3pipe_model::{self as engine, Driver, Fault, Lockstep, Pipeline, tuser};
use sha3pipe_rtl::Rtl;
use std::iter::zip;

const FILE_LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../hw/masked/masked.f");

type Pair = Lockstep<Model, Rtl<Config>>;

fn rtl() -> Rtl<Config> {
    builder(FILE_LIST).build(Config::default()).unwrap_or_else(|error| panic!("{error}"))
}

fn pair() -> Pair {
    Lockstep::new(Model::default(), rtl())
}

fn host() -> Host<Pair> {
    Host::new(pair()).unwrap()
}

fn digest_of(algorithm: Algorithm, message: &[u8], len: usize) -> Vec<u8> {
    oracle::digest(tuser::function(algorithm).unwrap(), len, message)
}

/// Gives the core a seed, and waits until it has warmed up.
fn seed(core: &mut impl Pipeline<Config>, words: [u32; 3]) {
    for word in words {
        while !core.tick(&Inputs::entropy(word)).unwrap().entropy_ready_o {}
    }
    while !core.tick(&Inputs::idle()).unwrap().entropy_ready_o {}
}

/// Holds up each stream in a quarter of the cycles.
struct Stalling<P> {
    pipeline: P,
    rng: TestRng,
}

impl<P: Pipeline> Pipeline for Stalling<P> {
    fn config(&self) -> &engine::Config {
        self.pipeline.config()
    }

    fn tick(&mut self, inputs: &engine::Inputs) -> Result<engine::Outputs, Fault> {
        let sends = self.rng.random_ratio(3, 4);
        let receives = self.rng.random_ratio(3, 4);
        let mut inputs = inputs.clone();
        inputs.s_axis_tvalid &= sends;
        inputs.m_axis_tready &= receives;
        let mut outputs = self.pipeline.tick(&inputs)?;
        outputs.s_axis_tready &= sends;
        outputs.m_axis_tvalid &= receives;
        Ok(outputs)
    }
}

#[test]
fn nist_vectors_pass_with_random_sharings_and_stalls() {
    let rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let mut core = Stalling { pipeline: host().restless(), rng };
    vectors::check_cshake_and_kmac(&mut core, "sha3pipe_masked");
    vectors::check_sha3_and_shake(core, "sha3pipe_masked");
}

#[test]
fn random_traffic_gets_the_right_results() {
    traffic::check(host().restless()).unwrap_or_else(|failure| panic!("{failure}"));
}

/// The cycles for `count` messages that take turns, a block at a time.
fn interleaved(algorithm: Algorithm, count: usize, blocks: usize) -> u64 {
    let message = vec![7; blocks * algorithm.rate() - 1];
    let len = algorithm.default_output_len();
    let mut driver = Driver::new(host());
    let contexts: Vec<_> = (0..count).map(|_| driver.open(algorithm, len).unwrap()).collect();
    let inputs: Vec<_> = contexts.iter().map(|&context| (context, &message[..])).collect();
    driver.absorb(&inputs).unwrap();
    for context in contexts {
        let mut digest = vec![0; len];
        driver.finish(&mut [(context, &mut digest[..])]).unwrap();
        assert_eq!(digest, digest_of(algorithm, &message, len));
    }
    driver.cycles()
}

/// The cycles for `count` messages of one block, under one `tid`.
fn in_turn(algorithm: Algorithm, count: usize, output_len: usize) -> u64 {
    let message = vec![7; algorithm.rate() - 1];
    let mut driver = Driver::new(host());
    let digests = driver.hash_in_turn(algorithm, output_len, &vec![&message; count]).unwrap();
    assert_eq!(digests, vec![digest_of(algorithm, &message, output_len); count]);
    driver.cycles()
}

/// A round has two cycles, so a block takes 48, for one message or for two. A result takes one more
/// pass: 50 cycles for a block of output, or for two messages of one block.
#[test]
fn a_second_message_costs_no_time() {
    for algorithm in [Sha3_256, Sha3_512, Shake128] {
        for count in [1, 2] {
            let further = interleaved(algorithm, count, 24) - interleaved(algorithm, count, 4);
            assert_eq!(further, 20 * 48, "{count} of {algorithm}");
        }
        let len = algorithm.default_output_len();
        let further = in_turn(algorithm, 24, len) - in_turn(algorithm, 4, len);
        assert_eq!(further, 20 * 25, "{algorithm} under one tid");
    }
    assert_eq!(in_turn(Shake128, 1, 24 * 168) - in_turn(Shake128, 1, 4 * 168), 20 * 50);
}

#[test]
fn no_beat_is_taken_before_a_whole_seed() {
    let core = &mut pair();
    let refuses = |core: &mut Pair| {
        let beat = Inputs::beat(0, 0, b"abc", 1, true);
        (0..100).all(|_| {
            let outputs = core.tick(&beat).unwrap();
            !outputs.s_axis_tready && !outputs.m_axis_tvalid
        })
    };
    for _ in 0..2 {
        for word in 1..=3 {
            assert!(refuses(core), "before word {word}");
            assert!(core.tick(&Inputs::entropy(word)).unwrap().entropy_ready_o);
        }
        assert!(!refuses(core));
        core.tick(&Inputs::default()).unwrap();
    }
}

/// The beats of SHA3-256 of "abc", sent with a mask of zero. `adjust` changes each cycle's inputs.
fn shares_of_abc(core: &mut Pair, adjust: impl Fn(&mut Inputs)) -> Vec<Outputs> {
    let mut tick = |mut inputs| {
        adjust(&mut inputs);
        core.tick(&inputs).unwrap()
    };
    assert!(tick(Inputs::beat(0, 0, b"abc", 0, true)).s_axis_tready);
    let outputs = (0..100).map(|_| tick(Inputs::idle()));
    let beats: Vec<_> = outputs.filter(|outputs| outputs.m_axis_tvalid).collect();
    let lanes = beats.iter().map(|beat| beat.m_axis_tdata ^ beat.m_axis_tmask);
    let digest: Vec<_> = lanes.flat_map(u64::to_le_bytes).collect();
    assert_eq!(digest, digest_of(Sha3_256, b"abc", 32));
    beats
}

#[test]
fn each_word_of_a_seed_and_each_message_changes_the_shares() {
    let mut masks = Vec::new();
    for words in [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1 << 31]] {
        let core = &mut pair();
        seed(core, words);
        for _ in 0..2 {
            let beats = shares_of_abc(core, |_| ());
            masks.extend(beats.iter().map(|beat| beat.m_axis_tmask));
        }
    }
    for (number, mask) in masks.iter().enumerate() {
        assert!(*mask != 0 && !masks[..number].contains(mask), "{masks:x?}");
    }
}

#[test]
fn a_source_that_always_offers_entropy_stops_no_message() {
    let core = &mut pair();
    seed(core, [1, 2, 3]);
    for _ in 0..10 {
        shares_of_abc(core, |inputs| inputs.entropy_valid_i = true);
    }
}

/// Leaves open, ended and squeezing messages in the core. Both shares of each beat depend on
/// `secret`. Returns all the outputs but the data.
fn work(core: &mut Rtl<Config>, cycles: usize, secret: u8) -> Vec<Outputs> {
    let user = tuser::function(Shake128).unwrap() | tuser::output_len(400);
    let mask = u64::from_le_bytes([secret; 8]);
    let mut beats_sent = 0;
    let mut timing = Vec::new();
    for cycle in 0..cycles {
        let tid = beats_sent / 5 % 2;
        let is_last = beats_sent % 47 == 46;
        let mut inputs = Inputs::beat(tid, user, &[0xff; 8], mask, is_last);
        // This makes the message depend on the secret too, and not only its sharing.
        inputs.s_axis_tdata ^= mask << 1;
        // Later results stay in the core.
        inputs.m_axis_tready = cycle < 300;
        let mut outputs = core.tick(&inputs).unwrap();
        beats_sent += u8::from(outputs.s_axis_tready);
        outputs.m_axis_tdata = 0;
        outputs.m_axis_tmask = 0;
        timing.push(outputs);
    }
    timing
}

/// What some work and then a reset or an erase did to a simulation.
struct Run {
    timing: Vec<Outputs>,
    /// The bits in which the simulation's variables differ from those of a new one.
    after_work: Vec<u8>,
    after_clearing: Vec<u8>,
}

fn work_and_clear(words: [u32; 3], secret: u8, cycles: usize, clear: &Inputs) -> Run {
    let mut core = rtl();
    let fresh = core.variables();
    // Two simulations differ in their pointers, which never change. So only changes are compared.
    let changes = |core: &Rtl<Config>| -> Vec<u8> {
        zip(core.variables(), &fresh).map(|(new, old)| new ^ old).collect()
    };
    seed(&mut core, words);
    let timing = work(&mut core, cycles, secret);
    let after_work = changes(&core);
    core.tick(clear).unwrap();
    // Verilator keeps copies of a register's last value, which one more cycle replaces.
    core.tick(&Inputs::idle()).unwrap();
    Run { timing, after_work, after_clearing: changes(&core) }
}

/// Runs that differ only in their secrets must keep the same time, and end alike in every variable.
fn assert_clears(clear: &Inputs, [one_seed, other_seed]: [[u32; 3]; 2]) {
    for cycles in [1, 5, 40, 333, 1000] {
        let one = work_and_clear(one_seed, 0x35, cycles, clear);
        let other = work_and_clear(other_seed, 0xca, cycles, clear);
        assert!(one.timing == other.timing, "the timing differs within {cycles} cycles");
        assert!(one.after_work != other.after_work, "the test cannot see the secrets");
        assert!(
            one.after_clearing == other.after_clearing,
            "a trace is left after {cycles} cycles"
        );
    }
}

#[test]
fn a_reset_leaves_no_trace_of_a_share_or_the_seed() {
    assert_clears(&Inputs::default(), [[1, 2, 3], [4, 5, 6]]);
}

#[test]
fn an_erase_leaves_no_trace_of_a_share() {
    let mut erase = Inputs::idle();
    erase.erase_i = true;
    assert_clears(&erase, [[1, 2, 3]; 2]);
}
