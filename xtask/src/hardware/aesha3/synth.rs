//! The area of a coprocessor, beside that of separate cores with the same operations.

use crate::hardware::netlist::Usage;
use crate::hardware::simulator::{self, AESHA3_FILES};
use crate::hardware::yosys::{Flow, Yosys};
use crate::report::print_json;
use crate::setup::tools::{Workspace, step};
use anyhow::Result;
use serde::Serialize;
use sha3pipe_model::Top;
use sha3pipe_model::aesha3::Config;

/// The paper counts a block RAM as 128 slices.
const LUTS_IN_A_BRAM: f64 = 512.0;

#[derive(Serialize)]
struct Row {
    top: &'static str,
    extras: bool,
    xilinx: bool,
    #[serde(flatten)]
    usage: Usage,
    separate_aes: Usage,
    separate_keccak: Usage,
    /// Against the two separate cores together. Negative if sharing costs area.
    saving_percent: f64,
}

/// In LUTs.
fn area(usage: &Usage) -> f64 {
    usage.luts as f64 + LUTS_IN_A_BRAM * usage.brams
}

fn print_line(name: &str, extras: bool, usage: &Usage) {
    let Usage { luts, ffs, brams, levels } = usage;
    println!("{name:<13} {extras:>6} {luts:>7} {ffs:>7} {brams:>6} {levels:>7}");
}

pub(crate) fn run(
    workspace: &Workspace,
    configs: &[Config],
    xilinx: bool,
    json: bool,
) -> Result<()> {
    // ABC keeps its default script here. The one that minimises depth is for the engine.
    let flow = Flow::virtex6(xilinx, "", "-nowidelut -nocarry");
    let mut rows = Vec::new();
    for &config in configs {
        let top = config.module();
        let extras = config.extras();
        let [aes, keccak] = config.separate();
        let measure = |config: Config, part| {
            let name = format!("{top}-{part}-extras-{extras}-xilinx-{xilinx}");
            step(&name, || {
                let yosys = Yosys::new(workspace, "synth", &name)?;
                let netlist = yosys.synthesise(AESHA3_FILES, &config, &flow)?;
                let tests = simulator::traffic(workspace, "aesha3", &format!("{config:?}"))?;
                yosys.simulate(&flow, tests)?;
                netlist.measure()
            })
        };
        let usage = measure(config, "shared")?;
        let separate_aes = measure(aes, "aes")?;
        let separate_keccak = measure(keccak, "keccak")?;

        println!("core          extras    LUTs     FFs  BRAMs  levels");
        print_line(top, extras, &usage);
        print_line("AES alone", extras, &separate_aes);
        print_line("Keccak alone", extras, &separate_keccak);
        let separate_area = area(&separate_aes) + area(&separate_keccak);
        let saving_percent = 100.0 * (1.0 - area(&usage) / separate_area);
        println!("sharing saves {saving_percent:.1}%, with a block RAM as {LUTS_IN_A_BRAM} LUTs");
        rows.push(Row {
            top,
            extras,
            xilinx,
            usage,
            separate_aes,
            separate_keccak,
            saving_percent,
        });
    }
    if json { print_json(&rows) } else { Ok(()) }
}
