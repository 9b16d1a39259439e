//! The hardware as its users meet it: the public ports, the example, and other people's clients.

use super::simulator::{AESHA3_FILES, DMA_FILES, MASKED_FILES, SIMULATOR};
use super::yosys::Yosys;
use crate::setup::cocotb;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::{Context, Result, ensure};
use xshell::cmd;

const SNAPSHOT: &str = "hw/snapshots/ports.txt";
const EXAMPLE: &str = "hw/examples/README.md";

/// The engine and its wrapper. Their other defaults, and so their widths, follow from `STAGES`.
const ENGINES: [&str; 2] = ["sha3pipe_engine", "sha3pipe_axis"];
const STAGES: [usize; 8] = [1, 2, 3, 4, 6, 8, 12, 24];
const OTHERS: &[&str] = &[
    "sha3pipe_avalon",
    "sha3pipe_axil",
    "sha3pipe_pcpi",
    "aesha3_core",
    "aesha3_base",
    "sha3pipe_dma",
    "sha3pipe_masked",
];

/// Compares the ports with their snapshot, and runs the example as its page says.
pub(crate) fn check(workspace: &Workspace) -> Result<()> {
    workspace.require(SIMULATOR)?;
    check_ports(workspace)?;
    let page = workspace.shell.read_file(EXAMPLE)?;
    let mut blocks = page.split("```sh\n").skip(1).filter_map(|text| text.split("```").next());
    let commands = blocks.find(|block| block.contains("verilator"));
    let commands = commands.with_context(|| format!("{EXAMPLE} has no Verilator command"))?;
    run_aside(cmd!(workspace.shell, "sh -ec {commands}"))
}

/// Parameters and ports are listed in the order of the source, which users may rely on too.
fn check_ports(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let yosys = Yosys::new(workspace, "snapshots", "ports")?;
    let wrapper = sh.current_dir().join("hw/rtl/sha3pipe_axis.v");
    let mut script =
        yosys.read(&[DMA_FILES, "hw/soc/sha3pipe_soc.f", AESHA3_FILES, MASKED_FILES], "-lib")?;
    script +=
        &format!("read_verilog -defer -lib \"{}\"; design -save sources\n", wrapper.display());
    let elaborate = "design -load sources; hierarchy -top";
    for top in ENGINES.iter().chain(OTHERS) {
        script += &format!("{elaborate} {top}; tee -a dump.txt dump ={top}\n");
    }
    for top in ENGINES {
        for stages in STAGES {
            script += &format!("{elaborate} {top} -chparam STAGES {stages}; ");
            script += &format!("tee -a dump.txt dump -m ={top}/*clk*\n");
        }
    }
    yosys.run("ports", &script)?;

    let dump = sh.read_file(yosys.folder.join("dump.txt"))?;
    let kept = ["module ", "  parameter ", "  wire "];
    let lines = dump.lines().filter(|line| kept.iter().any(|start| line.starts_with(start)));
    let found: String = lines.map(|line| line.replace('\\', "") + "\n").collect();
    let path = yosys.folder.join("ports.txt");
    sh.write_file(&path, &found)?;
    ensure!(
        found == sh.read_file(SNAPSHOT)?,
        "the public modules differ from {SNAPSHOT}. If their users' designs still build and work, \
         copy {} over it",
        path.display()
    );
    Ok(())
}

/// Lints through the FuseSoC core file, and runs the cocotb tests.
pub(crate) fn run_clients(workspace: &Workspace) -> Result<()> {
    workspace.require(SIMULATOR)?;
    let sh = &workspace.shell;
    let bin = cocotb::programs(workspace)?;
    let folder = workspace.target_dir().join("cocotb");
    for target in ["lint", "lint_dma", "lint_masked"] {
        let fusesoc = cmd!(sh, "{bin}/fusesoc --cores-root hw run --build-root {folder}");
        run_aside(fusesoc.args(["--target", target, "sha3pipe"]))?;
    }
    cocotb::lint(workspace, "hw/registers".as_ref())?;
    super::dma::generate_registers(workspace, true)?;
    cocotb::test(workspace, "hw/soc/tests/test_dma.py", &folder.join("dma"))?;
    cocotb::test(workspace, "hw/cocotb/test_engine.py", &folder.join("engine"))?;
    cocotb::test(workspace, "hw/soc/tests/test_fronts.py", &folder.join("fronts"))
}
