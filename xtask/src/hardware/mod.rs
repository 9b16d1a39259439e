//! The commands that simulate, synthesise and prove the hardware.

mod aesha3;
mod block_ram;
mod cocotb;
mod design;
mod example;
pub(crate) mod formal;
mod gates;
mod netlist;
mod occupancy;
mod packets;
mod pnr;
mod ports;
mod sim;
mod synth;
mod throughput;
mod yosys;

use crate::setup::tools::{Tool, Workspace};
use anyhow::{Result, bail};
use clap::Subcommand;
use design::{Design, Parameters};
use sha3pipe_rtl::internal::Builder;
use std::path::PathBuf;
use xshell::cmd;

pub(crate) const SIMULATOR: &[Tool] =
    &[Tool::apt("verilator", "verilator"), Tool::apt("c++", "g++"), Tool::apt("make", "make")];
const FILE_LIST: &str = "hw/rtl/sha3pipe.f";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Hash files in the RTL, in lockstep with the model; with none, test and measure the RTL
    Sim(sim::Arguments),
    /// Measure area and logic depth with Yosys, for Virtex-6
    Synth(synth::Arguments),
    /// Place and route for an ECP5 with nextpnr
    Pnr(pnr::Arguments),
    /// Prove the round and the control logic
    Formal(Design),
    /// Drive the engine and its bus fronts with stock cocotb components, and lint through FuseSoC
    Cocotb,
    /// Compare the public modules' ports with their snapshot, and run the example design
    #[command(hide = true)]
    Interfaces,
}

impl Command {
    pub(crate) fn run(self, workspace: &Workspace) -> Result<()> {
        match self {
            Self::Sim(arguments) => sim::run(workspace, &arguments),
            Self::Synth(arguments) => match arguments.design.coprocessors()? {
                [] => synth::run(workspace, &arguments),
                _ if arguments.plain => bail!("--plain is only for sha3pipe_engine"),
                configs => aesha3::synth::run(workspace, configs, arguments.xilinx, arguments.json),
            },
            Self::Pnr(arguments) => pnr::run(workspace, &arguments),
            Self::Formal(design) => formal::prove(workspace, design.chosen()?),
            Self::Cocotb => cocotb::run(workspace),
            Self::Interfaces => interfaces(workspace),
        }
    }
}

/// The hardware's part of `cargo xtask ci`. Every engine that it simulates must pass `-Wall`.
pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    workspace.require(SIMULATOR)?;
    let sh = &workspace.shell;
    cmd!(sh, "cargo clippy -p sha3pipe-rtl --features verilator --all-targets -- -D warnings")
        .run()?;
    cmd!(sh, "cargo doc --no-deps -p sha3pipe-model -p sha3pipe-rtl -p sha3pipe-driver")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    interfaces(workspace)?;
    sim::suite(workspace, None)?;
    packets::print_table(&builder(workspace)?, None)?;
    aesha3::sim::suite(workspace, "")?;
    cmd!(sh, "cargo test -p sha3pipe-rtl --features verilator --doc").run()?;
    formal::prove(workspace, None)?;
    cocotb::run(workspace)
}

fn interfaces(workspace: &Workspace) -> Result<()> {
    ports::check(workspace)?;
    example::run(workspace)
}

fn file_list(workspace: &Workspace) -> PathBuf {
    workspace.shell.current_dir().join(FILE_LIST)
}

/// The tests of `sha3pipe-rtl` share its cache.
fn builder(workspace: &Workspace) -> Result<Builder> {
    builder_of(workspace, file_list(workspace))
}

fn builder_of(workspace: &Workspace, file_list: PathBuf) -> Result<Builder> {
    workspace.require(SIMULATOR)?;
    Ok(Builder::new(file_list, workspace.target_dir().join("tmp/verilated")))
}

pub(crate) fn print_json(rows: &[impl serde::Serialize]) -> Result<()> {
    for row in rows {
        println!("{}", serde_json::to_string(row)?);
    }
    Ok(())
}
