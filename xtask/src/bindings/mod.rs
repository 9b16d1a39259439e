//! The library outside Rust and outside Unix.

pub(crate) mod c;
pub(crate) mod python;
pub(crate) mod windows;

use crate::setup::tools::Workspace;
use anyhow::Result;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Measure the speeds instead
    #[arg(long)]
    bench: bool,
}

pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    c::run(workspace, Arguments { bench: false })?;
    python::run(workspace, Arguments { bench: false })?;
    windows::run(workspace, windows::Arguments { quick: true })
}
