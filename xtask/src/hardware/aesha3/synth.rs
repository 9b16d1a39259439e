//! The area of a coprocessor, beside that of separate cores with the same functions.

use super::{check, file_list};
use crate::hardware::netlist::{self, Netlist, Usage};
use crate::hardware::print_json;
use crate::hardware::yosys::{Yosys, elaborate};
use crate::setup::tools::Workspace;
use anyhow::{Context, Result};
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

fn area(usage: &Usage) -> f64 {
    usage.luts as f64 + LUTS_IN_A_BRAM * usage.brams
}

pub(in crate::hardware) fn run(
    workspace: &Workspace,
    configs: &[Config],
    xilinx: bool,
    json: bool,
) -> Result<()> {
    let mut rows = Vec::new();
    for &config in configs {
        let (top, extras, [aes, keccak]) = (config.module(), config.extras(), config.separate());
        let measure = |config, part| {
            let job = format!("{top}-{part}-extras-{extras}-xilinx-{xilinx}");
            let netlist = synthesise(workspace, config, xilinx, &job)?;
            check::matches_model(config, &netlist)
                .with_context(|| format!("{job} differs from the model"))?;
            check::wipes_clean(config, &netlist).with_context(|| job.clone())?;
            let usage = netlist::measure(&netlist)?;
            eprintln!("{job} matches the model, and wipes clean: {} LUTs", usage.luts);
            anyhow::Ok(usage)
        };
        let usage = measure(config, "shared")?;
        let (separate_aes, separate_keccak) = (measure(aes, "aes")?, measure(keccak, "keccak")?);
        let saving_percent =
            100.0 * (1.0 - area(&usage) / (area(&separate_aes) + area(&separate_keccak)));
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
    println!("core          extras    LUTs     FFs  BRAMs  levels");
    for row in &rows {
        let parts = [
            (row.top, &row.usage),
            ("AES alone", &row.separate_aes),
            ("Keccak alone", &row.separate_keccak),
        ];
        for (name, Usage { luts, ffs, brams, levels }) in parts {
            println!("{name:<13} {:>6} {luts:>7} {ffs:>7} {brams:>6} {levels:>7}", row.extras);
        }
        println!(
            "sharing saves {:.1}%, with a block RAM as {LUTS_IN_A_BRAM} LUTs",
            row.saving_percent
        );
    }
    if json { print_json(&rows) } else { Ok(()) }
}

/// Uses the default mapping, where the engine has its own for depth.
fn synthesise(workspace: &Workspace, config: Config, xilinx: bool, job: &str) -> Result<Netlist> {
    let (sh, yosys) = (&workspace.shell, Yosys::new(workspace)?);
    let define = if xilinx { "-DSHA3PIPE_XILINX" } else { "" };
    let script = [
        &yosys.read_list(&file_list(workspace), define)?,
        "read_verilog -lib +/xilinx/cells_sim.v\n",
        &elaborate(&config),
        "synth_xilinx -family xc6v -flatten -noiopad -noclkbuf -nowidelut -nocarry\n",
        "setattr -mod -unset keep_hierarchy; flatten; opt_clean; stat\n",
        "write_json netlist.json\n",
    ];
    let folder = yosys.folder("synth", job)?;
    yosys.run(&folder, &script.concat())?;
    Netlist::parse(&sh.read_file(folder.join("netlist.json"))?, config.module())
}
