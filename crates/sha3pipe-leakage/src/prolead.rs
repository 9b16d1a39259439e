//! The same netlist and traffic under PROLEAD v1.0.1, as a check of this tool. Its files go into the
//! current folder.

use crate::netlist::{HIGH, LOW, Net, Netlist};
use crate::probes::Probe;
use crate::simulator::Simulator;
use crate::verdict::{Score, Verdict};
use crate::weights::MAX_SCORE;
use crate::{sampling, traffic};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::process::Command;

/// The simulations that PROLEAD holds in memory.
const STEP: usize = 1024;

/// The cells that `circuit` uses, in PROLEAD's format.
const LIBRARY: &str = "Library cells
Gate 1 AND 2 A B 1 Y
A and B
Gate 1 XOR 2 A B 1 Y
A xor B
Reg 1 FDRE 4 C D E R 1 Q
(not R) and ((E and D) or ((not E) and Q))
Reg 1 FDSE 4 C D E R 1 Q
R or ((E and D) or ((not E) and Q))
";

pub(crate) fn test(netlist: &Netlist, simulations: usize, program: &str) -> Result<Verdict> {
    let simulations = simulations.next_multiple_of(STEP);
    let ours = sampling::test(netlist, simulations)?;
    // PROLEAD is slow. One probe is enough to confirm a leak, but it gets all to confirm none.
    let mut probes = sampling::probes(netlist);
    if let Some(leaky_net) = ours.leaky_net {
        probes.retain(|probe| probe.net == leaky_net);
    }
    fs::write("library.lib", LIBRARY)?;
    fs::write("design.v", circuit(netlist))?;
    fs::write("config.set", settings(netlist, simulations, &probes)?)?;

    let arguments = ["-lf", "library.lib", "-ln", "cells", "-df", "design.v", "-mn", "circuit"];
    let output = Command::new(program).args(arguments).args(["-cf", "config.set"]).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "PROLEAD failed: {}", String::from_utf8_lossy(&output.stderr));
    fs::write("prolead.log", &output.stdout)?;

    // The last row of its table ends with the worst probe, its -log10 p and a verdict.
    let log = String::from_utf8(output.stdout)?;
    let last = log.lines().rfind(|line| line.contains("OKAY") || line.contains("LEAKAGE"));
    let fields: Vec<_> =
        last.context("PROLEAD gave no verdict")?.split('|').map(str::trim).collect();
    let [.., worst_probe, score, _verdict, _after_last_bar] = fields[..] else {
        bail!("PROLEAD's table has too few columns");
    };
    let score = Score {
        largest: score.parse::<f64>()?.min(MAX_SCORE),
        limit: sampling::limit(probes.len() * ours.cycles),
    };
    let mut findings = Vec::new();
    if score.largest > score.limit {
        findings.push(format!("PROLEAD: {worst_probe}"));
    }
    Ok(Verdict { simulations, probes: probes.len(), score: Some(score), findings, ..ours })
}

/// The net's name in Verilog.
fn name(net: Net) -> String {
    match net {
        LOW => "1'b0".to_owned(),
        HIGH => "1'b1".to_owned(),
        _ => format!("n{net}"),
    }
}

/// Each LUT becomes its sum of products, in gates of two inputs. Its output sees the same glitches.
fn circuit(netlist: &Netlist) -> String {
    let inputs: Vec<_> = netlist.inputs.values().flatten().map(|&net| name(net)).collect();
    let mut wires = String::new();
    let mut cells = String::new();
    let mut unused_nets = netlist.nets..;
    // Adds a gate, and returns its output, which is a new net unless one is given.
    let mut add = |kind: &str, a: Net, b: Net, output: Option<Net>| {
        let output = output.or_else(|| unused_nets.next()).expect("the range has no end");
        let [a, b, y] = [a, b, output].map(name);
        wires += &format!("wire {y};\n");
        cells += &format!("{kind} u_{y} (.A({a}), .B({b}), .Y({y}));\n");
        output
    };
    for gate in &netlist.gates {
        let mut sum = LOW;
        for factors in &gate.products {
            let indices = (0..gate.inputs.len()).filter(|index| factors >> index & 1 == 1);
            let nets = indices.map(|index| gate.inputs[index]);
            let product = nets.reduce(|product, net| add("AND", product, net, None));
            sum = add("XOR", sum, product.unwrap_or(HIGH), None);
        }
        add("XOR", sum, LOW, Some(gate.output));
    }
    for register in &netlist.registers {
        let kind = if register.resets_to { "FDSE" } else { "FDRE" };
        let [d, e, r, q] =
            [register.data, register.enable, register.reset, register.output].map(name);
        wires += &format!("wire {q};\n");
        cells += &format!("{kind} u_{q} (.C(clk), .D({d}), .E({e}), .R({r}), .Q({q}));\n");
    }
    let ports = format!("clk, {}", inputs.join(", "));
    format!("module circuit ({ports});\ninput {ports};\n{wires}{cells}endmodule\n")
}

/// Our traffic, as PROLEAD's settings give inputs.
struct Stimulus {
    /// All inputs but the entropy, with a line for each cycle from the reset on.
    lines: Vec<String>,
    secret_bits: usize,
}

fn stimulus(netlist: &Netlist) -> Result<Stimulus> {
    let width = netlist.port("s_axis_tdata").len();
    let line = |simulator: &Simulator, beat: usize| {
        let mut line = String::new();
        for (port, nets) in netlist.inputs.iter().filter(|(port, _)| *port != "entropy_i") {
            for (at, &net) in nets.iter().enumerate() {
                let value = match port.as_str() {
                    "s_axis_tdata" => format!("group_in0[{}]", width * beat + at),
                    "s_axis_tmask" => format!("group_in1[{}]", width * beat + at),
                    _ => format!("1'b{}", u8::from(simulator.now[net].bit(0))),
                };
                line += &format!("{} {value} ", name(net));
            }
        }
        line
    };
    let mut simulator = Simulator::new(netlist);
    let mut lines = vec![line(&simulator, 0)];
    let mut beat = 0;
    traffic::run(&mut simulator, &mut fastrand::Rng::with_seed(0), |_, simulator| {
        lines.push(line(simulator, beat));
        if simulator.transfers("s_axis_tvalid", "s_axis_tready") {
            beat += 1;
        }
    })?;
    Ok(Stimulus { lines, secret_bits: width * (beat + 1) })
}

fn settings(netlist: &Netlist, simulations: usize, probes: &[Probe]) -> Result<String> {
    let Stimulus { lines, secret_bits } = stimulus(netlist)?;
    let cycles = lines.len();
    let list = |nets: &[Net]| {
        let names: String = nets.iter().map(|&net| format!(" {}", name(net))).collect();
        format!("{}{names}", nets.len())
    };
    // PROLEAD works out the glitches itself, but sees no net that is left out here.
    let mut nets: Vec<_> =
        probes.iter().flat_map(|probe| probe.sees.iter().chain([&probe.net])).copied().collect();
    nets.sort_unstable();
    nets.dedup();
    let entropy = netlist.port("entropy_i");
    let scripted = netlist.inputs.values().flatten().count() - entropy.len();
    let random_group = format!("{secret_bits}'b{}", "$".repeat(secret_bits));
    let fixed_group = format!("{secret_bits}'b{}", "0".repeat(secret_bits));
    let settings = [
        format!("no_of_groups 2 {random_group} {fixed_group}"),
        format!("clock_signal_name clk max_clock_cycle {cycles}"),
        format!("no_of_always_random_inputs {}", list(entropy)),
        format!("no_of_initial_inputs {scripted} no_of_initial_clock_cycles {cycles}"),
        lines.join("\n"),
        format!("end_condition ClockCycles {cycles} end_wait_cycles 0"),
        "order_of_test 1 multivariate_test no transitional_leakage yes".to_owned(),
        "compact_distributions yes minimize_probe_sets yes".to_owned(),
        format!("no_of_test_clock_cycles 1 2-{cycles}"),
        format!("no_of_simulations {simulations} no_of_step_simulations {STEP}"),
        format!("no_of_step_write_results {simulations}"),
        format!("probes_exclude all probes_include {}\n", list(&nets)),
    ];
    Ok(settings.join("\n"))
}
