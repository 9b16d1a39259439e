//! The results, as tables and as JSON, and whether they meet the goals.

use super::cases;
use super::cores::Core;
use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::json;

pub(super) const SMALL_LEVEL: &str = "z";
pub(super) const PIECES_LEVEL: &str = "s";
pub(super) const PERMUTATION_LEVEL: &str = "3";

/// What one hash takes.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Cost {
    pub(super) instructions: usize,
    pub(super) code_bytes: usize,
    pub(super) stack_bytes: usize,
}

pub(super) struct Row {
    pub(super) level: &'static str,
    pub(super) ours: Cost,
    pub(super) sha3: Cost,
    /// The instructions of our `keccak_p1600` with 24 rounds.
    pub(super) permutation: usize,
}

pub(super) struct Section {
    pub(super) core: &'static Core,
    pub(super) rows: Vec<Row>,
    /// With `--cfg sha3pipe_small`.
    pub(super) small: Cost,
    /// With a hasher and two updates.
    pub(super) pieces: Option<Cost>,
    /// With `--cfg sha3pipe_portable`.
    pub(super) portable_permutation: Option<usize>,
}

impl Section {
    /// Our instructions over the `sha3` crate's, each at its best level.
    fn ratio(&self) -> f64 {
        let best = |cost: fn(&Row) -> Cost| {
            self.rows.iter().map(|row| cost(row).instructions as f64).fold(f64::NAN, f64::min)
        };
        best(|row| row.ours) / best(|row| row.sha3)
    }

    fn permutation(&self) -> usize {
        let row = self.rows.iter().find(|row| row.level == PERMUTATION_LEVEL);
        row.expect("even a quick run has this level").permutation
    }

    fn check_goals(&self) -> Result<()> {
        let Core { name, goal, permutation_goal, .. } = *self.core;
        let ratio = self.ratio();
        ensure!(ratio <= goal, "{name} takes {ratio:.3} of sha3's instructions, above {goal}");
        if let Some(goal) = permutation_goal {
            let count = self.permutation();
            ensure!(count < goal, "{name} permutes in {count} instructions, not under {goal}");
        }
        Ok(())
    }

    fn print_table(&self) {
        let cells = |cost: Cost| {
            format!("{:>12} {:>7} {:>6}", cost.instructions, cost.code_bytes, cost.stack_bytes)
        };
        let Core { name, goal, .. } = self.core;
        println!("\n{name:<12} {:>24}   {:>27}", "sha3pipe", "sha3");
        println!("opt-level {0}   {0}", "instructions    code  stack");
        for row in &self.rows {
            println!("{:<9} {}   {}", row.level, cells(row.ours), cells(row.sha3));
        }
        println!("{:<9} {}", format!("{SMALL_LEVEL}, small"), cells(self.small));
        if let Some(cost) = self.pieces {
            println!("{PIECES_LEVEL}, pieces {}", cells(cost));
        }
        println!("{:.3} of sha3's instructions; the goal is {goal:.2}", self.ratio());
        println!("A permutation at level {PERMUTATION_LEVEL}: {} instructions", self.permutation());
        if let Some(count) = self.portable_permutation {
            println!("The same in plain Rust: {count}");
        }
    }

    fn print_json(&self) {
        for Row { level, ours, sha3, permutation } in &self.rows {
            let small = if *level == SMALL_LEVEL { Some(self.small) } else { None };
            let row = json!({
                "core": self.core.name,
                "opt_level": level,
                "digest": cases::DIGEST,
                "instructions": ours.instructions,
                "code_bytes": ours.code_bytes,
                "stack_bytes": ours.stack_bytes,
                "sha3_instructions": sha3.instructions,
                "sha3_code_bytes": sha3.code_bytes,
                "sha3_stack_bytes": sha3.stack_bytes,
                "permutation_instructions": permutation,
                "small": small,
            });
            println!("{row}");
        }
    }
}

/// Fails, after it has printed everything, if a goal is missed.
pub(super) fn print(sections: &[Section], json: bool) -> Result<()> {
    println!(
        "SHA3-512 of the paper's message under QEMU: the call alone; code and stack in bytes."
    );
    println!("Every build gave its digest, and passed {} cases.", cases::EXPECTED.len());
    for section in sections {
        section.print_table();
    }
    if json {
        for section in sections {
            section.print_json();
        }
    }
    for section in sections {
        section.check_goals()?;
    }
    Ok(())
}
