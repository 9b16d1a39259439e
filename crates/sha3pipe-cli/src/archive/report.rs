//! Prints what became of each file, as text or JSON, and sums it up.

use super::survey::Survey;
use super::verdicts::StrayVerdict;
use crate::list::escape::shown;
use crate::list::{Format, json};
use crate::options::{ReportStyle, Verbosity};
use crate::ui::Output;
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::io::{self, Write};

/// The damaged files that the summary names.
const NAMED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Damaged,
    Changed,
    Edited,
    Moved,
    New,
    Missing,
    Unreadable,
    Unread,
    Ok,
}

impl Verdict {
    /// In the summary's order.
    const ALL: [Self; 9] = [
        Self::Damaged,
        Self::Changed,
        Self::Edited,
        Self::Moved,
        Self::New,
        Self::Missing,
        Self::Unreadable,
        Self::Unread,
        Self::Ok,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Changed => "changed",
            Self::Edited => "edited",
            Self::Moved => "moved",
            Self::New => "new",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
            Self::Unread => "unread",
            Self::Ok => "ok",
        }
    }
}

/// What the run does about a verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    /// A check only reports.
    Checked,
    /// An update leaves the list as it is.
    Left,
    /// An update makes the list agree.
    Recorded,
}

/// One result.
#[derive(Clone, Copy)]
struct Finding<'a> {
    verdict: Verdict,
    name: &'a [u8],
    from: Option<&'a [u8]>,
    to: Option<&'a [u8]>,
}

#[derive(Default, Serialize)]
struct JsonRow<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_base64: Option<String>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_base64: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_base64: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
}

impl<'a> JsonRow<'a> {
    fn new(finding: Finding<'a>) -> Self {
        let path = json::Name::new(finding.name);
        let status = finding.verdict.name();
        let mut row = Self { path: path.text, path_base64: path.base64, status, ..Self::default() };
        if let Some(to) = finding.to.map(json::Name::new) {
            row.to = Some(to.text);
            row.to_base64 = to.base64;
        }
        if let Some(from) = finding.from.map(json::Name::new) {
            row.from = Some(from.text);
            row.from_base64 = from.base64;
        }
        row
    }
}

#[derive(Clone, Copy, Default)]
struct Counts {
    by_verdict: [u64; Verdict::ALL.len()],
}

impl Counts {
    fn of(self, verdict: Verdict) -> u64 {
        self.by_verdict[verdict as usize]
    }

    fn add(&mut self, verdict: Verdict) {
        self.by_verdict[verdict as usize] += 1;
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Verdict::ALL.map(|verdict| (verdict.name(), self.of(verdict))))
    }
}

#[derive(Serialize)]
struct JsonSummary {
    summary: Counts,
}

pub(crate) struct Report {
    style: ReportStyle,
    pub(crate) output: Output,
    counts: Counts,
    damaged: Vec<String>,
    /// Whether there is a difference to tell of, even if it was recorded.
    has_news: bool,
    has_difference_left: bool,
}

impl Report {
    pub(crate) fn new(style: ReportStyle) -> io::Result<Self> {
        let mut output = Output::stdout()?;
        // `--status` prints no verdicts, so each file that could not be read needs its own message.
        output.says_repeats = style.says_repeats || style.verbosity == Verbosity::Errors;
        Ok(Self {
            style,
            output,
            counts: Counts::default(),
            damaged: Vec::new(),
            has_news: false,
            has_difference_left: false,
        })
    }

    /// Whether anything still differs from the list.
    pub(crate) fn has_difference_left(&self) -> bool {
        self.has_difference_left
    }

    pub(crate) fn has_unreadable(&self) -> bool {
        self.counts.of(Verdict::Unreadable) > 0
    }

    /// Whether a check prints a line for a file that matches.
    pub(crate) fn names_matches(&self) -> bool {
        self.style.verbosity == Verbosity::Everything
    }

    pub(crate) fn add(&mut self, verdict: Verdict, name: &[u8], action: Action) -> io::Result<()> {
        self.add_finding(Finding { verdict, name, from: None, to: None }, action)
    }

    /// Adds the verdict, with a message that says what it rests on.
    pub(crate) fn add_stray(
        &mut self,
        survey: &Survey,
        stray: usize,
        verdict: StrayVerdict,
        action: Action,
    ) -> io::Result<()> {
        let name = survey.strays.row(stray).name;
        let plain = |verdict| Finding { verdict, name, from: None, to: None };
        let finding = match verdict {
            StrayVerdict::Moved { from } => {
                let old_name = survey.entries.row(from).name;
                Finding { name: old_name, to: Some(name), ..plain(Verdict::Moved) }
            }
            StrayVerdict::MovedAndDamaged { from } => {
                Finding { from: Some(survey.entries.row(from).name), ..plain(Verdict::Damaged) }
            }
            StrayVerdict::Damaged => plain(Verdict::Damaged),
            StrayVerdict::Edited => plain(Verdict::Edited),
            StrayVerdict::Changed => plain(Verdict::Changed),
            StrayVerdict::New => plain(Verdict::New),
        };
        self.add_finding(finding, action)?;
        if action == Action::Recorded || self.ignores(finding.verdict) {
            return Ok(());
        }
        match reason(finding) {
            Some(reason) => self.remark(&shown(name), &reason),
            None => Ok(()),
        }
    }

    /// For a list, a line of one or a folder that could not be read. Only JSON has a row for it.
    /// Line 0 stands for the whole file.
    pub(crate) fn add_fault(&mut self, name: &[u8], line: u64, cause: &str) -> io::Result<()> {
        let line = if line == 0 { None } else { Some(line) };
        let place = match line {
            Some(line) => format!("{}:{line}", shown(name)),
            None => shown(name),
        };
        self.output.say_once(&place, cause)?;
        let finding = Finding { verdict: Verdict::Unreadable, name, from: None, to: None };
        self.count(finding, Action::Left);
        if self.style.json {
            self.write_json(&JsonRow { line, ..JsonRow::new(finding) })?;
        }
        Ok(())
    }

    /// A message that `--status` silences.
    pub(crate) fn remark(&mut self, place: &str, text: &str) -> io::Result<()> {
        if self.style.verbosity == Verbosity::Errors {
            return Ok(());
        }
        self.output.say_once(place, text)
    }

    /// A message about something that is not wrong.
    pub(crate) fn note(&mut self, place: &str, text: &str) -> io::Result<()> {
        let is_wanted = self.style.says_repeats || self.style.verbosity == Verbosity::Everything;
        if is_wanted { self.output.say_once(place, text) } else { Ok(()) }
    }

    /// Writes out all results.
    pub(crate) fn finish(&mut self) -> io::Result<()> {
        if self.style.json {
            self.write_json(&JsonSummary { summary: self.counts })?;
        }
        self.output.sum_up()
    }

    /// Names the damage and gives the counts, unless nothing differs.
    pub(crate) fn sum_up(&mut self) -> io::Result<()> {
        if !self.has_news || self.style.verbosity == Verbosity::Errors {
            return Ok(());
        }
        for name in std::mem::take(&mut self.damaged) {
            self.output.say(format!("damaged: {name}"))?;
        }
        let mut parts = Vec::new();
        for verdict in Verdict::ALL {
            let count = self.counts.of(verdict);
            if count > 0 || matches!(verdict, Verdict::Damaged | Verdict::Ok) {
                parts.push(format!("{count} {}", verdict.name()));
            }
        }
        self.output.say(parts.join(", "))
    }

    fn ignores(&self, verdict: Verdict) -> bool {
        self.style.ignores_edits
            && matches!(verdict, Verdict::Edited | Verdict::Moved | Verdict::New)
    }

    /// Returns whether it is a difference that the user wants to hear of.
    fn count(&mut self, finding: Finding<'_>, action: Action) -> bool {
        let verdict = finding.verdict;
        self.counts.add(verdict);
        if matches!(verdict, Verdict::Ok | Verdict::Unread) || self.ignores(verdict) {
            return false;
        }
        if verdict == Verdict::Damaged && self.damaged.len() < NAMED {
            self.damaged.push(shown(finding.name));
        }
        self.has_news = true;
        self.has_difference_left |= action != Action::Recorded;
        true
    }

    fn add_finding(&mut self, finding: Finding<'_>, action: Action) -> io::Result<()> {
        let is_news = self.count(finding, action);
        let is_printed = match self.style.verbosity {
            _ if self.ignores(finding.verdict) => false,
            Verbosity::Everything => is_news || self.style.json || action == Action::Checked,
            Verbosity::Differences => is_news,
            Verbosity::Errors => false,
        };
        if !is_printed {
            return Ok(());
        }
        if self.style.json {
            return self.write_json(&JsonRow::new(finding));
        }
        let format = Format {
            zero: self.style.zero,
            terminal: self.output.is_terminal(),
            ..Format::default()
        };
        let word = word(finding.verdict, action);
        format.write_verdict(&mut self.output, finding.name, word, finding.to.unwrap_or_default())
    }

    fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        json::write(&mut self.output, value)?;
        self.output.write_all(if self.style.zero { b"\0" } else { b"\n" })
    }
}

/// What a line of text says. Scripts look for `FAILED`, as they do with coreutils.
fn word(verdict: Verdict, action: Action) -> &'static str {
    match (verdict, action) {
        (Verdict::Ok, _) => "OK",
        (Verdict::Unread, _) => "UNREAD",
        (Verdict::Moved, _) => "MOVED to ",
        (Verdict::Damaged | Verdict::Changed | Verdict::Edited, Action::Recorded) => "UPDATED",
        (Verdict::Damaged | Verdict::Changed | Verdict::Edited, _) => "FAILED",
        (Verdict::New, Action::Recorded) => "ADDED",
        (Verdict::New, _) => "UNLISTED",
        (Verdict::Missing, Action::Recorded) => "REMOVED",
        (Verdict::Missing, Action::Left) => "MISSING",
        (Verdict::Missing | Verdict::Unreadable, _) => "FAILED open or read",
    }
}

fn reason(finding: Finding<'_>) -> Option<Cow<'static, str>> {
    Some(match (finding.verdict, finding.from) {
        (Verdict::Damaged, Some(from)) => {
            format!("has the listed size and time of {}, but other content", shown(from)).into()
        }
        (Verdict::Damaged, None) => "does not match, although it has its listed time".into(),
        (Verdict::Edited, _) => "does not match, and has another time than when listed".into(),
        (Verdict::Changed, _) => "does not match".into(),
        _ => return None,
    })
}
