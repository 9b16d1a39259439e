//! Checksum lists and lists of names: bytes to entries, and back.
//!
//! `docs/reference/checksum-lists.md` gives the rules. This module never looks at the disk, so the
//! fuzz target builds it alone.

mod digest;
mod entry;
pub(crate) mod escape;
mod format;
pub(crate) mod json;
mod line;
mod lines;
mod lookalike;
mod names;
mod pasted;
mod reader;
#[cfg(test)]
mod tests;
mod text;
mod writer;

pub(crate) use digest::Rules;
pub(crate) use entry::{Ambiguities, Entry, FileInfo, tag};
pub(crate) use format::{Format, Layout};
pub(crate) use line::entry_in;
pub(crate) use lookalike::holds_entry;
pub(crate) use names::read_names;
pub(crate) use pasted::parse_pasted;
pub(crate) use reader::{Finding, Reader};
pub(crate) use text::{LONGEST_DIGEST, MAX_LINE, decode, refuse_wide};
