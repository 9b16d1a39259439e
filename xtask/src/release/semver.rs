//! Compares the libraries' public items with those of the last release.

use super::LIBRARIES;
use crate::tools::Workspace;
use anyhow::Result;
use xshell::cmd;

/// The commit of the last release. Move it forward with each one, so that new items are held too.
const RELEASED: &str = "27b2b49fa1b60457a3eb6dddc3edf6aef1884da4";

pub(super) fn check(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    workspace.require_commit(RELEASED)?;
    let checker = workspace.cargo_program("cargo-semver-checks", "0.51.0")?;
    let packages = LIBRARIES.map(|name| format!("--package={name}"));
    // Whatever the version numbers say, no break is allowed.
    cmd!(
        sh,
        "{checker} semver-checks {packages...} --all-features --release-type minor
         --baseline-rev {RELEASED}"
    )
    .run()?;
    Ok(())
}
