//! `cargo xtask release`: the crates install anywhere.

mod outside;

use crate::hardware::SIMULATOR;
use crate::setup::tools::Workspace;
use anyhow::Result;
use xshell::cmd;

/// The crates that other programs depend on.
const LIBRARIES: [&str; 6] = [
    "sha3pipe",
    "sha3pipe-model",
    "sha3pipe-rtl",
    "sha3pipe-driver",
    "sha3pipe-c",
    "sha3pipe-python",
];
const PROGRAM: &str = "sha3pipe-cli";

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    workspace.require(SIMULATOR)?;
    check_licences(workspace)?;
    check_oldest_rust(workspace)?;
    outside::check(workspace)
}

/// `deny.toml` lists the licences that a published crate may depend on.
fn check_licences(workspace: &Workspace) -> Result<()> {
    let deny = workspace.conda("cargo-deny=0.19.0")?.join("bin/cargo-deny");
    Ok(cmd!(workspace.shell, "{deny} check licenses").run()?)
}

fn check_oldest_rust(workspace: &Workspace) -> Result<()> {
    let bin = workspace.conda(concat!("rust=", env!("CARGO_PKG_RUST_VERSION")))?.join("bin");
    let target = workspace.target_dir().join("oldest-rust");
    let features = "sha3pipe/digest-0_10,sha3pipe/digest-0_11,sha3pipe/zeroize,sha3pipe-cli/rtl";
    let packages = published();
    cmd!(workspace.shell, "cargo check {packages...} --features {features} --target-dir {target}")
        .env("RUSTC", bin.join("rustc"))
        .run()?;
    Ok(())
}

/// Cargo's options that select every published crate.
fn published() -> Vec<String> {
    LIBRARIES.iter().chain(&[PROGRAM]).map(|name| format!("--package={name}")).collect()
}
