//! Fixed against random messages through the whole core, with every probe read in every cycle.

use crate::netlist::{Net, Netlist};
use crate::probes::{self, Probe};
use crate::simulator::Simulator;
use crate::verdict::{Score, Verdict};
use crate::weights::{self, Counter, empty_histogram};
use crate::word::{Counts, Word};
use crate::{relations, traffic};
use anyhow::{Result, ensure};
use std::iter::zip;
use std::thread;

/// The chance that a core without a leak fails, over all probes and cycles together.
const FALSE_ALARM: f64 = 1e-3;
/// It is fixed, so that every machine gives the same figures.
const THREADS: usize = 4;

fn shares(netlist: &Netlist) -> Vec<Net> {
    [netlist.port("s_axis_tdata"), netlist.port("s_axis_tmask")].concat()
}

pub(crate) fn probes(netlist: &Netlist) -> Vec<Probe> {
    probes::place(netlist, &shares(netlist), netlist.port("entropy_i"))
}

/// Above this, the largest -log10 p of so many tests is a leak (Bonferroni's bound).
pub(crate) fn limit(tests: usize) -> f64 {
    (tests as f64 / FALSE_ALARM).log10()
}

/// Timing cannot depend on a share or the seed if no path leads from them to a handshake.
fn check_timing(netlist: &Netlist) -> Result<()> {
    let sources = [&shares(netlist), netlist.port("entropy_i")].concat();
    let is_reached = probes::reached(netlist, &sources);
    for (name, nets) in &netlist.outputs {
        let is_share = name == "m_axis_tdata" || name == "m_axis_tmask";
        ensure!(is_share || !nets.iter().any(|&net| is_reached[net]), "{name} depends on a secret");
    }
    Ok(())
}

/// A transition shows a net's value before and after a clock edge.
fn seen<'a>(probe: &'a Probe, simulator: &'a Simulator) -> impl Iterator<Item = [&'a Word; 2]> {
    probe.sees.iter().map(|&net| [&simulator.before[net], &simulator.now[net]])
}

/// When and where a leak shows.
#[derive(Clone, Copy)]
struct Place<'a> {
    cycle: usize,
    probe: &'a Probe,
}

impl Place<'_> {
    fn describe(&self, netlist: &Netlist) -> String {
        let seen = netlist.name(self.probe.sees[0]);
        let others = self.probe.sees.len() - 1;
        format!("cycle {}, at a gate behind {seen} and {others} more", self.cycle)
    }
}

/// What the probes saw in some runs.
#[derive(Default)]
struct Sample<'a> {
    /// For each cycle, a histogram for each probe.
    histograms: Vec<Vec<Vec<Counts>>>,
    /// The first leak that the algebraic test found. Only run 0 has that test.
    relation: Option<Place<'a>>,
}

impl<'a> Sample<'a> {
    /// Each run is a [`Word`] of simulations, and its number is its seed.
    fn take(
        netlist: &Netlist,
        probes: &'a [Probe],
        runs: impl Iterator<Item = usize>,
    ) -> Result<Self> {
        let mut sample = Self::default();
        let Self { histograms, relation } = &mut sample;
        let mut simulator = Simulator::new(netlist);
        let most_nets = probes.iter().map(|probe| probe.sees.len()).max().unwrap_or(0);
        let mut counter = Counter::new(most_nets);
        for run in runs {
            let rng = &mut fastrand::Rng::with_seed(run as u64).fork();
            traffic::run(&mut simulator, rng, |cycle, simulator| {
                if run == 0 && relation.is_none() {
                    let reveals = |probe: &&Probe| {
                        relations::reveal_a_secret(seen(probe, simulator).flatten().copied())
                    };
                    *relation = probes.iter().find(reveals).map(|probe| Place { cycle, probe });
                }
                if cycle == histograms.len() {
                    let empty = probes.iter().map(|probe| empty_histogram(probe.sees.len()));
                    histograms.push(empty.collect());
                }
                for (probe, histogram) in zip(probes, &mut histograms[cycle]) {
                    counter.add(seen(probe, simulator), histogram);
                }
            })?;
        }
        Ok(sample)
    }

    /// Runs 0 to `runs - 1`, which the threads take in turns.
    fn take_on_threads(netlist: &Netlist, probes: &'a [Probe], runs: usize) -> Result<Self> {
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for first in 0..runs.min(THREADS) {
                let its_runs = (first..runs).step_by(THREADS);
                threads.push(scope.spawn(move || Self::take(netlist, probes, its_runs)));
            }
            let mut samples = Vec::new();
            for thread in threads {
                samples.push(thread.join().expect("no run panics")?);
            }
            Ok(samples.into_iter().reduce(Self::join).unwrap_or_default())
        })
    }

    /// Adds the histograms of other runs.
    fn join(mut self, other: Self) -> Self {
        let bins = self.histograms.iter_mut().flatten().flatten();
        let other_bins = other.histograms.iter().flatten().flatten();
        for (bin, other_bin) in zip(bins, other_bins) {
            *bin += *other_bin;
        }
        self
    }
}

pub(crate) fn test(netlist: &Netlist, simulations: usize) -> Result<Verdict> {
    check_timing(netlist)?;
    let probes = &probes(netlist);
    let runs = simulations.div_ceil(Word::SIMULATIONS).max(1);
    let Sample { histograms, relation } = Sample::take_on_threads(netlist, probes, runs)?;

    let limit = limit(histograms.len() * probes.len());
    let mut largest = 0.0;
    let mut worst_leak = None;
    for (cycle, histograms) in histograms.iter().enumerate() {
        for (probe, histogram) in zip(probes, histograms) {
            let score = weights::score(histogram);
            if score > largest {
                largest = score;
                if score > limit {
                    worst_leak = Some(Place { cycle, probe });
                }
            }
        }
    }

    let mut findings = Vec::new();
    if let Some(place) = worst_leak {
        findings.push(format!("weights: {}", place.describe(netlist)));
    }
    if let Some(place) = relation {
        findings.push(format!("relations: {}", place.describe(netlist)));
    }
    Ok(Verdict {
        simulations: runs * Word::SIMULATIONS,
        probes: probes.len(),
        cycles: histograms.len(),
        score: Some(Score { largest, limit }),
        findings,
        leaky_net: worst_leak.map(|place| place.probe.net),
    })
}
