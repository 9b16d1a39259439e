//! `cargo xtask release`: the crates install anywhere.

mod outside;

use crate::hardware::SIMULATOR;
use crate::setup::tools::{Tool, Workspace, run_aside, step};
use crate::setup::versions::{CARGO_DENY, OLDEST_RUST};
use anyhow::Result;
use outside::published;
use xshell::cmd;

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    workspace.require(&[SIMULATOR, &[Tool::apt("git", "git")]].concat())?;
    let sh = &workspace.shell;
    // These builds hash one block at most.
    let _quick =
        [("CXXFLAGS", "-O0"), ("CARGO_INCREMENTAL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "0")]
            .map(|(name, value)| sh.push_env(name, value));

    // `deny.toml` lists the licences that a published crate may depend on.
    let deny = workspace.conda(CARGO_DENY)?;
    run_aside(cmd!(sh, "{deny}/bin/cargo-deny check licenses"))?;

    let rust = workspace.conda(OLDEST_RUST)?;
    let packages = published();
    let target = workspace.target_dir().join("oldest-rust");
    let features = "sha3pipe/digest-0_10,sha3pipe/digest-0_11,sha3pipe/zeroize,sha3pipe-cli/rtl";
    let check = cmd!(sh, "cargo check {packages...} --features {features} --target-dir {target}");
    run_aside(check.env("RUSTC", rust.join("bin/rustc")))?;

    step("installing outside the checkout", || outside::check(workspace))
}
