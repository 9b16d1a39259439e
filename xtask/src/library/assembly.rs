//! `cargo xtask assembly`: starts `sha3pipe-asmgen` with the tools that it needs.

use crate::setup::{tools::Workspace, versions::LLVM};
use anyhow::Result;
use xshell::cmd;

pub(crate) fn run(workspace: &Workspace, arguments: &[String]) -> Result<()> {
    if arguments.iter().any(|word| word == "cycles" || word.starts_with("--cpu")) {
        workspace.prepend_path(workspace.conda(LLVM)?.join("bin"))?;
    }
    let generator =
        cmd!(workspace.shell, "cargo run -q --release -p sha3pipe-asmgen -- {arguments...}");
    Ok(generator.quiet().run()?)
}
