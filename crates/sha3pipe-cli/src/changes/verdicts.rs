//! Prints what became of each file, as text or JSON, and sums it up.

use crate::list::escape::shown;
use crate::list::{Format, json_name};
use crate::options::Args;
use crate::ui::Output;
use std::io::{self, Write};

/// The damaged files that the summary names.
const NAMED: usize = 10;

/// In the summary's order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Damaged,
    Edited,
    Moved,
    New,
    Missing,
    Unreadable,
    Ok,
}

const NAMES: [&str; 7] = ["damaged", "edited", "moved", "new", "missing", "unreadable", "ok"];

pub(crate) struct Verdicts {
    args: &'static Args,
    pub(crate) output: Output,
    counts: [u64; 7],
    damaged: Vec<String>,
}

impl Verdicts {
    pub(crate) fn new(args: &'static Args) -> io::Result<Self> {
        let mut output = Output::stdout()?;
        // With --status no verdict names a file that could not be read.
        output.says_repeats = args.warn || args.status;
        Ok(Self { args, output, counts: [0; 7], damaged: Vec::new() })
    }

    pub(crate) fn count(&self, verdict: Verdict) -> u64 {
        self.counts[verdict as usize]
    }

    pub(crate) fn differs(&self) -> bool {
        self.counts.iter().sum::<u64>() > self.count(Verdict::Ok)
    }

    /// `to` is the new name of a file that has moved, and otherwise empty.
    pub(crate) fn add(&mut self, verdict: Verdict, name: &[u8], to: &[u8]) -> io::Result<()> {
        self.counts[verdict as usize] += 1;
        if verdict == Verdict::Damaged && self.damaged.len() < NAMED {
            self.damaged.push(shown(name));
        }
        let Args { status, quiet, json, update, prune, zero, .. } = *self.args;
        let format = Format { zero, terminal: self.output.terminal, ..Format::default() };
        let text = match verdict {
            _ if status => return Ok(()),
            Verdict::Ok if quiet || (update && !json) => return Ok(()),
            _ if json => {
                let (path, status) = (json_name("path", name), NAMES[verdict as usize]);
                let to =
                    if to.is_empty() { String::new() } else { format!(",{}", json_name("to", to)) };
                return self.write_json(&format!("{path},\"status\":\"{status}\"{to}"));
            }
            Verdict::Ok => "OK",
            Verdict::Moved => "MOVED to ",
            Verdict::Edited if update => "UPDATED",
            Verdict::New if update => "ADDED",
            Verdict::Missing if prune => "REMOVED",
            Verdict::Missing if update => "MISSING",
            Verdict::Damaged | Verdict::Edited => "FAILED",
            Verdict::New => "UNLISTED",
            Verdict::Missing | Verdict::Unreadable => "FAILED open or read",
        };
        format.write_verdict(&mut self.output, name, text, to)
    }

    /// For a list, a line of one or a folder that could not be read. Only JSON has a row for it.
    pub(crate) fn add_fault(&mut self, name: &[u8], line: u64, cause: &str) -> io::Result<()> {
        let place = if line > 0 { format!("{}:{line}", shown(name)) } else { shown(name) };
        self.output.say_once(&place, cause)?;
        self.counts[Verdict::Unreadable as usize] += 1;
        let line = if line > 0 { format!(",\"line\":{line}") } else { String::new() };
        let row = format!("{},\"status\":\"unreadable\"{line}", json_name("path", name));
        if self.args.json { self.write_json(&row) } else { Ok(()) }
    }

    fn write_json(&mut self, fields: &str) -> io::Result<()> {
        write!(self.output, "{{{fields}}}{}", if self.args.zero { '\0' } else { '\n' })
    }

    /// A message that `--status` silences.
    pub(crate) fn remark(&mut self, place: &str, text: &str) -> io::Result<()> {
        if self.args.status { Ok(()) } else { self.output.say_once(place, text) }
    }

    /// A message about something that is not wrong.
    pub(crate) fn note(&mut self, place: &str, text: &str) -> io::Result<()> {
        let is_wanted = self.args.warn || !(self.args.quiet || self.args.status);
        if is_wanted { self.output.say_once(place, text) } else { Ok(()) }
    }

    /// Ends with the damage and the counts, unless nothing differs.
    pub(crate) fn sum_up(&mut self) -> io::Result<()> {
        let counts = || NAMES.iter().zip(self.counts);
        let fields: Vec<_> = counts().map(|(name, count)| format!("\"{name}\":{count}")).collect();
        let shown =
            counts().filter(|(name, count)| *count > 0 || matches!(**name, "damaged" | "ok"));
        let line =
            shown.map(|(name, count)| format!("{count} {name}")).collect::<Vec<_>>().join(", ");
        if self.args.json {
            self.write_json(&format!("\"summary\":{{{}}}", fields.join(",")))?;
        }
        self.output.sum_up()?;
        if !self.differs() || self.args.status || self.args.expect.is_some() {
            return Ok(());
        }
        for name in std::mem::take(&mut self.damaged) {
            self.output.say(format!("damaged: {name}"))?;
        }
        self.output.say(line)
    }
}
