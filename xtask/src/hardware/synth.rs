//! `cargo xtask synth`: area and logic depth for Virtex-6, the papers' family.

use super::netlist::{self, Usage};
use super::yosys::{Yosys, elaborate};
use super::{Design, Parameters, print_json};
use crate::tools::Workspace;
use anyhow::Result;
use serde::Serialize;
use sha3pipe_model::{Config, Top};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    design: Design,
    /// Use Xilinx primitives where they save area
    #[arg(long)]
    xilinx: bool,
    /// End with one JSON object for each row
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    parameters: Parameters,
    xilinx: bool,
    #[serde(flatten)]
    usage: Usage,
}

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let usual = vec![Config::default(), Config::new(1)?.with_contexts(1)?];
    let configs = arguments.design.chosen()?.map_or(usual, |config| vec![config]);
    let (yosys, xilinx) = (Yosys::new(workspace)?, arguments.xilinx);
    let mut rows = Vec::new();
    for config in configs {
        let job = format!("{config}-{}", if xilinx { "xilinx" } else { "portable" });
        let netlist = synthesise(&yosys, &config, xilinx, &yosys.folder("synth", &job)?)?;
        rows.push(Row {
            parameters: config.into(),
            xilinx,
            usage: netlist::measure(&workspace.shell.read_file(netlist)?, config.module())?,
        });
    }
    println!("stages topology contexts  port    LUTs     FFs  BRAMs  levels");
    for Row { parameters, usage, .. } in &rows {
        let Parameters { stages, topology, contexts, data_w, .. } = parameters;
        let Usage { luts, ffs, brams, levels } = usage;
        println!(
            "{stages:>6} {topology:>8} {contexts:>8} {data_w:>5} {luts:>7} {ffs:>7} {brams:>6} {levels:>7}"
        );
    }
    if arguments.json { print_json(&rows) } else { Ok(()) }
}

/// Writes a flat netlist and returns its path.
fn synthesise(yosys: &Yosys, top: &impl Top, xilinx: bool, folder: &Path) -> Result<PathBuf> {
    let script = [
        &yosys.read(if xilinx { "-DSHA3PIPE_XILINX" } else { "" })?,
        "read_verilog -lib +/xilinx/cells_sim.v\n",
        &elaborate(top),
        "synth_xilinx -family xc6v -flatten -noiopad -noclkbuf -nowidelut\n",
        "setattr -mod -unset keep_hierarchy; flatten; opt_clean; stat\n",
        "write_json netlist.json\n",
    ];
    yosys.run(folder, &script.concat())?;
    Ok(folder.join("netlist.json"))
}
