//! A model's view of a loop: that of the simulator for the cores that it names, or else `llvm-mca`'s.

use super::estimate::Estimate;
use super::zen::{self, Core};
use anyhow::{Context, Result, ensure};
use std::fmt::Write;
use xshell::{Shell, cmd};

/// Each loop is modelled for two counts of turns. The difference between the two leaves out the
/// cycles in which the pipeline fills.
const FEW_TURNS: usize = 4;
const MANY_TURNS: usize = 16;

pub(crate) fn estimate(architecture: &str, cpu: &str, loops: &[String]) -> Result<Vec<Estimate>> {
    match Core::named(cpu) {
        Some(core) => loops.iter().map(|body| zen::estimate(&core, body)).collect(),
        None => ask_llvm(architecture, cpu, loops),
    }
}

fn ask_llvm(architecture: &str, cpu: &str, loops: &[String]) -> Result<Vec<Estimate>> {
    let is_x86 = architecture == "x86_64";
    let mut source = String::from(if is_x86 { ".intel_syntax noprefix\n2:\n" } else { "2:\n" });
    for body in loops {
        writeln!(source, "# LLVM-MCA-BEGIN\n{body}\n# LLVM-MCA-END")?;
    }
    let short_report = run_llvm(architecture, cpu, &source, FEW_TURNS)?;
    let long_report = run_llvm(architecture, cpu, &source, MANY_TURNS)?;
    let short_cycles = figures(&short_report, "Total Cycles:")?;
    let long_cycles = figures(&long_report, "Total Cycles:")?;
    let limits = figures(&short_report, "Block RThroughput:")?;
    ensure!(limits.len() == loops.len(), "llvm-mca left out a loop");

    let mut estimates = Vec::new();
    for (index, limit) in limits.into_iter().enumerate() {
        let cycles = (long_cycles[index] - short_cycles[index]) / (MANY_TURNS - FEW_TURNS) as f64;
        estimates.push(Estimate { cycles, limit });
    }
    Ok(estimates)
}

/// Returns the report of `llvm-mca`.
fn run_llvm(architecture: &str, cpu: &str, source: &str, turns: usize) -> Result<String> {
    let shell = Shell::new()?;
    let turns = turns.to_string();
    let mut command =
        cmd!(shell, "llvm-mca -mtriple={architecture} -mcpu={cpu} -iterations={turns}");
    command = command.args(["-instruction-info=false", "-resource-pressure=false"]);
    if architecture != "x86_64" {
        command = command.arg("-mattr=+sha3");
    }
    if cpu == "neoverse-n1" {
        // LLVM gives the N1 a dispatch width of 3 to guide its scheduler. The core decodes 4.
        command = command.arg("-dispatch=4");
    }
    let output = command.stdin(source).ignore_status().output()?;
    // An unknown CPU or instruction gives only a warning, so any complaint counts as a failure.
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && complaints.is_empty(), "llvm-mca: {complaints}");
    Ok(String::from_utf8(output.stdout)?)
}

/// The number after the label, for each loop in a report.
fn figures(report: &str, label: &str) -> Result<Vec<f64>> {
    let values = report.lines().filter_map(|line| line.strip_prefix(label));
    values.map(|value| value.trim().parse().context("llvm-mca gave no number")).collect()
}
