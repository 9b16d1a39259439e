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
    let (cargo_c, prefix) = (workspace.conda(CARGO_C)?, std::path::absolute(prefix)?);
    let install = cmd!(workspace.shell, "{cargo_c}/bin/cargo-cinstall cinstall -p sha3pipe-c");
    Ok(install
        .args(["--libdir", "lib", "--prefix"])
        .arg(prefix)
        .args(zeroize.then_some("--features=zeroize"))
        .run()?)
}

pub(crate) fn run(
    workspace: &Workspace,
    super::Arguments { bench }: super::Arguments,
) -> Result<()> {
    workspace.require(TOOLS)?;
    let (sh, scratch) = (&workspace.shell, workspace.shell.create_temp_dir()?);
    let (prefix, root) = (scratch.path(), sh.current_dir());
    if bench {
        install(workspace, prefix, false)?;
        cmd!(sh, "cargo bench -q -p sha3pipe-c --bench hash_many -- {prefix}/lib/libsha3pipe.so")
            .run()?;
    }
    install(workspace, prefix, true)?;
    let packages = cargo_metadata::MetadataCommand::new().current_dir(&root).exec()?.packages;
    let peer = packages.iter().find(|it| it.name == "aws-lc-sys").context("no aws-lc-sys")?;
    let aws_lc = peer.manifest_path.with_file_name("aws-lc");
    let goal = if bench { "bench" } else { "test" };
    Ok(cmd!(
        sh,
        "make -s -j2 -C {prefix} -f {root}/crates/sha3pipe-c/tests/Makefile AWS_LC={aws_lc} {goal}"
    )
    .env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"))
    .run()?)
}
