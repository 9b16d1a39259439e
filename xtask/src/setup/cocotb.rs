//! The Python environment of the cocotb tests, and their linters.

use super::tools::{Tool, Workspace, run_aside};
use super::versions::{COCOTB, VERILATOR};
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::cmd;

/// The folder of the environment's programs.
pub(crate) fn programs(workspace: &Workspace) -> Result<PathBuf> {
    Ok(workspace.python(COCOTB)?.join("bin"))
}

/// Runs ruff and mypy on a folder of Python.
pub(crate) fn lint(workspace: &Workspace, sources: &Path) -> Result<()> {
    let sh = &workspace.shell;
    let bin = programs(workspace)?;
    let cache = workspace.target_dir().join("mypy").join(sources);
    cmd!(sh, "{bin}/ruff format --no-cache --line-length 100 --check {sources}").run()?;
    cmd!(sh, "{bin}/ruff check --no-cache {sources}").run()?;
    run_aside(cmd!(
        sh,
        "{bin}/mypy --cache-dir {cache} --strict --ignore-missing-imports {sources}"
    ))
}

/// Lints the script's folder, and runs the script, which builds in `build`.
pub(crate) fn test(workspace: &Workspace, script: &str, build: &Path) -> Result<()> {
    let sh = &workspace.shell;
    let bin = programs(workspace)?;
    lint(workspace, &Path::new(script).with_file_name(""))?;
    // The simulator loads Python as a library, which Debian packages apart.
    if cmd!(sh, "{bin}/cocotb-config --libpython").quiet().ignore_stdout().run().is_err() {
        workspace.require(&[Tool::apt("/usr/share/doc/libpython3-dev", "libpython3-dev")])?;
    }
    let _restore = sh.push_env("PATH", sh.var("PATH")?);
    workspace.prepend_path(workspace.conda(VERILATOR)?.join("bin"))?;
    workspace.prepend_path(bin)?;
    run_aside(cmd!(sh, "python {script} {build}"))
}
