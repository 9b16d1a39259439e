//! Moves single instructions of an x86 round. That takes some hundred thousand trials, so this
//! rearranges the machine code in memory and does not assemble it again.

use crate::kernels::Kernel;
use crate::measure::clock::Clock;
use crate::measure::loaded::Loaded;
use crate::order::Order;
use crate::x86::reorder::{self, Round};
use anyhow::{Context, Result};
use std::time::{Duration, Instant};

/// A trial must be faster in each of these contests, given as their counts of turns. Most lose the
/// first, and few win the last by chance.
const CONTESTS: [usize; 4] = [1, 3, 9, 27];
const LEAST_GAIN: f64 = 0.0005;
/// While the core's other thread is busy, a bad order can win. So a contest counts only if the
/// holder took at most this multiple of its best time.
const MOST_SLOWDOWN: f64 = 1.07;

const MOST_MOVES: usize = 8;
const LONGEST_MOVE: usize = 24;

/// A round within a kernel's machine code.
#[derive(Clone)]
struct Placed<'a> {
    offset: usize,
    instructions: &'a [Vec<u8>],
    awaited: &'a [Vec<usize>],
    sequence: Vec<usize>,
}

impl Placed<'_> {
    /// Moves one instruction up or down, until it meets one that it cannot pass.
    fn move_one(&mut self, random: &mut fastrand::Rng) {
        let start = random.usize(1..self.sequence.len());
        let distance = random.usize(1..=LONGEST_MOVE);
        let path: Vec<_> = if random.bool() {
            (start..self.sequence.len()).take(distance).collect()
        } else {
            (1..=start).rev().take(distance).collect()
        };
        for later in path {
            if self.awaited[self.sequence[later]].contains(&self.sequence[later - 1]) {
                return;
            }
            self.sequence.swap(later - 1, later);
        }
    }

    fn write_into(&self, machine_code: &mut [u8]) {
        let bytes = self.sequence.iter().flat_map(|&index| &self.instructions[index]);
        for (place, &byte) in machine_code[self.offset..].iter_mut().zip(bytes) {
            *place = byte;
        }
    }
}

pub(super) fn polish(
    kernel: &Kernel,
    clock: &Clock,
    mut order: Order,
    time: Duration,
    random: &mut fastrand::Rng,
) -> Result<Order> {
    let code = kernel.for_assembler(&(kernel.generate)(&mut order)?);
    let mut machine_code = clock.machine_code(kernel, &code)?;
    let rounds = reorder::rounds(&code);
    for Round { list, lines } in &rounds {
        let instructions = clock.encodings(lines)?;
        let bytes = instructions.concat();
        let offset = machine_code.windows(bytes.len()).position(|window| window == bytes);
        let round = Placed {
            offset: offset.context("the round is not in the machine code")?,
            instructions: &instructions,
            awaited: &reorder::awaited(lines),
            sequence: (0..lines.len()).collect(),
        };
        let moved = search(&mut machine_code, round, time / rounds.len() as u32, random)?;
        let before = order.sequence(list, lines.len())?;
        order.set_sequence(list, moved.into_iter().map(|index| before[index]));
    }
    Ok(order)
}

/// Returns the fastest sequence that it finds, and leaves that in the machine code.
fn search(
    machine_code: &mut [u8],
    mut best: Placed<'_>,
    time: Duration,
    random: &mut fastrand::Rng,
) -> Result<Vec<usize>> {
    let mut holder = Loaded::new(machine_code)?;
    let mut least_seconds = f64::MAX;
    let began = Instant::now();
    while began.elapsed() < time {
        let mut trial = best.clone();
        for _ in 0..random.usize(1..=MOST_MOVES) {
            trial.move_one(random);
        }
        trial.write_into(machine_code);
        let challenger = Loaded::new(machine_code)?;
        let wins = |turns| {
            let race = challenger.race(&holder, turns, random);
            least_seconds = race.others_seconds.min(least_seconds);
            let is_quiet = race.others_seconds < MOST_SLOWDOWN * least_seconds;
            is_quiet && race.ratio < 1.0 - LEAST_GAIN
        };
        if CONTESTS.into_iter().all(wins) {
            best = trial;
            holder = challenger;
        }
    }
    best.write_into(machine_code);
    Ok(best.sequence)
}
