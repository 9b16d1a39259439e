//! Finds the system tools that a command needs, and installs them on request.

use super::versions::{MICROMAMBA, NODE, RATTLER};
use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Instant;
use xshell::{Cmd, Shell, cmd};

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

/// A shell in the workspace's root, and whether the user allows tools to be installed.
pub(crate) struct Workspace {
    pub(crate) shell: Shell,
    pub(crate) install: bool,
}

impl Workspace {
    pub(crate) fn new(install: bool) -> Result<Self> {
        let shell = Shell::new()?;
        shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no parent")?);
        Ok(Self { shell, install })
    }

    /// Cargo's build folder.
    pub(crate) fn target_dir(&self) -> PathBuf {
        self.shell.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
    }

    /// Puts a folder first on the `PATH` of later commands.
    pub(crate) fn prepend_path(&self, folder: PathBuf) -> Result<()> {
        let rest = self.shell.var_os("PATH").unwrap_or_default();
        let path = env::join_paths([folder].into_iter().chain(env::split_paths(&rest)))?;
        self.shell.set_var("PATH", path);
        Ok(())
    }

    /// A repository whose one commit is the working tree, with changes that are not yet committed.
    pub(crate) fn commit_copy(&self, repository: &Path) -> Result<()> {
        let sh = &self.shell;
        cmd!(sh, "git init --quiet --bare {repository}").run()?;
        let settings = ["-c", "user.name=xtask", "-c", "user.email=", "-c", "commit.gpgsign=false"];
        let git = |arguments: &[&str]| {
            cmd!(sh, "git {settings...} --git-dir {repository} --work-tree . {arguments...}")
                .quiet()
        };
        git(&["add", "--all"]).run()?;
        git(&["commit", "--quiet", "--no-verify", "--message=Copy"]).run()?;
        Ok(())
    }

    /// Makes sure that Debian's tools are there.
    pub(crate) fn require(&self, tools: &[Tool]) -> Result<()> {
        // Taken first, so that a package that another step is installing does not count as there.
        let _lock = self.lock("apt")?;
        let mut programs = Vec::new();
        let mut packages = Vec::new();
        for tool in tools {
            if !is_installed(tool.program) {
                programs.push(tool.program);
                packages.push(tool.package);
            }
        }
        if programs.is_empty() {
            return Ok(());
        }
        let sh = &self.shell;
        let names = programs.join(", ");
        let list = packages.join(" ");
        self.may_install(&names, &format!("apt-get install {list}"))?;
        if !is_installed("apt-get") {
            bail!("missing: {names}. This system has no apt-get; install its form of: {list}");
        }
        let is_root = cmd!(sh, "id -u").read()? == "0";
        let sudo = if is_root { None } else { Some("sudo") };
        let apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
        run_aside(cmd!(sh, "env {sudo...} {apt...} update"))?;
        run_aside(cmd!(sh, "env {sudo...} {apt...} install -y {packages...}"))
    }

    /// The prefix that holds a conda-forge package such as `yosys=0.69`.
    pub(crate) fn conda(&self, package: &str) -> Result<PathBuf> {
        self.install_once(&package.replace('=', "-"), |prefix| {
            let sh = &self.shell;
            let micromamba = self.micromamba()?;
            let _lock = self.lock("conda")?;
            run_aside(cmd!(sh, "{micromamba} create -y -p {prefix} -c conda-forge {package}"))
        })
    }

    /// Prefers the user's own micromamba, which knows their mirrors. If there is none, conda's
    /// Python library installs one.
    fn micromamba(&self) -> Result<PathBuf> {
        if is_installed("micromamba") {
            return Ok("micromamba".into());
        }
        let prefix = self.install_once(&MICROMAMBA.replace('=', "-"), |prefix| {
            let venv = self.python(&[RATTLER])?;
            let script = "xtask/src/setup/conda_install.py";
            run_aside(cmd!(self.shell, "{venv}/bin/python {script} {MICROMAMBA} {prefix}"))
        })?;
        Ok(prefix.join("bin/micromamba"))
    }

    /// A Python environment with pinned PyPI packages, such as `ruff==0.14.0`.
    pub(crate) fn python(&self, packages: &[&str]) -> Result<PathBuf> {
        self.install_once(&packages.join("_").replace("==", "-"), |prefix| {
            self.create_venv(prefix)?;
            run_aside(cmd!(self.shell, "{prefix}/bin/pip install -q {packages...}"))
        })
    }

    /// Lets later commands run `node`, and `require` a pinned npm package there.
    pub(crate) fn use_npm_package(&self, package: &str) -> Result<()> {
        self.prepend_path(self.conda(NODE)?.join("bin"))?;
        let name = package.trim_start_matches('@').replace(['/', '@'], "-");
        let prefix = self.install_once(&name, |prefix| {
            let options = ["--ignore-scripts", "--no-audit", "--no-fund"];
            run_aside(cmd!(self.shell, "npm install {options...} --prefix {prefix} {package}"))
        })?;
        self.shell.set_var("NODE_PATH", prefix.join("node_modules"));
        Ok(())
    }

    /// The folder that holds the files of a PyPI wheel. pip refuses one with another checksum.
    pub(crate) fn wheel(&self, package: &str, sha256: &str) -> Result<PathBuf> {
        let name = format!("{}-{sha256:.12}", package.replace("==", "-"));
        let prefix = self.install_once(&name, |prefix| {
            let sh = &self.shell;
            let requirements = prefix.join("requirements.txt");
            self.create_venv(prefix)?;
            sh.write_file(&requirements, format!("{package} --hash=sha256:{sha256}\n"))?;
            run_aside(cmd!(
                sh,
                "{prefix}/bin/pip install -q --require-hashes --no-deps --no-compile
                 --only-binary :all: --target {prefix}/files -r {requirements}"
            ))
        })?;
        Ok(prefix.join("files"))
    }

    /// Debian's Linux for virtual machines. Its package is only unpacked: installing it would
    /// change how this machine boots.
    pub(crate) fn linux_image(&self) -> Result<PathBuf> {
        let prefix = self.install_once("linux-image-cloud-amd64", |prefix| {
            let _folder = self.shell.push_dir(self.shell.create_dir(prefix)?);
            let script = "apt-get download $(apt-cache depends linux-image-cloud-amd64 | grep -o 'linux-image-[0-9].*')
                && dpkg --fsys-tarfile *.deb | tar -xO --wildcards './boot/vmlinuz*' > linux";
            run_aside(self.shell.cmd("sh").args(["-c", &script.replace('\n', "")]))
        })?;
        Ok(prefix.join("linux"))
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

    /// CI's steps run at once, and installers do not wait for each other.
    fn lock(&self, name: &str) -> Result<File> {
        let file = File::create(self.shell.create_dir(self.tools_dir().join("locks"))?.join(name))?;
        file.lock()?;
        Ok(file)
    }

    /// The marker is written last, so an interrupted install is done again.
    fn install_once(&self, name: &str, install: impl Fn(&Path) -> Result<()>) -> Result<PathBuf> {
        let _lock = self.lock(name)?;
        let prefix = self.tools_dir().join(name);
        if !prefix.join(".installed").exists() {
            self.may_install(name, &format!("a download into {}", prefix.display()))?;
            self.shell.remove_path(&prefix)?;
            install(&prefix)?;
            self.shell.write_file(prefix.join(".installed"), "")?;
        }
        Ok(prefix)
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

/// Shows a step of a long command as it starts, and its time as it ends.
pub(crate) fn step<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    eprintln!("started: {name}");
    let start = Instant::now();
    let value = work().with_context(|| format!("failed: {name}"))?;
    eprintln!("done in {:.0} s: {name}", start.elapsed().as_secs_f32());
    Ok(value)
}

/// Runs a command as a step, with its output on standard error: standard output is for results.
pub(crate) fn run_aside(command: Cmd<'_>) -> Result<()> {
    step(&command.to_string(), || {
        let status = std::process::Command::from(command).stdout(std::io::stderr()).status()?;
        ensure!(status.success(), "{status}");
        Ok(())
    })
}
