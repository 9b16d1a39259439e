//! Walks a directory tree in a fixed order, with one directory open at a time.

use crate::args::Args;
use crate::list::escape::shown;
use crate::message::fault;
use crate::sys::{self, FileId};
use anyhow::{Result, ensure};
use glob::{MatchOptions, Pattern};
use std::fs::{self, FileType};
use std::io;

pub(crate) struct WalkRules {
    follow_links: bool,
    one_file_system: bool,
    excluded: Vec<Pattern>,
}

impl WalkRules {
    pub(crate) fn new(args: &Args) -> Result<Self> {
        let mut excluded = Vec::new();
        for pattern in &args.exclude {
            let pattern = pattern.trim_end_matches('/');
            ensure!(!pattern.is_empty(), "the pattern is empty, and would leave out everything");
            // `./x` is the x in the working directory, which a name may spell either way.
            let patterns = match pattern.strip_prefix("./") {
                Some(rest) => vec![pattern.into(), rest.into()],
                None if pattern.starts_with('/') => vec![pattern.into()],
                None => vec![format!("**/{pattern}")],
            };
            for pattern in patterns {
                excluded.push(Pattern::new(&pattern)?);
            }
        }
        let Args { follow_links, one_file_system, .. } = *args;
        Ok(Self { follow_links, one_file_system, excluded })
    }

    /// For a name that no walk has led to.
    pub(crate) fn excludes_a_parent(&self, name: &[u8]) -> bool {
        memchr::memchr_iter(b'/', name).any(|end| self.excludes(&name[..end]))
    }

    pub(crate) fn excludes(&self, name: &[u8]) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let matches = |glob: &Pattern| glob.matches_with(&String::from_utf8_lossy(name), options);
        // `.*` is not meant for `.` or `..`.
        self.excluded.iter().any(matches) && sys::path(name).file_name().is_some()
    }
}

pub(crate) enum Found {
    File(Vec<u8>),
    /// Something was left out on purpose; holds the note.
    Skipped(String),
    Fault(String),
}

/// A directory that we are in.
struct Level {
    /// Its path, with a final slash.
    prefix: Vec<u8>,
    id: FileId,
    /// The entries to come, last first.
    entries: Vec<(Vec<u8>, FileType)>,
}

pub(crate) struct Walk<'a> {
    rules: &'a WalkRules,
    root: Option<Vec<u8>>,
    levels: Vec<Level>,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(root: Vec<u8>, rules: &'a WalkRules) -> Self {
        Self { rules, root: Some(root), levels: Vec::new() }
    }

    fn visit(&mut self, name: Vec<u8>, mut kind: FileType) -> Option<Found> {
        if kind.is_symlink() {
            if !self.rules.follow_links {
                return skipped(&name, "a symbolic link (-L follows links)");
            }
            kind = match sys::path(&name).metadata() {
                Ok(target) => target.file_type(),
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                    return Some(Found::Fault(fault(&name, &error)));
                }
                Err(_) => return skipped(&name, "a symbolic link that leads nowhere"),
            };
            if self.rules.one_file_system
                && sys::identify(&sys::path(&name)).is_ok_and(|id| self.is_elsewhere(id))
            {
                return skipped(&name, "on another file system");
            }
        }
        if kind.is_file() {
            Some(Found::File(name))
        } else if kind.is_dir() {
            self.enter(&name)
        } else {
            skipped(&name, "not a regular file")
        }
    }

    fn is_elsewhere(&self, id: FileId) -> bool {
        self.levels.first().is_some_and(|root| root.id.device != id.device)
    }

    fn enter(&mut self, name: &[u8]) -> Option<Found> {
        self.try_enter(name).unwrap_or_else(|error| Some(Found::Fault(fault(name, &error))))
    }

    fn try_enter(&mut self, name: &[u8]) -> io::Result<Option<Found>> {
        let path = sys::path(name);
        let id = sys::identify(&path)?;
        if self.levels.iter().any(|level| level.id == id) {
            return Ok(skipped(name, "a loop back to a directory above it"));
        }
        if self.rules.one_file_system && self.is_elsewhere(id) {
            return Ok(skipped(name, "on another file system"));
        }
        let (mut entries, mut first_error) = (Vec::new(), None);
        for entry in fs::read_dir(&path)? {
            match entry.and_then(|entry| Ok((sys::name(entry.file_name()), entry.file_type()?))) {
                Ok(entry) => entries.push(entry),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        entries.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        let prefix = [name, if name.ends_with(b"/") { b"" } else { b"/" }].concat();
        self.levels.push(Level { prefix, id, entries });
        first_error.map_or(Ok(None), Err)
    }
}

impl Iterator for Walk<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let mut found = self.root.take().and_then(|root| self.enter(&root));
        while found.is_none() {
            let level = self.levels.last_mut()?;
            let Some((base, kind)) = level.entries.pop() else {
                self.levels.pop();
                continue;
            };
            let name = [&level.prefix[..], &base].concat();
            if !self.rules.excludes(&name) {
                found = self.visit(name, kind);
            }
        }
        found
    }
}

fn skipped(name: &[u8], reason: &str) -> Option<Found> {
    Some(Found::Skipped(skip_note(name, reason)))
}

pub(crate) fn skip_note(name: &[u8], reason: &str) -> String {
    format!("{}: skipped, {reason}", shown(name))
}
