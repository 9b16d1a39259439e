//! Prints each kernel's cycles beside its limit, and those of s2n-bignum's kernels for Arm.

use super::clock::{self, Clock};
use super::model::estimate;
use crate::kernels::{Entry, KERNELS, Kernel};
use crate::text::{interleave, round_loop};
use anyhow::{Context, Result};
use std::path::Path;
use xshell::{Shell, cmd};

/// Each of s2n-bignum's files, and the states that it permutes.
const PEERS: [(&str, usize); 8] = [
    ("sha3_keccak_f1600", 1),
    ("sha3_keccak_f1600_alt", 1),
    ("sha3_keccak_f1600_alt2", 1),
    ("sha3_keccak2_f1600", 2),
    ("sha3_keccak2_f1600_alt", 2),
    ("sha3_keccak4_f1600", 4),
    ("sha3_keccak4_f1600_alt", 4),
    ("sha3_keccak4_f1600_alt2", 4),
];

pub(crate) fn print() -> Result<()> {
    let packages = cargo_metadata::MetadataCommand::new().exec()?.packages;
    let peer =
        packages.iter().find(|package| package.name == "aws-lc-sys").context("no aws-lc-sys")?;
    let aws_lc = &peer.manifest_path.as_std_path().with_file_name("aws-lc");
    println!(
        "Cycles a round, for all of a kernel's states. The limit and the model are the simulator's \
         for zen4 and zen5, and otherwise llvm-mca's.\n"
    );
    println!(
        "| Kernel | Instructions | Timed here | CPU | Limit | Model | Model, a state | s2n-bignum's best, a state |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let clock = Clock::new()?;
    for kernel in KERNELS {
        let code = kernel.stored_code()?;
        let body = round_loop(&code);
        let rounds = kernel.rounds_a_turn as f64;
        let timed = if clock::can_time(kernel) {
            let times = clock.time(kernel, &vec![code.clone(); 20])?;
            format!("{:.1}", times.into_iter().fold(f64::MAX, f64::min))
        } else {
            "no".into()
        };
        let count = body.len() / kernel.rounds_a_turn;
        for cpu in kernel.cpus {
            let body = kernel.for_assembler(&body.join("\n"));
            let model = estimate(kernel.architecture(), cpu, &[body])?[0];
            let limit = model.limit / rounds;
            let cycles = model.cycles / rounds;
            let each = cycles / kernel.states as f64;
            let peer = match kernel.architecture() {
                "aarch64" => format!("{:.1}", best_peer(aws_lc, cpu, kernel.states > 1)?),
                _ => String::new(),
            };
            println!(
                "| `{}` | {count} | {timed} | {cpu} | {limit:.1} | {cycles:.1} | {each:.1} | {peer} |",
                kernel.name
            );
        }
    }
    print_ninth_state()
}

/// What would be gained by interleaving the eight-state round with `bmi`, which no kernel does.
fn print_ninth_state() -> Result<()> {
    println!("\nWith a scalar state beside the eight, modelled:\n");
    println!("| CPU | Eight states | Nine | Their limit | Nine, for each eight |");
    println!("|---|---|---|---|---|");
    let bmi = Kernel::named("bmi")?;
    let scalar_code = bmi.for_assembler(&bmi.stored_code()?);
    let scalar = round_loop(&scalar_code);
    for kernel in
        KERNELS.iter().filter(|kernel| kernel.entry == Entry::Avx512 && kernel.states == 8)
    {
        let code = kernel.for_assembler(&kernel.stored_code()?);
        let mut vector = round_loop(&code);
        let alone = vector.join("\n");
        // Both loops have two rounds, and the scalar one's counter serves both.
        vector.retain(|line| line.starts_with('v'));
        let both = interleave(vector, scalar.clone());
        let loops = [alone, both];
        for cpu in kernel.cpus {
            let estimates = estimate(kernel.architecture(), cpu, &loops)?;
            let eight = estimates[0].cycles / kernel.rounds_a_turn as f64;
            let nine = estimates[1].cycles / bmi.rounds_a_turn as f64;
            let limit = estimates[1].limit / bmi.rounds_a_turn as f64;
            println!("| {cpu} | {eight:.1} | {nine:.1} | {limit:.1} | {:.1} |", nine * 8.0 / 9.0);
        }
    }
    Ok(())
}

/// The fewest cycles that one of s2n-bignum's kernels takes for a round of one state. Its kernels
/// for several states count only if `is_batch`.
fn best_peer(aws_lc: &Path, cpu: &str, is_batch: bool) -> Result<f64> {
    let sh = Shell::new()?;
    let folder = aws_lc.join("third_party/s2n-bignum/s2n-bignum-imported");
    let has_sha3 = !["cortex-a72", "neoverse-n1"].contains(&cpu);
    let mut best = f64::MAX;
    for (name, states) in PEERS {
        if states > 1 && !is_batch {
            continue;
        }
        let headers =
            [aws_lc.join("../generated-include"), aws_lc.join("include"), folder.join("include")];
        let headers = headers.map(|path| format!("-I{}", path.display()));
        let source = cmd!(sh, "cc -E -P {headers...} {folder}/arm/sha3/{name}.S").read()?;
        let label = format!("L{name}_loop");
        let (_, rest) = source.split_once(&format!("{label}:")).context("no loop")?;
        let (body, _) = rest.split_once(&label).context("the loop has no end")?;
        let needs_sha3 =
            ["eor3", "rax1", "xar", "bcax"].iter().any(|mnemonic| body.contains(mnemonic));
        if has_sha3 || !needs_sha3 {
            let cycles = estimate("aarch64", cpu, &[format!("{body} 2b")])?[0].cycles;
            best = best.min(cycles / states as f64);
        }
    }
    Ok(best)
}
