//! The checks that use Python: the cocotb test with its linters, and the FuseSoC core file.

use crate::tools::Workspace;
use anyhow::Result;
use std::env;
use xshell::cmd;

const PACKAGES: &[&str] =
    &["cocotb==2.1.0", "cocotbext-axi==0.1.28", "fusesoc==2.4.7", "ruff==0.17.8", "mypy==2.5.0"];

pub(super) fn run(workspace: &Workspace) -> Result<()> {
    let (sh, bin) = (&workspace.shell, workspace.python(PACKAGES)?.join("bin"));
    let (folder, script) = (workspace.target_dir().join("cocotb"), "hw/cocotb/test_engine.py");
    cmd!(sh, "{bin}/ruff format --no-cache --line-length 100 --check {script}").run()?;
    cmd!(sh, "{bin}/ruff check --no-cache {script}").run()?;
    let strictness = ["--strict", "--ignore-missing-imports"];
    cmd!(sh, "{bin}/mypy --cache-dir {folder}/mypy {strictness...} {script}").run()?;
    cmd!(sh, "{bin}/fusesoc --cores-root hw run --build-root {folder} --target lint sha3pipe")
        .run()?;

    // cocotb needs a newer Verilator than Debian's.
    let verilator = workspace.conda("verilator=5.052")?.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let path =
        env::join_paths([bin.clone(), verilator].into_iter().chain(env::split_paths(&path)))?;
    Ok(cmd!(sh, "{bin}/python {script} {folder}/engine").env("PATH", path).run()?)
}
