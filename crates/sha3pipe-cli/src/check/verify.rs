//! Compares each file with its entry, as the digests come in.

use super::differences::Differences;
use super::entries::{Event, Expected};
use crate::archive::{Companions, Facts, Report, Row, Verdict};
use crate::files::{FileSet, Spellings, is_absent, may_start_with_size, sys};
use crate::list::escape::shown;
use crate::list::holds_entry;
use crate::options::Check;
use crate::pipeline::{Digest, DigestType, Outcome, Receiver, Request};
use crate::ui::{cause, shows_progress};
use std::io::{self, Write};

/// Bounds the memory for a list in which each entry has another length.
const MOST_DIGEST_TYPES: usize = 100;

/// A likely mistake in the command, to be suggested if no entry of a list matches.
pub(super) enum Doubt {
    /// The list's index shows another algorithm, key or parameter.
    Index { objection: String },
    /// The algorithm was a guess. `sample` is the entry of the smallest file that differs.
    Algorithm { sample: usize },
    /// No listed file exists, as when the command runs in the wrong folder.
    Folder,
}

/// What the end of the run needs to know of all the lists.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) digest_types: Vec<DigestType>,
    /// For each path of `--only`, whether an entry lay under it.
    pub(super) has_chosen: Vec<bool>,
    /// Whether `--ignore-missing` has excused all of a list.
    pub(super) has_unverified_list: bool,
    /// Each with its list's name, as it is shown.
    pub(super) doubts: Vec<(String, Doubt)>,
}

/// How one list has fared.
#[derive(Default)]
struct ListState {
    name: Vec<u8>,
    /// Whether it has an entry, or a fault.
    has_content: bool,
    has_match: bool,
    has_file: bool,
    has_absent_file: bool,
    has_parameters: bool,
    sample: Option<Sample>,
}

/// A file that differs under an algorithm that was a guess.
struct Sample {
    size: u64,
    entry: usize,
}

pub(super) struct Verifier<'a> {
    command: &'a Check,
    list: ListState,
    spellings: Spellings,
    pub(super) report: Report,
    pub(super) differences: Differences,
    /// The files that have an entry, if there is a search for the others.
    pub(super) listed: Option<FileSet>,
    pub(super) tally: Tally,
}

impl<'a> Verifier<'a> {
    pub(super) fn new(command: &'a Check) -> io::Result<Self> {
        Ok(Self {
            command,
            list: ListState::default(),
            spellings: Spellings::default(),
            report: Report::new(command.style)?,
            differences: Differences::new(command),
            listed: if command.unlisted.is_empty() { None } else { Some(FileSet::default()) },
            tally: Tally { has_chosen: vec![false; command.lists.only.len()], ..Tally::default() },
        })
    }

    fn note_listed(&mut self, name: &[u8]) {
        if let Some(listed) = &mut self.listed {
            listed.insert(name);
        }
    }

    fn note_entry(&mut self, digest_type: DigestType, expected: &Expected) {
        self.list.has_content = true;
        self.list.has_parameters |= digest_type.has_parameters();
        for &number in &expected.chosen_by {
            self.tally.has_chosen[number] = true;
        }
        let digest_types = &mut self.tally.digest_types;
        if digest_types.len() < MOST_DIGEST_TYPES && !digest_types.contains(&digest_type) {
            digest_types.push(digest_type);
        }
    }

    fn absent(&mut self, name: &[u8], expected: &Expected, error: &io::Error) -> io::Result<()> {
        if holds_entry(name) {
            let cause = "holds two entries; a line end is missing between them";
            return self.report.add_fault(&self.list.name, expected.line, cause);
        }
        let mut cause = cause(error);
        if str::from_utf8(name).is_err() {
            cause += "; the name is not UTF-8, so the list may need converting to that";
        } else if expected.entry.ambiguities.blanks && may_start_with_size(name) {
            cause += "; if the number before the name is a size, remove that column";
        }
        self.list.has_absent_file = true;
        self.differences.add_absent(name, expected, &cause);
        Ok(())
    }

    fn differing(&mut self, file: Row<'_>, size: u64, expected: &Expected) -> io::Result<()> {
        let entry = self.differences.add_differing(file, expected);
        let is_smallest = self.list.sample.as_ref().is_none_or(|sample| size < sample.size);
        if expected.entry.ambiguities.algorithm && is_smallest && file.name != b"-" {
            self.list.sample = Some(Sample { size, entry });
        }
        // The verdict may be hours away.
        if shows_progress() && !self.command.style.ignores_edits {
            let name = shown(file.name);
            self.report.output.say(format!("{name}: differs; its verdict follows at the end"))?;
        }
        Ok(())
    }

    fn end_list(&mut self) -> io::Result<()> {
        let list = std::mem::take(&mut self.list);
        self.report.output.sum_up()?;
        if !list.has_content {
            return self.report.add_fault(&list.name, 0, "the list has no entries");
        }
        let is_list = self.command.lists.pasted.is_none();
        let is_file = is_list && list.name != b"-";
        let index_path = Companions::of(&sys::path(&list.name)).index;
        let index = self.differences.read_index(if is_file { Some(&index_path) } else { None });

        let mut objection = None;
        let mut is_confirmed = list.has_match;
        if let Some(index) = index {
            objection = index.objection(&self.command.settings, &self.tally.digest_types);
            if objection.is_none() {
                self.differences.survey.take_facts(index.facts);
                is_confirmed = true;
            }
        }
        if list.has_match {
            return Ok(());
        }

        self.tally.has_unverified_list |= self.command.ignores_missing && list.has_absent_file;
        self.differences.survey.knows_parameters &= is_confirmed || !list.has_parameters;
        let doubt = match (objection, list.sample) {
            _ if is_list && list.has_absent_file && !list.has_file => Doubt::Folder,
            (Some(objection), _) => Doubt::Index { objection },
            (None, Some(sample)) if !is_confirmed => Doubt::Algorithm { sample: sample.entry },
            _ => return Ok(()),
        };
        self.tally.doubts.push((shown(&list.name), doubt));
        Ok(())
    }
}

impl Receiver for Verifier<'_> {
    type File = Expected;
    type Event = Event;

    fn file(
        &mut self,
        request: Request,
        mut expected: Expected,
        outcome: Outcome,
    ) -> io::Result<()> {
        self.note_entry(request.digest_type, &expected);
        let mut hashed = match outcome {
            Ok(hashed) => hashed,
            Err(error) if is_absent(&error) => {
                return self.absent(&request.name, &expected, &error);
            }
            Err(error) => {
                self.note_listed(&request.name);
                self.report.output.say_once(&shown(&request.name), &cause(&error))?;
                return self.differences.add_final(
                    Verdict::Unreadable,
                    &request.name,
                    &mut self.report,
                );
            }
        };
        self.note_listed(&request.name);
        self.list.has_file = true;

        let size = hashed.size;
        let facts = Facts::of_hashed(&request, &hashed);
        let digest = hashed.digest.hold(request.digest_type);
        let matches = Digest::equals(digest, &expected.entry.digest);
        let spelling = std::mem::take(&mut expected.entry.name);
        let is_literal = spelling.is_empty();
        self.list.has_match |= matches && is_literal;
        if let Some(name) =
            self.spellings.claim(&request.name, spelling, expected.entry.ambiguities)
        {
            let cause = "the file of nearly this name has its own entry";
            self.absent(&name, &expected, &io::Error::new(io::ErrorKind::NotFound, cause))?;
            // No second verdict is due if this entry is the one that goes without a file, or if the
            // earlier entry has already reported the file as matching.
            if !is_literal || matches {
                return Ok(());
            }
        }
        if matches {
            self.list.has_match = true;
            return self.differences.add_final(Verdict::Ok, &request.name, &mut self.report);
        }
        let file =
            Row { name: &request.name, algorithm: request.digest_type.algorithm, digest, facts };
        self.differing(file, size, &expected)
    }

    fn event(&mut self, list: Vec<u8>, event: Event) -> io::Result<()> {
        match event {
            Event::Start => self.list.name = list,
            Event::PassOver { name } => {
                self.list.has_content = true;
                self.note_listed(&name);
            }
            Event::Note { line: 0, text } => self.report.note(&shown(&list), text)?,
            Event::Note { line, text } => {
                self.report.note(&format!("{}:{line}", shown(&list)), text)?;
            }
            Event::Fail { line, cause } => {
                self.list.has_content = true;
                self.report.add_fault(&list, line, &cause)?;
            }
            Event::End => self.end_list()?,
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.report.output.flush()
    }
}
