//! Hashes files and writes their list.

mod inputs;
pub(crate) mod journal;
mod list_file;
mod losses;
mod run;

pub(crate) use inputs::inputs;
pub(crate) use list_file::ListFile;
pub(crate) use run::hash;
