//! Cargo for another target: with its installed standard library, or else one built from source.

use crate::setup::tools::Workspace;
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Cmd, cmd};

fn sysroot(workspace: &Workspace) -> Result<PathBuf> {
    Ok(cmd!(workspace.shell, "rustc --print sysroot").read()?.into())
}

/// Whether `rustup target add` has been run for it.
pub(crate) fn is_installed(workspace: &Workspace, target: &str) -> Result<bool> {
    Ok(sysroot(workspace)?.join("lib/rustlib").join(target).join("lib").exists())
}

/// `cargo SUBCOMMAND --target TARGET`. `crates` is the part of the standard library
/// that it needs, such as `core` or `std,panic_abort`.
pub(crate) fn cargo<'a>(
    workspace: &'a Workspace,
    subcommand: &str,
    target: &str,
    crates: &str,
) -> Result<Cmd<'a>> {
    let sh = &workspace.shell;
    let cargo = cmd!(sh, "cargo {subcommand} --target {target}");
    if is_installed(workspace, target)? {
        return Ok(cargo);
    }
    let cargo = cargo.arg(format!("-Zbuild-std={crates}")).env("RUSTC_BOOTSTRAP", "1");
    let source = "lib/rustlib/src/rust/library";
    if sysroot(workspace)?.join(source).exists() {
        return Ok(cargo);
    }
    let version = cmd!(sh, "rustc --version").read()?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    let prefix = workspace.conda(&format!("rust-src={version}")).with_context(|| {
        format!("{target} needs `rustup target add {target}`, `rustup component add rust-src`, or conda-forge's rust-src")
    })?;
    Ok(cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", prefix.join(source)))
}
