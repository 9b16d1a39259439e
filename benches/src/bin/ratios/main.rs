//! Every speed ratio against its peer, interleaved in one run. `cargo xtask bench` builds and starts it.

mod archive;
mod chart;
mod measure;
mod programs;
mod records;
mod run;
mod tree;

use anyhow::{Context, Result};
use clap::Parser;
use measure::{Row, measure};
use sha3pipe_benches::{Case, cliff_cases, library_cases, thread_case};
use std::path::PathBuf;

#[derive(Parser)]
struct Arguments {
    /// The sha3pipe program
    #[arg(long)]
    program: PathBuf,
    /// Another build of it, to run in place of the peers
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// Where to keep the files that the programs hash
    #[arg(long)]
    scratch: PathBuf,
    /// The Rust documentation's folder
    #[arg(long)]
    docs: PathBuf,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    chart: Option<PathBuf>,
    filters: Vec<String>,
}

fn cpu_name() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut pairs = info.lines().filter_map(|line| line.split_once(':'));
        let (_, value) = pairs.find(|(key, _)| key.trim() == name)?;
        Some(value.trim())
    };
    match (field("model name"), field("cpu family"), field("model")) {
        (Some(name), Some(family), Some(model)) => {
            format!("{name} (family {family}, model {model})")
        }
        _ => format!("an unnamed {} CPU", std::env::consts::ARCH),
    }
}

/// The case with the lowest ratio. Among so many short measurements some are low by chance, so the
/// lowest three are measured again at length.
fn worst(name: String, cases: Vec<Case>) -> Result<Row> {
    let mut ranked = Vec::new();
    for mut case in cases {
        let ratio = measure(&mut case, 7)?.ratio;
        ranked.push((ratio, case));
    }
    ranked.sort_by(|(left, _), (right, _)| left.total_cmp(right));

    let mut rows = Vec::new();
    for (_, case) in ranked.iter_mut().take(3) {
        rows.push(measure(case, 101)?);
    }
    let lowest = rows.into_iter().min_by(|left, right| left.ratio.total_cmp(&right.ratio));
    let lowest = lowest.context("no case")?;
    Ok(Row { case: format!("{name} (at {})", lowest.case), ..lowest })
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let wanted = |name: &str| {
        arguments.filters.is_empty() || arguments.filters.iter().any(|part| name.contains(part))
    };
    let cpu = cpu_name();
    let kernel = sha3pipe::Kernel::detect();
    println!(
        "{cpu}, kernel {kernel}. Medians of interleaved rounds; above 1, sha3pipe is faster.\n"
    );
    println!("| Case | Against | Ratio | sha3pipe, MB/s | Memory, MB |\n|---|---|---|---|---|");
    let mut rows = Vec::new();
    let mut report = |row: Row| {
        let memory = row.peak_megabytes.map(|peak| format!("{peak:.0}")).unwrap_or_default();
        println!(
            "| {} | {} | {:.2} | {:.0} | {memory} |",
            row.case, row.against, row.ratio, row.megabytes_per_second
        );
        rows.push(row);
    };

    for mut case in library_cases().into_iter().filter(|case| wanted(&case.name)) {
        report(measure(&mut case, 101)?);
    }
    for (lens, cases) in cliff_cases() {
        let name = format!("worst batch of 1 to 33, {lens}");
        if wanted(&name) {
            report(worst(name, cases)?);
        }
    }
    let cores = std::thread::available_parallelism()?.get();
    let thread_counts: Vec<_> =
        (1..).map(|power| 1 << power).take_while(|&count| count <= cores).collect();
    for &threads in &thread_counts {
        let mut case = thread_case(threads)?;
        if wanted(&case.name) {
            report(measure(&mut case, 41)?);
        }
    }
    programs::measure_all(&arguments, &thread_counts, &wanted, &mut report)?;
    archive::measure_all(&arguments, &wanted, &mut report)?;
    records::measure_all(&arguments, &wanted, &mut report)?;

    if let Some(path) = &arguments.chart {
        std::fs::write(path, chart::draw(&rows, &format!("{cpu}, {kernel}"))?)?;
    }
    if arguments.json {
        for row in &rows {
            let mut fields = serde_json::to_value(row)?;
            fields["cpu"] = cpu.as_str().into();
            fields["kernel"] = kernel.name().into();
            println!("{fields}");
        }
    }
    Ok(())
}
