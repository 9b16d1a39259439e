//! `sim`, `synth` and `formal` for `sha3pipe_dma`, and the files that are made from its SystemRDL.

use super::formal::run_tasks;
use super::simulator::{self, DMA_FILES};
use super::yosys::{Flow, Yosys};
use crate::setup::cocotb;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::Result;
use serde_json::json;
use sha3pipe::Algorithm;
use sha3pipe_model::Top;
use sha3pipe_model::dma::Config;
use xshell::cmd;

/// Yosys's commands `$before`, and then the one that reads the engine as a black box.
macro_rules! with_black_box {
    ($before:literal) => {
        concat!(
            $before,
            "\nread_verilog -sv -lib \"",
            env!("CARGO_MANIFEST_DIR"),
            "/../hw/formal/free_engine.sv\""
        )
    };
}

pub(super) fn sim(workspace: &Workspace, dma: Config, hash: Algorithm, json: bool) -> Result<()> {
    let engine = dma.engine().to_string();
    let tests = if dma == Config::default() {
        simulator::tests(workspace, "dma")?.args(["--include-ignored", "--skip", "chosen_top"])
    } else {
        simulator::traffic(workspace, "dma", &engine)?.arg("chosen_top")
    };
    run_aside(tests)?;
    let cache = workspace.target_dir().join("tmp/verilated");
    let json = if json { Some("--json") } else { None };
    let example = "run --profile test -p sha3pipe-rtl --example measure_dma".split(' ');
    let hash = hash.name();
    Ok(cmd!(workspace.shell, "cargo {example...} -- {cache} {engine} {hash} {json...}").run()?)
}

/// `mapping` sets ABC's script. The adders are too wide to leave the carry chains unused.
pub(super) fn synth(workspace: &Workspace, dma: Config, mapping: &str, json: bool) -> Result<()> {
    let engine = dma.engine().to_string();
    let yosys = Yosys::new(workspace, "synth", &format!("dma-{engine}"))?;
    let flow = Flow::virtex6(false, mapping, "-nowidelut");
    let flow = Flow {
        library: with_black_box!("delete =*sha3pipe_engine"),
        cells: with_black_box!("+/xilinx/cells_sim.v"),
        ..flow
    };
    let mut netlist = yosys.synthesise(DMA_FILES, &dma, &flow)?;
    yosys.simulate(&flow, simulator::traffic(workspace, "dma", &engine)?.arg("chosen_top"))?;
    netlist.cells()?.remove("u_engine");
    let usage = netlist.measure()?;
    println!("Beside the engine:\n   LUTs     FFs  BRAMs  levels");
    println!("{:>7} {:>7} {:>6} {:>7}", usage.luts, usage.ffs, usage.brams, usage.levels);
    if json {
        let mut row = serde_json::to_value(usage)?;
        row["top"] = json!(dma.module());
        row["data_w"] = json!(dma.engine().data_width());
        println!("{row}");
    }
    Ok(())
}

/// The covers and the planted faults need runs from reset, so they get the smallest block.
pub(crate) fn prove(workspace: &Workspace, dma: Config) -> Result<()> {
    run_tasks(workspace, "dma.sby", &dma.parameters(), |task| task == "step")?;
    if dma == Config::default() {
        let engine = dma.engine().with_raw_states(true)?.with_hash_chains(true)?;
        run_tasks(workspace, "dma.sby", &Config::new(engine).parameters(), |task| task == "step")?;
    }
    let smallest = [("DATA_W", 64), ("CONTEXTS", 1), ("DESCRIPTORS", 4)];
    run_tasks(workspace, "dma.sby", &smallest, |task| task != "step")
}

pub(crate) fn generate_registers(workspace: &Workspace, only_check: bool) -> Result<()> {
    let bin = cocotb::programs(workspace)?;
    let check = if only_check { Some("--check") } else { None };
    run_aside(cmd!(workspace.shell, "{bin}/python hw/registers/generate.py {check...}"))
}
