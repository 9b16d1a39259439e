//! A simulator of how AMD's Zen cores dispatch, schedule and execute a loop.
//!
//! `llvm-mca` lets an instruction take whichever pipe comes free. Here it is tied to one pipe as it
//! enters a scheduler, by counts that are a little out of date, so one pipe can idle while another
//! has a queue. Fetching, decoding, caches and the core's other thread are left out.

mod cores;
mod decode;
mod pipeline;

use super::estimate::Estimate;
use anyhow::Result;
pub(crate) use cores::Core;
use cores::Pipes;
use decode::TwoTurns;
use pipeline::{Pipeline, VECTOR_RENAME_WIDTH};
use std::collections::BTreeMap;
use std::ops::Range;

/// The turns of a loop that are counted. Those before them fill the queues.
const WHOLE_PERMUTATION: Range<usize> = 4..24;
const QUICK_LOOK: Range<usize> = 2..12;

pub(super) fn estimate(core: &Core, body: &str) -> Result<Estimate> {
    let turns = TwoTurns::decode(body)?;
    Ok(Estimate { cycles: cycles(core, &turns, WHOLE_PERMUTATION), limit: limit(core, &turns) })
}

/// The cycles of one turn, as the mean of a quick look on each of these cores.
pub(crate) fn mean_cycles(cores: &[Core], body: &str) -> Result<f64> {
    let turns = TwoTurns::decode(body)?;
    let sum: f64 = cores.iter().map(|core| cycles(core, &turns, QUICK_LOOK)).sum();
    Ok(sum / cores.len() as f64)
}

fn cycles(core: &Core, turns: &TwoTurns<'_>, counted: Range<usize>) -> f64 {
    let operations_a_turn = turns.operations.len() / 2;
    let mut pipeline = Pipeline::new(core, turns, counted.end / 2);
    let start = pipeline.run_until(counted.start * operations_a_turn);
    let end = pipeline.run_until(counted.end * operations_a_turn);
    f64::from(end - start) / counted.len() as f64
}

/// The cycles of one turn that the dispatch or the busiest set of pipes needs.
fn limit(core: &Core, turns: &TwoTurns<'_>) -> f64 {
    let operations = turns.operations.iter();
    let slots = operations.clone().filter(|operation| operation.takes_slot);
    let vector_slots = slots.clone().filter(|operation| operation.is_for_vector_unit()).count();
    let mut limit = f64::max(
        slots.count() as f64 / core.dispatch_width as f64,
        vector_slots as f64 / VECTOR_RENAME_WIDTH as f64,
    );
    let mut work: BTreeMap<Pipes, u32> = BTreeMap::new();
    for operation in operations.filter(|operation| operation.pipes(core) != 0) {
        *work.entry(operation.pipes(core)).or_default() += operation.cycles_in_pipe(core);
    }
    // Work that can run only within a set of pipes takes at least its share of that set's time.
    // The sets that are tried are the unions of any two operations' pipes.
    for set in work.keys().flat_map(|first| work.keys().map(move |second| first | second)) {
        let confined = work.iter().filter(|(pipes, _)| *pipes & !set == 0);
        let cycles: u32 = confined.map(|(_, cycles)| cycles).sum();
        limit = limit.max(f64::from(cycles) / f64::from(set.count_ones()));
    }
    limit / 2.0
}

#[cfg(test)]
mod tests;
