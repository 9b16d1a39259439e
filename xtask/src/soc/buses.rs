//! The cocotb tests of `hw/soc/tests`, and their linters.

use super::simulator::TOOLS;
use crate::tools::Workspace;
use anyhow::Result;
use std::env;
use xshell::cmd;

/// The engine's cocotb test has the same list, so the two share one environment.
const PACKAGES: &[&str] =
    &["cocotb==2.1.0", "cocotbext-axi==0.1.28", "fusesoc==2.4.7", "ruff==0.17.8", "mypy==2.5.0"];

pub(super) fn test(workspace: &Workspace) -> Result<()> {
    workspace.require(TOOLS)?;
    let (sh, bin) = (&workspace.shell, workspace.python(PACKAGES)?.join("bin"));
    let (folder, tests) = (workspace.target_dir().join("soc/buses"), "hw/soc/tests");
    let cache = workspace.target_dir().join("cocotb/mypy");
    cmd!(sh, "{bin}/ruff format --no-cache --line-length 100 --check {tests}").run()?;
    cmd!(sh, "{bin}/ruff check --no-cache {tests}").run()?;
    cmd!(sh, "{bin}/mypy --cache-dir {cache} --strict --ignore-missing-imports {tests}").run()?;

    let mut path = vec![bin.clone(), workspace.conda("verilator=5.052")?.join("bin")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let test = cmd!(sh, "{bin}/python {tests}/test_fronts.py {folder}");
    Ok(test.env("PATH", env::join_paths(path)?).run()?)
}
