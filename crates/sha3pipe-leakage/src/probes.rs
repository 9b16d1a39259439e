//! What a probe on one net can see, given glitches: every stable net that drives it through gates.

use crate::netlist::{Net, Netlist};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) struct Probe {
    pub(crate) net: Net,
    /// The stable nets that it sees, without the public ones, which are the same in every simulation.
    pub(crate) sees: Vec<Net>,
}

/// For each net, whether a path leads to it from one of `sources`, through any gates and registers.
pub(crate) fn reached(netlist: &Netlist, sources: &[Net]) -> Vec<bool> {
    let mut loads = vec![Vec::new(); netlist.nets];
    for gate in &netlist.gates {
        for &net in &gate.inputs {
            loads[net].push(gate.output);
        }
    }
    for register in &netlist.registers {
        for net in [register.data, register.enable, register.reset] {
            loads[net].push(register.output);
        }
    }
    let mut is_reached = vec![false; netlist.nets];
    let mut front = sources.to_vec();
    while let Some(net) = front.pop() {
        if !is_reached[net] {
            is_reached[net] = true;
            front.extend(&loads[net]);
        }
    }
    is_reached
}

/// The probes that can see something of `shares`. A net that drives a gate needs none, since a probe
/// behind that gate sees all that it does.
pub(crate) fn place(netlist: &Netlist, shares: &[Net], randomness: &[Net]) -> Vec<Probe> {
    let is_secret = reached(netlist, shares);
    let is_random = reached(netlist, randomness);
    // The cone of a net is what a probe on it sees.
    let mut cones = vec![BTreeSet::new(); netlist.nets];
    for net in netlist.stable().filter(|&net| is_secret[net] || is_random[net]) {
        cones[net].insert(net);
    }
    let mut drives_a_gate = vec![false; netlist.nets];
    for gate in &netlist.gates {
        cones[gate.output] = gate.inputs.iter().flat_map(|&net| cones[net].clone()).collect();
        for &net in &gate.inputs {
            drives_a_gate[net] = true;
        }
    }
    let ends = (0..netlist.nets).filter(|&net| is_secret[net] && !drives_a_gate[net]);
    // Of the nets with the same cone, one is enough.
    let distinct: BTreeMap<_, _> = ends.map(|net| (&cones[net], net)).collect();
    distinct
        .into_iter()
        .map(|(cone, net)| Probe { net, sees: cone.iter().copied().collect() })
        .collect()
}
