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
/// The bits of `controls` for a round: only `rst_ni` and `runs_i` are high.
const RUNS: u64 = 0b11;
const ROW_BITS: usize = 5;
const ROW_VALUES: u64 = 1 << ROW_BITS;

/// The two shares of one secret bit.
struct Shares {
    first: Net,
    second: Net,
}

/// The inputs whose every value is tried. The others stay zero.
struct Inputs {
    secrets: Vec<Shares>,
    masks: Vec<Net>,
}

impl Inputs {
    fn those(netlist: &Netlist, matters: impl Fn(Net) -> bool) -> Self {
        let mut secrets = Vec::new();
        for (&first, &second) in zip(netlist.port("first_i"), netlist.port("second_i")) {
            if matters(first) || matters(second) {
                secrets.push(Shares { first, second });
            }
        }
        let masks = netlist.port("mask_i").iter().copied().filter(|&net| matters(net)).collect();
        Self { secrets, masks }
    }

    /// Each mask is random, and so is the second share of each secret.
    fn random_bits(&self) -> usize {
        self.secrets.len() + self.masks.len()
    }

    /// The value of `nets` after a clock edge, for each value of the random bits. The masks are the
    /// lowest of those bits.
    fn show(&self, netlist: &Netlist, controls: u64, secret: u64, nets: &[Net]) -> Vec<u64> {
        let mut simulator = Simulator::new(netlist);
        for (at, port) in CONTROLS.into_iter().enumerate() {
            simulator.set_public(port, controls >> at & 1);
        }
        let random = self.masks.iter().chain(self.secrets.iter().map(|shares| &shares.second));
        for (at, &net) in random.enumerate() {
            simulator.now[net] = Word::from_fn(|simulation| simulation >> at & 1 == 1);
        }
        for (at, &Shares { first, second }) in self.secrets.iter().enumerate() {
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
        let reaches_probe = |net| probes::reached(netlist, &[net])[probe.net];
        let inputs = Inputs::those(netlist, reaches_probe);
        ensure!(1 << inputs.random_bits() <= Word::SIMULATIONS, "a probe has too many inputs");
        verdict.simulations += 1 << (CONTROLS.len() + inputs.secrets.len() + inputs.random_bits());
        if verdict.findings.is_empty() && leaks(netlist, probe, &inputs) {
            let seen: Vec<_> = probe.sees.iter().map(|&net| netlist.name(net)).collect();
            verdict.findings.push(format!("exhaustive: at a gate behind {}", seen.join(", ")));
        }
    }
    Ok(verdict)
}

/// Whether the distribution of what the probe sees depends on the secret, under any control.
fn leaks(netlist: &Netlist, probe: &Probe, inputs: &Inputs) -> bool {
    for controls in 0..1 << CONTROLS.len() {
        let distribution = |secret| sorted(&inputs.show(netlist, controls, secret, &probe.sees));
        let of_zero = distribution(0);
        let mut other_secrets = 1..1 << inputs.secrets.len();
        if other_secrets.any(|secret| distribution(secret) != of_zero) {
            return true;
        }
    }
    false
}

/// The shares add up to chi, and the masks make each of their values as likely as any other,
/// whatever the sharing before. The next round relies on that. Returns the number of cases.
fn check_function(netlist: &Netlist) -> Result<usize> {
    let mut inputs = Inputs::those(netlist, |_| true);
    // The further secrets are a waiting slot's and the block's, which a plain round does not read.
    inputs.secrets.truncate(ROW_BITS);
    let outputs = [netlist.port("first_o"), netlist.port("second_o")].concat();
    for row in 0..ROW_VALUES {
        let turned = |by: usize| (row >> by | row << (ROW_BITS - by)) % ROW_VALUES;
        let chi = row ^ (!turned(1) & turned(2));
        let sharing_of_chi = |second| second << ROW_BITS | (second ^ chi);
        let uniform: Vec<_> = (0..ROW_VALUES).map(sharing_of_chi).collect();
        // A chunk has one sharing of the row, under each value of the masks.
        for shown in inputs.show(netlist, RUNS, row, &outputs).chunks(ROW_VALUES as usize) {
            ensure!(sorted(shown) == uniform, "row {row} is not a uniform sharing of chi");
        }
    }
    Ok(1 << (ROW_BITS + inputs.random_bits()))
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values
}
