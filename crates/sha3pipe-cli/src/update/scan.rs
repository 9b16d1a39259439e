//! Finds each file's entry and each entry's file, without opening any.

use super::old::OldList;
use crate::archive::{Companions, Facts, Report, Row, Seen, Settling, Survey};
use crate::files::sys::{self, Kind, Status};
use crate::files::{FileSet, MAY_NEVER_END, Names, Origin, Skipped, Spellings, is_absent, respell};
use crate::list::Ambiguities;
use crate::list::escape::shown;
use crate::options::Update;
use crate::ui::cause;
use hashbrown::HashTable;
use std::hash::{BuildHasher, RandomState};
use std::io;

/// A file without an entry.
#[derive(Clone, Copy)]
pub(super) struct NewFile {
    /// Its index among the names.
    pub(super) name: usize,
    pub(super) origin: Origin,
    /// The entry that it goes before, which keeps the list in the order of the inputs.
    pub(super) before: usize,
}

/// What there is to read.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) entries: Vec<usize>,
    pub(super) new_files: Vec<NewFile>,
    pub(super) names: Names,
    pub(super) bytes: u64,
}

impl Reading {
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.new_files.is_empty()
    }
}

pub(super) struct Scan {
    pub(super) reading: Reading,
    /// The files' times, which show how long to wait before a later write would change them.
    pub(super) settling: Settling,
    /// The inputs that do not exist, as an unmounted disk's path may not.
    pub(super) absent_inputs: Vec<Vec<u8>>,
    /// The entries whose names hold a directory, a pipe or the like.
    pub(super) displaced: Vec<usize>,
}

pub(super) fn scan(
    command: &Update,
    companions: &Companions,
    old: &OldList,
    survey: &mut Survey,
    report: &mut Report,
) -> io::Result<Scan> {
    let mut scanner = Scanner {
        old,
        is_reached: vec![false; survey.entries.len()],
        survey,
        report,
        by_name: None,
        hasher: RandomState::new(),
        statuses: sys::NameCache::default(),
        reading: Reading::default(),
        settling: Settling::new(),
        absent_inputs: Vec::new(),
        displaced: Vec::new(),
    };
    scanner.visit_inputs(command, companions)?;
    scanner.visit_other_entries()?;
    let Scanner { reading, settling, absent_inputs, displaced, .. } = scanner;
    Ok(Scan { reading, settling, absent_inputs, displaced })
}

struct Scanner<'a> {
    old: &'a OldList,
    survey: &'a mut Survey,
    report: &'a mut Report,
    /// For each entry, whether an input has its name.
    is_reached: Vec<bool>,
    /// The entries by their names. An unchanged tree comes in the list's order, and needs no table.
    by_name: Option<HashTable<usize>>,
    hasher: RandomState,
    statuses: sys::NameCache,
    reading: Reading,
    settling: Settling,
    absent_inputs: Vec<Vec<u8>>,
    displaced: Vec<usize>,
}

impl Scanner<'_> {
    fn visit_inputs(&mut self, command: &Update, companions: &Companions) -> io::Result<()> {
        // The shell may have sent the report to a file in the tree.
        let own_files = [self.old.status, sys::status(self.report.output.file()).ok()];
        let is_own = |file: &Status| {
            file.kind == Kind::File && own_files.iter().flatten().any(|own| file.may_be(own))
        };
        let mut next_entry = 0;
        let mut placed = 0;
        for (name, origin) in command.inputs.clone().find() {
            if let Some(entry) = self.find_entry(&name, next_entry) {
                if !self.is_reached[entry] {
                    self.is_reached[entry] = true;
                    self.look_at(entry)?;
                    // The new files since the last entry go before this one.
                    for file in &mut self.reading.new_files[placed..] {
                        file.before = entry;
                    }
                    placed = self.reading.new_files.len();
                }
                next_entry = entry + 1;
                continue;
            }
            let found = origin.and_then(|origin| Ok((origin, self.statuses.status(&name)?)));
            match found {
                Ok((_, status)) if is_own(&status) || companions.include(&name) => {}
                Ok((origin, status)) => self.add_new_file(&name, origin, &status),
                Err(error) if Skipped::is(&error) => {
                    self.report.note(&shown(&name), &cause(&error))?
                }
                Err(error) => {
                    self.report.add_fault(&name, 0, &cause(&error))?;
                    if is_absent(&error) {
                        self.absent_inputs.push(name);
                    }
                }
            }
        }
        Ok(())
    }

    /// Looks at the entries that no input has named. One of them may still be an input's file,
    /// spelt another way, and that file is then not new.
    fn visit_other_entries(&mut self) -> io::Result<()> {
        let mut spellings = Spellings::default();
        for entry in 0..self.survey.entries.len() {
            if self.is_reached[entry] {
                continue;
            }
            if self.find_spelling(entry, &mut spellings) {
                self.look_at(entry)?;
            } else {
                self.survey.seen[entry] = Seen::Absent;
            }
        }
        if self.reading.new_files.is_empty() {
            return Ok(());
        }
        let mut known = FileSet::default();
        for (entry, &seen) in self.survey.entries.rows().zip(&self.survey.seen) {
            if seen != Seen::Absent {
                known.insert(entry.name);
            }
        }
        let Reading { new_files, names, .. } = &mut self.reading;
        new_files.retain(|file| known.insert(&names[file.name]));
        Ok(())
    }

    /// Gives the entry the name that its file has here. False if that file is another entry's.
    fn find_spelling(&mut self, entry: usize, spellings: &mut Spellings) -> bool {
        let listed = self.survey.entries.row(entry);
        let ambiguities = self.old.lines[entry].ambiguities;
        let Some(name) = respell(listed.name, ambiguities) else { return true };
        let spelling = listed.name.to_vec();
        let digest = listed.digest.to_vec();
        let Row { algorithm, facts, .. } = listed;

        // An entry with exactly this name has the first claim on the file.
        if self.find_entry(&name, entry).is_some() {
            spellings.claim(&name, Vec::new(), ambiguities);
        }
        if spellings.claim(&name, spelling, ambiguities).is_some() {
            return false;
        }
        self.survey.entries.replace(entry, Row { name: &name, algorithm, digest: &digest, facts });
        true
    }

    /// Tries the `likely` entry first, and builds the table of names only if that is another.
    fn find_entry(&mut self, name: &[u8], likely: usize) -> Option<usize> {
        let entries = &self.survey.entries;
        let name = Ambiguities::default().normal(name);
        let name_of = |entry: usize| Ambiguities::default().normal(entries.row(entry).name);
        if likely < entries.len() && name_of(likely) == name {
            return Some(likely);
        }
        let hash_of = |&entry: &usize| self.hasher.hash_one(name_of(entry));
        let by_name = self.by_name.get_or_insert_with(|| {
            let mut table = HashTable::with_capacity(entries.len());
            for entry in 0..entries.len() {
                // A name that is listed many times must not make one long chain.
                let is_same = |&other: &usize| name_of(other) == name_of(entry);
                table.entry(hash_of(&entry), is_same, hash_of).or_insert(entry);
            }
            table
        });
        by_name.find(self.hasher.hash_one(&name), |&entry| name_of(entry) == name).copied()
    }

    /// Takes the status of the entry's file, and has the file read if that is not as listed.
    fn look_at(&mut self, entry: usize) -> io::Result<()> {
        let listed = self.survey.entries.row(entry);
        // Standard input is no file.
        if listed.name == b"-" {
            return Ok(());
        }
        let error = match self.statuses.status(listed.name) {
            Ok(status) if matches!(status.kind, Kind::File | Kind::Disk) => {
                if !listed.facts.is_some_and(|facts| facts.fit(Facts::of_status(&status))) {
                    self.reading.entries.push(entry);
                    self.count_for_reading(&status);
                }
                return Ok(());
            }
            Ok(status) => {
                self.displaced.push(entry);
                match status.kind {
                    Kind::Directory => io::ErrorKind::IsADirectory.into(),
                    _ => io::Error::other(MAY_NEVER_END),
                }
            }
            Err(error) if is_absent(&error) => {
                self.survey.seen[entry] = Seen::Absent;
                return Ok(());
            }
            Err(error) => error,
        };
        self.survey.seen[entry] = Seen::Unreadable;
        self.report.output.say_once(&shown(listed.name), &cause(&error))
    }

    fn add_new_file(&mut self, name: &[u8], origin: Origin, status: &Status) {
        let name = self.reading.names.push(name);
        let before = self.survey.entries.len();
        self.reading.new_files.push(NewFile { name, origin, before });
        self.count_for_reading(status);
    }

    fn count_for_reading(&mut self, status: &Status) {
        self.reading.bytes += status.size;
        self.settling.observe(status.modified);
    }
}
