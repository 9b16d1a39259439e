//! `cargo xtask formal`: runs the SymbiYosys files of `hw/formal`.

use crate::setup::tools::{Workspace, step};
use crate::setup::versions::{SBY, YOSYS};
use anyhow::{Result, ensure};
use sha3pipe_model::{Config, Top, Topology};
use xshell::cmd;

/// Proves the chosen engine. Without one, it runs every task, planted faults included, on the
/// default engine with every feature and on the iterative core. For a chain, and for two stages
/// without features, it then runs only the tasks that those parameters change.
pub(crate) fn prove(workspace: &Workspace, chosen: Option<Config>) -> Result<()> {
    let sound = |task: &str| !task.contains("fault");
    run_tasks(workspace, "round.sby", &[], |_| true)?;
    if let Some(config) = chosen {
        return prove_engine(workspace, config, sound);
    }
    let every_feature = Config::default().with_raw_states(true)?.with_hash_chains(true)?;
    prove_engine(workspace, every_feature, |_| true)?;
    let chain = Config::default().with_topology(Topology::Chain);
    prove_engine(workspace, chain, |task| sound(task) && task.starts_with("stages"))?;
    prove_engine(workspace, Config::new(2)?, |task| {
        sound(task) && ["stages", "dispatcher", "intake"].iter().any(|name| task.starts_with(name))
    })?;
    prove_engine(workspace, Config::new(1)?.with_contexts(1)?, |_| true)
}

fn prove_engine(workspace: &Workspace, config: Config, keep: impl Fn(&str) -> bool) -> Result<()> {
    let is_ring = config.topology() == Topology::Ring || config.stages() == 1;
    let mut parameters = config.parameters();
    parameters.extend([("IS_RING", is_ring.into()), ("ROW_LANES", config.row_lanes())]);
    let has_subject = |task: &str| {
        if task.starts_with("stepper") || task == "dispatcher_cover_chain" {
            return config.hash_chains();
        }
        let is_iterative = config.buffer_blocks() == 1;
        task.starts_with("padder") || task.starts_with("iterative") == is_iterative
    };
    step(&format!("the proofs of the engine {config}"), || {
        run_tasks(workspace, "engine.sby", &parameters, |task| has_subject(task) && keep(task))
    })
}

/// Runs some tasks of a file in `hw/formal`. It finds the parameters in `SHA3PIPE_PARAMETERS`, as
/// options of `read_slang`. Each task's log is kept in a folder of its own.
pub(crate) fn run_tasks(
    workspace: &Workspace,
    file: &str,
    parameters: &[(&str, usize)],
    keep: impl Fn(&str) -> bool,
) -> Result<()> {
    let sh = &workspace.shell;
    let bin = workspace.conda(YOSYS)?.join("bin");
    let sby = workspace.python(&[SBY])?;
    let folder = workspace.target_dir().join("formal").join(file);
    let options: String =
        parameters.iter().map(|(name, value)| format!(" -G {name}={value}")).collect();
    let _inside = sh.push_dir("hw/formal");
    let tasks = cmd!(sh, "{sby}/bin/yowasp-sby --dumptasks {file}").read()?;
    ensure!(tasks.lines().any(&keep), "{file} has no task to run");
    for task in tasks.lines().filter(|task| keep(task)) {
        let run = cmd!(sh, "{sby}/bin/yowasp-sby -f -d {folder}/{task} {file} {task}")
            .envs([("YOSYS", bin.join("yosys")), ("ABC", bin.join("yosys-abc"))])
            .env("SHA3PIPE_PARAMETERS", &options);
        step(&format!("{file} {task}"), || {
            let output = run.ignore_status().output()?;
            let log = [output.stdout, output.stderr].concat();
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&log));
            Ok(())
        })?;
    }
    Ok(())
}
