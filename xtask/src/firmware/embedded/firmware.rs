//! Builds the programs in `hw/firmware/bare-metal` for one processor.

use super::cores::Core;
use crate::setup::foreign;
use crate::setup::tools::{Workspace, run_aside};
use anyhow::Result;
use serde_json::Value;
use std::path::PathBuf;
use xshell::{Cmd, Shell, cmd};

pub(super) const FIRMWARE: &str = "hw/firmware/bare-metal/Cargo.toml";
const LIBRARY: &str = "crates/sha3pipe/Cargo.toml";

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Variant {
    /// The library's defaults, and the `sha3` crate beside it.
    Plain,
    Small,
    /// With no assembly.
    Portable,
    Zeroize,
}

impl Variant {
    fn features(self) -> Option<&'static str> {
        match self {
            Self::Plain => Some("--features=sha3"),
            Self::Small | Self::Portable => None,
            Self::Zeroize => Some("--features=zeroize"),
        }
    }

    fn rustflag(self) -> Option<&'static str> {
        match self {
            Self::Small => Some("--cfg=sha3pipe_small"),
            Self::Portable => Some("--cfg=sha3pipe_portable"),
            Self::Plain | Self::Zeroize => None,
        }
    }
}

pub(super) struct Builder<'a> {
    sh: &'a Shell,
    core: &'static Core,
    folder: PathBuf,
    rustflags: Vec<String>,
}

impl<'a> Builder<'a> {
    /// If the target is not installed, this builds Rust's `core` library for it. It is built apart
    /// from the firmware, so that one optimised copy serves every level, flag and lint, as an
    /// installed one would.
    pub(super) fn new(workspace: &'a Workspace, core: &'static Core) -> Result<Self> {
        workspace.require(core.tools)?;
        let sh = &workspace.shell;
        let folder = workspace.target_dir().join("embedded").join(core.target);
        let mut rustflags: Vec<_> = core.rustflags.iter().map(|flag| flag.to_string()).collect();
        if !foreign::is_installed(workspace, core.target)? {
            let cargo = foreign::cargo(workspace, "build", core.target, "core")?
                .args(["--release", "-p", "sha3pipe", "--no-default-features"])
                .arg("--message-format=json-render-diagnostics")
                .env("CARGO_TARGET_DIR", folder.join("core"))
                .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"));
            // Cargo's folder keeps the libraries of earlier toolchains and flags too, and the
            // compiler refuses to choose. So the current ones get a folder of their own.
            sh.remove_path(folder.join("libraries"))?;
            let libraries = sh.create_dir(folder.join("libraries"))?;
            for line in cargo.read()?.lines() {
                let message: Value = serde_json::from_str(line)?;
                if let Some("core" | "compiler_builtins") = message["target"]["name"].as_str() {
                    let files: Vec<PathBuf> = serde_json::from_value(message["filenames"].clone())?;
                    for file in files {
                        sh.copy_file(file, &libraries)?;
                    }
                }
            }
            rustflags.push(format!("-L{}", libraries.display()));
        }
        rustflags.extend(core.extension.map(|name| format!("-Ctarget-feature=+{name}")));
        Ok(Self { sh, core, folder, rustflags })
    }

    fn cargo(&self, subcommand: &str, manifest: &str, level: &str, variant: Variant) -> Cmd<'a> {
        let target = self.core.target;
        let mut rustflags = self.rustflags.clone();
        rustflags.extend(variant.rustflag().map(String::from));
        let cargo =
            cmd!(self.sh, "cargo {subcommand} -q -r --target {target} --manifest-path {manifest}")
                .env("CARGO_TARGET_DIR", &self.folder)
                .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", level)
                .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"));
        // SPARC's assembly is unstable.
        if target.starts_with("sparc") { cargo.env("RUSTC_BOOTSTRAP", "1") } else { cargo }
    }

    /// Returns the folder of the programs, which the next build overwrites.
    pub(super) fn build(&self, level: &str, variant: Variant) -> Result<PathBuf> {
        self.cargo("build", FIRMWARE, level, variant).args(variant.features()).quiet().run()?;
        Ok(self.folder.join(self.core.target).join("release"))
    }

    /// The firmware, and then the library as it is compiled for this processor.
    pub(super) fn lint(&self, variant: Variant) -> Result<()> {
        let clippy = |manifest| self.cargo("clippy", manifest, "3", variant);
        run_aside(clippy(FIRMWARE).args(variant.features()).args(["--", "-Dwarnings"]))?;
        run_aside(clippy(LIBRARY).args(["--no-default-features", "--", "-Dwarnings"]))
    }
}
