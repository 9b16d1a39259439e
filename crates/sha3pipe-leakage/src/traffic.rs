//! One run of the core, from its reset to an erase, that takes every path a share can take.
//!
//! Every message is secret, and each beat has a fresh mask. Only the data differs between
//! simulations, so the handshakes are the same in all of them.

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

/// Some beats of one message in a row, and what the message does on the last of them.
struct Turn {
    message: &'static Message,
    beats: usize,
    then: Then,
}

const TURNS: &[Turn] = &[
    // A part of a block, which waits in its slot.
    Turn { message: &SHA3_512, beats: 4, then: Then::GoesOn },
    // Every lane in and out, and a second block of output.
    Turn { message: &SHAKE128, beats: 21, then: Then::Ends },
    // The rest of that block, and one that is absorbed in a last round.
    Turn { message: &SHA3_512, beats: 5 + 2, then: Then::Ends },
    // It takes a slot in the pass that drops another message.
    Turn { message: &SHA3_256, beats: 3, then: Then::Ends },
    Turn { message: &SHA3_512, beats: 3, then: Then::Aborts },
    // It is erased while it is permuted.
    Turn { message: &SHA3_256, beats: 17, then: Then::GoesOn },
];

/// The bit of `s_axis_tuser` that aborts a message, and the result that the message then has.
const ABORT: u32 = 1 << 4;
const ABORT_CAUSE: u64 = 1;
const SEED_WORDS: usize = 3;
/// A second seed comes so many cycles after the first beat. A result then waits in the core while
/// the generator warms up, and gets no fresh masks.
const RESEED_AFTER: usize = 100;
/// The erase comes so many cycles after the last beat.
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
        let masked = zip(&self.secret, &self.mask).map(|(&secret, &mask)| secret ^ mask);
        simulator.set("s_axis_tdata", masked);
        simulator.set("s_axis_tmask", self.mask.iter().copied());
        simulator.set_public("s_axis_tkeep", (1u16 << self.len) - 1);
        simulator.set_public("s_axis_tlast", self.then == Then::Ends);
        simulator.set_public("s_axis_tid", self.message.tid);
        simulator.set_public("s_axis_tuser", self.message.tuser | abort);
    }
}

fn beats(width: usize, rng: &mut fastrand::Rng) -> Vec<Beat> {
    let mut beats = Vec::new();
    for &Turn { message, beats: count, then } in TURNS {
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
    let mut cycles_since_first_beat = 0;
    let mut cycles_since_last_beat = 0;

    simulator.set_public("rst_ni", false);
    simulator.settle();
    for cycle in 0.. {
        ensure!(cycle < MOST_CYCLES, "the netlist hangs");
        simulator.clock();
        let seeds = if cycles_since_first_beat < RESEED_AFTER { 1 } else { 2 };
        simulator.set_public("rst_ni", true);
        simulator.set_public("erase_i", cycles_since_last_beat == CYCLES_TO_ERASE);
        simulator.set_public("entropy_valid_i", seed_words < SEED_WORDS * seeds);
        simulator.set("entropy_i", repeat_with(|| Word::random(rng)));
        simulator.set_public("m_axis_tready", cycle % 5 != 0);
        simulator.set_public("s_axis_tvalid", sent < beats.len());
        beats[sent.min(beats.len() - 1)].offer(simulator);
        simulator.settle();
        observe(cycle, simulator);

        if simulator.transfers("entropy_valid_i", "entropy_ready_o") {
            seed_words += 1;
        }
        if simulator.transfers("s_axis_tvalid", "s_axis_tready") {
            sent += 1;
        }
        if simulator.transfers("m_axis_tvalid", "m_axis_tready") {
            for (lanes, simulation) in zip(&mut received, CHECKED) {
                let first = simulator.get("m_axis_tdata", simulation);
                lanes.push(first ^ simulator.get("m_axis_tmask", simulation));
            }
        }
        if sent > 0 {
            cycles_since_first_beat += 1;
        }
        if sent == beats.len() {
            cycles_since_last_beat += 1;
        }
        if cycles_since_last_beat > CYCLES_TO_ERASE + 2 {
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
    // For each `tid`, the lanes of its message so far.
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
                results.push(ABORT_CAUSE);
            }
            Then::Ends => {
                let tail_bits = 8 * beat.len;
                let tail = lane % (1 << tail_bits);
                lanes.push(tail | suffix << tail_bits);
                let output = sponge(width, rate, &std::mem::take(lanes), output_len.div_ceil(8));
                for (at, lane) in output.into_iter().enumerate() {
                    let kept_bytes = (output_len - 8 * at).min(8);
                    results.push(lane & lane_mask(8 * kept_bytes));
                }
            }
        }
    }
    results
}
