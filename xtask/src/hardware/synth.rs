//! `cargo xtask synth`: area and logic depth for Virtex-6, the papers' family.

use super::gates::Gates;
use super::netlist::{self, Netlist, Usage};
use super::packets::SHA3_512_FRAMES;
use super::yosys::{Yosys, elaborate};
use super::{Design, Parameters, builder, print_json};
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sha3pipe_model::internal::power_up;
use sha3pipe_model::{Config, Inputs, Lockstep, Model, Pipeline, Top, tuser};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

const MAPPING: &str = include_str!("../../../hw/synth/depth.abc");
const RESULTS: &str = "docs/hardware/engine-results.md";
const CHECKED_CYCLES: u64 = 3000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(super) design: Design,
    /// Use Xilinx primitives where they save area
    #[arg(long)]
    pub(super) xilinx: bool,
    /// Use Yosys's own script, as for the other cores in docs/hardware/engine-results.md
    #[arg(long)]
    pub(super) plain: bool,
    /// Measure the engines in the table of docs/hardware/engine-results.md, and rewrite their rows
    #[arg(long, conflicts_with_all = ["Design", "xilinx", "plain", "json"])]
    table: bool,
    /// End with one JSON object for each row
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Clone, Copy, Serialize)]
struct Flow {
    xilinx: bool,
    plain: bool,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    parameters: Parameters,
    #[serde(flatten)]
    flow: Flow,
    #[serde(flatten)]
    usage: Usage,
}

pub(super) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    if arguments.table {
        return rewrite_table(workspace);
    }
    let usual = vec![Config::default(), Config::new(1)?.with_contexts(1)?];
    let configs = arguments.design.chosen()?.map_or(usual, |config| vec![config]);
    let yosys = Yosys::new(workspace)?;
    let flow = Flow { xilinx: arguments.xilinx, plain: arguments.plain };
    let mut rows = Vec::new();
    for config in configs {
        rows.push(Row { parameters: config.into(), flow, usage: measure(&yosys, config, flow)? });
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
    if arguments.json { print_json(&rows) } else { Ok(()) }
}

fn measure(yosys: &Yosys, config: Config, flow: Flow) -> Result<Usage> {
    let job = format!("{config}-xilinx-{}-plain-{}", flow.xilinx, flow.plain);
    let netlist = synthesise(yosys, &config, flow, &yosys.folder("synth", &job)?)?;
    check(config, &netlist)?;
    netlist::measure(&netlist)
}

/// The rows of other people's cores stay as they are.
fn rewrite_table(workspace: &Workspace) -> Result<()> {
    let (sh, yosys) = (&workspace.shell, Yosys::new(workspace)?);
    let (six, iterative) = (Config::default(), Config::new(1)?.with_contexts(1)?);
    for (name, config, xilinx, plain) in [
        ("Default engine, `--xilinx`", six, true, false),
        ("Default engine, portable", six, false, false),
        ("Two stages, `--xilinx`", Config::new(2)?, true, false),
        ("Iterative core, `--xilinx`", iterative, true, false),
        ("Default engine, `--plain`", six, false, true),
        ("Iterative core, `--plain`", iterative, false, true),
    ] {
        let Usage { luts, ffs, brams, levels } = measure(&yosys, config, Flow { xilinx, plain })?;
        let bits = 576.0 / SHA3_512_FRAMES.run(&builder(workspace)?, config, 1)?.interval();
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

/// Runs the netlist in lockstep with the model on seeded traffic, mostly sound.
pub(super) fn check(config: Config, netlist: &Netlist) -> Result<()> {
    let mut pair = Lockstep::new(Model::new(config), Gates::new(config, netlist)?);
    let mut draws = (0u64..).map(|n| BuildHasherDefault::<DefaultHasher>::new().hash_one(n));
    let mut below = |limit: usize| draws.next().unwrap_or(0) as usize % limit;
    let (width, mut digests) = (config.data_width() / 8, 0);
    let mut inputs = Inputs::idle();
    for cycle in 0..CHECKED_CYCLES {
        if !inputs.s_axis_tvalid && below(8) > 0 {
            let last = below(2 + 200 / width) == 0;
            let len = if last { below(width + 1) } else { width };
            let bytes: Vec<u8> = (0..len).map(|_| below(256) as u8).collect();
            let flaw = if below(100) == 0 { 1 << below(16) } else { 0 };
            let user = below(8) as u32 | tuser::output_len(below(400) as u16) | flaw;
            let tid = if below(50) == 0 { below(32) } else { below(config.contexts()) };
            inputs = Inputs::beat(tid as u8, user, &bytes, last);
        }
        inputs.m_axis_tready = below(4) > 0;
        if cycle == CHECKED_CYCLES / 2 {
            power_up(&mut pair).context("after a reset the netlist differs from the model")?;
        }
        let outputs = pair.tick(&inputs).context("the netlist differs from the model")?;
        inputs.s_axis_tvalid &= !outputs.s_axis_tready;
        digests +=
            usize::from(inputs.m_axis_tready && outputs.m_axis_tlast && !outputs.m_axis_tuser);
    }
    ensure!(digests > 0, "the traffic gave no digest");
    eprintln!("the netlist matches the model for {CHECKED_CYCLES} cycles and {digests} digests");
    Ok(())
}

fn synthesise(yosys: &Yosys, top: &impl Top, flow: Flow, folder: &Path) -> Result<Netlist> {
    let Flow { xilinx, plain } = flow;
    // Yosys passes the script to ABC as one line, where a comment would hide the rest.
    let mapping: Vec<_> = MAPPING.lines().filter(|line| !line.starts_with('#')).collect();
    let mapping =
        format!("scratchpad -set abc9.script \"+{}\"\n", mapping.join(";").replace(' ', ","));
    let (mapping, options) = if plain { ("", "") } else { (&*mapping, "-nowidelut -nocarry") };
    let script = [
        &yosys.read(if xilinx { "-DSHA3PIPE_XILINX" } else { "" })?,
        "read_verilog -lib +/xilinx/cells_sim.v\n",
        &elaborate(top),
        mapping,
        &format!("synth_xilinx -family xc6v -flatten -noiopad -noclkbuf {options}\n"),
        "setattr -mod -unset keep_hierarchy; flatten; opt_clean; stat\n",
        "write_json netlist.json\n",
    ];
    yosys.run(folder, &script.concat())?;
    Netlist::parse(&fs::read_to_string(folder.join("netlist.json"))?, top.module())
}
