//! The cocotb tests of `hw/soc/tests`.

use super::simulator::TOOLS;
use crate::cocotb;
use crate::tools::Workspace;
use anyhow::Result;

pub(super) fn test(workspace: &Workspace) -> Result<()> {
    workspace.require(TOOLS)?;
    cocotb::test(
        workspace,
        "hw/soc/tests/test_fronts.py",
        &workspace.target_dir().join("soc/buses"),
    )
}
