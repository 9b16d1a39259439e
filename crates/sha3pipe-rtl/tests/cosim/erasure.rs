//! After a reset, no register or memory of the RTL holds anything of a message.

use crate::{
    EVERY_FEATURE, FILE_LIST, FIVE_CONTEXTS, ONE_ROW, SMALLEST_STORE, builder, oracle, pair,
};
use sha3pipe::Algorithm::Shake128;
use sha3pipe_model::internal::power_up;
use sha3pipe_model::{Config, Inputs, Pipeline, Top, tuser};
use sha3pipe_rtl::Rtl;

/// Beat `number` of an endless stream: open, ended and squeezing messages under a few `tid`s, which
/// start from raw states and have hash chains between them if the engine can.
fn beat(config: &Config, number: usize, byte: u8) -> Inputs {
    let width = config.data_width() / 8;
    let mut tids = config.contexts().min(4);
    if config.hash_chains() {
        tids -= 1;
        // The message of a hash chain with the longest values has 96 bytes.
        let sent = number % 23 * width;
        if sent < 96 {
            let user = tuser::hash_chain(32, 0, 3).unwrap();
            let bytes = vec![byte; width.min(96 - sent)];
            return Inputs::beat(tids as u8, user, &bytes, sent + width >= 96);
        }
    }
    let mut user = tuser::function(Shake128).unwrap() | tuser::output_len(400);
    if config.raw_states() {
        user |= tuser::FROM_STATE;
    }
    Inputs::beat((number / 5 % tids) as u8, user, &vec![byte; width], number % 23 == 22)
}

/// Offers the stream for so many cycles, to a receiver that stops after 300.
fn work(pipeline: &mut impl Pipeline, cycles: usize, byte: u8) {
    let config = *pipeline.config();
    let mut number = 0;
    for cycle in 0..cycles {
        let mut inputs = beat(&config, number, byte);
        inputs.m_axis_tready = cycle < 300;
        number += usize::from(pipeline.tick(&inputs).unwrap().s_axis_tready);
    }
}

/// Sends messages made of `byte` for so many cycles, and resets the engine. Returns how its
/// variables then differ from a new engine's, or None if they still show the message.
fn changes_after_reset(mut rtl: Rtl, cycles: usize, byte: u8) -> Option<Vec<u8>> {
    let shows_message = |rtl: &Rtl| rtl.variables().windows(8).any(|lane| lane == [byte; 8]);
    let fresh = rtl.variables();
    work(&mut rtl, cycles, byte);
    assert!(shows_message(&rtl), "the test cannot see the message");
    power_up(&mut rtl).unwrap();
    if shows_message(&rtl) {
        return None;
    }
    // The variables include pointers, which differ between two simulations but never change.
    Some(rtl.variables().iter().zip(fresh).map(|(new, old)| new ^ old).collect())
}

/// Timing does not depend on message bytes. So runs that differ only in them must end alike, which
/// also finds bytes that have been shifted, added or permuted. Returns the cycles of the first run
/// that leaves a trace.
pub(crate) fn find_trace(build: impl Fn() -> Rtl) -> Option<usize> {
    for cycles in [5, 40, 333, 4000] {
        let one = changes_after_reset(build(), cycles, 0x35);
        let other = changes_after_reset(build(), cycles, 0xca);
        if one.is_none() || one != other {
            return Some(cycles);
        }
    }
    None
}

#[test]
fn a_reset_leaves_no_trace_of_a_message() {
    let usual = ["6:ring", "6:chain", "24:ring", "1:ring", "1:ring:64:1"];
    let odd = [EVERY_FEATURE, FIVE_CONTEXTS, SMALLEST_STORE, ONE_ROW];
    for config in usual.into_iter().chain(odd) {
        let build = || builder(FILE_LIST).build(config.parse().unwrap()).unwrap();
        assert_eq!(find_trace(build), None, "{config}, after so many cycles");
    }
}

#[test]
fn a_reset_in_any_cycle_leaves_a_working_engine() {
    for config in [SMALLEST_STORE, "1:ring:64:1"] {
        let pair = &mut pair(config);
        let erase_cycles = pair.config().erase_cycles();
        for cycles in 0..350 {
            work(pair, cycles, 0x35);
            // A second reset, at some point of the erasure.
            pair.tick(&Inputs::default()).unwrap();
            work(pair, cycles % (erase_cycles + 1), 0xca);
            power_up(pair).unwrap();
            assert!(pair.tick(&Inputs::beat(0, 0, b"abc", true)).unwrap().s_axis_tready);
            let outputs = (0..60).map(|_| pair.tick(&Inputs::idle()).unwrap());
            let beats = outputs.filter(|outputs| outputs.m_axis_tvalid);
            let digest: Vec<u8> = beats.flat_map(|beat| beat.bytes().to_vec()).collect();
            assert_eq!(
                digest,
                oracle::digest(oracle::SHA3_256, 0, b"abc"),
                "{config} after {cycles} cycles"
            );
        }
    }
}
