//! The commands that simulate, synthesise and prove the hardware.

mod aesha3;
mod cocotb;
mod formal;
mod gates;
mod netlist;
mod occupancy;
mod pnr;
mod sim;
mod synth;
mod throughput;
mod yosys;

use crate::tools::{Tool, Workspace};
use anyhow::{Result, bail, ensure};
use clap::{Args, Subcommand, ValueEnum};
use sha3pipe_model::aesha3::Config as Coprocessor;
use sha3pipe_model::{Config, Top, Topology};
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
    Formal(formal::Arguments),
    /// Drive the engine and its bus fronts with stock cocotb components, and lint through FuseSoC
    Cocotb,
}

impl Command {
    pub(crate) fn run(self, workspace: &Workspace) -> Result<()> {
        match self {
            Self::Sim(arguments) => sim::run(workspace, &arguments),
            Self::Synth(arguments) => match arguments.design.coprocessors()? {
                [] => synth::run(workspace, &arguments),
                configs => aesha3::synth::run(workspace, configs, arguments.xilinx, arguments.json),
            },
            Self::Pnr(arguments) => pnr::run(workspace, &arguments),
            Self::Formal(arguments) => formal::run(workspace, &arguments),
            Self::Cocotb => cocotb::run(workspace),
        }
    }
}

/// The hardware's part of `cargo xtask ci`. Every engine that it simulates must pass `-Wall`.
pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    workspace.require(SIMULATOR)?;
    let sh = &workspace.shell;
    cmd!(sh, "cargo clippy -p sha3pipe-rtl --features verilator --all-targets -- -D warnings")
        .run()?;
    sim::suite(workspace, None)?;
    aesha3::sim::suite(workspace, "")?;
    formal::prove(workspace, None)?;
    cocotb::run(workspace)
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Module {
    #[default]
    #[value(name = "sha3pipe_engine")]
    Engine,
    #[value(name = "aesha3_core")]
    Aesha3Core,
    #[value(name = "aesha3_base")]
    Aesha3Base,
}

/// The options that choose what to build.
#[derive(Args)]
struct Design {
    /// The top-level module
    #[arg(long, value_enum, default_value_t)]
    top: Module,
    /// 1, 2, 3, 4, 6, 8, 12 or 24 [default: 6]
    #[arg(long, value_name = "N")]
    stages: Option<usize>,
    /// chain or ring [default: ring]
    #[arg(long)]
    topology: Option<Topology>,
    /// Messages open at once, 1 to 32 [default: 16, or 32 for 24 stages]
    #[arg(long, value_name = "N")]
    contexts: Option<usize>,
    /// 64, 128, 256, 512 or 1024 [default: the narrowest that feeds the stages]
    #[arg(long, value_name = "BITS")]
    data_width: Option<usize>,
}

impl Design {
    /// Each form of the coprocessor that `--top` names, the default first. The engine has none.
    fn coprocessors(&self) -> Result<&'static [Coprocessor]> {
        let configs: &[Coprocessor] = match self.top {
            Module::Engine => return Ok(&[]),
            Module::Aesha3Core => const { &[Coprocessor::core(true), Coprocessor::core(false)] },
            Module::Aesha3Base => const { &[Coprocessor::base()] },
        };
        ensure!(
            self.stages.or(self.contexts).or(self.data_width).is_none() && self.topology.is_none(),
            "--stages, --topology, --contexts and --data-width are only for sha3pipe_engine"
        );
        Ok(configs)
    }

    /// The engine that the options describe, if any was given.
    fn chosen(&self) -> Result<Option<Config>> {
        let Self { top: Module::Engine, stages, topology, contexts, data_width } = *self else {
            bail!("only `sim` and `synth` take a --top other than sha3pipe_engine");
        };
        if stages.or(contexts).or(data_width).is_none() && topology.is_none() {
            return Ok(None);
        }
        let config = stages.map_or(Ok(Config::default()), Config::new)?;
        let config = config.with_topology(topology.unwrap_or(config.topology()));
        let config = config.with_contexts(contexts.unwrap_or(config.contexts()))?;
        Ok(Some(config.with_data_width(data_width.unwrap_or(config.data_width()))?))
    }
}

/// The fields that name an engine in a JSON row.
#[derive(serde::Serialize)]
struct Parameters {
    top: &'static str,
    stages: usize,
    topology: String,
    contexts: usize,
    data_w: usize,
}

impl From<Config> for Parameters {
    fn from(config: Config) -> Self {
        Self {
            top: config.module(),
            stages: config.stages(),
            topology: config.topology().to_string(),
            contexts: config.contexts(),
            data_w: config.data_width(),
        }
    }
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

fn print_json(rows: &[impl serde::Serialize]) -> Result<()> {
    for row in rows {
        println!("{}", serde_json::to_string(row)?);
    }
    Ok(())
}
