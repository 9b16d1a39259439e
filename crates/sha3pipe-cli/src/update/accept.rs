//! `--accept`: which files its paths take in.

use super::doubt::unread_entries;
use super::scan::Reading;
use crate::archive::{Report, Survey};
use crate::files::{Reach, Subtrees};
use crate::options::Update;
use crate::ui::shown_path;
use std::collections::HashSet;
use std::io;

pub(super) struct Acceptance<'a> {
    command: &'a Update,
    paths: Subtrees,
    /// For each path, whether a file lies at or under it.
    is_used: Vec<bool>,
    /// How the paths reach each stray that has been looked at so far.
    reaches: Vec<Option<Reach>>,
}

impl<'a> Acceptance<'a> {
    pub(super) fn new(command: &'a Update) -> Self {
        let mut paths = Subtrees::default();
        for (number, path) in command.accepted.iter().enumerate() {
            paths.add(number, path);
        }
        Self { command, paths, is_used: vec![false; command.accepted.len()], reaches: Vec::new() }
    }

    /// Adds the files that would be accepted even if damaged. They are read whatever their size and
    /// time, since damage changes neither.
    pub(super) fn add_unread_files(&mut self, survey: &Survey, reading: &mut Reading) {
        if self.command.accepted.is_empty() {
            return;
        }
        let already_due: HashSet<usize> = reading.entries.iter().copied().collect();
        for entry in unread_entries(survey) {
            let is_wanted = match self.reach(survey.entries.row(entry).name) {
                Some(Reach::File) => true,
                Some(Reach::Folder) => self.command.is_forced,
                None => false,
            };
            if is_wanted && !already_due.contains(&entry) {
                reading.entries.push(entry);
            }
        }
    }

    /// How the paths reach each stray.
    pub(super) fn of_strays(&mut self, survey: &Survey) -> &[Option<Reach>] {
        for stray in self.reaches.len()..survey.strays.len() {
            let reach = self.reach(survey.strays.row(stray).name);
            self.reaches.push(reach);
        }
        &self.reaches
    }

    /// Names the paths that took in no file, and returns whether there were none.
    pub(super) fn report_unused(&self, report: &mut Report) -> io::Result<bool> {
        for (path, &is_used) in self.command.accepted.iter().zip(&self.is_used) {
            if !is_used {
                let path = shown_path(path);
                report.output.say(format!("--accept {path}: no listed file is at or under it"))?;
            }
        }
        Ok(!self.is_used.contains(&false))
    }

    fn reach(&mut self, name: &[u8]) -> Option<Reach> {
        self.paths.reach(name, |number| self.is_used[number] = true)
    }
}
