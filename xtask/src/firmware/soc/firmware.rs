//! Builds and lints `hw/firmware/soc`.

use crate::setup::foreign;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Cmd, cmd};

const MANIFEST: &str = "hw/firmware/soc/Cargo.toml";
const TARGET: &str = "riscv32i-unknown-none-elf";

/// The image of the RAM for a program in `src/bin`.
pub(super) fn build(workspace: &Workspace, program: &str) -> Result<Vec<u8>> {
    let options = ["--release", "--manifest-path", MANIFEST, "--bin", program];
    run_aside(cargo(workspace, "build")?.args(options))?;
    let image = target_dir(workspace).join(TARGET).join("release").join(program);
    Ok(workspace.shell.read_binary_file(image)?)
}

/// The driver too, because the host's build of it lacks the custom instructions.
pub(super) fn lint(workspace: &Workspace) -> Result<()> {
    cmd!(workspace.shell, "cargo fmt --check --manifest-path {MANIFEST}").run()?;
    for package in [["--manifest-path", MANIFEST], ["--package", "sha3pipe-driver"]] {
        cargo(workspace, "clippy")?.args(package).args(["--", "-D", "warnings"]).run()?;
    }
    Ok(())
}

fn cargo<'a>(workspace: &'a Workspace, subcommand: &str) -> Result<Cmd<'a>> {
    let cargo = foreign::cargo(workspace, subcommand, TARGET, "core")?;
    // Flags that are meant for the host, such as `target-cpu=native`, must not reach the firmware.
    Ok(cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env("CARGO_TARGET_DIR", target_dir(workspace)))
}

fn target_dir(workspace: &Workspace) -> PathBuf {
    workspace.target_dir().join("soc/firmware")
}
