//! Searches for the order in which a kernel is fastest.

mod polish;

use crate::kernels::Kernel;
use crate::measure::zen::{self, Core};
use crate::measure::{clock::Clock, model};
use crate::order::Order;
use crate::text::round_loop;
use crate::x86::reorder;
use anyhow::Result;
use std::ops::Range;
use std::time::{Duration, Instant};

/// The versions that one run of the clock or the model compares with the best so far.
const BATCH: usize = 16;

/// The cycles that the simulated search charges for each instruction. Fewer instructions are a gain
/// even where the simulator is wrong, and they leave more of the core to its other thread.
const COST_OF_AN_INSTRUCTION: f64 = 0.1;
/// The same charge in the other searches, where it mostly breaks ties.
const TIE_COST_OF_AN_INSTRUCTION: f64 = 0.02;
/// If so many neighbours all have the same length, the order has no effect on the length.
const NEIGHBOURS_SAMPLED: usize = 200;
/// How often a final match is timed. A model needs only one run.
const FINAL_TIMINGS: usize = 20;
/// A neighbour with more new instructions than this is not worth measuring.
const MOST_GROWTH: usize = 1;

#[derive(Clone)]
struct Version {
    order: Order,
    code: String,
    instructions: usize,
}

struct Winner {
    version: Version,
    cycles: f64,
}

struct Search<'a> {
    kernel: &'a Kernel,
    random: fastrand::Rng,
    /// The CPUs to model. If there are none, the kernel is timed on this one.
    cpus: &'a [String],
    /// The variants of those CPUs, if the simulator has them all.
    simulated: Option<Vec<Core>>,
    clock: Clock,
}

/// Returns the best order, and its cycles a round. With CPUs named, those are the model's mean.
pub(crate) fn search(
    kernel: &Kernel,
    cpus: &[String],
    time: Duration,
    seed: u64,
) -> Result<(Order, f64)> {
    let simulated = simulated_cores(cpus);
    let random = fastrand::Rng::with_seed(seed);
    let mut search = Search { kernel, random, cpus, simulated, clock: Clock::new()? };
    let stored = search.version(kernel.stored_order()?)?;
    eprintln!("stored: {:.2} cycles a round", search.cycles(std::slice::from_ref(&stored))?[0]);

    // Moving single instructions gains most, and so gets most of the time. It needs real timings.
    let can_polish = cpus.is_empty() && !reorder::rounds(&stored.code).is_empty();
    let polishing = if can_polish { time * 4 / 5 } else { Duration::ZERO };
    let time = time - polishing;

    let began = Instant::now();
    let start = search.version(stored.order.clone().without_sequences())?;
    let faster = if search.simulated.is_some() {
        search.anneal(start, time, 0.08..0.01, Search::simulated_cost)?
    } else {
        let shortest = search.shorten(start, time * 3 / 4)?;
        search.quicken(shortest, time.saturating_sub(began.elapsed()))?
    };
    let mut winner = search.final_match(stored, faster)?;
    if can_polish {
        let order = winner.version.order.clone();
        let order = polish::polish(kernel, &search.clock, order, polishing, &mut search.random)?;
        winner = search.final_match(winner.version, search.version(order)?)?;
    }
    Ok((winner.version.order, winner.cycles))
}

/// The variants of each CPU, unless none is named or the simulator lacks one.
fn simulated_cores(cpus: &[String]) -> Option<Vec<Core>> {
    if cpus.is_empty() {
        return None;
    }
    let mut cores = Vec::new();
    for cpu in cpus {
        cores.extend(Core::named(cpu)?.variants());
    }
    Some(cores)
}

impl Search<'_> {
    /// Noise can lead a search astray, so its result must win a fresh match.
    fn final_match(&self, holder: Version, found: Version) -> Result<Winner> {
        let finalists = [holder, found];
        let mut holder_cycles = f64::MAX;
        let mut found_cycles = f64::MAX;
        let runs = if self.cpus.is_empty() { FINAL_TIMINGS } else { 1 };
        for _ in 0..runs {
            let cycles = self.cycles(&finalists)?;
            holder_cycles = holder_cycles.min(cycles[0]);
            found_cycles = found_cycles.min(cycles[1]);
        }
        eprintln!("found: {found_cycles:.2}, against {holder_cycles:.2}");
        let [holder, found] = finalists;
        if found_cycles < holder_cycles {
            Ok(Winner { version: found, cycles: found_cycles })
        } else {
            Ok(Winner { version: holder, cycles: holder_cycles })
        }
    }

    fn version(&self, mut order: Order) -> Result<Version> {
        let code = (self.kernel.generate)(&mut order)?;
        Ok(Version { order, instructions: round_loop(&code).len(), code })
    }

    fn neighbour(&mut self, of: &Version) -> Version {
        loop {
            let mut order = of.order.clone();
            for _ in 0..self.random.usize(1..4) {
                order.mutate(&mut self.random);
            }
            // An order that needs too many registers is passed over.
            if let Ok(version) = self.version(order) {
                return version;
            }
        }
    }

    /// Searches for an order with few copies and spills. Counting instructions is far quicker than
    /// measuring cycles, so this search comes first.
    fn shorten(&mut self, start: Version, time: Duration) -> Result<Version> {
        if (0..NEIGHBOURS_SAMPLED)
            .all(|_| self.neighbour(&start).instructions == start.instructions)
        {
            return Ok(start);
        }
        self.anneal(start, time, 0.25..0.12, |_, version| Ok(version.instructions as f64))
    }

    /// Simulated annealing: walks from neighbour to neighbour, and accepts a worse one less and less
    /// often as the temperature falls.
    fn anneal(
        &mut self,
        start: Version,
        time: Duration,
        temperatures: Range<f64>,
        cost: fn(&Self, &Version) -> Result<f64>,
    ) -> Result<Version> {
        let mut current_cost = cost(self, &start)?;
        let mut current = start;
        let mut best_cost = current_cost;
        let mut best = current.clone();
        let began = Instant::now();
        while began.elapsed() < time {
            let progress = began.elapsed().div_duration_f64(time);
            let temperature =
                temperatures.start + progress * (temperatures.end - temperatures.start);
            let next = self.neighbour(&current);
            if next.instructions > current.instructions + MOST_GROWTH {
                continue;
            }
            let next_cost =
                if next.code == current.code { current_cost } else { cost(self, &next)? };
            let chance = ((current_cost - next_cost) / temperature).exp();
            if self.random.f64() < chance {
                current = next;
                current_cost = next_cost;
            }
            if current_cost < best_cost {
                best = current.clone();
                best_cost = current_cost;
            }
        }
        Ok(best)
    }

    fn simulated_cost(&self, version: &Version) -> Result<f64> {
        let cycles = self.cycles(std::slice::from_ref(version))?[0];
        Ok(cycles + COST_OF_AN_INSTRUCTION * version.instructions as f64)
    }

    /// Moves to the fastest of some neighbours, again and again. A tie moves on too.
    fn quicken(&mut self, mut best: Version, time: Duration) -> Result<Version> {
        let began = Instant::now();
        while began.elapsed() < time {
            let mut versions = Vec::new();
            while versions.len() < BATCH {
                let next = self.neighbour(&best);
                if next.code != best.code && next.instructions <= best.instructions + MOST_GROWTH {
                    versions.push(next);
                }
            }
            versions.push(best);
            let cycles = self.cycles(&versions)?;
            let cost = |at: usize| {
                cycles[at] + TIE_COST_OF_AN_INSTRUCTION * versions[at].instructions as f64
            };
            let fastest = (0..versions.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
            best = versions.swap_remove(fastest.unwrap_or(BATCH));
        }
        Ok(best)
    }

    fn cycles(&self, versions: &[Version]) -> Result<Vec<f64>> {
        let kernel = self.kernel;
        let codes = versions.iter().map(|version| version.code.clone());
        if self.cpus.is_empty() {
            return self.clock.time(kernel, &codes.collect::<Vec<_>>());
        }
        let loops: Vec<_> =
            codes.map(|code| kernel.for_assembler(&round_loop(&code).join("\n"))).collect();
        if let Some(cores) = &self.simulated {
            let rounds = kernel.rounds_a_turn as f64;
            return loops.iter().map(|body| Ok(zen::mean_cycles(cores, body)? / rounds)).collect();
        }
        let mut means = vec![0.0; loops.len()];
        for cpu in self.cpus {
            let estimates = model::estimate(kernel.architecture(), cpu, &loops)?;
            for (mean, estimate) in means.iter_mut().zip(estimates) {
                *mean += estimate.cycles / (self.cpus.len() * kernel.rounds_a_turn) as f64;
            }
        }
        Ok(means)
    }
}
