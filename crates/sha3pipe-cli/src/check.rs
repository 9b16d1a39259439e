//! `--check` and `--expect`.

use crate::hint;
use crate::list::escape::shown;
use crate::list::{self, Entry, Finding, Format, Reader};
use crate::message::{counted, fault, usage};
use crate::output::Output;
use crate::progress::{Progress, Survey};
use crate::run::{self, Event, Item, Items, Job, Origin, Outcome, Report};
use crate::settings::{Function, Settings};
use crate::sys;
use crate::twins::Twins;
use crate::unlisted::Listed;
use crate::walk::{Found, Walk};
use anyhow::Result;
use std::io::{self, Write};
use std::iter::once;

/// Without `--warn`, this many skipped lines of a list are named.
const SKIPPED_LINES_NAMED: u64 = 10;

/// Returns whether every entry was verified.
pub(crate) fn check(settings: &'static Settings) -> Result<bool> {
    let pasted =
        settings.args.expect.as_ref().map(|text| list::parse_pasted(text, settings.rules()));
    let pasted = pasted.transpose().map_err(|cause| usage(format!("--expect: {cause}")))?;
    let can_survey = pasted.is_some() || settings.names().all(|name| run::can_read_twice(&name));
    let make_items = move || match &pasted {
        Some(entry) => pasted_items(settings, entry.clone()),
        None => Box::new(settings.names().flat_map(move |name| list_items(settings, name))),
    };
    let items = make_items();
    let survey = can_survey.then(|| Box::new(make_items) as Survey);
    let output = Output::stdout()?;
    let mut verdicts = Verdicts {
        settings,
        format: settings.format(output.terminal),
        output,
        tally: Tally::default(),
        twins: Twins::default(),
        listed: (!settings.args.unlisted.is_empty()).then(Listed::default),
        all_well: true,
    };
    run::run(settings, items, &mut verdicts, Progress::new(!settings.args.status, survey), &[])?;
    verdicts.name_unlisted()?;
    verdicts.output.flush()?;
    Ok(verdicts.all_well)
}

fn job(entry: Entry, origin: Origin) -> Item {
    let function = Function { algorithm: entry.algorithm, len: entry.digest.len() as u64 };
    let Entry { name, digest: expected, doubts, .. } = entry;
    Item::File(Job { expected, doubts, ..Job::new(name, function, origin) })
}

fn pasted_items(settings: &Settings, entry: Entry) -> Items {
    let name = settings.names().next().unwrap_or_default();
    let job = job(Entry { name, ..entry }, Origin::Argument);
    as_list(b"--expect".into(), once(job))
}

fn as_list(name: Vec<u8>, items: impl Iterator<Item = Item> + Send + 'static) -> Items {
    let [start, end] = [Event::StartOfList(name), Event::EndOfList].map(Item::Event);
    Box::new(once(start).chain(items).chain(once(end)))
}

fn list_items(settings: &'static Settings, name: Vec<u8>) -> Items {
    let file = match run::open_list(&name) {
        Ok(file) => file,
        Err(error) => return Box::new(once(Item::Event(Event::Fault(fault(&name, &error))))),
    };
    let (args, label, mut skipped) = (&settings.args, shown(&name), 0);
    let findings = Reader::new(file, settings.rules(), args.zero, sys::exists);
    let items = findings.filter_map(move |(line, finding)| {
        Some(Item::Event(match finding {
            Finding::Entry(entry) => return Some(job(entry, Origin::List)),
            Finding::Damaged(cause) => Event::Damaged(format!("{label}:{line}: {cause}")),
            Finding::Signed => Event::Note(format!("{label}: the PGP signature was not checked")),
            Finding::Skipped if args.strict => {
                Event::Damaged(format!("{label}:{line}: is not an entry"))
            }
            Finding::Skipped => {
                skipped += 1;
                Event::Note(if skipped <= SKIPPED_LINES_NAMED || args.warn {
                    format!("{label}:{line}: is not an entry and was skipped")
                } else if skipped == SKIPPED_LINES_NAMED + 1 {
                    format!("{label}: more lines were skipped; --warn names them all")
                } else {
                    return None;
                })
            }
        }))
    });
    as_list(name, items)
}

/// How one list has fared.
#[derive(Default)]
struct Tally {
    label: String,
    verified: u64,
    different: u64,
    unreadable: u64,
    damaged: u64,
    /// With --ignore-missing these do not count as unreadable.
    absent: u64,
    /// The size and job of the smallest file that differs under an algorithm that was a guess.
    sample: Option<(u64, Job)>,
}

struct Verdicts {
    settings: &'static Settings,
    format: Format,
    output: Output,
    tally: Tally,
    twins: Twins,
    listed: Option<Listed>,
    all_well: bool,
}

impl Verdicts {
    fn verdict(&mut self, name: &[u8], verdict: &str) -> io::Result<()> {
        match self.settings.args.status {
            true => Ok(()),
            false => self.format.write_verdict(&mut self.output, name, verdict),
        }
    }

    /// A message that `--status` silences.
    fn remark(&mut self, text: String) -> io::Result<()> {
        if self.settings.args.status { Ok(()) } else { self.output.say(text) }
    }

    fn sum_up(&mut self) -> io::Result<()> {
        let Tally { label, verified, different, unreadable, damaged, absent, sample } =
            std::mem::take(&mut self.tally);
        let failures = [
            (different, "file does not match", "files do not match"),
            (unreadable, "file could not be read", "files could not be read"),
            (damaged, "line could not be checked", "lines could not be checked"),
        ];
        let failures = failures.iter().filter(|(count, ..)| *count > 0);
        let failures: Vec<_> =
            failures.map(|(count, one, many)| counted(*count, one, many)).collect();
        self.all_well &= verified > 0 && failures.is_empty();
        if let Some((_, job)) = sample.filter(|_| verified == 0 && !self.settings.args.status) {
            self.remark(format!("{label}: {}", self.doubt_algorithm(&job)))?;
        }
        if self.settings.args.check && absent > 0 && verified + different == 0 {
            let hint = "names are relative to the working directory, which -C DIR changes";
            self.remark(format!("{label}: no listed file was found; {hint}"))?;
        }
        if !failures.is_empty() {
            self.remark(format!("{label}: {}; {verified} verified", failures.join(", ")))
        } else if verified > 0 {
            Ok(())
        } else if absent > 0 {
            self.remark(format!("{label}: no file was verified"))
        } else {
            self.output.say(format!("{label}: the list has no entries"))
        }
    }

    /// For a job whose algorithm was a guess, when nothing has matched.
    fn doubt_algorithm(&self, job: &Job) -> String {
        let (finding, subject) = match self.settings.args.check {
            true => ("no entry matches", "the list"),
            false => ("no match", "the digest"),
        };
        let hint = match hint::other_algorithm(&job.name, &job.expected) {
            Some(other) => format!("{subject} may be {other}"),
            None => format!("if {subject} is of another algorithm, name that with -a"),
        };
        format!("{finding} as {}; {hint}", list::tag(job.function.algorithm))
    }

    fn unreadable(&mut self, name: &[u8], error: &io::Error) -> io::Result<()> {
        if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) {
            self.tally.absent += 1;
            if self.settings.args.ignore_missing {
                return Ok(());
            }
        }
        self.tally.unreadable += 1;
        self.output.say(fault(name, error))?;
        self.verdict(name, "FAILED open or read")
    }

    fn name_unlisted(&mut self) -> io::Result<()> {
        let Some(mut listed) = self.listed.take() else { return Ok(()) };
        let (settings, mut count) = (self.settings, 0);
        settings.names().for_each(|list| listed.insert(&list));
        let roots = settings.args.unlisted.iter();
        for found in roots.flat_map(|root| Walk::new(sys::name(root), &settings.walk)) {
            match found {
                Found::File(name) if listed.contains(&name) => {}
                Found::File(name) => {
                    count += 1;
                    self.verdict(&name, "UNLISTED")?;
                }
                Found::Skipped(note) => self.event(Event::Note(note))?,
                Found::Fault(text) => self.event(Event::Fault(text))?,
            }
        }
        if count > 0 {
            self.all_well = false;
            self.remark(format!("{} not listed", counted(count, "file is", "files are")))?;
        }
        Ok(())
    }
}

impl Report for Verdicts {
    fn file(&mut self, job: Job, outcome: Outcome) -> io::Result<()> {
        if let Some(listed) = &mut self.listed {
            listed.insert(&job.name);
        }
        let (size, mut digest) = match outcome {
            Outcome::Hashed { size, digest } => (size, digest),
            Outcome::Failed(error) => return self.unreadable(&job.name, &error),
            Outcome::Skipped(_) => unreachable!("only hashing skips files"),
        };
        let matches = digest.equals(&job.expected);
        if let Err(error) = self.twins.claim(&job, matches, self.settings) {
            return self.unreadable(job.listed_as.as_deref().unwrap_or(&job.name), &error);
        }
        if matches {
            self.tally.verified += 1;
            return if self.settings.args.quiet { Ok(()) } else { self.verdict(&job.name, "OK") };
        }
        self.tally.different += 1;
        self.verdict(&job.name, "FAILED")?;
        self.remark(format!("{}: does not match", shown(&job.name)))?;
        let is_smallest = self.tally.sample.as_ref().is_none_or(|(smallest, _)| size < *smallest);
        if job.doubts.algorithm && is_smallest && job.origin != Origin::Stdin {
            self.tally.sample = Some((size, job));
        }
        Ok(())
    }

    fn event(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Note(text) => self.remark(text),
            Event::Fault(text) => {
                self.all_well = false;
                self.output.say(text)
            }
            Event::Damaged(text) => {
                self.tally.damaged += 1;
                self.output.say(text)
            }
            Event::StartOfList(name) => {
                (self.tally.label, self.twins) = (shown(&name), Twins::new(&name));
                Ok(())
            }
            Event::EndOfList => self.sum_up(),
            Event::Kept(_) => unreachable!("only hashing resumes"),
        }
    }

    fn output(&mut self) -> &mut Output {
        &mut self.output
    }
}
