//! `cargo xtask synth`: area and logic depth for Virtex-6, the papers' family.

use super::design::{Design, Parameters};
use super::netlist::Usage;
use super::packets::SHA3_512_FRAMES;
use super::simulator::{self, ENGINE_FILES};
use super::yosys::{Flow, Yosys};
use super::{aesha3, dma, masked};
use crate::report::print_json;
use crate::setup::tools::{Workspace, step};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sha3pipe_model::Config;

const MAPPING: &str = include_str!("../../../hw/synth/depth.abc");
const RESULTS: &str = "docs/hardware/engine-results.md";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    design: Design,
    /// Use Xilinx primitives where they save area
    #[arg(long)]
    xilinx: bool,
    /// Use Yosys's own script, as for the other cores in docs/hardware/engine-results.md
    #[arg(long)]
    plain: bool,
    /// Measure the engines in the table of docs/hardware/engine-results.md, and rewrite their rows
    #[arg(long, conflicts_with_all = ["Design", "xilinx", "plain", "json"])]
    table: bool,
    /// End with one JSON object for each row
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    parameters: Parameters,
    xilinx: bool,
    plain: bool,
    #[serde(flatten)]
    usage: Usage,
}

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let &Arguments { ref design, xilinx, plain, table, json } = arguments;
    if table {
        return rewrite_table(workspace);
    }
    if let configs @ [_, ..] = design.coprocessors()? {
        ensure!(!plain, "--plain is only for sha3pipe_engine");
        return aesha3::synth::run(workspace, configs, xilinx, json);
    }
    if design.is_masked()? {
        ensure!(!xilinx, "--xilinx is not for sha3pipe_masked, where no LUT may have two outputs");
        return masked::synth::run(workspace, plain, json);
    }
    if let Some(config) = design.dma()? {
        ensure!(!plain && !xilinx, "--plain and --xilinx are not for sha3pipe_dma");
        return dma::synth(workspace, config, &mapping_for_depth(), json);
    }
    let usual = vec![Config::default(), Config::new(1)?.with_contexts(1)?];
    let mut rows = Vec::new();
    for config in design.chosen()?.map_or(usual, |config| vec![config]) {
        let usage = measure(workspace, config, xilinx, plain)?;
        rows.push(Row { parameters: config.into(), xilinx, plain, usage });
    }
    println!("stages topology contexts  port buffers    LUTs     FFs  BRAMs  levels");
    for Row { parameters, usage, .. } in &rows {
        let Parameters { stages, topology, contexts, data_w, buffer_blocks, .. } = parameters;
        let Usage { luts, ffs, brams, levels } = usage;
        println!(
            "{stages:>6} {topology:>8} {contexts:>8} {data_w:>5} {buffer_blocks:>7} {luts:>7} \
             {ffs:>7} {brams:>6} {levels:>7}"
        );
    }
    if json { print_json(&rows) } else { Ok(()) }
}

fn mapping_for_depth() -> String {
    // Yosys passes the script to ABC as one line, where a comment would hide the rest.
    let mapping: Vec<_> = MAPPING.lines().filter(|line| !line.starts_with('#')).collect();
    format!("scratchpad -set abc9.script \"+{}\"\n", mapping.join(";").replace(' ', ","))
}

fn measure(workspace: &Workspace, config: Config, xilinx: bool, plain: bool) -> Result<Usage> {
    let flow = if plain {
        Flow::virtex6(xilinx, "", "")
    } else {
        Flow::virtex6(xilinx, &mapping_for_depth(), "-nowidelut -nocarry")
    };
    let name = format!("{config}-xilinx-{xilinx}-plain-{plain}");
    step(&name, || {
        let yosys = Yosys::new(workspace, "synth", &name)?;
        let netlist = yosys.synthesise(ENGINE_FILES, &config, &flow)?;
        yosys.simulate(&flow, simulator::traffic(workspace, "cosim", &config.to_string())?)?;
        netlist.measure()
    })
}

/// The rows of other people's cores stay as they are.
fn rewrite_table(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let builder = simulator::builder(workspace, ENGINE_FILES)?;
    let six = Config::default();
    let iterative = Config::new(1)?.with_contexts(1)?;
    for (name, config, xilinx, plain) in [
        ("Default engine, `--xilinx`", six, true, false),
        ("Default engine, portable", six, false, false),
        ("Two stages, `--xilinx`", Config::new(2)?, true, false),
        ("Iterative core, `--xilinx`", iterative, true, false),
        ("Default engine, `--plain`", six, false, true),
        ("Iterative core, `--plain`", iterative, false, true),
    ] {
        let Usage { luts, ffs, brams, levels } = measure(workspace, config, xilinx, plain)?;
        let bits = 576.0 / SHA3_512_FRAMES.run(&builder, config, 1)?.interval();
        let density = 1e3 * bits / luts as f64;
        let head = format!("| {name} |");
        let row =
            format!("{head} {luts} | {ffs} | {brams} | {levels} | {bits:.0} | {density:.1} |");
        let page = sh.read_file(RESULTS)?;
        let old = page.lines().find(|line| line.starts_with(&head));
        let old = old.with_context(|| format!("{RESULTS} has no row `{head}`"))?;
        sh.write_file(RESULTS, page.replace(old, &row))?;
        println!("{row}");
    }
    Ok(())
}
