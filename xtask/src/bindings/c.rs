//! `cargo xtask install-c` and `cargo xtask c`. The tests' Makefile says what they check.

use crate::setup::tools::{Tool, Workspace};
use crate::setup::versions::CARGO_C;
use anyhow::{Context, Result};
use std::path::Path;
use xshell::cmd;

const TOOLS: &[Tool] = &[
    Tool::apt("c++", "g++"),
    Tool::apt("make", "make"),
    Tool::apt("pkg-config", "pkg-config"),
    Tool::apt("valgrind", "valgrind"),
];

pub(crate) fn install(workspace: &Workspace, prefix: &Path, zeroize: bool) -> Result<()> {
    let cargo_c = workspace.conda(CARGO_C)?;
    let prefix = std::path::absolute(prefix)?;
    let mut install = cmd!(
        workspace.shell,
        "{cargo_c}/bin/cargo-cinstall cinstall -p sha3pipe-c --libdir lib --prefix {prefix}"
    );
    if zeroize {
        install = install.arg("--features=zeroize");
    }
    install.run()?;

    // Rust lists libgcc_s as a dependency, which breaks static linking because it has no static
    // form. Without that entry, the C compiler links the unwinder that suits the program.
    let description = prefix.join("lib/pkgconfig/sha3pipe.pc");
    let text = workspace.shell.read_file(&description)?;
    Ok(workspace.shell.write_file(description, text.replace(" -lgcc_s", ""))?)
}

pub(crate) fn run(
    workspace: &Workspace,
    super::Arguments { bench }: super::Arguments,
) -> Result<()> {
    workspace.require(TOOLS)?;
    let sh = &workspace.shell;
    let scratch = sh.create_temp_dir()?;
    let prefix = scratch.path();
    install(workspace, prefix, false)?;
    if bench {
        cmd!(sh, "cargo bench -q -p sha3pipe-c --bench hash_many -- {prefix}/lib/libsha3pipe.so")
            .run()?;
        return make(workspace, prefix, &["bench"]);
    }
    make(workspace, prefix, &["test"])?;
    install(workspace, prefix, true)?;
    make(workspace, prefix, &["dead-stack", "ZEROIZE=1"])
}

/// Runs the tests' Makefile on the library that is installed in the prefix.
fn make(workspace: &Workspace, prefix: &Path, arguments: &[&str]) -> Result<()> {
    let sh = &workspace.shell;
    let root = sh.current_dir();
    let packages = cargo_metadata::MetadataCommand::new().current_dir(&root).exec()?.packages;
    let peer =
        packages.iter().find(|package| package.name == "aws-lc-sys").context("no aws-lc-sys")?;
    let aws_lc = peer.manifest_path.with_file_name("aws-lc");
    let makefile = root.join("crates/sha3pipe-c/tests/Makefile");
    Ok(cmd!(sh, "make -s -j2 -C {prefix} -f {makefile} AWS_LC={aws_lc} {arguments...}")
        .env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"))
        .run()?)
}
