//! Guards the compiled x86-64 kernels. A lost inline or a burst of spills costs a quarter
//! of the speed in silence, and shows here as a call or as more instructions.

use crate::setup::tools::Workspace;
use anyhow::{Context, Result, ensure};
use xshell::cmd;

/// A part of a symbol's name, and the most instructions that it may have:
/// about a tenth more than Rust 1.95 gives.
const BUDGETS: [(&[&str], usize); 6] = [
    (&["portable3run"], 840),
    (&["bmi3run"], 710),
    (&["X4", "7permute"], 490),
    (&["X16", "7permute"], 1610),
    (&["X8", "7permute"], 770),
    (&["avx5123run9one_state"], 420),
];

pub(crate) fn check(workspace: &Workspace) -> Result<()> {
    if !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        eprintln!("SKIPPED: the instruction budgets are for x86-64 Linux");
        return Ok(());
    }
    let sh = &workspace.shell;
    let folder = workspace.target_dir().join("codegen");
    let listing = folder.join("sha3pipe.s");
    cmd!(sh, "cargo rustc --release -p sha3pipe --target-dir {folder} -- --emit asm={listing} -Ccodegen-units=1").run()?;
    let text = sh.read_file(listing)?;

    let stray = text.lines().find(|line| {
        line.contains("call") && line.contains("core_arch") && !line.contains("xgetbv")
    });
    ensure!(stray.is_none(), "an intrinsic is not inlined: {}", stray.unwrap_or_default());
    for (parts, budget) in BUDGETS {
        let is_label =
            |line: &&str| line.starts_with('_') && parts.iter().all(|part| line.contains(part));
        let mut lines = text.lines().skip_while(|line| !is_label(line));
        lines.next().with_context(|| format!("no symbol has {parts:?} in its name"))?;
        let body = lines.take_while(|line| !line.starts_with(".Lfunc_end"));
        let count = body
            .filter(|line| {
                line.strip_prefix('\t').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            })
            .count();
        eprintln!("{}: {count} instructions, of at most {budget}", parts.join(" "));
        ensure!(
            count <= budget,
            "{parts:?} grew past its budget; compare `cargo xtask bench` before raising it"
        );
    }
    Ok(())
}
