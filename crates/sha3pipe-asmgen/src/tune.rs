//! Searches for the order in which a kernel is fastest.

use crate::kernels::Kernel;
use crate::measure::{clock::Clock, model};
use crate::order::Order;
use crate::text::round_loop;
use anyhow::Result;
use std::time::{Duration, Instant};

/// The versions that one run of the clock or the model compares with the best so far.
const BATCH: usize = 16;

#[derive(Clone)]
struct Version {
    order: Order,
    code: String,
    instructions: usize,
}

struct Search<'a> {
    kernel: &'a Kernel,
    random: fastrand::Rng,
    /// With none, the kernel is timed.
    cpus: &'a [String],
    clock: Clock,
}

/// Returns the best order, and its cycles a round. With CPUs named, those are the model's mean.
pub(crate) fn search(
    kernel: &Kernel,
    cpus: &[String],
    time: Duration,
    seed: u64,
) -> Result<(Order, f64)> {
    let mut search =
        Search { kernel, random: fastrand::Rng::with_seed(seed), cpus, clock: Clock::new()? };
    let stored = search.version(kernel.stored_order()?)?;
    eprintln!("stored: {:.2} cycles a round", search.cycles(std::slice::from_ref(&stored))?[0]);
    let began = Instant::now();
    let shortest = search.shorten(stored.clone(), time * 3 / 4);
    let faster = search.quicken(shortest, time.saturating_sub(began.elapsed()))?;
    // Noise can lead a search astray, so its result must beat the stored order in a fresh match.
    let mut finalists = [stored, faster];
    let mut least = [f64::MAX; 2];
    for _ in 0..if cpus.is_empty() { 20 } else { 1 } {
        let cycles = search.cycles(&finalists)?;
        least = [least[0].min(cycles[0]), least[1].min(cycles[1])];
    }
    let winner = usize::from(least[1] < least[0]);
    eprintln!("found: {:.2}, against {:.2}", least[1], least[0]);
    Ok((std::mem::take(&mut finalists[winner].order), least[winner]))
}

impl Search<'_> {
    fn version(&self, mut order: Order) -> Result<Version> {
        let code = (self.kernel.generate)(&mut order)?;
        Ok(Version { order, instructions: round_loop(&code).len(), code })
    }

    fn neighbour(&mut self, of: &Version) -> Version {
        loop {
            let mut order = of.order.clone();
            (0..self.random.usize(1..4)).for_each(|_| order.mutate(&mut self.random));
            // An order that needs too many registers is passed over.
            if let Ok(version) = self.version(order) {
                return version;
            }
        }
    }

    /// Anneals away copies and spills, which counting shows far sooner than measuring does.
    fn shorten(&mut self, start: Version, time: Duration) -> Version {
        if (0..200).all(|_| self.neighbour(&start).instructions == start.instructions) {
            return start;
        }
        let (mut best, mut current, began) = (start.clone(), start, Instant::now());
        while began.elapsed() < time {
            let temperature = 0.25 - 0.13 * began.elapsed().div_duration_f64(time);
            let next = self.neighbour(&current);
            let growth = next.instructions as f64 - current.instructions as f64;
            if self.random.f64() < (-growth / temperature).exp() {
                current = next;
            }
            if current.instructions < best.instructions {
                best = current.clone();
            }
        }
        best
    }

    /// Moves to the fastest of some neighbours, again and again. A tie moves on too.
    fn quicken(&mut self, mut best: Version, time: Duration) -> Result<Version> {
        let began = Instant::now();
        while began.elapsed() < time {
            let mut versions = Vec::new();
            while versions.len() < BATCH {
                let next = self.neighbour(&best);
                if next.code != best.code && next.instructions <= best.instructions + 1 {
                    versions.push(next);
                }
            }
            versions.push(best);
            let cycles = self.cycles(&versions)?;
            // At equal cycles, fewer instructions leave more to the core's other thread.
            let cost = |at: usize| cycles[at] + 0.02 * versions[at].instructions as f64;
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
        let mut means = vec![0.0; loops.len()];
        for cpu in self.cpus {
            for (mean, it) in
                means.iter_mut().zip(model::estimate(kernel.architecture(), cpu, &loops)?)
            {
                *mean += it.cycles / (self.cpus.len() * kernel.rounds_a_turn) as f64;
            }
        }
        Ok(means)
    }
}
