//! The commands that simulate, synthesise and prove the hardware.

mod aesha3;
mod checksum_line;
mod design;
pub(crate) mod dma;
pub(crate) mod formal;
pub(crate) mod interfaces;
pub(crate) mod masked;
mod measurement;
mod netlist;
mod occupancy;
mod packets;
mod pnr;
mod sim;
mod simulator;
mod synth;
mod throughput;
mod yosys;

pub(crate) use simulator::SIMULATOR;

use crate::setup::tools::Workspace;
use anyhow::Result;
use clap::Subcommand;
use design::Design;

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
    /// Probe the masked core's netlist for first-order leakage, beside controls that must leak
    Leakage(masked::leakage::Arguments),
    /// Drive the engine and its bus fronts with stock cocotb components, and lint through FuseSoC
    Cocotb,
    /// Generate RTL packages, C headers, driver constants and the docs' tables from hw/registers
    Registers,
}

impl Command {
    pub(crate) fn run(self, workspace: &Workspace) -> Result<()> {
        match self {
            Self::Sim(arguments) => sim::run(workspace, &arguments),
            Self::Synth(arguments) => synth::run(workspace, &arguments),
            Self::Pnr(arguments) => pnr::run(workspace, &arguments),
            Self::Formal(design) => match design.dma()? {
                Some(config) => dma::prove(workspace, config),
                None => formal::prove(workspace, design.chosen()?),
            },
            Self::Leakage(arguments) => masked::leakage::run(workspace, &arguments),
            Self::Registers => dma::generate_registers(workspace, false),
            Self::Cocotb => interfaces::run_clients(workspace),
        }
    }
}

/// Fails if an engine misses its rate on whole packets.
pub(crate) fn check_throughput(workspace: &Workspace) -> Result<()> {
    packets::print_table(&simulator::builder(workspace, simulator::ENGINE_FILES)?, None).map(drop)
}
