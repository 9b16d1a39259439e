//! Millions of names with their digests and facts, without an allocation for each.

use super::facts::Facts;
use crate::files::sys::Time;
use crate::list::{Entry, FileInfo};
use crate::pipeline::DigestType;
use sha3pipe::Algorithm;

/// An entry of a list, or what was read from a file.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) name: &'a [u8],
    pub(crate) algorithm: Algorithm,
    pub(crate) digest: &'a [u8],
    pub(crate) facts: Option<Facts>,
}

/// Equal for two rows if their files have the same bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Content<'a> {
    pub(super) algorithm: Algorithm,
    pub(super) digest: &'a [u8],
}

impl<'a> Row<'a> {
    pub(crate) fn of_entry(entry: &'a Entry, facts: Option<Facts>) -> Self {
        Self { name: &entry.name, algorithm: entry.algorithm, digest: &entry.digest, facts }
    }

    pub(crate) fn digest_type(self) -> DigestType {
        DigestType { algorithm: self.algorithm, len: self.digest.len() as u64 }
    }

    pub(crate) fn content(self) -> Content<'a> {
        Content { algorithm: self.algorithm, digest: self.digest }
    }

    pub(crate) fn info(self) -> FileInfo<'a> {
        FileInfo {
            name: self.name,
            algorithm: self.algorithm,
            bytes: self.facts.map(|facts| facts.size),
            modified: self.facts.map(|facts| facts.modified.nanoseconds),
        }
    }
}

/// A row, whose name and digest lie end to end among the table's bytes.
struct Stored {
    start: usize,
    name_len: u32,
    digest_len: u32,
    algorithm: Algorithm,
    /// An `Option<Facts>` would make each row eight bytes longer.
    has_facts: bool,
    facts: Facts,
}

const NO_FACTS: Facts = Facts { size: 0, modified: Time::from_nanos(0) };

#[derive(Default)]
pub(crate) struct Table {
    bytes: Vec<u8>,
    rows: Vec<Stored>,
}

impl Table {
    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn row(&self, index: usize) -> Row<'_> {
        let stored = &self.rows[index];
        let (name, rest) = self.bytes[stored.start..].split_at(stored.name_len as usize);
        let digest = &rest[..stored.digest_len as usize];
        let facts = if stored.has_facts { Some(stored.facts) } else { None };
        Row { name, algorithm: stored.algorithm, digest, facts }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> + Send {
        (0..self.len()).map(|index| self.row(index))
    }

    /// Returns the row's index.
    pub(super) fn push(&mut self, row: Row<'_>) -> usize {
        let stored = self.store(row);
        self.rows.push(stored);
        self.rows.len() - 1
    }

    pub(crate) fn replace(&mut self, index: usize, row: Row<'_>) {
        self.rows[index] = self.store(row);
    }

    pub(crate) fn set_facts(&mut self, index: usize, facts: Option<Facts>) {
        let stored = &mut self.rows[index];
        stored.has_facts = facts.is_some();
        stored.facts = facts.unwrap_or(NO_FACTS);
    }

    fn store(&mut self, row: Row<'_>) -> Stored {
        const FITS: &str = "a line of a list has at most 1 MiB";
        let start = self.bytes.len();
        self.bytes.extend_from_slice(row.name);
        self.bytes.extend_from_slice(row.digest);
        Stored {
            start,
            name_len: row.name.len().try_into().expect(FITS),
            digest_len: row.digest.len().try_into().expect(FITS),
            algorithm: row.algorithm,
            has_facts: row.facts.is_some(),
            facts: row.facts.unwrap_or(NO_FACTS),
        }
    }
}
