//! Reads files into the survey. Their lines go to the partial list, where a later run finds them
//! if this one is interrupted.

use super::old::OldList;
use super::scan::Reading;
use crate::archive::{
    Action, Facts, Finished, FinishedLine, Leftover, ListFile, Report, Row, Seen, Settling, Survey,
    Verdict, Work,
};
use crate::files::sys;
use crate::files::{Names, Origin, Skipped};
use crate::list::entry_in;
use crate::list::escape::shown;
use crate::options::Update;
use crate::pipeline::{self, Digest, DigestType, Item, Outcome, Receiver, Request, Settings};
use crate::ui::{Progress, cause};
use anyhow::Result;
use std::io;

/// Whose file is being read.
#[derive(Clone, Copy)]
enum Target {
    Entry(usize),
    New { before: usize },
}

/// A file whose line an earlier run has written.
struct Kept {
    target: Target,
    line: FinishedLine,
}

/// Where a stray without an entry goes in the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) before: usize,
    pub(super) stray: usize,
}

/// What the reading adds to the survey.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) places: Vec<Place>,
    /// The entries that have other facts now.
    pub(super) refreshed: Vec<usize>,
}

pub(super) struct FileReader<'a> {
    settings: &'a Settings,
    digest_type: DigestType,
    settling: Settling,
    /// `None` if there is nothing to read, or the partial list is another run's.
    work: Option<Work>,
    finished: Finished,
    notes: Notes,
}

impl<'a> FileReader<'a> {
    pub(super) fn new(settings: &'a Settings, digest_type: DigestType, settling: Settling) -> Self {
        let finished = Finished::default();
        Self { settings, digest_type, settling, work: None, finished, notes: Notes::default() }
    }

    pub(super) fn keep_journal(
        &mut self,
        command: &Update,
        list: &mut ListFile,
        old: &OldList,
        leftover: Leftover,
    ) -> Result<()> {
        let resumes = leftover == Leftover::Usable;
        let (work, finished) =
            list.journal.begin_work(&command.settings, old.digest_type, old.format, resumes)?;
        self.work = Some(work);
        self.finished = finished;
        Ok(())
    }

    pub(super) fn read(
        &mut self,
        reading: Reading,
        survey: &mut Survey,
        report: &mut Report,
    ) -> Result<()> {
        // The names are copied, because the survey changes while the requests are made.
        let mut listed_names = Names::default();
        let mut listed = Vec::with_capacity(reading.entries.len());
        for &entry in &reading.entries {
            let row = survey.entries.row(entry);
            listed_names.push(row.name);
            listed.push((entry, row.digest_type()));
        }
        let old_requests = listed_names.iter().zip(listed).map(|(name, (entry, digest_type))| {
            (Request { name: name.into(), digest_type, origin: Origin::List }, Target::Entry(entry))
        });
        let digest_type = self.digest_type;
        let new_requests = reading.new_files.iter().map(|file| {
            let request =
                Request { name: reading.names[file.name].into(), digest_type, origin: file.origin };
            (request, Target::New { before: file.before })
        });

        let finished = &self.finished;
        let mut statuses = sys::NameCache::default();
        let items = old_requests.chain(new_requests).map(move |(request, target)| {
            // The partial list has lines of only one algorithm and length.
            match finished.find(&request.name, &mut statuses) {
                Some(line) if request.digest_type == digest_type => {
                    Item::Event(request.name, Kept { target, line })
                }
                _ => Item::File(request, target),
            }
        });

        self.settling.wait();
        let bytes = reading.bytes;
        let progress = Progress::new(true, move || Some(bytes));
        let mut digests = Digests {
            digest_type,
            settling: &self.settling,
            work: self.work.as_mut(),
            notes: &mut self.notes,
            survey,
            report,
        };
        pipeline::run(self.settings, Box::new(items), &mut digests, &[], &|bytes| {
            progress.add(bytes)
        })?;
        Ok(digests.flush()?)
    }

    /// The notes are in the order of the entries.
    pub(super) fn finish(mut self) -> Notes {
        if let Some(work) = &self.work {
            work.say_what_was_kept();
        }
        self.notes.places.sort_unstable();
        self.notes.refreshed.sort_unstable();
        self.notes
    }
}

struct Digests<'a> {
    digest_type: DigestType,
    settling: &'a Settling,
    work: Option<&'a mut Work>,
    notes: &'a mut Notes,
    survey: &'a mut Survey,
    report: &'a mut Report,
}

impl Digests<'_> {
    fn add(&mut self, target: Target, mut file: Row<'_>) {
        if file.facts.is_some_and(|facts| self.settling.is_unsettled(facts.modified)) {
            file.facts = None;
        }
        let entry = match target {
            Target::Entry(entry) => entry,
            Target::New { before } => {
                let stray = self.survey.add_stray(file, None);
                self.notes.places.push(Place { before, stray });
                return;
            }
        };
        let listed = self.survey.entries.row(entry);
        if !Digest::equals(file.digest, listed.digest) {
            self.survey.add_stray(file, Some(entry));
            return;
        }
        self.survey.seen[entry] = Seen::Matching;
        if let Some(seen) = file.facts
            && !listed.facts.is_some_and(|facts| facts.fit(seen))
        {
            self.survey.entries.set_facts(entry, Some(seen));
            self.notes.refreshed.push(entry);
        }
    }

    fn fail(&mut self, target: Target, name: &[u8], error: &io::Error) -> io::Result<()> {
        if Skipped::is(error) {
            return self.report.note(&shown(name), &cause(error));
        }
        self.report.output.say_once(&shown(name), &cause(error))?;
        match target {
            Target::Entry(entry) => self.survey.seen[entry] = Seen::Unreadable,
            Target::New { .. } => self.report.add(Verdict::Unreadable, name, Action::Left)?,
        }
        Ok(())
    }
}

impl Receiver for Digests<'_> {
    type File = Target;
    type Event = Kept;

    fn file(&mut self, request: Request, target: Target, outcome: Outcome) -> io::Result<()> {
        let mut hashed = match outcome {
            Ok(hashed) => hashed,
            Err(error) => return self.fail(target, &request.name, &error),
        };
        let facts = Facts::of_hashed(&request, &hashed);
        let digest = hashed.digest.hold(request.digest_type);
        self.add(
            target,
            Row { name: &request.name, algorithm: request.digest_type.algorithm, digest, facts },
        );
        if let Some(work) = &mut self.work
            && request.digest_type == self.digest_type
        {
            work.add(&request, &mut hashed)?;
        }
        Ok(())
    }

    fn event(&mut self, name: Vec<u8>, kept: Kept) -> io::Result<()> {
        let work = self.work.as_mut().expect("only a journal has finished lines");
        let line = entry_in(work.keep(kept.line.place)?, self.digest_type.rules());
        let entry = line.ok_or(io::Error::other("the partial list changed during the run"))?;
        let file = Row::of_entry(&entry, Some(Facts::of_status(&kept.line.status)));
        self.add(kept.target, Row { name: &name, ..file });
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.work {
            Some(work) => work.flush(),
            None => Ok(()),
        }
    }
}
