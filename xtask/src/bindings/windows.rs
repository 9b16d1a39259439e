//! `cargo xtask windows`: the library's and the program's tests, built with MinGW and run under Wine.

use crate::setup::foreign;
use crate::setup::tools::{Tool, Workspace};
use anyhow::Result;
use xshell::cmd;

const TOOLS: &[Tool] =
    &[Tool::apt("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"), Tool::apt("wine", "wine")];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Only lint the program, and test its kernels and what differs on Windows
    #[arg(long)]
    pub(crate) quick: bool,
}

pub(crate) fn run(workspace: &Workspace, Arguments { quick }: Arguments) -> Result<()> {
    workspace.require(TOOLS)?;
    let sh = &workspace.shell;
    let folder = workspace.shell.create_dir(workspace.target_dir().join("wine"))?;
    let source = "xtask/src/bindings/bcryptprimitives.c";
    cmd!(sh, "x86_64-w64-mingw32-gcc -shared {source} -o {folder}/bcryptprimitives.dll").run()?;
    let mut tests = foreign::cargo(workspace, "test", "x86_64-pc-windows-gnu", "std")?
        .args(["-p", "sha3pipe-cli"])
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        .env("WINEPATH", &folder)
        .env("WINEPREFIX", folder.join("prefix"))
        .env("WINEDEBUG", "-all")
        // Wine reads the host's file names in the locale's encoding.
        .env("LC_ALL", "C.UTF-8");
    if quick {
        tests = tests
            .args(["--profile", "dev", "--config", "profile.dev.debug=0"])
            .args(["--test", "cli", "windows::"])
            // Clippy compiles our own crates, which lints them for Windows without a second build.
            .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
            .env("CLIPPY_ARGS", "-Dwarnings");
    } else {
        tests = tests.args(["-p", "sha3pipe", "-p", "sha3pipe-tests", "--tests"]);
    }
    Ok(tests.run()?)
}
