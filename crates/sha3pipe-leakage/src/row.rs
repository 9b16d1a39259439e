//! One row of chi, `sha3pipe_masked_row`, for every secret, sharing, mask and setting of its control.
//!
//! The simulations of a [`Word`] run through all values of the random bits, so the distributions
//! are exact. Transitions add nothing here: the next cycle has another slot, shared independently.

use crate::netlist::{Net, Netlist};
use crate::probes::{self, Probe};
use crate::simulator::Simulator;
use crate::verdict::Verdict;
use crate::word::Word;
use anyhow::{Result, ensure};
use std::iter::zip;

const CONTROLS: [&str; 5] = ["rst_ni", "runs_i", "drops_i", "absorbs_i", "iota_i"];

/// The inputs that are to be run through.
struct Inputs {
    /// The two shares of each secret.
    secrets: Vec<(Net, Net)>,
    masks: Vec<Net>,
}

impl Inputs {
    fn those(netlist: &Netlist, matters: impl Fn(Net) -> bool) -> Self {
        let pairs = zip(netlist.port("first_i").to_vec(), netlist.port("second_i").to_vec());
        Self {
            secrets: pairs.filter(|&(first, second)| matters(first) || matters(second)).collect(),
            masks: netlist.port("mask_i").iter().copied().filter(|&net| matters(net)).collect(),
        }
    }

    fn random_bits(&self) -> usize {
        self.secrets.len() + self.masks.len()
    }

    /// What `nets` show behind the registers, for each value of the random bits, masks lowest.
    fn show(&self, netlist: &Netlist, controls: u64, secret: u64, nets: &[Net]) -> Vec<u64> {
        let mut simulator = Simulator::new(netlist);
        for (at, port) in CONTROLS.into_iter().enumerate() {
            simulator.set_public(port, controls >> at & 1);
        }
        let random = self.masks.iter().chain(self.secrets.iter().map(|(_, second)| second));
        for (at, &net) in random.enumerate() {
            simulator.now[net] = Word::from_fn(|simulation| simulation >> at & 1 == 1);
        }
        for (at, &(first, second)) in self.secrets.iter().enumerate() {
            simulator.now[first] = simulator.now[second] ^ Word::all(secret >> at & 1 == 1);
        }
        simulator.settle();
        simulator.clock();
        simulator.settle();
        (0..1 << self.random_bits()).map(|simulation| simulator.number(nets, simulation)).collect()
    }
}

pub(crate) fn verify(netlist: &Netlist) -> Result<Verdict> {
    let shares = [netlist.port("first_i"), netlist.port("second_i")].concat();
    let probes = probes::place(netlist, &shares, netlist.port("mask_i"));
    let simulations = check_function(netlist)?;
    let mut verdict =
        Verdict { simulations, probes: probes.len(), cycles: 1, ..Verdict::default() };
    for probe in &probes {
        let inputs = Inputs::those(netlist, |net| probes::reached(netlist, &[net])[probe.net]);
        ensure!(1 << inputs.random_bits() <= Word::SIMULATIONS, "a probe has too many inputs");
        verdict.simulations += 1 << (CONTROLS.len() + inputs.secrets.len() + inputs.random_bits());
        if verdict.findings.is_empty() && leaks(netlist, probe, &inputs) {
            let seen: Vec<_> = probe.sees.iter().map(|&net| netlist.name(net)).collect();
            verdict.findings.push(format!("exhaustive: at a gate behind {}", seen.join(", ")));
        }
    }
    Ok(verdict)
}

fn leaks(netlist: &Netlist, probe: &Probe, inputs: &Inputs) -> bool {
    (0..1 << CONTROLS.len()).any(|controls| {
        let distribution = |secret| sorted(&inputs.show(netlist, controls, secret, &probe.sees));
        let of_zero = distribution(0);
        (1..1 << inputs.secrets.len()).any(|secret| distribution(secret) != of_zero)
    })
}

/// The shares add up to chi, and the masks make each of their values as likely as any other,
/// whatever the sharing before. The next round relies on that. Returns the number of cases.
fn check_function(netlist: &Netlist) -> Result<usize> {
    const RUNS: u64 = 0b11;
    let mut inputs = Inputs::those(netlist, |_| true);
    inputs.secrets.truncate(5);
    let outputs = [netlist.port("first_o"), netlist.port("second_o")].concat();
    for row in 0..32 {
        let turned = |by: u32| (row >> by | row << (5 - by)) % 32;
        let chi = row ^ (!turned(1) & turned(2));
        for sharing in inputs.show(netlist, RUNS, row, &outputs).chunks(32) {
            let uniform: Vec<_> = (0..32).map(|second| second << 5 | (second ^ chi)).collect();
            ensure!(sorted(sharing) == uniform, "row {row} is not a uniform sharing of chi");
        }
    }
    Ok(32 << inputs.random_bits())
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values
}
