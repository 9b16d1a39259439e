//! Does what a user does, in a fresh clone and a fresh Python environment.

use crate::hardware::SIMULATOR;
use crate::setup::tools::{Tool, Workspace, run_aside, step};
use crate::setup::versions::{LITEX, LITEX_DATA};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub(super) const CHECK: &str = "hw/litex/tests/check.c";
const PAGE: &str = "docs/hardware/litex.md";
const EXAMPLE: &str = "hw/litex/example";
const SOC_COMMAND: &str = "python soc.py";

/// Only a program that hangs takes so long, and the simulator would then run for ever.
const TIME_LIMIT: &str = "20m";

const TOOLS: &[Tool] = &[
    Tool::apt("git", "git"),
    Tool::apt("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf"),
    Tool::apt("/usr/include/event2/event.h", "libevent-dev"),
    Tool::apt("/usr/include/json-c/json.h", "libjson-c-dev"),
    Tool::apt("/usr/include/zlib.h", "zlib1g-dev"),
];

pub(super) struct User {
    /// In the clone.
    shell: Shell,
}

impl User {
    pub(super) fn new(workspace: &Workspace) -> Result<Self> {
        workspace.require(&[SIMULATOR, TOOLS].concat())?;
        let folder = workspace.target_dir().join("litex");
        let sh = Shell::new()?;
        sh.remove_path(&folder)?;
        sh.change_dir(sh.create_dir(&folder)?);
        workspace.commit_copy(&folder.join("repository"))?;
        cmd!(sh, "git clone --quiet repository clone").run()?;
        cmd!(sh, "python3 -m venv --without-pip venv").run()?;

        // pip finds every dependency among the pinned ones, or fails.
        let mut programs = vec![folder.join("venv/bin")];
        let mut libraries = Vec::new();
        for packages in [LITEX, LITEX_DATA] {
            let bin = workspace.python(packages)?.join("bin");
            let script = "import sysconfig; print(sysconfig.get_path('purelib'))";
            libraries.push(PathBuf::from(cmd!(sh, "{bin}/python -c {script}").read()?));
            programs.push(bin);
        }
        programs.extend(env::split_paths(&sh.var_os("PATH").unwrap_or_default()));
        sh.set_var("PATH", env::join_paths(programs)?);
        sh.set_var("PYTHONPATH", env::join_paths(libraries)?);
        sh.set_var("PIP_NO_INDEX", "1");
        // pip reads this variable backwards: 0 turns the isolation off.
        sh.set_var("PIP_NO_BUILD_ISOLATION", "0");
        sh.change_dir("clone");
        Ok(Self { shell: sh })
    }

    /// Runs the page's commands, and checks that the code and the output on the page are the real
    /// ones.
    pub(super) fn follow_page(&self, soc_options: &[String]) -> Result<()> {
        let sh = &self.shell;
        let page = sh.read_file(PAGE)?;
        for (language, file) in [("python", "soc.py"), ("c", "hello.c")] {
            let source = sh.read_file(format!("{EXAMPLE}/{file}"))?;
            for block in blocks(&page, language) {
                ensure!(source.contains(block), "{PAGE} has code that {file} lacks:\n{block}");
            }
        }

        let commands = blocks(&page, "sh").find(|block| block.contains(SOC_COMMAND));
        let commands = commands.with_context(|| format!("{PAGE} does not run {SOC_COMMAND}"))?;
        let commands = commands.replace(SOC_COMMAND, &format!("{SOC_COMMAND} \"$@\""));
        let output = self.run_script(&format!("the commands of {PAGE}"), &commands, soc_options)?;
        let shown =
            blocks(&page, "text").next().with_context(|| format!("{PAGE} has no output"))?;
        ensure!(output.contains(shown), "{PAGE} shows other output than this:\n{output}");
        Ok(())
    }

    pub(super) fn test_package(&self) -> Result<()> {
        run_aside(cmd!(self.shell, "python -m unittest discover -s hw/litex/tests"))
    }

    /// What the checking firmware prints when it is compiled with `flag`.
    pub(super) fn run_check(&self, flag: &str) -> Result<String> {
        let program = self.shell.current_dir().join(CHECK);
        let variables =
            [format!("PROGRAM={}", program.display()), format!("PROGRAM_FLAGS=-Werror {flag}")];
        let script = format!("make -C {EXAMPLE} \"$@\"");
        self.run_script(format!("{CHECK} {flag}").trim_end(), &script, &variables)
    }

    /// LiteX prints thousands of lines, so they are shown only if the script fails.
    fn run_script(&self, name: &str, script: &str, arguments: &[String]) -> Result<String> {
        step(name, || {
            let script = format!("exec 2>&1\n{script}");
            let shell = cmd!(self.shell, "timeout {TIME_LIMIT} sh -ec {script} sh {arguments...}");
            let output = shell.ignore_status().output()?;
            let text = String::from_utf8_lossy(&output.stdout).replace('\r', "");
            ensure!(output.status.success(), "{text}\n{}", output.status);
            Ok(text)
        })
    }
}

/// The fenced blocks of one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}
