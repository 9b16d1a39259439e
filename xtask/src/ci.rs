//! `cargo xtask ci`: the linters and all tests.

use crate::tools::{Tool, Workspace};
use anyhow::Result;
use xshell::cmd;

/// The other checksum programs that the command line's tests talk to.
const PEERS: &[Tool] = &[
    Tool::apt("openssl", "openssl"),
    Tool::apt("rhash", "rhash"),
    Tool::apt("sha3sum", "libdigest-sha3-perl"),
    Tool::apt("parallel", "parallel"),
];

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    workspace.require(PEERS)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    // Tests that need more than Rust say that they skipped; this makes them fail instead.
    let _strict = sh.push_env("SHA3PIPE_REQUIRE_TOOLS", "1");
    cmd!(sh, "cargo test").run()?;
    crate::hardware::ci(workspace)?;
    Ok(())
}
