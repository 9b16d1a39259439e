//! The RTL under Verilator: in this process, or in the tests of `sha3pipe-rtl`.

use crate::setup::tools::{Tool, Workspace};
use anyhow::Result;
use sha3pipe_rtl::internal::Builder;
use xshell::{Cmd, cmd};

pub(crate) const SIMULATOR: &[Tool] =
    &[Tool::apt("verilator", "verilator"), Tool::apt("c++", "g++"), Tool::apt("make", "make")];

pub(super) const ENGINE_FILES: &str = "hw/rtl/sha3pipe.f";
pub(super) const DMA_FILES: &str = "hw/rtl/sha3pipe_dma.f";
pub(super) const AESHA3_FILES: &str = "hw/aesha3/aesha3.f";
pub(super) const MASKED_FILES: &str = "hw/masked/masked.f";

/// The tests share its cache.
pub(super) fn builder(workspace: &Workspace, file_list: &str) -> Result<Builder> {
    workspace.require(SIMULATOR)?;
    let file_list = workspace.shell.current_dir().join(file_list);
    Ok(Builder::new(file_list, workspace.target_dir().join("tmp/verilated")))
}

/// The command that runs a suite, such as `cosim`. What is added to it goes to the test harness.
pub(super) fn tests<'a>(workspace: &'a Workspace, suite: &str) -> Result<Cmd<'a>> {
    workspace.require(SIMULATOR)?;
    Ok(cmd!(workspace.shell, "cargo test -p sha3pipe-rtl --features verilator --test {suite} --"))
}

/// The same for random traffic on one top, named as that suite's `chosen_top` reads it.
pub(super) fn traffic<'a>(workspace: &'a Workspace, suite: &str, top: &str) -> Result<Cmd<'a>> {
    Ok(tests(workspace, suite)?.arg("--ignored").env("SHA3PIPE_COSIM_TOP", top))
}
