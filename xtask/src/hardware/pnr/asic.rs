//! An estimate in the OSU 180 nm standard cells, without wires, a clock tree or the stores,
//! which would be SRAM macros.

use crate::hardware::simulator::ENGINE_FILES;
use crate::hardware::yosys::{Flow, Yosys};
use crate::setup::tools::{Tool, Workspace};
use anyhow::{Context, Result};
use serde::Serialize;
use sha3pipe_model::{Config, Top};
use xshell::cmd;

const CELLS: &str = "/usr/share/qflow/tech/osu018/osu018_stdcells.lib";
const TOOLS: &[Tool] = &[Tool::apt("sta", "opensta"), Tool::apt(CELLS, "qflow-tech-osu018")];
/// The area of NAND2X1, which is one gate equivalent.
const GATE_AREA: f64 = 24.0;
/// The clock at which power is estimated.
const PERIOD_NS: f64 = 10.0;

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Estimate {
    pub(super) kge: f64,
    pub(super) period_ns: f64,
    /// At 100 MHz, if each net switches in one cycle of ten.
    pub(super) power_mw: f64,
}

pub(super) fn estimate(workspace: &Workspace, top: Config) -> Result<Estimate> {
    workspace.require(TOOLS)?;
    let sh = &workspace.shell;
    let yosys = Yosys::new(workspace, "asic", &top.to_string())?;
    sh.write_file(yosys.folder.join("abc.constraints"), "set_driving_cell BUFX2\nset_load 0.02\n")?;
    let mapping = format!(
        "blackbox *sha3pipe_block_ram*; setattr -mod -unset keep_hierarchy\n\
         synth -flatten -noabc; dfflibmap -liberty {CELLS}\n\
         abc -liberty {CELLS} -constr abc.constraints -script +strash;&get,-n;&dch;&nf;&put;buffer,-p;upsize;dnsize\n\
         splitnets; opt_clean -purge; rename -enumerate; tee -o area.txt stat -liberty {CELLS}\n\
         write_verilog -noattr -noexpr -simple-lhs cells.v\n"
    );
    yosys.synthesise(ENGINE_FILES, &top, &Flow { mapping, ..Flow::default() })?;
    let analysis = format!(
        "read_liberty {CELLS}\nread_verilog cells.v\nlink_design {}\n\
         create_clock -period {PERIOD_NS} clk_i\nreport_worst_slack -digits 3\n\
         set_power_activity -global -activity 0.1\nreport_power -digits 4\n",
        top.module()
    );
    let _inside = sh.push_dir(&yosys.folder);
    sh.write_file("analysis.tcl", analysis)?;
    let report = cmd!(sh, "sta -no_splash -exit analysis.tcl").read()?;
    parse(&(sh.read_file("area.txt")? + &report))
}

fn parse(reports: &str) -> Result<Estimate> {
    let number = |label: &str, index: usize| {
        let line = reports.lines().find_map(|line| line.trim().strip_prefix(label));
        let mut numbers = line.unwrap_or("").split_whitespace().flat_map(str::parse::<f64>);
        let number = numbers.nth(index).filter(|number| number.is_finite());
        number.with_context(|| format!("no `{label}` in the reports:\n{reports}"))
    };
    Ok(Estimate {
        kge: number("Chip area", 0)? / GATE_AREA / 1e3,
        period_ns: PERIOD_NS - number("worst slack", 0)?,
        // After internal, switching and leakage power comes their sum, in watts.
        power_mw: number("Total ", 3)? * 1e3,
    })
}

#[test]
fn figures_are_scaled_and_a_missing_one_is_an_error() {
    let reports = "  Chip area for module '\\top': 48000.000000\nworst slack 7.500\n\
                   Total   1.25e-01  1.25e-01  1.00e-09  2.50e-01 100.0%\n";
    assert_eq!(parse(reports).unwrap(), Estimate { kge: 2.0, period_ns: 2.5, power_mw: 250.0 });
    assert!(parse(&reports.replace("7.500", "INF")).is_err());
}
