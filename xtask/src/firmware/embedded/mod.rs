//! `cargo xtask embedded`: the library as bare-metal firmware under QEMU, beside the `sha3` crate.

mod cases;
mod cores;
mod firmware;
mod qemu;
mod table;

use crate::setup::tools::Workspace;
use anyhow::{Context, Result, bail, ensure};
use cores::{CORES, Core};
use firmware::{Builder, FIRMWARE, Variant};
use std::path::Path;
use std::thread::{self, ScopedJoinHandle};
use table::{Cost, Row};
use xshell::cmd;

/// SHA3-512 of `Mouna_Noura_ATSIP_2020`, as Karmani et al. give it.
const DIGEST: &str = "e79289687664e3d0dcf5b1c1deba545f9766e52fb0f1a8ae1c6dce5e53e8df747ef681eb411c88b570c02809c4debdb1700bc649fdaf90ac303b4dd6bbac58b8";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Only optimisation level 3, and the small-code option
    #[arg(long)]
    quick: bool,
    /// End with one JSON object a row
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(workspace: &Workspace, Arguments { quick, json }: Arguments) -> Result<()> {
    let levels: &[_] = if quick { &["3"] } else { &["0", "1", "2", "3", "s", "z"] };
    let results = on_each_core(workspace, |builder| measure_core(builder, levels))?;
    table::print(&results, json)
}

pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    cmd!(workspace.shell, "cargo fmt --check --manifest-path {FIRMWARE}").run()?;
    on_each_core(workspace, |builder| {
        builder.lint(Variant::Plain)?;
        builder.lint(Variant::Small)
    })?;
    run(workspace, Arguments { quick: true, json: false })
}

/// A thread for each, because most of a firmware build can use only one.
fn on_each_core<T: Send>(
    workspace: &Workspace,
    work: impl Fn(&mut Builder) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let builders = CORES.iter().map(|core| Builder::new(workspace, core));
    let mut builders = builders.collect::<Result<Vec<_>>>()?;
    thread::scope(|scope| {
        let threads = builders.iter_mut().map(|builder| {
            scope.spawn(|| work(builder).with_context(|| format!("on {}", builder.core.name)))
        });
        threads.collect::<Vec<_>>().into_iter().map(join).collect()
    })
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Every build that is measured passes the cases first.
fn measure_core(builder: &mut Builder, levels: &[&'static str]) -> Result<table::Section> {
    let core = builder.core;
    let mut checked_build = |level, variant| {
        let folder = builder.build(level, variant)?;
        cases::check(&qemu::run(core, &folder.join("cases"))?)
            .with_context(|| format!("opt-level {level}, {variant:?}"))?;
        anyhow::Ok(folder)
    };
    let mut rows = Vec::new();
    for &level in levels {
        let folder = checked_build(level, Variant::Plain)?;
        let (digest, ours) = measure(core, &folder, "ours")?;
        rows.push(Row { level, digest, ours, sha3: measure(core, &folder, "peer")?.1 });
    }
    let small = measure(core, &checked_build(table::SMALL_LEVEL, Variant::Small)?, "ours")?.1;
    checked_build("3", Variant::Zeroize)?;
    Ok(table::Section { core, rows, small })
}

fn measure(core: &Core, folder: &Path, program: &str) -> Result<(String, Cost)> {
    let baseline = qemu::run(core, &folder.join("baseline"))?;
    let (printed, instructions) = qemu::trace(core, &folder.join(program))?;
    let [size, digest, stack] = printed.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("{program} printed {printed:?}");
    };
    ensure!(digest == DIGEST, "{program} gave the digest {digest}, not {DIGEST}");
    let number = |text: &str| {
        usize::from_str_radix(text.trim(), 16).with_context(|| format!("{text:?} is no number"))
    };
    let code_bytes = number(size)?.checked_sub(number(&baseline)?).context("no code was linked")?;
    Ok((digest.into(), Cost { instructions, code_bytes, stack_bytes: number(stack)? }))
}
