//! `--check` and `--expect`.

mod entries;
mod hint;
mod run;
mod spelling;
mod unlisted;

pub(crate) use hint::doubt_algorithm;
pub(crate) use run::check;
pub(crate) use spelling::respell;
pub(crate) use unlisted::RealPaths;
