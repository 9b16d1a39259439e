//! `--check` and `--expect`.

mod entries;
mod hint;
mod run;
mod spelling;
mod unlisted;

pub(crate) use run::check;
