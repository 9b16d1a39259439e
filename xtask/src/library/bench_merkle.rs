//! `cargo xtask bench-merkle`: prints the tables of docs/merkle.md.

use crate::setup::tools::{Workspace, run_aside};
use crate::setup::versions::{MULTIPROOF, PYTHON_MODULE};
use anyhow::Result;
use clap::ValueEnum;
use xshell::cmd;

const PACKAGE: &str = "crates/sha3pipe-python";

#[derive(Clone, Copy, ValueEnum)]
enum Case {
    /// Both trees in Rust, beside their hashes alone
    Rust,
    /// The tree beside PyPI's multiproof, and all proofs beside the tree
    Python,
    /// Time and memory from Python, up to ten million rows, which take 6 GB
    Growth,
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_enum, default_values_t = [Case::Rust, Case::Python, Case::Growth])]
    cases: Vec<Case>,
}

pub(crate) fn run(workspace: &Workspace, Arguments { cases }: Arguments) -> Result<()> {
    for case in cases {
        match case {
            Case::Rust => {
                cmd!(workspace.shell, "cargo bench -q -p sha3pipe-merkle --bench ratios").run()?
            }
            Case::Python => run_script(workspace, "speed")?,
            Case::Growth => run_script(workspace, "growth")?,
        }
    }
    Ok(())
}

fn run_script(workspace: &Workspace, case: &str) -> Result<()> {
    let sh = &workspace.shell;
    let tools = workspace.python(PYTHON_MODULE)?.join("bin");
    let python = workspace.python(MULTIPROOF)?.join("bin/python");
    let scratch = sh.create_temp_dir()?;
    let site = scratch.path();
    // pip looks for maturin there.
    workspace.prepend_path(tools.clone())?;
    // As in `cargo xtask python`, so that the two share their build.
    let install =
        cmd!(sh, "{tools}/pip install -q --no-build-isolation --target {site} ./{PACKAGE}")
            .env("CARGO_TARGET_DIR", workspace.target_dir().join("python"))
            .env("PYO3_PYTHON", tools.join("python"));
    run_aside(install)?;
    Ok(cmd!(sh, "{python} -B {PACKAGE}/benches/merkle.py {case}").env("PYTHONPATH", site).run()?)
}
