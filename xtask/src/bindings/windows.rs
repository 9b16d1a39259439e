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
    let (sh, folder) =
        (&workspace.shell, workspace.shell.create_dir(workspace.target_dir().join("wine"))?);
    let source = "xtask/src/bindings/bcryptprimitives.c";
    cmd!(sh, "x86_64-w64-mingw32-gcc -shared {source} -o {folder}/bcryptprimitives.dll").run()?;
    let tests = match quick {
        true => "--profile dev --config profile.dev.debug=0 --test cli windows::",
        false => "-p sha3pipe -p sha3pipe-tests --tests",
    };
    // Clippy compiles our own crates, which lints the code for Windows without a second build.
    let lint = [("RUSTC_WORKSPACE_WRAPPER", "clippy-driver"), ("CLIPPY_ARGS", "-Dwarnings")];
    Ok(foreign::cargo(workspace, "test", "x86_64-pc-windows-gnu", "std")?
        .args(["-p", "sha3pipe-cli"].into_iter().chain(tests.split(' ')))
        .envs([("WINEPATH", &folder), ("WINEPREFIX", &folder.join("prefix"))])
        .envs(lint.into_iter().filter(|_| quick))
        // Wine reads the host's file names in the locale's encoding.
        .envs([
            ("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"),
            ("WINEDEBUG", "-all"),
            ("LC_ALL", "C.UTF-8"),
        ])
        .run()?)
}
