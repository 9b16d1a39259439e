//! The area of a coprocessor, beside that of separate cores with the same functions.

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

pub(crate) fn run(
    workspace: &Workspace,
    configs: &[Config],
    xilinx: bool,
    json: bool,
) -> Result<()> {
    // With the default mapping, where the engine has its own for depth.
    let (flow, mut rows) = (Flow::virtex6(xilinx, "", "-nowidelut -nocarry"), Vec::new());
    for &config in configs {
        let (top, extras, [aes, keccak]) = (config.module(), config.extras(), config.separate());
        let measure = |config: Config, part| {
            let job = format!("{top}-{part}-extras-{extras}-xilinx-{xilinx}");
            step(&job, || {
                let yosys = Yosys::new(workspace, "synth", &job)?;
                let netlist = yosys.synthesise(AESHA3_FILES, &config, &flow)?;
                let tests = simulator::traffic(workspace, "aesha3", &format!("{config:?}"))?;
                yosys.simulate(&flow, tests)?;
                netlist.measure()
            })
        };
        let parts = [measure(config, "shared")?, measure(aes, "aes")?, measure(keccak, "keccak")?];
        println!("core          extras    LUTs     FFs  BRAMs  levels");
        let names = [top, "AES alone", "Keccak alone"];
        for (name, Usage { luts, ffs, brams, levels }) in names.iter().zip(&parts) {
            println!("{name:<13} {extras:>6} {luts:>7} {ffs:>7} {brams:>6} {levels:>7}");
        }
        let [shared, aes, keccak] =
            parts.each_ref().map(|part| part.luts as f64 + LUTS_IN_A_BRAM * part.brams);
        let saving_percent = 100.0 * (1.0 - shared / (aes + keccak));
        println!("sharing saves {saving_percent:.1}%, with a block RAM as {LUTS_IN_A_BRAM} LUTs");
        let [usage, separate_aes, separate_keccak] = parts;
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
