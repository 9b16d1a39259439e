//! `cargo xtask embedded`: the library as bare-metal firmware under QEMU, beside the `sha3` crate.

mod cases;
mod cores;
mod firmware;
mod qemu;
mod table;

use crate::setup::tools::{Workspace, step};
use anyhow::{Context, Result, bail, ensure};
use cases::DIGEST;
use cores::{CORES, Core};
use firmware::{Builder, FIRMWARE, Variant};
use std::path::Path;
use table::{Cost, Row, Section};
use xshell::{Shell, cmd};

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
    let sections = CORES.iter().map(|core| measure_core(workspace, core, quick));
    table::print(&sections.collect::<Result<Vec<_>>>()?, json)
}

pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    cmd!(workspace.shell, "cargo fmt --check --manifest-path {FIRMWARE}").run()?;
    for core in &CORES {
        let builder = Builder::new(workspace, core)?;
        builder.lint(Variant::Plain)?;
        // An extension does not change which code the small build has.
        if core.extension.is_none() {
            builder.lint(Variant::Small)?;
        }
    }
    run(workspace, Arguments { quick: true, json: false })
}

/// Every build that is measured passes the cases first.
fn measure_core(workspace: &Workspace, core: &'static Core, quick: bool) -> Result<Section> {
    let levels: &[_] = if quick { &["3"] } else { &["0", "1", "2", "3", "s", "z"] };
    let sh = &workspace.shell;
    let builder = step(core.target, || Builder::new(workspace, core))?;
    let checked_build = |level, variant| {
        step(&format!("{} at opt-level {level}, {variant:?}", core.name), || {
            let folder = builder.build(level, variant)?;
            cases::check(&qemu::run(sh, core, &folder.join("cases"), &[])?)?;
            Ok(folder)
        })
    };
    let mut rows = Vec::new();
    let mut pieces = None;
    for &level in levels {
        let folder = checked_build(level, Variant::Plain)?;
        let ours = measure(sh, core, &folder, "ours")?;
        let sha3 = measure(sh, core, &folder, "peer")?;
        let permutation = count_permutation(sh, core, &folder)?;
        rows.push(Row { level, ours, sha3, permutation });
        if level == table::PIECES_LEVEL {
            pieces = Some(measure(sh, core, &folder, "pieces")?);
        }
    }
    let small = measure(sh, core, &checked_build(table::SMALL_LEVEL, Variant::Small)?, "ours")?;
    checked_build("3", Variant::Zeroize)?;
    let mut portable_permutation = None;
    if !quick {
        let folder = checked_build(table::PERMUTATION_LEVEL, Variant::Portable)?;
        portable_permutation = Some(count_permutation(sh, core, &folder)?);
    }
    Ok(Section { core, rows, small, pieces, portable_permutation })
}

fn count_permutation(sh: &Shell, core: &Core, folder: &Path) -> Result<usize> {
    let (printed, instructions) = qemu::trace(sh, core, &folder.join("permutation"))?;
    cases::check_permutation(&printed)?;
    Ok(instructions)
}

fn measure(sh: &Shell, core: &Core, folder: &Path, program: &str) -> Result<Cost> {
    let baseline = qemu::run(sh, core, &folder.join("baseline"), &[])?;
    let (printed, instructions) = qemu::trace(sh, core, &folder.join(program))?;
    let [size, digest, stack] = printed.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("{program} printed {printed:?}");
    };
    ensure!(digest == DIGEST, "{program} gave the digest {digest}, not {DIGEST}");
    let number = |text: &str| {
        usize::from_str_radix(text.trim(), 16).with_context(|| format!("{text:?} is no number"))
    };
    let code_bytes = number(size)?.checked_sub(number(&baseline)?).context("no code was linked")?;
    Ok(Cost { instructions, code_bytes, stack_bytes: number(stack)? })
}
