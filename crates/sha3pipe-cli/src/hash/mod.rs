//! Hashes files and writes their list.

mod inputs;
pub(crate) mod journal;
mod list_file;
mod losses;
mod run;

pub(crate) use run::hash;
