//! The command: a verdict for each entry, and a summary.

use super::entries::{Task, is_under, tasks};
use super::hint;
use super::spelling::Spellings;
use super::unlisted::{Missing, Unlisted};
use crate::changes::{Verdict, Verdicts, was_edited};
use crate::files::is_absent;
use crate::files::sys::Time;
use crate::list::escape::shown;
use crate::list::{Entry, holds_entry, parse_pasted};
use crate::options::Settings;
use crate::pipeline::{self, Function, Item, Items, Job, Outcome, Report};
use crate::ui::{Progress, cause, shown_path, usage};
use anyhow::Result;
use std::io::{self, Write};
use std::path::PathBuf;

/// Returns whether every entry was verified.
pub(crate) fn check(settings: &'static Settings) -> Result<bool> {
    let args = &settings.args;
    let pasted = args.expect.as_ref().map(|text| parse_pasted(text, settings.rules()));
    let pasted = pasted.transpose().map_err(|cause| usage(format!("--expect: {cause}")))?;
    let work = items(settings, pasted.clone());
    let progress = Progress::new(!args.status, move || {
        settings.can_read_twice().then(|| pipeline::total_size(items(settings, pasted)))?
    });
    let mut check = Check {
        settings,
        verdicts: Verdicts::new(args)?,
        list: List::default(),
        spellings: Spellings::default(),
        functions: Vec::new(),
        unlisted: (!args.unlisted.is_empty()).then(Unlisted::default),
        unmatched: args.only.iter().collect(),
        all_well: true,
    };
    pipeline::run(&settings.plan, work, &mut check, &[], &|bytes| progress.add(bytes))?;
    if let Some(unlisted) = check.unlisted.take() {
        let (missing, new) = unlisted.pair(settings, &mut check.verdicts)?;
        missing.into_iter().try_for_each(|entry| check.missing(entry))?;
        new.iter().try_for_each(|name| check.verdicts.add(Verdict::New, name, b""))?;
    }
    let Check { mut verdicts, functions, unmatched, all_well, .. } = check;
    for path in &unmatched {
        verdicts.output.say(format!("--only {}: no entry is at or under it", shown_path(path)))?;
    }
    for option in hint::unused_options(args, &functions) {
        verdicts.output.say(format!("{option} had no effect: it suits no entry"))?;
    }
    verdicts.sum_up()?;
    Ok(all_well && unmatched.is_empty() && !verdicts.differs())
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
struct List {
    name: Vec<u8>,
    /// Whether it has an entry, or a fault.
    has_content: bool,
    has_match: bool,
    has_file: bool,
    has_absent_file: bool,
    /// The smallest file that differs under an algorithm that was a guess, with its size and digest.
    sample: Option<(u64, Job, Vec<u8>)>,
}

struct Check {
    settings: &'static Settings,
    verdicts: Verdicts,
    list: List,
    spellings: Spellings,
    /// Each that an entry has had, as long as they are few.
    functions: Vec<Function>,
    unlisted: Option<Unlisted>,
    /// The paths of `--only` that have had no entry yet.
    unmatched: Vec<&'static PathBuf>,
    /// False after a failure that has no verdict.
    all_well: bool,
}

impl Check {
    fn end_list(&mut self) -> io::Result<()> {
        let (list, args) = (std::mem::take(&mut self.list), &self.settings.args);
        let (label, verdicts) = (shown(&list.name), &mut self.verdicts);
        verdicts.output.sum_up()?;
        self.all_well &= list.has_match || !(args.ignore_missing && list.has_absent_file);
        match list.sample {
            _ if !list.has_content => verdicts.add_fault(&list.name, 0, "the list has no entries"),
            _ if list.has_match || args.status => Ok(()),
            Some((_, job, digest)) => {
                verdicts.remark(&label, &hint::doubt_algorithm(&job, &digest, args.check))
            }
            _ if args.check && list.has_absent_file && !list.has_file => {
                verdicts.remark(&label, &hint::no_file_found(args))
            }
            _ => Ok(()),
        }
    }

    fn missing(&mut self, entry: Missing) -> io::Result<()> {
        if let Some(unlisted) = &mut self.unlisted {
            unlisted.missing.push(entry);
        } else if !self.settings.args.ignore_missing {
            self.verdicts.output.say_once(&shown(&entry.name), &entry.cause)?;
            self.verdicts.add(Verdict::Missing, &entry.name, b"")?;
        }
        Ok(())
    }

    fn unreadable(
        &mut self,
        job: Job,
        digest: Vec<u8>,
        line: u64,
        error: &io::Error,
    ) -> io::Result<()> {
        let (Job { name, function, .. }, mut cause) = (job, cause(error));
        if !is_absent(error) {
            self.verdicts.output.say_once(&shown(&name), &cause)?;
            return self.verdicts.add(Verdict::Unreadable, &name, b"");
        } else if holds_entry(&name) {
            let cause = "holds two entries; a line end is missing between them";
            return self.verdicts.add_fault(&self.list.name, line, cause);
        } else if str::from_utf8(&name).is_err() {
            cause += "; the name is not UTF-8, so the list may need converting to that";
        }
        self.list.has_absent_file = true;
        self.missing(Missing { name, function, digest, cause })
    }
}

impl Report for Check {
    type File = (u64, Entry);
    type Event = (u64, Task);

    fn file(&mut self, job: Job, (line, entry): Self::File, outcome: Outcome) -> io::Result<()> {
        self.list.has_content = true;
        self.unlisted.iter_mut().for_each(|unlisted| unlisted.add_listed(&job.name));
        let folder_len =
            memchr::memrchr(b'/', &self.list.name).filter(|_| self.settings.args.relative_to_list);
        let as_listed = job.name.get(folder_len.map_or(0, |at| at + 1)..).unwrap_or_default();
        self.unmatched.retain(|path| {
            ![&job.name, &entry.name, as_listed]
                .iter()
                .any(|it| !it.is_empty() && is_under(it, entry.ambiguities, path))
        });
        if self.functions.len() < 100 && !self.functions.contains(&job.function) {
            self.functions.push(job.function);
        }
        let mut hashed = match outcome {
            Ok(hashed) => hashed,
            Err(error) => return self.unreadable(job, entry.digest, line, &error),
        };
        let (matches, is_literal) = (hashed.digest.equals(&entry.digest), entry.name.is_empty());
        self.list.has_file = true;
        self.list.has_match |= matches && is_literal;
        if let Some(name) = self.spellings.claim(&job.name, entry.name, entry.ambiguities) {
            let error = io::Error::new(
                io::ErrorKind::NotFound,
                "the file of nearly this name has its own entry",
            );
            self.unreadable(Job { name, ..job }, entry.digest.clone(), line, &error)?;
            // The file has had its verdict, under this name.
            if !is_literal || matches {
                return Ok(());
            }
        }
        self.list.has_match |= matches;
        let (verdict, remark) =
            match was_edited(&hashed.status, entry.modified.map(Time)) && job.name != b"-" {
                _ if matches => return self.verdicts.add(Verdict::Ok, &job.name, b""),
                true => (Verdict::Edited, "does not match; it was modified after it was listed"),
                false => (Verdict::Damaged, "does not match"),
            };
        self.verdicts.add(verdict, &job.name, b"")?;
        self.verdicts.remark(&shown(&job.name), remark)?;
        let is_smallest = self.list.sample.as_ref().is_none_or(|(size, ..)| hashed.size < *size);
        if entry.ambiguities.algorithm && is_smallest && job.name != b"-" {
            self.list.sample = Some((hashed.size, job, entry.digest));
        }
        Ok(())
    }

    fn event(&mut self, list: Vec<u8>, (line, task): Self::Event) -> io::Result<()> {
        self.list.has_content |= matches!(task, Task::PassOver(_) | Task::Fail(_));
        match task {
            Task::Start => self.list.name = list,
            Task::PassOver(name) => self.unlisted.iter_mut().for_each(|it| it.add_listed(&name)),
            Task::Note(text) if line == 0 => self.verdicts.note(&shown(&list), text)?,
            Task::Note(text) => self.verdicts.note(&format!("{}:{line}", shown(&list)), text)?,
            Task::Fail(cause) => self.verdicts.add_fault(&list, line, &cause)?,
            _ => self.end_list()?,
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.verdicts.output.flush()
    }
}
