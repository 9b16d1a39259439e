//! Guards the compiled x86-64 kernels. A lost inline or a burst of spills costs a quarter
//! of the speed in silence, and shows here as a call or as more instructions.

use crate::setup::tools::Workspace;
use anyhow::{Result, ensure};
use xshell::cmd;

/// The most instructions that the portable kernel may have: about a tenth more than Rust 1.95 gives.
const PORTABLE_BUDGET: usize = 840;

const ONE_MESSAGE: &str =
    "fn main() { std::hint::black_box(sha3pipe::sha3_256(std::hint::black_box(&[]))); }";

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
    let is_label = |line: &&str| line.starts_with('_') && line.contains("plain10run_blocks");
    let body = text.lines().skip_while(|line| !is_label(line));
    let body = body.take_while(|line| !line.starts_with(".Lfunc_end"));
    let code = body.filter_map(|line| line.strip_prefix('\t'));
    let count = code.filter(|line| line.starts_with(char::is_alphabetic)).count();
    eprintln!("the portable kernel has {count} instructions, of at most {PORTABLE_BUDGET}");
    ensure!(
        (1..=PORTABLE_BUDGET).contains(&count),
        "compare `cargo xtask bench` before raising it"
    );

    let program = folder.join("one_message");
    let rustc = cmd!(
        sh,
        "rustc - -O --edition 2024 -o {program} --extern sha3pipe={folder}/release/libsha3pipe.rlib"
    );
    rustc.stdin(ONE_MESSAGE).run()?;
    let symbols = cmd!(sh, "nm --demangle {program}").read()?;
    ensure!(symbols.contains("bmi::run_blocks"), "{} has no kernel", program.display());
    let is_batch =
        ["x86::avx2_x", "avx512::four", "avx512::eight"].iter().any(|name| symbols.contains(name));
    ensure!(!is_batch, "a program that hashes one message links a batch kernel");
    Ok(())
}
