//! `cargo xtask soc`: firmware on the simulated system-on-chip.

mod firmware;
mod jobs;
mod ml_kem;
mod simulator;
mod slh_dsa;

use crate::report::print_json;
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, ensure};
use jobs::{Job, Method, SHA3};
use serde::Serialize;
use sha3pipe::Algorithm;
use simulator::{Dma, Simulator};

const SHORT: usize = 64;
const LONG: usize = 4096;

/// For SHA3-256 of `LONG` bytes: a method, the one that it must beat, and by what factor.
const TARGETS: [(Method, Method, f64); 2] =
    [(Method::Peripheral, Method::Software, 100.0), (Method::Custom, Method::Peripheral, 1.25)];

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    /// Check fewer messages, and hash 4 KiB in software with SHA3-256 alone
    #[arg(long)]
    quick: bool,
    /// Instead, run src/bin/PROGRAM.rs or c/PROGRAM.c of hw/firmware/soc, and show what it prints
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["quick", "json"])]
    run: Option<String>,
    /// Instead, run SLH-DSA-SHAKE-128f on the DMA block, with one stage and with six
    #[arg(long, conflicts_with = "run")]
    slh_dsa: bool,
    /// Instead, sample the matrix of ML-KEM-768 on the DMA block
    #[arg(long, conflicts_with_all = ["quick", "json", "run", "slh_dsa"])]
    ml_kem: bool,
    /// End with one JSON object for each row
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    method: Method,
    algorithm: &'static str,
    bytes: usize,
    cycles: u32,
}

pub(crate) fn run(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    if arguments.slh_dsa {
        return slh_dsa::run(workspace, arguments.quick, arguments.json);
    }
    if arguments.ml_kem {
        return ml_kem::run(workspace);
    }
    let simulator = Simulator::build(workspace, Dma::Iterative)?;
    if let Some(program) = &arguments.run {
        let outcome = simulator.run(&firmware::build(workspace, program)?, &[])?;
        ensure!(
            outcome.returned,
            "{program} did not return: it panicked, or the processor trapped"
        );
        return Ok(());
    }
    let (image, checks) = (firmware::build(workspace, "jobs")?, jobs::checks(arguments.quick));
    jobs::run(&simulator, &image, &checks)?;
    let rows = measure(&simulator, &image, arguments.quick)?;

    println!("All {} digests are right.", checks.len() + rows.len());
    println!("Simulated PicoRV32 cycles from the call to the digest:\n");
    print_table(&rows);
    let verdict = check_targets(&rows);
    if arguments.json {
        print_json(&rows)?;
    }
    verdict
}

/// The system-on-chip's part of `cargo xtask ci`. Each design that it builds must pass `-Wall`.
pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    firmware::lint(workspace)?;
    for program in ["example", "batch", "batch_c"] {
        run(workspace, Arguments { run: Some(program.into()), ..Arguments::default() })?;
    }
    run(workspace, Arguments { quick: true, ..Arguments::default() })?;
    slh_dsa::run(workspace, true, false)?;
    ml_kem::run(workspace)
}

fn measure(simulator: &Simulator, image: &[u8], quick: bool) -> Result<Vec<Row>> {
    let mut jobs = Vec::new();
    for algorithm in SHA3 {
        for len in [SHORT, LONG] {
            jobs.extend(Method::ALL.map(|method| Job::whole(method, algorithm, len)));
        }
    }
    if quick {
        jobs.retain(|job| {
            (job.method, job.len) != (Method::Software, LONG)
                || job.algorithm == Algorithm::Sha3_256
        });
    }
    let row = |(job, cycles): (&Job, u32)| Row {
        method: job.method,
        algorithm: job.algorithm.name(),
        bytes: job.len,
        cycles,
    };
    Ok(jobs.iter().zip(jobs::run(simulator, image, &jobs)?).map(row).collect())
}

fn cycles(rows: &[Row], method: Method, algorithm: Algorithm, bytes: usize) -> Option<u32> {
    let key = (method, algorithm.name(), bytes);
    rows.iter().find(|row| (row.method, row.algorithm, row.bytes) == key).map(|row| row.cycles)
}

fn print_table(rows: &[Row]) {
    println!("algorithm  bytes{}", Method::ALL.map(|m| format!("{:>12}", m.name())).concat());
    for algorithm in SHA3 {
        for bytes in [SHORT, LONG] {
            let cells = Method::ALL.map(|method| match cycles(rows, method, algorithm, bytes) {
                Some(cycles) => format!("{cycles:>12}"),
                None => format!("{:>12}", "-"),
            });
            println!("{:<9}  {bytes:>5}{}", algorithm.name(), cells.concat());
        }
    }
}

/// Simulated cycles are the same on every host, so a missed target is a fault.
fn check_targets(rows: &[Row]) -> Result<()> {
    let of = |method| cycles(rows, method, Algorithm::Sha3_256, LONG).context("a row is missing");
    let mut all_hold = true;
    println!("\nFor SHA3-256 of {LONG} bytes:");
    for (fast, slow, target) in TARGETS {
        let ratio = f64::from(of(slow)?) / f64::from(of(fast)?);
        println!(
            "  {} is {ratio:.2} times as fast as {} (target {target})",
            fast.name(),
            slow.name()
        );
        all_hold &= ratio >= target;
    }
    ensure!(all_hold, "a speed target of the system-on-chip does not hold");
    Ok(())
}
