//! How an archive differs from its list: what `check` and `update` both work out and report.

mod moves;
mod times;
mod verdicts;

pub(crate) use moves::{base_name, pair_moves};
pub(crate) use times::was_edited;
pub(crate) use verdicts::{Verdict, Verdicts};
