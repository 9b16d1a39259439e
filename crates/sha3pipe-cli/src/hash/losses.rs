//! What would be lost if `-o` replaced a file.

use crate::archive::{Companions, Facts, Index, IndexKey, Row};
use crate::list::escape::shown;
use crate::list::{Entry, Finding, Reader, Rules, tag};
use crate::options::Hash;
use crate::pipeline::DigestType;
use crate::ui::{about, counted};
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

/// Why the old file cannot be a list of this algorithm, if that shows before anything is hashed.
pub(super) fn refusal_before_hashing(
    old: &Path,
    digest_type: DigestType,
) -> Result<Option<String>> {
    if is_empty(old) {
        return Ok(None);
    }
    let mut has_entries = false;
    for (line, finding) in read(old, digest_type.rules(), false)? {
        let cause = match finding {
            Finding::Entry(entry) if entry.algorithm == digest_type.algorithm => {
                has_entries = true;
                continue;
            }
            Finding::Entry(entry) => format!("is {}", tag(entry.algorithm)),
            Finding::Damaged(cause) => cause,
            _ => continue,
        };
        let wanted = tag(digest_type.algorithm);
        return Ok(Some(format!("it is not a list of {wanted} (line {line}: {cause})")));
    }
    Ok(if has_entries { None } else { Some("it is not a checksum list".into()) })
}

/// What the new list does to an old entry that it lacks.
#[derive(Clone, Copy)]
pub(super) enum Loss {
    Dropped,
    Replaced,
}

/// Compares the old list with the new one.
pub(super) struct Comparison<'a> {
    files: &'a Companions,
    digest_type: DigestType,
    /// Has a random key, so that nobody can choose two names with the same fingerprint.
    hasher: RandomState,
    /// The new entries, in sorted order.
    held: Vec<Fingerprints>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fingerprints {
    name: u64,
    digest: u64,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(command: &Hash, files: &'a Companions, new: &Path) -> Result<Self> {
        let digest_type = command.digest_type;
        let mut this = Self { files, digest_type, hasher: RandomState::new(), held: Vec::new() };
        if !is_empty(&files.list) {
            for (_, finding) in read(new, digest_type.rules(), command.format.zero)? {
                if let Finding::Entry(entry) = finding {
                    this.held.push(this.fingerprints(&entry));
                }
            }
            this.held.sort_unstable();
        }
        Ok(this)
    }

    pub(super) fn describe_losses(&self) -> Result<Option<String>> {
        let mut dropped = Tally::default();
        let mut replaced = Tally::default();
        self.each_loss(|entry, loss| {
            let tally = match loss {
                Loss::Dropped => &mut dropped,
                Loss::Replaced => &mut replaced,
            };
            tally.count += 1;
            tally.last_name = entry.name.to_vec();
            Ok(())
        })?;
        let parts = [dropped.describe("go"), replaced.describe("change")];
        Ok(parts.into_iter().flatten().reduce(|first, second| format!("{first} and {second}")))
    }

    /// Visits the old entries that the new list lacks, each with all that is known of it.
    pub(super) fn each_loss(
        &self,
        mut visit: impl FnMut(Row<'_>, Loss) -> Result<()>,
    ) -> Result<()> {
        let indexed = Index::named_digest_type(&self.files.index);
        let mut keys = Vec::new();
        let mut has_held_entry = false;
        self.each_old_entry(indexed, |entry| {
            match self.loss(entry) {
                Some(_) => keys.push(IndexKey::of_entry(entry)),
                None => has_held_entry = true,
            }
            Ok(())
        })?;
        if keys.is_empty() {
            return Ok(());
        }

        // A plain line does not name its algorithm. The index does, and an entry that the new list
        // holds too must be of this run's algorithm.
        let index = Index::read(&self.files.index, &keys);
        let mut known = if index.is_some() { indexed } else { None };
        if known.is_none() && has_held_entry {
            known = Some(self.digest_type);
        }
        let indexed_facts = index.into_iter().flat_map(|index| index.facts);
        let indexed_facts: HashMap<_, _> = keys.into_iter().zip(indexed_facts).collect();
        self.each_old_entry(known, |entry| {
            let Some(loss) = self.loss(entry) else { return Ok(()) };
            let facts = indexed_facts.get(&IndexKey::of_entry(entry)).copied().flatten();
            visit(Row::of_entry(entry, Facts::of_entry(entry).or(facts)), loss)
        })
    }

    /// The old list may be of any algorithm, so it is read under several sets of rules. Each pass
    /// tries only the lines that all earlier passes failed on.
    fn each_old_entry(
        &self,
        known: Option<DigestType>,
        mut visit: impl FnMut(&Entry) -> Result<()>,
    ) -> Result<()> {
        if is_empty(&self.files.list) {
            return Ok(());
        }
        let own = self.digest_type.rules();
        let others = [
            Rules::default(),
            Rules { keyed: true, ..Rules::default() },
            own,
            Rules { length: None, ..own },
        ];
        let mut failed_before: Option<HashSet<u64>> = None;
        for rules in known.map(DigestType::rules).into_iter().chain(others) {
            let mut failed = HashSet::new();
            for (line, finding) in read(&self.files.list, rules, false)? {
                if failed_before.as_ref().is_some_and(|lines| !lines.contains(&line)) {
                    continue;
                }
                match finding {
                    Finding::Entry(entry) => visit(&entry)?,
                    _ => {
                        failed.insert(line);
                    }
                }
            }
            if failed.is_empty() {
                break;
            }
            failed_before = Some(failed);
        }
        Ok(())
    }

    fn loss(&self, entry: &Entry) -> Option<Loss> {
        let old = self.fingerprints(entry);
        if self.held.binary_search(&old).is_ok() {
            None
        } else if self.held.binary_search_by_key(&old.name, |new| new.name).is_ok() {
            Some(Loss::Replaced)
        } else {
            Some(Loss::Dropped)
        }
    }

    fn fingerprints(&self, entry: &Entry) -> Fingerprints {
        Fingerprints {
            name: self.hasher.hash_one(entry.ambiguities.normal(&entry.name)),
            digest: self.hasher.hash_one(&entry.digest),
        }
    }
}

#[derive(Default)]
struct Tally {
    count: u64,
    last_name: Vec<u8>,
}

impl Tally {
    fn describe(&self, verb: &str) -> Option<String> {
        let others = match self.count {
            0 => return None,
            1 => "",
            _ => "…, ",
        };
        let entries = counted(self.count, "entry", "entries");
        Some(format!("{entries} would {verb} ({others}{})", shown(&self.last_name)))
    }
}

fn is_empty(path: &Path) -> bool {
    !path.metadata().is_ok_and(|metadata| metadata.len() > 0)
}

fn read(path: &Path, rules: Rules, ends_in_nul: bool) -> Result<Reader<'static>> {
    Ok(Reader::new(File::open(path).map_err(about(path))?, rules, ends_in_nul))
}
