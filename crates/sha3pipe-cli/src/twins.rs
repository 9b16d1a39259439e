//! Keeps one file from passing for two entries that are spelt differently.
//!
//! A list may name both `a` and `a `. If the second is deleted, respelling finds
//! the first in its place, and with the same content it would pass.

use crate::list::{Doubts, Finding, Reader};
use crate::respell::with_slashes;
use crate::run::{self, Job};
use crate::settings::Settings;
use crate::sys;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;

/// The files that the entries of one list have led to. Names are held as fingerprints.
#[derive(Default)]
pub(crate) struct Twins {
    /// Set if the list can be read again. Its literal entries then cost nothing.
    list: Option<Vec<u8>>,
    /// All the names of that list, sorted; read when an entry is first respelt.
    listed: Option<Vec<u64>>,
    /// The spelling that led to each file. A tree takes less memory than a hash table.
    owners: BTreeMap<u64, u32>,
    hasher: RandomState,
}

impl Twins {
    pub(crate) fn new(list: &[u8]) -> Self {
        Self { list: run::can_read_twice(list).then(|| list.into()), ..Self::default() }
    }

    /// Gives the job's file to its entry. Fails if another spelling has it, or the list is gone.
    pub(crate) fn claim(
        &mut self,
        job: &Job,
        matches: bool,
        settings: &Settings,
    ) -> io::Result<()> {
        if self.list.is_some() && job.listed_as.is_none() {
            return Ok(());
        }
        let file = self.fingerprint(&job.name, job.doubts);
        let spelling = job.listed_as.as_ref().map_or(file, |it| self.fingerprint(it, job.doubts));
        let is_literal = spelling == file;
        if is_literal && self.list.is_some() {
            return Ok(());
        }
        let has_other_owner = self.owners.get(&file).is_some_and(|&it| it != spelling as u32);
        // A mismatch under the literal name stands, as it must not be excused as an absent file.
        if (has_other_owner && (matches || !is_literal)) || self.is_listed(file, settings)? {
            let cause = match is_literal {
                true => "it stood in for an earlier entry of nearly this name",
                false => "the file of nearly this name has its own entry",
            };
            return Err(io::Error::new(io::ErrorKind::NotFound, cause));
        }
        if matches || is_literal {
            self.owners.entry(file).or_insert(spelling as u32);
        }
        Ok(())
    }

    fn is_listed(&mut self, file: u64, settings: &Settings) -> io::Result<bool> {
        if let (Some(list), None) = (&self.list, &self.listed) {
            let source = run::open_list(list).map_err(|error| {
                io::Error::other(format!("its list cannot be read again: {error}"))
            })?;
            let findings = Reader::new(source, settings.rules(), settings.args.zero, sys::exists);
            let names = findings.filter_map(|(_, finding)| match finding {
                Finding::Entry(entry) => Some(self.fingerprint(&entry.name, entry.doubts)),
                _ => None,
            });
            let mut listed: Vec<u64> = names.collect();
            listed.sort_unstable();
            self.listed = Some(listed);
        }
        Ok(self.listed.as_ref().is_some_and(|listed| listed.binary_search(&file).is_ok()))
    }

    /// A Windows path is no other spelling: lists of one tree from two systems may be joined.
    fn fingerprint(&self, name: &[u8], doubts: Doubts) -> u64 {
        let unix = (doubts.windows_path && name.contains(&b'\\')).then(|| with_slashes(name));
        let name = unix.as_deref().unwrap_or(name);
        self.hasher.hash_one(name.strip_prefix(b"./").unwrap_or(name))
    }
}
