//! Builds and lints `hw/firmware/soc`.

use crate::setup::foreign;
use crate::setup::tools::{Tool, Workspace, run_aside};
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Cmd, cmd};

const MANIFEST: &str = "hw/firmware/soc/Cargo.toml";
const TARGET: &str = "riscv32i-unknown-none-elf";

/// The image of the RAM for a program in `src/bin` or `c`.
pub(super) fn build(workspace: &Workspace, program: &str) -> Result<Vec<u8>> {
    let sh = &workspace.shell;
    let source = format!("hw/firmware/soc/c/{program}.c");
    if sh.path_exists(&source) {
        workspace.require(&[Tool::apt("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf")])?;
        let file = sh.create_dir(target_dir(workspace))?.join(program);
        run_aside(cmd!(
            sh,
            "riscv64-unknown-elf-gcc -march=rv32i -mabi=ilp32 -O2 -Wall -Wextra -Werror -ffreestanding
             -nostdlib -I hw/registers -I hw/firmware/soc/c -T hw/firmware/soc/memory.ld
             -Wl,--no-warn-rwx-segments {source} -o {file}"
        ))?;
        run_aside(cmd!(sh, "riscv64-unknown-elf-objcopy -O binary {file}"))?;
        return Ok(sh.read_binary_file(file)?);
    }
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
