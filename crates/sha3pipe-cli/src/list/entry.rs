//! What a line of a list says about one file.

use super::format::Format;
use sha3pipe::Algorithm;
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) name: Vec<u8>,
    pub(crate) algorithm: Algorithm,
    pub(crate) digest: Vec<u8>,
    pub(crate) ambiguities: Ambiguities,
    pub(crate) format: Format,
    /// The file's size. Only JSON records it.
    pub(crate) bytes: Option<u64>,
    /// When the file had last been modified, in nanoseconds since 1970. Only JSON records it.
    pub(crate) modified: Option<i64>,
}

impl Entry {
    /// Takes note of whether its line ended in NUL, or in CRLF.
    pub(super) fn end_with(&mut self, nul: bool, crlf: bool) {
        self.format.zero = nul;
        self.ambiguities.carriage_return = crlf;
        // A line that ends in NUL has no escapes, so a backslash may well belong to its name.
        self.ambiguities.windows_path &= !nul;
    }
}

/// What a new line says of a file, beside its digest.
#[derive(Clone, Copy)]
pub(crate) struct FileInfo<'a> {
    pub(crate) name: &'a [u8],
    pub(crate) algorithm: Algorithm,
    pub(crate) bytes: Option<u64>,
    /// In nanoseconds since 1970.
    pub(crate) modified: Option<i64>,
}

/// What a line leaves open about its entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ambiguities {
    /// No tag or option named the algorithm.
    pub(crate) algorithm: bool,
    /// Blanks around the name, or a size before it, may be layout.
    pub(crate) blanks: bool,
    /// The name's first letter may be the `U` mark of `sha3sum -U`.
    pub(crate) mode_mark: bool,
    /// The carriage return that ended the line may belong to the name.
    pub(crate) carriage_return: bool,
    /// A backslash is likely a separator, since one in a name would have been escaped.
    pub(crate) windows_path: bool,
}

impl Ambiguities {
    /// One form for the spellings that surely mean the same file: with or without `./`, and as a
    /// Windows path.
    pub(crate) fn normal(self, mut name: &[u8]) -> Cow<'_, [u8]> {
        if self.windows_path && name.contains(&b'\\') {
            return Self::default().normal(&Self::with_slashes(name)).into_owned().into();
        }
        while let Some(rest) = name.strip_prefix(b"./") {
            name = rest;
        }
        name.into()
    }

    pub(crate) fn with_slashes(name: &[u8]) -> Vec<u8> {
        name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect()
    }
}

/// An algorithm's name in a tagged line.
pub(crate) fn tag(algorithm: Algorithm) -> String {
    algorithm.name().to_ascii_uppercase()
}
