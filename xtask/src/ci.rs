//! `cargo xtask ci`: the linters and all tests.

use crate::setup::tools::{Tool, Workspace};
use anyhow::Result;
use xshell::cmd;

/// The other programs that the command line's tests talk to.
const PEERS: &[Tool] = &[
    Tool::apt("openssl", "openssl"),
    Tool::apt("rhash", "rhash"),
    Tool::apt("sha3sum", "libdigest-sha3-perl"),
    Tool::apt("parallel", "parallel"),
    Tool::apt("strace", "strace"),
];

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    workspace.require(PEERS)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    for features in ["", "std", "rayon", "digest-0_10", "digest-0_11", "zeroize"] {
        cmd!(
            sh,
            "cargo clippy -p sha3pipe --no-default-features --features={features} -- -D warnings"
        )
        .run()?;
    }
    cmd!(sh, "cargo doc -p sha3pipe --all-features --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    crate::library::codegen::check(workspace)?;

    // Tests that need more than Rust say that they skipped; this makes them fail instead.
    let _strict = sh.push_env("SHA3PIPE_REQUIRE_TOOLS", "1");
    let _no_vectors = (!sh.path_exists("../shared")).then(|| {
        eprintln!("SKIPPED: there is no ../shared, so no public test vector is run");
        sh.push_env("SHA3PIPE_NO_VECTORS", "1")
    });
    cmd!(sh, "cargo test").run()?;
    cmd!(sh, "cargo test -p sha3pipe-switching").run()?;
    // What a kernel leaves on the stack depends on the build, and `cargo test` has `zeroize`.
    for profile in ["dev", "release"] {
        cmd!(sh, "cargo test -p sha3pipe --profile {profile} --test memory -- --nocapture")
            .run()?;
    }
    crate::library::valgrind::check(workspace)?;
    crate::firmware::embedded::ci(workspace)?;
    crate::library::cross::run(workspace, crate::library::cross::Arguments { quick: true })?;
    crate::bindings::ci(workspace)?;
    crate::hardware::ci(workspace)?;
    // These link the RTL, and the step above has made sure of Verilator.
    cmd!(sh, "cargo clippy -p sha3pipe-cli -p sha3pipe-benches --features rtl --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo test -p sha3pipe-cli --features rtl --test cli simulated").run()?;
    crate::firmware::soc::ci(workspace)?;
    crate::release::run(workspace)
}
