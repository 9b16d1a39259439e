//! Installs and uses the crates outside the checkout, as their users do.

use crate::setup::tools::{Workspace, run_aside};
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

/// The crates that other programs depend on.
const LIBRARIES: [&str; 7] = [
    "sha3pipe",
    "sha3pipe-merkle",
    "sha3pipe-model",
    "sha3pipe-rtl",
    "sha3pipe-driver",
    "sha3pipe-c",
    "sha3pipe-python",
];
const PROGRAM: &str = "sha3pipe-cli";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// SHA3-256 of "abc", from NIST's examples.
const ABC: &str = "3a985da74fe225b2045c172d6bd390bd855f086e3e9d525b46bfe24511431532";

const DEPENDENT: &str = r#"fn main() {
    let mut digests = [[0; 32]; 5];
    sha3pipe::Sha3_256::hash_many(&["abc"; 5], &mut digests);
    for byte in digests[4] {
        print!("{byte:02x}");
    }
}"#;

/// Cargo's options that select every published crate.
pub(super) fn published() -> Vec<String> {
    LIBRARIES.iter().chain(&[PROGRAM]).map(|name| format!("--package={name}")).collect()
}

pub(super) fn check(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let scratch = sh.create_temp_dir()?;
    let into = scratch.path();
    let selected = published();
    let packages = |name: &str| into.join(format!("{name}-{VERSION}"));
    run_aside(cmd!(sh, "cargo package --quiet --no-verify --allow-dirty {selected...}"))?;
    for name in LIBRARIES.iter().chain(&[PROGRAM]) {
        let archive = workspace.target_dir().join(format!("package/{name}-{VERSION}.crate"));
        // With the archive's fixed dates, Cargo would keep an earlier build.
        cmd!(sh, "tar -xmzf {archive} -C {into}").quiet().run()?;
    }
    let repository = into.join("repository");
    workspace.commit_copy(&repository)?;

    // One build folder, so that the other crates are compiled once.
    let target = workspace.target_dir().join("outside");
    let _target = sh.push_env("CARGO_TARGET_DIR", &target);
    let _outside = sh.push_dir(scratch.path());

    let url = format!("file://{}", repository.display());
    run_aside(cmd!(sh, "cargo install -q --debug --locked --root from-git --git {url} {PROGRAM}"))?;
    let installed = scratch.path().join("from-git/bin/sha3pipe");
    hashes_abc(sh, &installed, &["auto", "model"])?;
    let refusal = cmd!(sh, "{installed} --backend rtl").stdin("").ignore_status().read_stderr()?;
    ensure!(refusal.contains("--features rtl"), "a build without the RTL says: {refusal}");

    // The packages ask the registry for each other.
    let patch = |name| format!("--config=patch.crates-io.{name}.path={:?}", packages(name));
    let patches = &["sha3pipe", "sha3pipe-model", "sha3pipe-rtl"].map(patch);
    let manifest = packages(PROGRAM).join("Cargo.toml");
    run_aside(cmd!(sh, "cargo build -q {patches...} --features rtl --manifest-path {manifest}"))?;
    hashes_abc(sh, &target.join("debug/sha3pipe"), &["auto", "model", "rtl"])?;

    for name in ["sha3pipe-driver", "sha3pipe-c", "sha3pipe-merkle"] {
        let manifest = packages(name).join("Cargo.toml");
        run_aside(cmd!(sh, "cargo build -q {patches...} --manifest-path {manifest}"))?;
    }

    for features in ["--default-features", "--no-default-features"] {
        depend_on(sh, &packages("sha3pipe"), features)?;
    }
    Ok(())
}

fn hashes_abc(sh: &Shell, program: &Path, backends: &[&str]) -> Result<()> {
    for backend in backends {
        let line = cmd!(sh, "{program} --backend {backend}").stdin("abc").read()?;
        ensure!(line == format!("{ABC}  -"), "{} on {backend} gave {line}", program.display());
    }
    Ok(())
}

fn depend_on(sh: &Shell, library: &Path, features: &str) -> Result<()> {
    sh.remove_path("dependent")?;
    cmd!(sh, "cargo new --quiet --vcs none dependent").run()?;
    let _inside = sh.push_dir("dependent");
    sh.write_file("src/main.rs", DEPENDENT)?;
    cmd!(sh, "cargo add --quiet --path {library} {features}").run()?;
    let digest = cmd!(sh, "cargo run --quiet").read()?;
    ensure!(digest == ABC, "a dependent crate with {features} gave {digest}");
    Ok(())
}
