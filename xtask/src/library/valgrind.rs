//! The library under Valgrind: no access beyond a buffer, and no branch or address that depends
//! on a secret. The tests are in `crates/sha3pipe/tests/valgrind`.

use crate::setup::tools::{Tool, Workspace};
use anyhow::{Context, Result};
use xshell::cmd;

pub(crate) fn check(workspace: &Workspace) -> Result<()> {
    if !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        eprintln!("SKIPPED: the Valgrind tests are for x86-64 Linux");
        return Ok(());
    }
    workspace.require(&[Tool::apt("valgrind", "valgrind")])?;
    // Valgrind has no AVX-512.
    let widest = ["avx2", "bmi"].into_iter().find(|name| name.parse::<sha3pipe::Kernel>().is_ok());
    run(workspace, "rayon", widest.unwrap_or("portable"))?;

    // Other flags get their own folder, so that neither build outdates the other.
    let sh = &workspace.shell;
    let _folder = sh.push_env("CARGO_TARGET_DIR", workspace.target_dir().join("small"));
    let _flags = sh.push_env("RUSTFLAGS", "--cfg sha3pipe_small");
    run(workspace, "zeroize", "portable")
}

/// The planted faults are reported too, so the tests count the reports, and those go to a file.
fn run(workspace: &Workspace, features: &str, kernel: &str) -> Result<()> {
    let sh = &workspace.shell;
    let log = sh.create_dir(workspace.target_dir())?.join("valgrind.log");
    // By default Memcheck allows an aligned load that ends beyond its buffer.
    let runner = ["valgrind", "--partial-loads-ok=no", &format!("--log-file={}", log.display())];
    let runner = format!("target.'cfg(unix)'.runner = {}", serde_json::to_string(&runner)?);
    cmd!(
        sh,
        "cargo test --release -p sha3pipe --features {features} --test valgrind --config {runner}
         -- --ignored --test-threads 1"
    )
    .env("SHA3PIPE_EXPECTED_KERNEL", kernel)
    .run()
    .with_context(|| {
        format!("Valgrind's reports, after the planted ones, are in {}", log.display())
    })
}
