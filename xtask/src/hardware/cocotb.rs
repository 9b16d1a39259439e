//! The checks that use Python: the FuseSoC core file and the cocotb tests.

use crate::setup::cocotb;
use crate::setup::tools::Workspace;
use anyhow::Result;
use xshell::cmd;

pub(super) fn run(workspace: &Workspace) -> Result<()> {
    workspace.require(super::SIMULATOR)?;
    let (sh, bin) = (&workspace.shell, cocotb::programs(workspace)?);
    let folder = workspace.target_dir().join("cocotb");
    cmd!(sh, "{bin}/fusesoc --cores-root hw run --build-root {folder} --target lint sha3pipe")
        .run()?;
    cocotb::test(workspace, "hw/cocotb/test_engine.py", &folder.join("engine"))?;
    cocotb::test(workspace, "hw/soc/tests/test_fronts.py", &folder.join("fronts"))
}
