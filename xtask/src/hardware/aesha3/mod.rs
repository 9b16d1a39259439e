//! `sim` and `synth` for the AE$HA-3 coprocessors.

pub(super) mod sim;
pub(super) mod synth;

use crate::tools::Workspace;
use std::path::PathBuf;

fn file_list(workspace: &Workspace) -> PathBuf {
    workspace.shell.current_dir().join("hw/aesha3/aesha3.f")
}
