//! Fixed against random messages through the whole core, with every probe read in every cycle.

use crate::netlist::{Net, Netlist};
use crate::probes::{self, Probe};
use crate::simulator::Simulator;
use crate::verdict::Verdict;
use crate::weights::{self, Counter};
use crate::word::Word;
use crate::{relations, traffic};
use anyhow::{Result, ensure};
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

/// A cycle, and a probe.
type Place<'a> = (usize, &'a Probe);

#[derive(Default)]
struct Sample<'a> {
    /// For each cycle, and each probe.
    histograms: Vec<Vec<Vec<[u32; 2]>>>,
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
        let mut counter =
            Counter::new(probes.iter().map(|probe| probe.sees.len()).fold(0, usize::max));
        for run in runs {
            let rng = &mut fastrand::Rng::with_seed(run as u64).fork();
            traffic::run(&mut simulator, rng, |cycle, simulator| {
                if run == 0 && relation.is_none() {
                    let reveals = |probe: &&Probe| {
                        relations::reveal_a_secret(seen(probe, simulator).flatten().copied())
                    };
                    *relation = probes.iter().find(reveals).map(|probe| (cycle, probe));
                }
                if cycle == histograms.len() {
                    let empty = |probe: &Probe| vec![[0; 2]; 2 * probe.sees.len() + 1];
                    histograms.push(probes.iter().map(empty).collect());
                }
                for (probe, histogram) in probes.iter().zip(&mut histograms[cycle]) {
                    counter.add(seen(probe, simulator), histogram);
                }
            })?;
        }
        Ok(sample)
    }

    fn join(mut self, other: Self) -> Self {
        let counts = self.histograms.iter_mut().flatten().flatten().flatten();
        let others = other.histograms.iter().flatten().flatten().flatten();
        counts.zip(others).for_each(|(count, other)| *count += other);
        self
    }
}

pub(crate) fn test(netlist: &Netlist, simulations: usize) -> Result<Verdict> {
    check_timing(netlist)?;
    let probes = &probes(netlist);
    let runs = simulations.div_ceil(Word::SIMULATIONS).max(1);
    let samples = thread::scope(|scope| {
        let start = |first| {
            scope.spawn(move || Sample::take(netlist, probes, (first..runs).step_by(THREADS)))
        };
        let threads: Vec<_> = (0..runs.min(THREADS)).map(start).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("no run panics"))
            .collect::<Result<Vec<_>>>()
    })?;
    let Sample { histograms, relation } =
        samples.into_iter().reduce(Sample::join).unwrap_or_default();

    let mut score = 0.0;
    let mut worst = None;
    for (cycle, histograms) in histograms.iter().enumerate() {
        for (probe, histogram) in probes.iter().zip(histograms) {
            let found = weights::score(histogram);
            if found > score {
                score = found;
                worst = Some((cycle, probe));
            }
        }
    }
    let limit = limit(histograms.len() * probes.len());
    let worst = worst.filter(|_| score > limit);
    let findings = [("weights", worst), ("relations", relation)];
    let findings = findings.into_iter().filter_map(|(test, place)| {
        let (cycle, probe) = place?;
        let seen = netlist.name(probe.sees[0]);
        let others = probe.sees.len() - 1;
        Some(format!("{test}: cycle {cycle}, at a gate behind {seen} and {others} more"))
    });
    Ok(Verdict {
        simulations: runs * Word::SIMULATIONS,
        probes: probes.len(),
        cycles: histograms.len(),
        score: Some((score, limit)),
        findings: findings.collect(),
        leaky_net: worst.map(|(_, probe)| probe.net),
    })
}
