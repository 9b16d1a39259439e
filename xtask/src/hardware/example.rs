//! Runs `hw/examples` with the commands that its page gives.

use super::SIMULATOR;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::{Context, Result};
use xshell::cmd;

const PAGE: &str = "hw/examples/README.md";

pub(super) fn run(workspace: &Workspace) -> Result<()> {
    workspace.require(SIMULATOR)?;
    let sh = &workspace.shell;
    let page = sh.read_file(PAGE)?;
    let blocks = page.split("```sh\n").filter_map(|text| text.split("```").next());
    let commands = blocks.skip(1).find(|block| block.contains("verilator"));
    let commands = commands.with_context(|| format!("{PAGE} has no Verilator command"))?;
    run_aside(cmd!(sh, "sh -ec {commands}"))
}
