//! The project's automation: `cargo xtask --help`.

mod ci;
mod hardware;
mod tools;

use clap::{Parser, Subcommand};
use tools::Workspace;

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
    Ci,
    #[command(flatten)]
    Hardware(hardware::Command),
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let workspace = Workspace::new(arguments.install)?;
    match arguments.command {
        Command::Ci => ci::run(&workspace),
        Command::Hardware(command) => command.run(&workspace),
    }
}
