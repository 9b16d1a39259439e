//! The Python environment of the cocotb tests, and their linters.

use crate::setup::tools::{Tool, Workspace};
use anyhow::Result;
use std::env;
use std::path::{Path, PathBuf};
use xshell::cmd;

const PACKAGES: &[&str] = &[
    "cocotb==2.1.0",
    "cocotb-bus==0.3.0",
    "cocotbext-axi==0.1.28",
    "fusesoc==2.4.7",
    "ruff==0.17.8",
    "mypy==2.5.0",
];

/// The folder of the environment's programs.
pub(crate) fn programs(workspace: &Workspace) -> Result<PathBuf> {
    Ok(workspace.python(PACKAGES)?.join("bin"))
}

/// Lints the script's folder, and runs the script, which builds in `build`.
pub(crate) fn test(workspace: &Workspace, script: &str, build: &Path) -> Result<()> {
    let (sh, bin) = (&workspace.shell, programs(workspace)?);
    let sources = Path::new(script).with_file_name("");
    let cache = workspace.target_dir().join("cocotb/mypy");
    cmd!(sh, "{bin}/ruff format --no-cache --line-length 100 --check {sources}").run()?;
    cmd!(sh, "{bin}/ruff check --no-cache {sources}").run()?;
    cmd!(sh, "{bin}/mypy --cache-dir {cache} --strict --ignore-missing-imports {sources}").run()?;

    // The simulator loads Python as a library, which Debian packages apart.
    if cmd!(sh, "{bin}/cocotb-config --libpython").quiet().ignore_stdout().run().is_err() {
        workspace.require(&[Tool::apt("/usr/share/doc/libpython3-dev", "libpython3-dev")])?;
    }
    // cocotb needs a newer Verilator than Debian's.
    let mut path = vec![bin.clone(), workspace.conda("verilator=5.052")?.join("bin")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    Ok(cmd!(sh, "{bin}/python {script} {build}").env("PATH", env::join_paths(path)?).run()?)
}
