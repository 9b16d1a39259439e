//! One run of the core, from its reset to an erase, that takes every path a share can take.
//!
//! Every message is secret, and each beat has a fresh mask. Only the data differs between
//! simulations, so the first speaks for all in the handshakes.

use crate::simulator::Simulator;
use crate::sponge::{lane_mask, sponge};
use crate::word::{Word, number};
use anyhow::{Result, ensure};
use std::iter::{repeat_with, zip};

struct Message {
    tid: u8,
    tuser: u32,
    /// In lanes.
    rate: usize,
    suffix: u64,
    /// The bytes in its last beat, which is never full.
    tail: usize,
    output_len: usize,
}

const SHA3_256: Message =
    Message { tid: 1, tuser: 2, rate: 17, suffix: 6, tail: 0, output_len: 32 };
const SHA3_512: Message = Message { tid: 0, tuser: 4, rate: 9, suffix: 6, tail: 3, output_len: 64 };
const SHAKE128: Message =
    Message { tid: 1, tuser: 5 | 179 << 16, rate: 21, suffix: 0x1f, tail: 7, output_len: 179 };

#[derive(Clone, Copy, PartialEq)]
enum Then {
    GoesOn,
    Ends,
    Aborts,
}

/// So many beats of a message.
const TURNS: &[(&Message, usize, Then)] = &[
    // A part of a block, which waits in its slot.
    (&SHA3_512, 4, Then::GoesOn),
    // Every lane in and out, and a second block of output.
    (&SHAKE128, 21, Then::Ends),
    // The rest of that block, and one that is absorbed in a last round.
    (&SHA3_512, 5 + 2, Then::Ends),
    // It takes a slot in the pass that drops another message.
    (&SHA3_256, 3, Then::Ends),
    (&SHA3_512, 3, Then::Aborts),
    // It is erased while it is permuted.
    (&SHA3_256, 17, Then::GoesOn),
];
const ABORT: u32 = 1 << 4;
/// A second seed comes so many cycles after the first, and a result waits for it without fresh masks.
const RESEED_AFTER: usize = 100;
const CYCLES_TO_ERASE: usize = 12;
const MOST_CYCLES: usize = 1000;
/// The simulations whose results are checked: some of each group.
const CHECKED: [usize; 4] = [0, 1, Word::SIMULATIONS / 2, Word::SIMULATIONS - 1];

struct Beat {
    message: &'static Message,
    then: Then,
    /// In bytes.
    len: usize,
    /// A word for each bit.
    secret: Vec<Word>,
    mask: Vec<Word>,
}

impl Beat {
    fn offer(&self, simulator: &mut Simulator) {
        let abort = if self.then == Then::Aborts { ABORT } else { 0 };
        simulator.set("s_axis_tdata", zip(&self.secret, &self.mask).map(|(&a, &b)| a ^ b));
        simulator.set("s_axis_tmask", self.mask.iter().copied());
        simulator.set_public("s_axis_tkeep", (1u16 << self.len) - 1);
        simulator.set_public("s_axis_tlast", self.then == Then::Ends);
        simulator.set_public("s_axis_tid", self.message.tid);
        simulator.set_public("s_axis_tuser", self.message.tuser | abort);
    }
}

fn beats(width: usize, rng: &mut fastrand::Rng) -> Vec<Beat> {
    let mut beats = Vec::new();
    for &(message, count, then) in TURNS {
        for number in 1..=count {
            let then = if number == count { then } else { Then::GoesOn };
            // A narrow lane has no room for both a byte and the padding.
            let len = if then == Then::Ends { message.tail.min((width - 1) / 8) } else { 8 };
            let secret = repeat_with(|| Word::secret(rng)).take(width).collect();
            let mask = repeat_with(|| Word::random(rng)).take(width).collect();
            beats.push(Beat { message, then, len, secret, mask });
        }
    }
    beats
}

/// Calls `observe` in each cycle after the reset, once the gates have settled.
/// Fails if a result is wrong: a wrong function may well not leak.
pub(crate) fn run(
    simulator: &mut Simulator,
    rng: &mut fastrand::Rng,
    mut observe: impl FnMut(usize, &Simulator),
) -> Result<()> {
    let width = simulator.netlist.port("s_axis_tdata").len();
    let beats = beats(width, rng);
    let mut received = CHECKED.map(|_| Vec::new());
    let mut sent = 0;
    let mut seed_words = 0;
    let mut seeded_cycles = 0;
    let mut idle_cycles = 0;

    simulator.set_public("rst_ni", false);
    simulator.settle();
    for cycle in 0.. {
        ensure!(cycle < MOST_CYCLES, "the netlist hangs");
        simulator.clock();
        let seeds = if seeded_cycles < RESEED_AFTER { 1 } else { 2 };
        simulator.set_public("rst_ni", true);
        simulator.set_public("erase_i", idle_cycles == CYCLES_TO_ERASE);
        simulator.set_public("entropy_valid_i", seed_words < 3 * seeds);
        simulator.set("entropy_i", repeat_with(|| Word::random(rng)));
        simulator.set_public("m_axis_tready", cycle % 5 != 0);
        simulator.set_public("s_axis_tvalid", sent < beats.len());
        beats[sent.min(beats.len() - 1)].offer(simulator);
        simulator.settle();
        observe(cycle, simulator);

        let transfers = |valid, ready| simulator.is_high(valid) && simulator.is_high(ready);
        seed_words += usize::from(transfers("entropy_valid_i", "entropy_ready_o"));
        sent += usize::from(transfers("s_axis_tvalid", "s_axis_tready"));
        if transfers("m_axis_tvalid", "m_axis_tready") {
            for (lanes, simulation) in zip(&mut received, CHECKED) {
                let first = simulator.get("m_axis_tdata", simulation);
                lanes.push(first ^ simulator.get("m_axis_tmask", simulation));
            }
        }
        seeded_cycles += usize::from(sent > 0);
        idle_cycles += usize::from(sent == beats.len());
        if idle_cycles > CYCLES_TO_ERASE + 2 {
            break;
        }
    }
    for (lanes, simulation) in zip(received, CHECKED) {
        ensure!(lanes == expected(&beats, width, simulation), "the netlist gives a wrong result");
    }
    Ok(())
}

/// The lanes of all results in one simulation.
fn expected(beats: &[Beat], width: usize, simulation: usize) -> Vec<u64> {
    let mut open = [Vec::new(), Vec::new()];
    let mut results = Vec::new();
    for beat in beats {
        let &Message { tid, rate, suffix, output_len, .. } = beat.message;
        let lanes = &mut open[usize::from(tid)];
        let lane = number(beat.secret.iter().copied(), simulation);
        match beat.then {
            Then::GoesOn => lanes.push(lane),
            Then::Aborts => {
                lanes.clear();
                results.push(1);
            }
            Then::Ends => {
                lanes.push((lane % (1 << (8 * beat.len))) | suffix << (8 * beat.len));
                let output = sponge(width, rate, &std::mem::take(lanes), output_len.div_ceil(8));
                for (at, lane) in output.into_iter().enumerate() {
                    results.push(lane & lane_mask(8 * (output_len - 8 * at).min(8)));
                }
            }
        }
    }
    results
}
