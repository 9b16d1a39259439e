//! `cargo xtask leakage`: synthesises the masked core and its controls, and has `sha3pipe-leakage`
//! probe each netlist.

use super::faults::{self, Fault};
use super::synth::flow;
use crate::hardware::simulator::MASKED_FILES;
use crate::hardware::yosys::Yosys;
use crate::report::print_json;
use crate::setup::tools::{Workspace, run_aside, step};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use xshell::cmd;

const ROW_FILES: &str = "hw/masked/leakage/row.f";
// Lane widths.
const NARROW: usize = 2;
const FULL: usize = 64;
// Numbers of simulations, for the controls and for `--quick`.
const FEW: usize = 1 << 11;
const MANY: usize = 1 << 16;

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    /// Run few simulations, as CI does
    #[arg(long)]
    quick: bool,
    /// Have this build of PROLEAD v1.0.1 test the narrow core and its controls instead
    #[arg(long, value_name = "PROGRAM", conflicts_with = "quick")]
    prolead: Option<PathBuf>,
    /// End with one JSON object for each design
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
enum Subject {
    /// One row of χ, which is tested exhaustively.
    Row,
    Core {
        lane_width: usize,
        simulations: usize,
    },
}

impl Subject {
    fn file_list(self) -> &'static str {
        match self {
            Self::Row => ROW_FILES,
            Self::Core { .. } => MASKED_FILES,
        }
    }

    fn module(self) -> &'static str {
        match self {
            Self::Row => "sha3pipe_masked_row",
            Self::Core { .. } => "sha3pipe_masked_core",
        }
    }

    fn parameters(self) -> Vec<(&'static str, usize)> {
        match self {
            Self::Row => Vec::new(),
            Self::Core { lane_width, .. } => vec![("W", lane_width)],
        }
    }
}

/// A netlist to test: the sound RTL, or a control with a fault.
#[derive(Clone, Copy)]
struct Design {
    subject: Subject,
    fault: Option<&'static Fault>,
}

impl Design {
    fn name(&self) -> String {
        let subject = match self.subject {
            Subject::Row => "chi-row".to_owned(),
            Subject::Core { lane_width, .. } => format!("core-{lane_width}"),
        };
        match self.fault {
            Some(fault) => format!("{subject}-{}", fault.name),
            None => subject,
        }
    }
}

/// What `sha3pipe-leakage` prints.
#[derive(Deserialize, Serialize)]
struct Verdict {
    simulations: usize,
    probes: usize,
    cycles: usize,
    score: Option<f64>,
    limit: Option<f64>,
    leaks: bool,
    findings: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    design: String,
    /// It is meant to leak.
    control: bool,
    #[serde(flatten)]
    verdict: Verdict,
}

pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    run(workspace, &Arguments { quick: true, ..Arguments::default() })
}

pub(crate) fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let mut prolead = None;
    if let Some(path) = &arguments.prolead {
        let context = || format!("--prolead {}", path.display());
        prolead = Some(path.canonicalize().with_context(context)?);
    }
    // The tool spends most of its time counting ones, which needs this CPU's vector instructions.
    let build = cmd!(workspace.shell, "cargo rustc -q --release -p sha3pipe-leakage");
    run_aside(build.args(["--", "-Ctarget-cpu=native"]))?;

    let rows = test_all(workspace, &designs(arguments), prolead.as_deref())?;
    print_table(&rows);
    if arguments.json {
        print_json(&rows)?;
    }
    for Row { design, control, verdict } in &rows {
        if *control {
            ensure!(verdict.leaks, "the test misses the leak in {design}");
        } else {
            ensure!(!verdict.leaks, "{design} leaks: {}", verdict.findings.join("; "));
        }
    }
    Ok(())
}

/// The tests run side by side, and while later designs are synthesised.
fn test_all(workspace: &Workspace, designs: &[Design], prolead: Option<&Path>) -> Result<Vec<Row>> {
    thread::scope(|scope| {
        let mut tests = Vec::new();
        for &design in designs {
            let command = prepare(workspace, design, prolead)?;
            tests.push(scope.spawn(move || test(design, command)));
        }
        tests.into_iter().map(|test| test.join().expect("no test panics")).collect()
    })
}

/// The designs whose tests take longest come first.
fn designs(arguments: &Arguments) -> Vec<Design> {
    let core = |lane_width, simulations| Subject::Core { lane_width, simulations };
    let mut designs = Vec::new();
    let mut add = |subject, fault| designs.push(Design { subject, fault });
    if arguments.prolead.is_some() {
        add(core(NARROW, MANY / 4), None);
    } else if arguments.quick {
        add(core(FULL, FEW), None);
        add(core(NARROW, MANY), None);
    } else {
        add(core(FULL, 1_000_000), None);
        add(core(NARROW, 10_000_000), None);
        for fault in faults::OF_THE_CORE.iter().filter(|fault| !fault.is_faint) {
            add(core(FULL, FEW), Some(fault));
        }
    }
    for fault in faults::OF_THE_CORE {
        add(core(NARROW, if fault.is_faint { MANY } else { FEW }), Some(fault));
    }
    if arguments.prolead.is_none() {
        add(Subject::Row, None);
        add(Subject::Row, Some(&faults::OF_THE_ROW));
    }
    designs
}

/// Synthesises a design, and returns the command that tests it.
fn prepare(workspace: &Workspace, design: Design, prolead: Option<&Path>) -> Result<Command> {
    let folder = if prolead.is_some() { "prolead" } else { "leakage" };
    let yosys = Yosys::new(workspace, folder, &design.name())?;
    let subject = design.subject;
    let mut file_list = subject.file_list().to_owned();
    if let Some(fault) = design.fault {
        file_list = fault.plant(workspace, &file_list, &yosys.folder)?.display().to_string();
    }
    let netlist =
        yosys.write_netlist(&file_list, subject.module(), &subject.parameters(), &flow())?;

    let mut command = Command::new(workspace.target_dir().join("release/sha3pipe-leakage"));
    command.current_dir(&yosys.folder).stderr(Stdio::inherit());
    match subject {
        Subject::Row => command.arg("row").arg(netlist),
        Subject::Core { simulations, .. } => {
            let test = if prolead.is_some() { "prolead" } else { "core" };
            command.arg(test).arg(netlist).arg(simulations.to_string()).args(prolead)
        }
    };
    Ok(command)
}

fn test(design: Design, mut command: Command) -> Result<Row> {
    step(&design.name(), || {
        let output = command.output()?;
        ensure!(output.status.success(), "{}", output.status);
        let verdict = serde_json::from_slice(&output.stdout)?;
        eprintln!("{}: {}", design.name(), String::from_utf8_lossy(&output.stdout).trim());
        Ok(Row { design: design.name(), control: design.fault.is_some(), verdict })
    })
}

fn print_table(rows: &[Row]) {
    println!("design                           control simulations  probes -log10 p  limit  leaks");
    for Row { design, control, verdict } in rows {
        let Verdict { simulations, probes, leaks, .. } = verdict;
        let shown = |value: Option<f64>| value.map_or("-".into(), |value| format!("{value:.1}"));
        let score = shown(verdict.score);
        let limit = shown(verdict.limit);
        println!(
            "{design:<32} {control:>7} {simulations:>11} {probes:>7} {score:>8} {limit:>6} {leaks:>6}"
        );
        for finding in &verdict.findings {
            println!("    {finding}");
        }
    }
}
