//! `cargo xtask soc`: firmware on the simulated system-on-chip.

mod firmware;
mod ml_kem;
mod requests;
mod simulator;
mod slh_dsa;

use crate::report::print_json;
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, ensure};
use requests::{Method, Request, SHA3};
use serde::Serialize;
use sha3pipe::Algorithm;
use simulator::{Dma, Simulator};

const SHORT: usize = 64;
const LONG: usize = 4096;

/// On SHA3-256 of `LONG` bytes, `fast` must beat `slow` by this factor.
struct Target {
    fast: Method,
    slow: Method,
    factor: f64,
}

const TARGETS: [Target; 2] = [
    Target { fast: Method::Peripheral, slow: Method::Software, factor: 100.0 },
    Target { fast: Method::Custom, slow: Method::Peripheral, factor: 1.25 },
];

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
    let image = firmware::build(workspace, "requests")?;
    let checks = requests::checks(arguments.quick);
    requests::run(&simulator, &image, &checks)?;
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
    let mut requests = Vec::new();
    for algorithm in SHA3 {
        for len in [SHORT, LONG] {
            requests.extend(Method::ALL.map(|method| Request::whole(method, algorithm, len)));
        }
    }
    if quick {
        // Software is slow to simulate, and the targets need only SHA3-256.
        requests.retain(|request| {
            let is_slow = request.method == Method::Software && request.len == LONG;
            !is_slow || request.algorithm == Algorithm::Sha3_256
        });
    }
    let mut rows = Vec::new();
    for (request, cycles) in requests.iter().zip(requests::run(simulator, image, &requests)?) {
        rows.push(Row {
            method: request.method,
            algorithm: request.algorithm.name(),
            bytes: request.len,
            cycles,
        });
    }
    Ok(rows)
}

fn cycles(rows: &[Row], method: Method, algorithm: Algorithm, bytes: usize) -> Option<u32> {
    let is_wanted = |row: &&Row| {
        row.method == method && row.algorithm == algorithm.name() && row.bytes == bytes
    };
    rows.iter().find(is_wanted).map(|row| row.cycles)
}

fn print_table(rows: &[Row]) {
    let titles = Method::ALL.map(|method| format!("{:>12}", method.name()));
    println!("algorithm  bytes{}", titles.concat());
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
    for Target { fast, slow, factor } in TARGETS {
        let ratio = f64::from(of(slow)?) / f64::from(of(fast)?);
        println!(
            "  {} is {ratio:.2} times as fast as {} (target {factor})",
            fast.name(),
            slow.name()
        );
        all_hold &= ratio >= factor;
    }
    ensure!(all_hold, "a speed target of the system-on-chip does not hold");
    Ok(())
}
