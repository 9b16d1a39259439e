//! The project's automation: `cargo xtask --help`.

mod ci;
mod firmware;
mod hardware;
mod library;
mod release;
mod report;
mod setup;

use clap::{Parser, Subcommand};
use firmware::{embedded, soc};
use library::{bench, cross};
use setup::tools::Workspace;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
struct Arguments {
    /// First install the system tools that the command lacks
    #[arg(long, global = true)]
    install: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the linters and all tests
    Ci(ci::Arguments),
    /// Run the tests that hash gigabytes, which CI leaves out
    Gigabytes,
    /// Check packages, licences and the oldest Rust
    Release,
    /// Measure every speed ratio against its peer, interleaved in one run
    Bench(bench::Arguments),
    /// Run the library's tests on other CPUs, under QEMU and Node
    Cross(cross::Arguments),
    /// Count instructions, code and stack of one hash on small processors
    Embedded(embedded::Arguments),
    #[command(flatten)]
    Hardware(hardware::Command),
    /// Run firmware on the simulated system-on-chip, and count its cycles
    Soc(soc::Arguments),
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let workspace = Workspace::new(arguments.install)?;
    match arguments.command {
        Command::Ci(arguments) => ci::run(&workspace, arguments),
        Command::Gigabytes => ci::gigabytes(&workspace),
        Command::Release => release::run(&workspace),
        Command::Bench(arguments) => bench::run(&workspace, arguments),
        Command::Cross(arguments) => cross::run(&workspace, arguments),
        Command::Embedded(arguments) => embedded::run(&workspace, arguments),
        Command::Hardware(command) => command.run(&workspace),
        Command::Soc(arguments) => soc::run(&workspace, arguments),
    }
}
