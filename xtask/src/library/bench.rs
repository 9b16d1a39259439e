//! `cargo xtask bench`: builds the program and the measuring tool in `benches/`, and starts the tool.

use crate::setup::tools::{Tool, Workspace};
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::cmd;

const PEERS: &[Tool] = &[
    Tool::apt("openssl", "openssl"),
    Tool::apt("rhash", "rhash"),
    Tool::apt("b3sum", "b3sum"),
    Tool::apt("python3", "python3"),
    Tool::apt("time", "time"),
    Tool::apt("taskset", "util-linux"),
    // `keccak-asm` needs these to build.
    Tool::apt("perl", "perl"),
    Tool::apt("cc", "gcc"),
];

/// These are fast only when built for the very CPU; see `benches/peers`.
const NATIVE: [&str; 5] =
    ["sha3pipe-bench-peers", "p3-keccak", "libcrux-sha3", "libcrux-intrinsics", "asmcrypto"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// End with one JSON object a row
    #[arg(long)]
    json: bool,
    /// Draw the headline ratios as an SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Compare hashing and checking files with another build of the program, and not with the peers
    #[arg(long, value_name = "PROGRAM")]
    baseline: Option<PathBuf>,
    /// Run only the cases whose name holds one of these texts
    filters: Vec<String>,
}

pub(crate) fn run(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    workspace.require(PEERS)?;
    let sh = &workspace.shell;
    let target = workspace.target_dir();
    cmd!(sh, "cargo build --release -p sha3pipe-cli").run()?;

    // Flags for single packages are an unstable feature of Cargo.
    let folder = target.join("bench");
    let native = NATIVE.map(|name| {
        format!(r#"--config=profile.release.package.{name}.rustflags=["-Ctarget-cpu=native"]"#)
    });
    cmd!(sh, "cargo build --release -p sha3pipe-benches --target-dir {folder} -Zprofile-rustflags {native...}")
        .env("RUSTC_BOOTSTRAP", "1")
        .run()?;

    let docs = Path::new(&cmd!(sh, "rustc --print sysroot").read()?).join("share/doc/rust/html");
    let mut ratios = cmd!(
        sh,
        "{folder}/release/ratios --program {target}/release/sha3pipe --scratch {folder}/files --docs {docs}"
    );
    if let Some(chart) = arguments.chart {
        ratios = ratios.arg("--chart").arg(std::path::absolute(chart)?);
    }
    if let Some(baseline) = arguments.baseline {
        ratios = ratios.arg("--baseline").arg(std::path::absolute(baseline)?);
    }
    if arguments.json {
        ratios = ratios.arg("--json");
    }
    Ok(ratios.arg("--").args(arguments.filters).quiet().run()?)
}
