//! The entries whose files differ or are gone.
//!
//! A file later in the list may show that such an entry has only moved. So its verdict waits for
//! the end of the check, and to keep the order of the list, all later verdicts wait too.

use super::entries::Expected;
use crate::archive::{
    Action, Facts, Index, IndexKey, Report, Row, Seen, StrayVerdict, Survey, Verdict, Verdicts,
};
use crate::files::Names;
use crate::list::escape::shown;
use crate::options::Check;
use std::io;
use std::path::Path;

/// A line of the report that waits.
enum Waiting {
    /// A verdict that is known, with the index of its name.
    Final { verdict: Verdict, name: usize },
    /// An entry of the survey that has yet to be judged.
    Lost { entry: usize },
}

/// Why a stretch of absent entries have no file.
struct Absence {
    first_entry: usize,
    cause: String,
}

pub(super) struct Differences {
    pub(super) survey: Survey,
    /// The index keys of the survey's last entries, which come from the list that is being checked.
    keys: Vec<IndexKey>,
    absences: Vec<Absence>,
    waiting: Vec<Waiting>,
    names: Names,
    /// Whether `--unlisted` looks for new files. Moved and missing files are then reported last
    /// too.
    searches: bool,
    ignores_missing: bool,
}

impl Differences {
    pub(super) fn new(command: &Check) -> Self {
        Self {
            survey: Survey { knows_parameters: true, ..Survey::default() },
            keys: Vec::new(),
            absences: Vec::new(),
            waiting: Vec::new(),
            names: Names::default(),
            searches: !command.unlisted.is_empty(),
            ignores_missing: command.ignores_missing,
        }
    }

    /// For a verdict that no other file can change.
    pub(super) fn add_final(
        &mut self,
        verdict: Verdict,
        name: &[u8],
        report: &mut Report,
    ) -> io::Result<()> {
        let has_line = verdict != Verdict::Ok || report.names_matches();
        if self.waiting.is_empty() || !has_line {
            return report.add(verdict, name, Action::Checked);
        }
        self.waiting.push(Waiting::Final { verdict, name: self.names.push(name) });
        Ok(())
    }

    pub(super) fn add_absent(&mut self, name: &[u8], expected: &Expected, cause: &str) {
        let entry = self.add_entry(name, expected);
        if self.absences.last().is_none_or(|last| last.cause != cause) {
            self.absences.push(Absence { first_entry: entry, cause: cause.into() });
        }
        if !self.searches && !self.ignores_missing {
            self.waiting.push(Waiting::Lost { entry });
        }
    }

    /// Returns the entry's index.
    pub(super) fn add_differing(&mut self, file: Row<'_>, expected: &Expected) -> usize {
        let entry = self.add_entry(file.name, expected);
        self.survey.add_stray(file, Some(entry));
        self.waiting.push(Waiting::Lost { entry });
        entry
    }

    /// Ends a list, and looks its lost entries up in its index. If all match, no index is opened.
    pub(super) fn read_index(&mut self, path: Option<&Path>) -> Option<Index> {
        let keys = std::mem::take(&mut self.keys);
        if keys.is_empty() {
            return None;
        }
        Index::read(path?, &keys)
    }

    pub(super) fn report(&self, verdicts: &Verdicts, report: &mut Report) -> io::Result<()> {
        let survey = &self.survey;
        let is_move = |stray: usize| matches!(verdicts.strays[stray], StrayVerdict::Moved { .. });
        let add_stray = |report: &mut Report, stray: usize| {
            report.add_stray(survey, stray, verdicts.strays[stray], Action::Checked)
        };
        for waiting in &self.waiting {
            match *waiting {
                Waiting::Final { verdict, name } => {
                    report.add(verdict, &self.names[name], Action::Checked)?;
                }
                Waiting::Lost { entry } => match survey.seen[entry] {
                    Seen::Differing(stray) if self.searches && is_move(stray) => {}
                    Seen::Differing(stray) => add_stray(report, stray)?,
                    _ => self.report_absent(entry, verdicts, report)?,
                },
            }
        }
        if !self.searches {
            return Ok(());
        }

        let mut moves: Vec<_> = (0..survey.strays.len()).filter(|&stray| is_move(stray)).collect();
        moves.sort_unstable_by_key(|&stray| verdicts.strays[stray].source());
        for stray in moves {
            add_stray(report, stray)?;
        }
        for (entry, &seen) in survey.seen.iter().enumerate() {
            if seen == Seen::Absent && !self.ignores_missing {
                self.report_absent(entry, verdicts, report)?;
            }
        }
        for (stray, owner) in survey.owners.iter().enumerate() {
            if owner.is_none() && !is_move(stray) {
                add_stray(report, stray)?;
            }
        }
        Ok(())
    }

    fn add_entry(&mut self, name: &[u8], expected: &Expected) -> usize {
        let listed = Row::of_entry(&expected.entry, Facts::of_entry(&expected.entry));
        self.keys.push(expected.key);
        self.survey.add_entry(Row { name, ..listed }, Seen::Absent)
    }

    fn report_absent(
        &self,
        entry: usize,
        verdicts: &Verdicts,
        report: &mut Report,
    ) -> io::Result<()> {
        if verdicts.entries[entry].is_named_elsewhere() {
            return Ok(());
        }
        let name = self.survey.entries.row(entry).name;
        let last = self.absences.partition_point(|absence| absence.first_entry <= entry) - 1;
        report.output.say_once(&shown(name), &self.absences[last].cause)?;
        report.add(Verdict::Missing, name, Action::Checked)
    }
}
