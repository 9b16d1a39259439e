//! `sim` and `synth` for the AE$HA-3 coprocessors.

mod check;
pub(super) mod sim;
pub(super) mod synth;

use crate::setup::tools::Workspace;
use std::path::PathBuf;

pub(super) fn file_list(workspace: &Workspace) -> PathBuf {
    workspace.shell.current_dir().join("hw/aesha3/aesha3.f")
}
