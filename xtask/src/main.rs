//! The project's automation: `cargo xtask --help`.

mod bindings;
mod ci;
mod firmware;
mod hardware;
mod library;
mod release;
mod report;
mod setup;

use clap::{Parser, Subcommand};
use firmware::{embedded, litex, soc};
use library::{assembly, bench, bench_merkle, bench_wasm, cross};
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
    /// Measure the Merkle trees, in Rust and in Python
    BenchMerkle(bench_merkle::Arguments),
    /// Time the library as WebAssembly in Node, beside an earlier commit
    BenchWasm(bench_wasm::Arguments),
    /// Run the library's tests on other CPUs, under QEMU, Bochs and Node
    Cross(cross::Arguments),
    /// Install the C header, the static and shared libraries and the pkg-config file
    InstallC {
        /// They go to DIR/include and DIR/lib
        #[arg(long, value_name = "DIR")]
        prefix: std::path::PathBuf,
        /// Wipe the states of all functions, not only of those with a key
        #[arg(long)]
        zeroize: bool,
    },
    /// Test the C library, with mlkem-native as a client
    C(bindings::Arguments),
    /// Lint and test the Python module
    Python(bindings::python::Arguments),
    /// Run the library's and the program's tests for Windows, under Wine
    Windows(bindings::windows::Arguments),
    /// Generate, tune and measure the assembly kernels
    #[command(disable_help_flag = true)]
    Assembly {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Count instructions, code and stack of one hash on small processors
    Embedded(embedded::Arguments),
    #[command(flatten)]
    Hardware(hardware::Command),
    /// Run firmware on the simulated system-on-chip, and count its cycles
    Soc(soc::Arguments),
    /// Install the LiteX package, and check both cores on a simulated VexRiscv
    Litex(litex::Arguments),
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let workspace = Workspace::new(arguments.install)?;
    match arguments.command {
        Command::Ci(arguments) => ci::run(&workspace, arguments),
        Command::Gigabytes => ci::gigabytes(&workspace),
        Command::Release => release::run(&workspace),
        Command::Bench(arguments) => bench::run(&workspace, arguments),
        Command::BenchMerkle(arguments) => bench_merkle::run(&workspace, arguments),
        Command::BenchWasm(arguments) => bench_wasm::run(&workspace, arguments),
        Command::Cross(arguments) => cross::run(&workspace, arguments),
        Command::InstallC { prefix, zeroize } => bindings::c::install(&workspace, &prefix, zeroize),
        Command::C(arguments) => bindings::c::run(&workspace, arguments),
        Command::Python(arguments) => bindings::python::run(&workspace, arguments),
        Command::Windows(arguments) => bindings::windows::run(&workspace, arguments),
        Command::Assembly { arguments } => assembly::run(&workspace, &arguments),
        Command::Embedded(arguments) => embedded::run(&workspace, arguments),
        Command::Hardware(command) => command.run(&workspace),
        Command::Soc(arguments) => soc::run(&workspace, arguments),
        Command::Litex(arguments) => litex::run(&workspace, arguments),
    }
}
