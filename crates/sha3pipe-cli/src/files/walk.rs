//! Walks a directory tree in a fixed order, with one directory open at a time.

use super::exclude::Excluded;
use super::open::{Origin, Skipped};
use super::sys;
use std::fs::{self, FileType};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) struct WalkRules {
    pub(crate) follow_links: bool,
    pub(crate) one_file_system: bool,
    pub(crate) excluded: Excluded,
}

/// A name, and how it may be opened or why it is not.
pub(crate) type Found = (Vec<u8>, io::Result<Origin>);

/// A directory that we are in.
struct Level {
    /// Its path, with a final slash.
    prefix: Vec<u8>,
    /// Its path without links, if links are followed. It shows a loop, which inode numbers cannot:
    /// over NFS, all Btrfs subvolumes have the same one.
    real_path: Option<PathBuf>,
    /// The entries to come, last first.
    entries: Vec<Child>,
}

struct Child {
    name: Vec<u8>,
    kind: FileType,
}

impl Child {
    fn of(entry: fs::DirEntry) -> io::Result<Self> {
        Ok(Self { name: sys::name(entry.file_name()), kind: entry.file_type()? })
    }
}

pub(crate) struct Walk {
    rules: Arc<WalkRules>,
    root: Option<Vec<u8>>,
    root_device: Option<u64>,
    levels: Vec<Level>,
}

impl Walk {
    pub(crate) fn new(root: Vec<u8>, rules: Arc<WalkRules>) -> Self {
        Self { rules, root: Some(root), root_device: None, levels: Vec::new() }
    }

    /// Enters a directory, and returns whether the name is that of a file instead.
    fn visit(&mut self, name: &[u8], mut kind: FileType) -> io::Result<bool> {
        if kind.is_symlink() {
            if !self.rules.follow_links {
                return Err(Skipped("a symbolic link (-L follows links)").into());
            }
            kind = match sys::exact_path(name).metadata() {
                Ok(target) => target.file_type(),
                Err(error) if sys::leads_nowhere(&error) => {
                    return Err(Skipped("a symbolic link that leads nowhere").into());
                }
                Err(error) => return Err(error),
            };
            self.stay_on_file_system(name)?;
        }
        if kind.is_dir() {
            self.enter(name)?;
        } else if !kind.is_file() {
            return Err(Skipped("not a regular file").into());
        }
        Ok(kind.is_file())
    }

    fn stay_on_file_system(&mut self, name: &[u8]) -> io::Result<()> {
        if self.rules.one_file_system {
            let device = sys::status_of(&sys::exact_path(name))?.id.device;
            if device != *self.root_device.get_or_insert(device) {
                return Err(Skipped("on another file system").into());
            }
        }
        Ok(())
    }

    fn enter(&mut self, name: &[u8]) -> io::Result<()> {
        let path = sys::exact_path(name);
        let real_path = if self.rules.follow_links { Some(path.canonicalize()?) } else { None };
        if real_path.is_some() && self.levels.iter().any(|level| level.real_path == real_path) {
            return Err(Skipped("a loop back to a directory above it").into());
        }
        self.stay_on_file_system(name)?;
        let mut entries = Vec::new();
        let mut first_error = None;
        for entry in fs::read_dir(&path)? {
            match entry.and_then(Child::of) {
                Ok(child) => entries.push(child),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        entries.sort_unstable_by(|first, second| second.name.cmp(&first.name));
        let prefix = [name, if name.ends_with(b"/") { b"" } else { b"/" }].concat();
        self.levels.push(Level { prefix, real_path, entries });
        first_error.map_or(Ok(()), Err)
    }
}

impl Iterator for Walk {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        if let Some(root) = self.root.take()
            && let Err(error) = self.enter(&root)
        {
            return Some((root, Err(error)));
        }
        loop {
            let level = self.levels.last_mut()?;
            let Some(child) = level.entries.pop() else {
                self.levels.pop();
                continue;
            };
            let name = [&level.prefix[..], &child.name].concat();
            if self.rules.excluded.matches(&name) {
                continue;
            }
            match self.visit(&name, child.kind) {
                Ok(true) => return Some((name, Ok(Origin::Walk))),
                Ok(false) => {}
                Err(error) => return Some((name, Err(error))),
            }
        }
    }
}
