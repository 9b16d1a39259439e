//! Runs Yosys. Every synthesis goes through one script.

use super::netlist::Netlist;
use crate::setup::tools::{Workspace, run_aside};
use crate::setup::versions::YOSYS;
use anyhow::{Context, Result};
use sha3pipe_model::Top;
use std::path::{Path, PathBuf};
use xshell::{Cmd, cmd};

/// Modules with `keep_hierarchy` stay apart while they are mapped, and are flattened only here.
const WRITE_FLAT_NETLIST: &str =
    "setattr -mod -unset keep_hierarchy; flatten; opt_clean; stat; write_json netlist.json";

/// What differs between devices.
#[derive(Default)]
pub(super) struct Flow {
    /// Options for reading the RTL, such as `-DNAME`.
    pub(super) defines: &'static str,
    /// Commands before elaboration, for cells that the RTL instantiates.
    pub(super) library: &'static str,
    /// Yosys's own models of the device's cells.
    pub(super) cells: &'static str,
    /// The commands that map a design to those cells.
    pub(super) mapping: String,
}

impl Flow {
    /// With `primitives`, the RTL instantiates Xilinx's LUTs itself. `before` has commands that run
    /// before `synth_xilinx`, and `options` go to that command.
    pub(super) fn virtex6(primitives: bool, before: &str, options: &str) -> Self {
        let synth = "synth_xilinx -family xc6v -flatten -noiopad -noclkbuf";
        Self {
            defines: if primitives { "-DSHA3PIPE_XILINX" } else { "" },
            library: "read_verilog -lib +/xilinx/cells_sim.v",
            cells: "+/xilinx/cells_sim.v",
            mapping: format!("{before}{synth} {options}"),
        }
    }
}

/// One use of Yosys, whose scripts, logs and results are kept in a folder of its own.
pub(super) struct Yosys<'a> {
    workspace: &'a Workspace,
    pub(super) folder: PathBuf,
}

impl<'a> Yosys<'a> {
    pub(super) fn new(workspace: &'a Workspace, command: &str, name: &str) -> Result<Self> {
        let folder = workspace.target_dir().join(command).join(name.replace(':', "-"));
        workspace.shell.remove_path(&folder)?;
        Ok(Self { workspace, folder: workspace.shell.create_dir(folder)? })
    }

    /// The command that reads the files that some lists name. Each is read once, since Yosys
    /// refuses to see an enum twice.
    pub(super) fn read(&self, file_lists: &[&str], options: &str) -> Result<String> {
        let sh = &self.workspace.shell;
        let mut paths = Vec::new();
        for list in file_lists {
            let list = sh.current_dir().join(list);
            for name in sh.read_file(&list)?.lines() {
                let path = list.with_file_name(name);
                let path = path.canonicalize().with_context(|| path.display().to_string())?;
                let quoted = format!("\"{}\"", path.display());
                if !paths.contains(&quoted) {
                    paths.push(quoted);
                }
            }
        }
        Ok(format!("read_verilog -sv -defer {options} {}\n", paths.join(" ")))
    }

    pub(super) fn run(&self, name: &str, script: &str) -> Result<()> {
        let sh = &self.workspace.shell;
        let prefix = self.workspace.conda(YOSYS)?;
        let _inside = sh.push_dir(&self.folder);
        sh.write_file(format!("{name}.ys"), script)?;
        run_aside(cmd!(sh, "{prefix}/bin/yosys -q -l {name}.log {name}.ys"))
    }

    /// Synthesises a top from the files that a list names, and reads its flat netlist.
    pub(super) fn synthesise(
        &self,
        file_list: &str,
        top: &impl Top,
        flow: &Flow,
    ) -> Result<Netlist> {
        let path = self.write_netlist(file_list, top.module(), &top.parameters(), flow)?;
        let json = self.workspace.shell.read_file(path)?;
        Netlist::parse(&json, top.module())
    }

    /// Synthesises any module, and returns the path of its flat netlist.
    pub(super) fn write_netlist(
        &self,
        file_list: &str,
        module: &str,
        parameters: &[(&str, usize)],
        flow: &Flow,
    ) -> Result<PathBuf> {
        let Flow { defines, library, mapping, .. } = flow;
        let mut hierarchy = format!("hierarchy -top {module}");
        for (name, value) in parameters {
            hierarchy += &format!(" -chparam {name} {value}");
        }
        let mut script = self.read(&[file_list], defines)?;
        for commands in [library, hierarchy.as_str(), mapping, WRITE_FLAT_NETLIST] {
            script += commands;
            script += "\n";
        }
        self.run("synthesis", &script)?;
        Ok(self.folder.join("netlist.json"))
    }

    /// Runs co-simulation tests on the netlist, since Yosys misreads some constructs in silence.
    pub(super) fn simulate(&self, flow: &Flow, tests: Cmd<'_>) -> Result<()> {
        let sh = &self.workspace.shell;
        for name in ["block_rams.sv", "gates.f", "gates.vlt", "gates.ys"] {
            sh.copy_file(Path::new("hw/synth").join(name), &self.folder)?;
        }
        let read = "read_json netlist.json; delete =A:blackbox =A:whitebox";
        let models = format!("read_verilog -defer -overwrite {}", flow.cells);
        self.run("cells", &format!("{read}\n{models}\nscript gates.ys\n"))?;
        run_aside(tests.env("SHA3PIPE_COSIM_NETLIST", self.folder.join("gates.f")))
    }
}
