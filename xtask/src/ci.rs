//! `cargo xtask ci`: the linters and all tests, as steps that run side by side.

use crate::bindings::{self, c, python, windows};
use crate::firmware::{embedded, litex, soc};
use crate::hardware::{self, SIMULATOR, formal, interfaces};
use crate::library::{codegen, cross, valgrind};
use crate::release;
use crate::setup::tools::{Tool, Workspace, run_aside, step};
use crate::setup::{cocotb, versions::RUST};
use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, thread};
use xshell::cmd;

/// A name, and what it runs.
type Step = (&'static str, fn(&Workspace) -> Result<()>);

/// Each can run alone. The longest come first, so that the cores stay busy to the end.
const STEPS: &[Step] = &[
    ("tests", tests),
    ("formal", |workspace| formal::prove(workspace, None)),
    ("cross", |workspace| cross::run(workspace, cross::Arguments { quick: true })),
    ("windows", |workspace| windows::run(workspace, windows::Arguments { quick: true })),
    ("python", |workspace| python::run(workspace, Default::default())),
    ("embedded", embedded::ci),
    ("lint", lint),
    ("release", release::run),
    ("soc", soc::ci),
    ("litex", litex::ci),
    ("memory", memory),
    ("c", |workspace| c::run(workspace, bindings::TESTS)),
    ("leakage", hardware::masked::leakage::ci),
    ("throughput", hardware::check_throughput),
    ("cocotb", interfaces::run_clients),
    ("dma-formal", |workspace| hardware::dma::prove(workspace, Default::default())),
    ("interfaces", interfaces::check),
    ("codegen", codegen::check),
];

/// The other programs that the command line's tests talk to.
const PEERS: &[Tool] = &[
    Tool::apt("openssl", "openssl"),
    Tool::apt("rhash", "rhash"),
    Tool::apt("sha3sum", "libdigest-sha3-perl"),
    Tool::apt("parallel", "parallel"),
    Tool::apt("strace", "strace"),
];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Run only these steps, in turn, and show their output
    #[arg(value_parser = PossibleValuesParser::new(STEPS.iter().map(|&(name, _)| name)))]
    steps: Vec<String>,
}

pub(crate) fn run(workspace: &Workspace, Arguments { steps }: Arguments) -> Result<()> {
    let sh = &workspace.shell;
    let has_linters = cmd!(sh, "sh -c 'cargo clippy -V && cargo fmt --version'").output().is_ok();
    if !has_linters || !cmd!(sh, "rustc -V").read()?.starts_with(&format!("rustc {RUST} ")) {
        workspace.prepend_path(workspace.conda(&format!("rust={RUST}"))?.join("bin"))?;
    }
    // Tests that lack a tool or a vector file say that they skipped; this makes them fail instead.
    sh.set_var("SHA3PIPE_REQUIRE_TOOLS", "1");
    if steps.is_empty() {
        return step("all steps", || run_all(workspace));
    }
    for &(name, run_step) in STEPS {
        if steps.iter().any(|chosen| chosen == name) {
            run_step(workspace)?;
        }
    }
    Ok(())
}

/// A step as a process with a log of its own.
struct Process {
    name: &'static str,
    command: Command,
    log: PathBuf,
}

impl Process {
    fn run(&mut self) -> Result<()> {
        let file = File::create(&self.log)?;
        let status = self.command.stdout(file.try_clone()?).stderr(file).status()?;
        ensure!(status.success(), "its log is:\n{}", read_log(&self.log)?);
        Ok(())
    }
}

fn read_log(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}

fn run_all(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let xtask = env::current_exe()?;
    let logs = sh.create_dir(workspace.target_dir().join("ci"))?;
    let install = if workspace.install { Some("--install") } else { None };
    let mut processes = Vec::new();
    for &(name, _) in STEPS {
        let command = Command::from(cmd!(sh, "{xtask} ci {install...} {name}"));
        processes.push(Process { name, command, log: logs.join(format!("{name}.log")) });
    }

    let failed = run_side_by_side(&mut processes)?;
    print_skipped_checks(&processes)?;
    ensure!(failed.is_empty(), "{} failed; the logs are in {}", failed.join(", "), logs.display());
    Ok(())
}

/// Returns the names of those that failed. One more runs than there are cores, because steps wait
/// for downloads and for each other's builds.
fn run_side_by_side(processes: &mut [Process]) -> Result<Vec<&'static str>> {
    let queue = Mutex::new(processes.iter_mut());
    let failed = Mutex::new(Vec::new());
    // In a closure of its own, so that the lock is released before the step runs.
    let next = || queue.lock().expect("no step panics").next();
    let work = || {
        while let Some(process) = next() {
            if let Err(error) = step(process.name, || process.run()) {
                eprintln!("{error:#}");
                failed.lock().expect("no step panics").push(process.name);
            }
        }
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for _ in 0..=cores {
            scope.spawn(work);
        }
    });
    Ok(failed.into_inner()?)
}

fn print_skipped_checks(processes: &[Process]) -> Result<()> {
    let mut skipped = BTreeSet::new();
    for process in processes {
        for line in read_log(&process.log)?.lines() {
            if let Some(check) = line.split("SKIPPED: ").nth(1) {
                skipped.insert(check.to_owned());
            }
        }
    }
    for check in skipped {
        eprintln!("SKIPPED: {check}");
    }
    Ok(())
}

fn lint(workspace: &Workspace) -> Result<()> {
    // The benchmarks' peers need Perl to build.
    workspace.require(&[SIMULATOR, &[Tool::apt("prove", "perl")]].concat())?;
    let sh = &workspace.shell;
    cmd!(sh, "cargo fmt --all --check").run()?;
    // The linked engine is compiled, but not run.
    let _quick = sh.push_env("CXXFLAGS", "-O0");
    for features in ["", "sha3pipe-cli/rtl,sha3pipe-benches/rtl"] {
        let clippy = cmd!(sh, "cargo clippy --workspace --all-targets --features={features}");
        run_aside(clippy.args(["--", "-Dwarnings"]))?;
    }
    for features in ["", "std", "rayon", "digest-0_10", "digest-0_11", "zeroize"] {
        let clippy = cmd!(sh, "cargo clippy -p sha3pipe --no-default-features");
        run_aside(clippy.args(["--features", features, "--", "-Dwarnings"]))?;
    }
    let _strict = sh.push_env("RUSTDOCFLAGS", "-Dwarnings");
    let packages = [
        "-psha3pipe",
        "-psha3pipe-merkle",
        "-psha3pipe-model",
        "-psha3pipe-rtl",
        "-psha3pipe-driver",
    ];
    run_aside(cmd!(sh, "cargo doc --no-deps --all-features {packages...}"))?;
    cocotb::lint(workspace, "xtask/src/setup".as_ref())
}

/// One build serves the software's tests and the co-simulation, whose engines must pass `-Wall`.
fn tests(workspace: &Workspace) -> Result<()> {
    workspace.require(&[SIMULATOR, PEERS].concat())?;
    run_aside(cmd!(workspace.shell, "cargo test --features sha3pipe-cli/rtl"))?;
    run_aside(cmd!(workspace.shell, "cargo test -p sha3pipe-switching"))
}

fn memory(workspace: &Workspace) -> Result<()> {
    // What a call leaves on the stack depends on the build, and `cargo test` has `zeroize`.
    let features = "rayon,digest-0_10,digest-0_11";
    for profile in ["dev", "release"] {
        for features in [features, &format!("{features},zeroize")] {
            let tests = cmd!(workspace.shell, "cargo test -p sha3pipe --test memory");
            let tests = tests.args(["--profile", profile, "--features", features]);
            run_aside(tests.args(["--", "--nocapture"]))?;
        }
    }
    valgrind::check(workspace)
}

/// The tests of messages beyond 4 GiB, which take too long for CI.
pub(crate) fn gigabytes(workspace: &Workspace) -> Result<()> {
    run_aside(cmd!(workspace.shell, "cargo test --release -p sha3pipe-tests --tests -- --ignored"))
}
