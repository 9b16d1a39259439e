//! The area of the masked core. `leakage` simulates the netlist that this flow gives.

use crate::hardware::netlist::Usage;
use crate::hardware::simulator::MASKED_FILES;
use crate::hardware::yosys::{Flow, Yosys};
use crate::report::print_json;
use crate::setup::tools::Workspace;
use anyhow::Result;
use serde::Serialize;
use sha3pipe_model::Top;
use sha3pipe_model::masked::Config;

#[derive(Serialize)]
struct Row {
    top: &'static str,
    plain: bool,
    #[serde(flatten)]
    usage: Usage,
}

/// It gives only LUTs and flip-flops, which is what the leakage test can probe.
pub(super) fn flow() -> Flow {
    let options = "-nowidelut -nocarry -nolutram -nosrl";
    Flow { library: "", ..Flow::virtex6(false, "setattr -unset ram_style m:*\n", options) }
}

pub(crate) fn run(workspace: &Workspace, plain: bool, json: bool) -> Result<()> {
    let config = Config::default();
    let top = config.module();
    let flow = if plain { Flow::virtex6(false, "", "") } else { flow() };
    let yosys = Yosys::new(workspace, "synth", &format!("{top}-plain-{plain}"))?;
    let netlist = yosys.synthesise(MASKED_FILES, &config, &flow)?;
    let usage = netlist.measure()?;
    let Usage { luts, ffs, brams, levels } = usage;
    println!("core               LUTs     FFs  BRAMs  levels");
    println!("{top:<15} {luts:>7} {ffs:>7} {brams:>6} {levels:>7}");
    if json { print_json(&[Row { top, plain, usage }]) } else { Ok(()) }
}
