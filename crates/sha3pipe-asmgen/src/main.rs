//! Generates, tunes and measures the library's assembly kernels.

mod aarch64;
mod files;
mod graph;
mod keccak;
mod kernels;
mod measure;
mod order;
#[cfg(test)]
mod proof;
mod riscv;
mod text;
mod tune;
mod word32;
mod x86;

use anyhow::Result;
use clap::Parser;
use kernels::Kernel;
use std::time::Duration;

#[derive(Parser)]
#[command(bin_name = "cargo xtask assembly", about)]
enum Command {
    /// Write the generated files again
    Write,
    /// Search for a faster order of a kernel's instructions, and store it
    Tune {
        kernel: String,
        /// Model this CPU, where the default is to time on this one: zen3, zen4, zen5, or a name of
        /// llvm-mca's; may be repeated
        #[arg(long)]
        cpu: Vec<String>,
        /// About how long to search
        #[arg(long, default_value_t = 60)]
        seconds: u32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print each kernel's cycles a round beside its limit
    Cycles,
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Write => files::write(),
        Command::Cycles => measure::table::print(),
        Command::Tune { kernel, cpu, seconds, seed } => {
            let time = Duration::from_secs(seconds.into());
            tune_and_store(Kernel::named(&kernel)?, &cpu, time, seed)
        }
    }
}

fn tune_and_store(kernel: &Kernel, cpus: &[String], time: Duration, seed: u64) -> Result<()> {
    let (order, cycles) = tune::search(kernel, cpus, time, seed)?;
    let method =
        if cpus.is_empty() { "Timed".into() } else { format!("Modelled for {}", cpus.join(", ")) };
    let text = format!("# {method}: {cycles:.1} cycles a round.\n{order}");
    std::fs::write(kernel.order_path(), text)?;
    files::write()
}
