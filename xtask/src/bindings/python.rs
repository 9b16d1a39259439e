//! `cargo xtask python`: builds the wheel, and lints and tests it or measures it.

use crate::setup::tools::{Tool, Workspace};
use crate::setup::versions::{OPENZEPPELIN_MERKLE_TREE, PYTHON_MODULE};
use anyhow::Result;
use clap::builder::PossibleValuesParser;
use xshell::cmd;

/// Each is a script in the package's `benches/`.
const BENCHMARKS: &[&str] = &["ratios", "columns"];

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    /// Measure the speeds instead: of these benchmarks, or of all
    #[arg(long, num_args = 0.., value_parser = PossibleValuesParser::new(BENCHMARKS))]
    bench: Option<Vec<String>>,
}

pub(crate) fn run(workspace: &Workspace, Arguments { bench }: Arguments) -> Result<()> {
    workspace.require(&[Tool::apt("git", "git")])?;
    let sh = &workspace.shell;
    let bin = workspace.python(PYTHON_MODULE)?.join("bin");
    let scratch = sh.create_temp_dir()?;
    let build = workspace.target_dir().join("python");
    let wheels = scratch.path().join("wheels");
    let _package = sh.push_dir("crates/sha3pipe-python");
    // The tests install from source twice. With one folder and interpreter, PyO3 is built once.
    let _target_dir = sh.push_env("CARGO_TARGET_DIR", &build);
    let _interpreter = sh.push_env("PYO3_PYTHON", bin.join("python"));
    cmd!(sh, "{bin}/maturin build --release --out {wheels}").run()?;
    let site = scratch.path().join("site");
    cmd!(sh, "{bin}/pip install -q --no-index --find-links {wheels} --target {site} sha3pipe")
        .run()?;
    let _installed = sh.push_env("PYTHONPATH", site);
    if let Some(chosen) = bench {
        for &name in BENCHMARKS {
            if chosen.is_empty() || chosen.contains(&name.to_owned()) {
                cmd!(sh, "{bin}/python -B benches/{name}.py").run()?;
            }
        }
        return Ok(());
    }
    cmd!(sh, "{bin}/ruff format --no-cache --check").run()?;
    cmd!(sh, "{bin}/ruff check --no-cache").run()?;
    cmd!(sh, "{bin}/mypy --strict --ignore-missing-imports sha3pipe.pyi benches").run()?;
    cmd!(sh, "{bin}/stubtest --allowlist tests/stubtest.txt sha3pipe").run()?;
    workspace.use_npm_package(OPENZEPPELIN_MERKLE_TREE)?;
    Ok(cmd!(sh, "{bin}/pytest -q --tb=short -p no:cacheprovider")
        .env("SHA3PIPE_WHEELS", wheels)
        .run()?)
}
