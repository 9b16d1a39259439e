//! Runs Yosys on the RTL.

use super::file_list;
use crate::setup::tools::{Workspace, run_aside};
use crate::setup::versions::YOSYS;
use anyhow::Result;
use sha3pipe_model::Top;
use std::path::{Path, PathBuf};
use xshell::cmd;

pub(super) struct Yosys<'a> {
    workspace: &'a Workspace,
    /// The folder of Yosys and its companions.
    pub(super) bin: PathBuf,
}

impl<'a> Yosys<'a> {
    pub(super) fn new(workspace: &'a Workspace) -> Result<Self> {
        Ok(Self { workspace, bin: workspace.conda(YOSYS)?.join("bin") })
    }

    /// An empty folder for one job's files.
    pub(super) fn folder(&self, command: &str, job: &str) -> Result<PathBuf> {
        let folder = self.workspace.target_dir().join(command).join(job.replace(':', "-"));
        self.workspace.shell.remove_path(&folder)?;
        Ok(self.workspace.shell.create_dir(folder)?)
    }

    /// The command that reads the engine's RTL, with `options` such as `-DNAME`.
    pub(super) fn read(&self, options: &str) -> Result<String> {
        self.read_list(&file_list(self.workspace), options)
    }

    /// The same for the files that any list names.
    pub(super) fn read_list(&self, list: &Path, options: &str) -> Result<String> {
        let names = self.workspace.shell.read_file(list)?;
        let paths =
            names.lines().map(|name| format!(" \"{}\"", list.with_file_name(name).display()));
        Ok(format!("read_verilog -sv -defer {options}{}\n", paths.collect::<String>()))
    }

    /// Runs a script in `folder`, where it and its log are kept.
    pub(super) fn run(&self, folder: &Path, script: &str) -> Result<()> {
        let (sh, yosys) = (&self.workspace.shell, self.bin.join("yosys"));
        let _inside = sh.push_dir(folder);
        sh.write_file("script.ys", script)?;
        run_aside(cmd!(sh, "{yosys} -q -l yosys.log script.ys"))
    }
}

/// The command that elaborates `top` with its parameters.
pub(super) fn elaborate(top: &impl Top) -> String {
    let parameters = top.parameters().into_iter();
    let parameters: String =
        parameters.map(|(name, value)| format!(" -chparam {name} {value}")).collect();
    format!("hierarchy -top {}{parameters}\n", top.module())
}
