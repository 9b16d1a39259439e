//! Builds the programs in `hw/firmware/bare-metal` for one processor.

use super::cores::Core;
use crate::setup::foreign;
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(super) const FIRMWARE: &str = "hw/firmware/bare-metal/Cargo.toml";
const LIBRARY: &str = "crates/sha3pipe/Cargo.toml";

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Variant {
    /// The library's defaults, and the `sha3` crate beside it.
    Plain,
    Small,
    Zeroize,
}

impl Variant {
    fn features(self) -> Option<&'static str> {
        match self {
            Self::Plain => Some("--features=sha3"),
            Self::Small => None,
            Self::Zeroize => Some("--features=zeroize"),
        }
    }
}

pub(super) struct Builder {
    pub(super) core: &'static Core,
    root: PathBuf,
    folder: PathBuf,
    /// Builds `core` where it is not installed. Doing that apart lets one optimised copy
    /// serve every level, flag and lint, as an installed one does.
    build_core: Option<(Command, PathBuf)>,
    rustflags: Vec<String>,
}

/// Several processors are built at once, so a command's output is shown only if it fails.
fn finish(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{errors}");
    Ok(output.stdout)
}

/// Runs the build, and links its libraries into a folder of their own: Cargo's folder keeps those
/// of earlier toolchains and flags too, and the compiler refuses to choose.
fn gather_libraries(mut cargo: Command, folder: &Path) -> Result<()> {
    let messages = finish(cargo.arg("--message-format=json-render-diagnostics"))?;
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    for message in serde_json::Deserializer::from_slice(&messages).into_iter::<Value>() {
        let message = message?;
        if matches!(message["target"]["name"].as_str(), Some("core" | "compiler_builtins")) {
            let files = message["filenames"].as_array().into_iter().flatten();
            for file in files.filter_map(Value::as_str).map(Path::new) {
                fs::hard_link(file, folder.join(file.file_name().context("no file name")?))?;
            }
        }
    }
    Ok(())
}

impl Builder {
    pub(super) fn new(workspace: &Workspace, core: &'static Core) -> Result<Self> {
        let Core { target, tools, rustflags, .. } = *core;
        workspace.require(tools)?;
        let folder = workspace.target_dir().join("embedded");
        let mut rustflags: Vec<_> = rustflags.iter().map(|flag| flag.to_string()).collect();
        let mut build_core = None;
        if !foreign::is_installed(workspace, target)? {
            let libraries = folder.join(core.name).join("libraries");
            let cargo = foreign::cargo(workspace, "build", target, "core")?
                .args(["--release", "-p", "sha3pipe", "--no-default-features", "--target-dir"])
                .arg(folder.join("core").join(target))
                .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"));
            rustflags.push(format!("-L{}", libraries.display()));
            build_core = Some((cargo.into(), libraries));
        }
        let root = workspace.shell.current_dir();
        Ok(Self { core, root, folder: folder.join(core.name), build_core, rustflags })
    }

    fn cargo(
        &mut self,
        subcommand: &str,
        manifest: &str,
        level: &str,
        variant: Variant,
    ) -> Result<Command> {
        if let Some((cargo, libraries)) = self.build_core.take() {
            gather_libraries(cargo, &libraries)?;
        }
        let mut rustflags = self.rustflags.clone();
        let mut cargo = Command::new("cargo");
        cargo.args([subcommand, "--release", "--target", self.core.target]);
        cargo.arg("--manifest-path").arg(self.root.join(manifest));
        cargo.arg("--target-dir").arg(&self.folder);
        if variant == Variant::Small {
            rustflags.push("--cfg=sha3pipe_small".into());
        }
        if self.core.target.starts_with("sparc") {
            // Its assembly is unstable.
            cargo.env("RUSTC_BOOTSTRAP", "1");
        }
        cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", level);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"));
        Ok(cargo)
    }

    /// Returns the folder of the programs, which the next build overwrites.
    pub(super) fn build(&mut self, level: &str, variant: Variant) -> Result<PathBuf> {
        eprintln!("{}: opt-level {level}, {variant:?}", self.core.name);
        finish(self.cargo("build", FIRMWARE, level, variant)?.args(variant.features()))?;
        Ok(self.folder.join(self.core.target).join("release"))
    }

    /// The firmware, and then the library as it is compiled for this processor.
    pub(super) fn lint(&mut self, variant: Variant) -> Result<()> {
        let deny = ["--", "-Dwarnings"];
        finish(self.cargo("clippy", FIRMWARE, "3", variant)?.args(variant.features()).args(deny))?;
        let mut library = self.cargo("clippy", LIBRARY, "3", variant)?;
        finish(library.arg("--no-default-features").args(deny)).map(drop)
    }
}
