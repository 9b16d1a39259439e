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
    let (config, mut number) = (*pipeline.config(), 0);
    for cycle in 0..cycles {
        let mut inputs = beat(&config, number, byte);
        inputs.m_axis_tready = cycle < 300;
        number += usize::from(pipeline.tick(&inputs).unwrap().s_axis_tready);
    }
}

/// Timing does not depend on message bytes. So runs that differ only in them must end alike, which
/// also finds bytes that have been shifted, added or permuted. Returns how long such a run was.
pub(crate) fn find_trace(build: impl Fn() -> Rtl) -> Option<usize> {
    let holds = |variables: &[u8], byte| variables.windows(8).any(|lane| lane == [byte; 8]);
    [5, 40, 333, 4000].into_iter().find(|&cycles| {
        let [one, other] = [0x35, 0xca].map(|byte| {
            let mut rtl = build();
            let fresh = rtl.variables();
            work(&mut rtl, cycles, byte);
            assert!(holds(&rtl.variables(), byte), "the test cannot see the message");
            power_up(&mut rtl).unwrap();
            // Two simulations differ in their pointers, which stay as they are.
            let changes = std::iter::zip(rtl.variables(), fresh).map(|(new, old)| new ^ old);
            (holds(&rtl.variables(), byte), changes.collect::<Vec<_>>())
        });
        one.0 || other.0 || one != other
    })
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
            assert_eq!(digest, oracle::digest(2, 0, b"abc"), "{config} after {cycles} cycles");
        }
    }
}
