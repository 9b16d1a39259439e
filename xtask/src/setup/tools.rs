//! Finds the system tools that a command needs, and installs them on request.

use anyhow::{Context, Result, bail};
use std::cell::Cell;
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// A program on `PATH`, or an absolute path, and the Debian package that holds it.
#[derive(Clone, Copy)]
pub(crate) struct Tool {
    program: &'static str,
    package: &'static str,
}

impl Tool {
    pub(crate) const fn apt(program: &'static str, package: &'static str) -> Self {
        Self { program, package }
    }
}

/// A shell in the workspace's root, and the user's leave to install tools.
pub(crate) struct Workspace {
    pub(crate) shell: Shell,
    install: bool,
    apt_updated: Cell<bool>,
}

impl Workspace {
    pub(crate) fn new(install: bool) -> Result<Self> {
        let shell = Shell::new()?;
        shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no parent")?);
        Ok(Self { shell, install, apt_updated: Cell::new(false) })
    }

    /// Cargo's build folder.
    pub(crate) fn target_dir(&self) -> PathBuf {
        self.shell.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
    }

    /// Makes sure that Debian's tools are there.
    pub(crate) fn require(&self, tools: &[Tool]) -> Result<()> {
        let missing = tools.iter().filter(|tool| !is_installed(tool.program));
        let (programs, packages): (Vec<&str>, Vec<&str>) =
            missing.map(|tool| (tool.program, tool.package)).unzip();
        if programs.is_empty() {
            return Ok(());
        }
        let (names, list) = (programs.join(", "), packages.join(" "));
        self.may_install(&names, &format!("apt-get install {list}"))?;
        if !is_installed("apt-get") {
            bail!("missing: {names}. This system has no apt-get; install its form of: {list}");
        }
        let sh = &self.shell;
        let sudo = (cmd!(sh, "id -u").read()? != "0").then_some("sudo");
        let apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
        if !self.apt_updated.replace(true) {
            run_aside(cmd!(sh, "env {sudo...} {apt...} update"))?;
        }
        run_aside(cmd!(sh, "env {sudo...} {apt...} install -y {packages...}"))
    }

    /// The prefix that holds a conda-forge package such as `yosys=0.69`.
    pub(crate) fn conda(&self, package: &str) -> Result<PathBuf> {
        let prefix = self.tools_dir().join(package.replace('=', "-"));
        self.install_once(&prefix, package, || {
            if !is_installed("micromamba") {
                bail!("{package} comes from conda-forge: first install micromamba (https://mamba.readthedocs.io)");
            }
            let sh = &self.shell;
            run_aside(cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge {package}"))
        })?;
        Ok(prefix)
    }

    /// A Python environment with pinned PyPI packages, such as `ruff==0.14.0`.
    pub(crate) fn python(&self, packages: &[&str]) -> Result<PathBuf> {
        let prefix = self.tools_dir().join(packages.join("_").replace("==", "-"));
        self.install_once(&prefix, &packages.join(" "), || {
            self.create_venv(&prefix)?;
            run_aside(cmd!(self.shell, "{prefix}/bin/pip install -q {packages...}"))
        })?;
        Ok(prefix)
    }

    /// The folder that holds the files of a PyPI wheel. pip refuses one with another checksum.
    pub(crate) fn wheel(&self, package: &str, sha256: &str) -> Result<PathBuf> {
        let prefix = self.tools_dir().join(format!("{}-{sha256:.12}", package.replace("==", "-")));
        let (requirements, files) = (prefix.join("requirements.txt"), prefix.join("files"));
        self.install_once(&prefix, package, || {
            let sh = &self.shell;
            self.create_venv(&prefix)?;
            sh.write_file(&requirements, format!("{package} --hash=sha256:{sha256}\n"))?;
            run_aside(cmd!(
                sh,
                "{prefix}/bin/pip install -q --require-hashes --no-deps --no-compile
                 --only-binary :all: --target {files} -r {requirements}"
            ))
        })?;
        Ok(files)
    }

    fn create_venv(&self, prefix: &Path) -> Result<()> {
        let sh = &self.shell;
        if cmd!(sh, "python3 -c 'import ensurepip'").quiet().ignore_stderr().run().is_err() {
            self.require(&[Tool::apt("/usr/share/doc/python3-venv", "python3-venv")])?;
        }
        run_aside(cmd!(sh, "python3 -m venv {prefix}"))
    }

    /// Outside the build folder, so that `cargo clean` and other checkouts keep the downloads.
    fn tools_dir(&self) -> PathBuf {
        let home_cache = || env::home_dir().map(|home| home.join(".cache"));
        let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(home_cache);
        cache.unwrap_or_else(|| self.target_dir()).join("sha3pipe")
    }

    /// The marker is written last, so an interrupted install is done again.
    fn install_once(
        &self,
        prefix: &Path,
        name: &str,
        install: impl Fn() -> Result<()>,
    ) -> Result<()> {
        let marker = prefix.join(".installed");
        if !marker.exists() {
            self.may_install(name, &format!("a download into {}", prefix.display()))?;
            self.shell.remove_path(prefix)?;
            install()?;
            self.shell.write_file(marker, "")?;
        }
        Ok(())
    }

    fn may_install(&self, names: &str, how: &str) -> Result<()> {
        if !self.install {
            bail!("missing: {names}. Run this command again with --install, which does: {how}");
        }
        Ok(())
    }
}

fn is_installed(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(program).exists())
}

/// Runs a command with its output on standard error, which keeps standard output for results.
pub(crate) fn run_aside(command: xshell::Cmd<'_>) -> Result<()> {
    let text = command.to_string();
    eprintln!("$ {text}");
    let status = std::process::Command::from(command).stdout(std::io::stderr()).status();
    if !status.with_context(|| format!("cannot run `{text}`"))?.success() {
        bail!("`{text}` failed");
    }
    Ok(())
}
