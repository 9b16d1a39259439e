//! `cargo xtask formal`: runs the SymbiYosys files of `hw/formal`.

use crate::setup::tools::{Workspace, step};
use crate::setup::versions::{SBY, YOSYS};
use anyhow::{Result, ensure};
use sha3pipe_model::{Config, Top, Topology};
use xshell::cmd;

/// Proves the chosen engine. Or else the default one with every feature and the iterative core,
/// with their planted faults, and what differs in a chain and in two stages without features.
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
        task.starts_with("padder") || task.starts_with("iterative") == (config.buffer_blocks() == 1)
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
    let (sh, bin) = (&workspace.shell, workspace.conda(YOSYS)?.join("bin"));
    let (sby, folder) =
        (workspace.python(&[SBY])?, workspace.target_dir().join("formal").join(file));
    let options: String = parameters.iter().map(|(name, to)| format!(" -G {name}={to}")).collect();
    let _inside = sh.push_dir("hw/formal");
    let tasks = cmd!(sh, "{sby}/bin/yowasp-sby --dumptasks {file}").read()?;
    ensure!(tasks.lines().any(&keep), "{file} has no task to run");
    tasks.lines().filter(|task| keep(task)).try_for_each(|task| {
        let run = cmd!(sh, "{sby}/bin/yowasp-sby -f -d {folder}/{task} {file} {task}")
            .envs([("YOSYS", bin.join("yosys")), ("ABC", bin.join("yosys-abc"))])
            .env("SHA3PIPE_PARAMETERS", &options);
        step(&format!("{file} {task}"), || {
            let output = run.ignore_status().output()?;
            let log = [output.stdout, output.stderr].concat();
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&log));
            Ok(())
        })
    })
}
