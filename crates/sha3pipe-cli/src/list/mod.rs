//! Checksum lists: the forms that we write, and the many more that we read.
//!
//! `docs/checksum-lists.md` gives the rules. This module touches no file, so
//! the fuzz target builds it alone.

mod comment;
mod digest;
pub(crate) mod escape;
mod line;
mod lookalike;
mod pasted;
mod reader;
mod records;
#[cfg(test)]
mod tests;
mod wide;
mod writer;

pub(crate) use digest::Rules;
pub(crate) use line::{Line, parse_line};
pub(crate) use pasted::parse_pasted;
pub(crate) use reader::{Finding, Reader};
pub(crate) use records::MAX_LINE;
pub(crate) use writer::{Format, Layout};

use sha3pipe::Algorithm;

/// One file's line in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) name: Vec<u8>,
    pub(crate) algorithm: Algorithm,
    pub(crate) digest: Vec<u8>,
    /// The file's size, which only JSON records.
    pub(crate) bytes: Option<u64>,
    pub(crate) doubts: Doubts,
}

/// What a line leaves open about its entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doubts {
    /// No tag or option named the algorithm.
    pub(crate) algorithm: bool,
    /// Blanks around the name may be layout.
    pub(crate) blanks: bool,
    /// The name's first letter may be the `U` mark of `sha3sum -U`.
    pub(crate) mode_mark: bool,
    /// The carriage return that ended the line may belong to the name.
    pub(crate) carriage_return: bool,
    /// A backslash is likely a separator, since one in a name would have been escaped.
    pub(crate) windows_path: bool,
}

/// An algorithm's name in a tagged line.
pub(crate) fn tag(algorithm: Algorithm) -> String {
    algorithm.name().to_ascii_uppercase()
}
