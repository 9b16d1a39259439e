//! The command: a verdict for each entry, and a summary for each list.

use super::entries::{Task, tasks};
use super::hint;
use super::spelling::Spellings;
use super::unlisted::Listed;
use crate::files::{Skipped, Walk, sys};
use crate::list::escape::shown;
use crate::list::{Entry, holds_entry, parse_pasted};
use crate::options::Settings;
use crate::pipeline::{self, Function, Item, Items, Job, Outcome, Report};
use crate::ui::{Output, Progress, cause, counted, usage};
use anyhow::Result;
use std::io::ErrorKind::{InvalidFilename, NotADirectory, NotFound};
use std::io::{self, Write};

/// Returns whether every entry was verified.
pub(crate) fn check(settings: &'static Settings) -> Result<bool> {
    let args = &settings.args;
    let pasted = args.expect.as_ref().map(|text| parse_pasted(text, settings.rules()));
    let pasted = pasted.transpose().map_err(|cause| usage(format!("--expect: {cause}")))?;
    let work = items(settings, pasted.clone());
    let progress = Progress::new(!args.status, move || {
        settings.can_read_twice().then(|| pipeline::total_size(items(settings, pasted)))?
    });
    let mut output = Output::stdout()?;
    // With --status no verdict names a file that could not be read.
    output.says_repeats = args.warn || args.status;
    let (tally, spellings, functions, listed) = Default::default();
    let mut check = Check { settings, output, tally, spellings, functions, listed, all_well: true };
    pipeline::run(&settings.plan, work, &mut check, &[], &|bytes| progress.add(bytes))?;
    check.name_unlisted()?;
    for option in hint::unused_options(args, &check.functions) {
        check.output.say(format!("{option} had no effect: it suits no entry"))?;
    }
    check.output.sum_up()?;
    Ok(check.all_well)
}

fn items(settings: &'static Settings, pasted: Option<Entry>) -> Items<Check> {
    Box::new(settings.names().flat_map(move |name| {
        let label = if pasted.is_some() { b"--expect".into() } else { name.clone() };
        tasks(settings, name, pasted.clone()).map(move |(line, task)| match task {
            Task::Verify(job, entry) => Item::File(job, (line, entry)),
            task => Item::Event(label.clone(), (line, task)),
        })
    }))
}

/// How one list has fared.
#[derive(Default)]
struct Tally {
    label: String,
    verified: u64,
    /// Files that differ, files that could not be read, and lines that could not be checked.
    failures: [u64; 3],
    /// With --ignore-missing these are no failures.
    absent: u64,
    /// The smallest file that differs under an algorithm that was a guess, with its size and digest.
    sample: Option<(u64, Job, Vec<u8>)>,
}

struct Check {
    settings: &'static Settings,
    output: Output,
    tally: Tally,
    spellings: Spellings,
    /// Each that an entry has had, as long as they are few.
    functions: Vec<Function>,
    listed: Listed,
    all_well: bool,
}

impl Check {
    fn verdict(&mut self, name: &[u8], verdict: &str) -> io::Result<()> {
        let (args, format) = (&self.settings.args, self.settings.format(self.output.terminal));
        let is_wanted = !(args.status || (args.quiet && verdict == "OK"));
        if is_wanted { format.write_verdict(&mut self.output, name, verdict) } else { Ok(()) }
    }

    /// A message that `--status` silences.
    fn remark(&mut self, place: &str, text: &str) -> io::Result<()> {
        if self.settings.args.status { Ok(()) } else { self.output.say_once(place, text) }
    }

    /// A message about something that is not wrong.
    fn note(&mut self, place: &str, text: &str) -> io::Result<()> {
        let args = &self.settings.args;
        let is_wanted = args.warn || !(args.quiet || args.status);
        if is_wanted { self.output.say_once(place, text) } else { Ok(()) }
    }

    fn sum_up(&mut self) -> io::Result<()> {
        let Tally { label, verified, failures, absent, sample } = std::mem::take(&mut self.tally);
        self.output.sum_up()?;
        let args = &self.settings.args;
        if let Some((_, job, digest)) = sample.filter(|_| verified == 0 && !args.status) {
            self.remark(&label, &hint::doubt_algorithm(&job, &digest, args.check))?;
        } else if args.check && absent > 0 && verified + failures[0] == 0 {
            self.remark(&label, hint::NO_FILE_FOUND)?;
        }
        let kinds = [
            ("file", "did not match"),
            ("file", "could not be read"),
            ("line", "could not be checked"),
        ];
        let failures = failures.into_iter().zip(kinds).filter(|(count, _)| *count > 0);
        let failures: Vec<_> = failures
            .map(|(count, (thing, fate))| counted(count, thing, &format!("{thing}s")) + " " + fate)
            .collect();
        self.all_well &= verified > 0 && failures.is_empty();
        match failures.join(", ") {
            failures if !failures.is_empty() => {
                self.remark(&label, &format!("{failures}; {verified} verified"))
            }
            _ if verified > 0 || label.is_empty() => Ok(()),
            _ if absent > 0 => self.remark(&label, "no file was verified"),
            _ => self.output.say(format!("{label}: the list has no entries")),
        }
    }

    fn unreadable(&mut self, name: &[u8], line: u64, error: &io::Error) -> io::Result<()> {
        let mut cause = cause(error);
        if matches!(error.kind(), NotFound | NotADirectory | InvalidFilename) {
            if holds_entry(name) {
                let cause = "holds two entries; a line end is missing between them";
                return self.event(Vec::new(), (line, Task::Fail(cause.into())));
            } else if str::from_utf8(name).is_err() {
                cause += "; the name is not UTF-8, so the list may need converting to that";
            }
            self.tally.absent += 1;
            if self.settings.args.ignore_missing {
                return Ok(());
            }
        }
        self.tally.failures[1] += 1;
        self.output.say_once(&shown(name), &cause)?;
        self.verdict(name, "FAILED open or read")
    }

    fn name_unlisted(&mut self) -> io::Result<()> {
        let (settings, roots) = (self.settings, self.settings.args.unlisted.iter());
        settings.names().take_while(|_| roots.len() > 0).for_each(|list| self.listed.insert(&list));
        for (name, found) in roots.flat_map(|root| Walk::new(sys::name(root), &settings.walk)) {
            match found {
                Ok(_) if self.listed.contains(&name) => continue,
                Err(error) if Skipped::is(&error) => {
                    self.note(&shown(&name), &cause(&error))?;
                    continue;
                }
                Ok(_) => self
                    .verdict(&name, "UNLISTED")
                    .and(self.remark(&shown(&name), "is not listed"))?,
                Err(error) => self.output.say_once(&shown(&name), &cause(&error))?,
            }
            self.all_well = false;
        }
        Ok(())
    }
}

impl Report for Check {
    type File = (u64, Entry);
    type Event = (u64, Task);

    fn file(&mut self, job: Job, (line, entry): Self::File, outcome: Outcome) -> io::Result<()> {
        if !self.settings.args.unlisted.is_empty() {
            self.listed.insert(&job.name);
        }
        if self.functions.len() < 100 && !self.functions.contains(&job.function) {
            self.functions.push(job.function);
        }
        let mut hashed = match outcome {
            Ok(hashed) => hashed,
            Err(error) => return self.unreadable(&job.name, line, &error),
        };
        let (matches, is_literal) = (hashed.digest.equals(&entry.digest), entry.name.is_empty());
        if let Some(loser) = self.spellings.claim(&job.name, entry.name, entry.doubts) {
            let cause = "the file of nearly this name has its own entry";
            self.unreadable(&loser, line, &io::Error::new(NotFound, cause))?;
            // The file has had its verdict, under this name.
            if !is_literal || matches {
                self.tally.verified = self.tally.verified.max(is_literal.into());
                return Ok(());
            }
        }
        self.verdict(&job.name, if matches { "OK" } else { "FAILED" })?;
        if matches {
            self.tally.verified += 1;
            return Ok(());
        }
        self.tally.failures[0] += 1;
        self.remark(&shown(&job.name), "does not match")?;
        let is_smallest = self.tally.sample.as_ref().is_none_or(|(size, ..)| hashed.size < *size);
        if entry.doubts.algorithm && is_smallest && job.name != b"-" {
            self.tally.sample = Some((hashed.size, job, entry.digest));
        }
        Ok(())
    }

    fn event(&mut self, list: Vec<u8>, (line, task): Self::Event) -> io::Result<()> {
        let label = &mut self.tally.label;
        let place = if line > 0 { format!("{label}:{line}") } else { label.clone() };
        match task {
            Task::Start => *label = shown(&list),
            Task::Note(text) => self.note(&place, text)?,
            // A list that cannot be opened needs no summary.
            Task::Fail(cause) if line == 0 => {
                self.output.say_once(&std::mem::take(label), &cause)?
            }
            Task::Fail(cause) => {
                self.tally.failures[2] += 1;
                self.output.say_once(&place, &cause)?;
            }
            _ => self.sum_up()?,
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
