//! `--unlisted`: the files that no list names, and which missing entries have become them.

use crate::changes::{Verdict, Verdicts, pair_moves};
use crate::files::{Origin, Skipped, Walk, sys};
use crate::list::escape::shown;
use crate::options::Settings;
use crate::pipeline::{Function, Job, collect};
use crate::ui::cause;
use anyhow::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Gives one path for a file, however the way to its directory is spelt.
#[derive(Default)]
pub(crate) struct RealPaths {
    /// The last directory as spelt and as it really is; neighbours in a list share it.
    last_parent: Option<(PathBuf, PathBuf)>,
}

impl RealPaths {
    pub(crate) fn of(&mut self, name: &[u8]) -> PathBuf {
        let path = sys::path(name);
        let parent = path.parent().unwrap_or(&path);
        self.last_parent.take_if(|(spelt, _)| spelt != parent);
        let (_, real) = self.last_parent.get_or_insert_with(|| {
            let real = Path::new(".").join(parent).canonicalize();
            (parent.into(), real.unwrap_or_else(|_| parent.into()))
        });
        real.join(path.file_name().unwrap_or_default())
    }
}

/// An entry whose file is gone.
pub(super) struct Missing {
    pub(super) name: Vec<u8>,
    pub(super) function: Function,
    pub(super) digest: Vec<u8>,
    pub(super) cause: String,
}

#[derive(Default)]
pub(super) struct Unlisted {
    real_paths: RealPaths,
    listed: HashSet<PathBuf>,
    pub(super) missing: Vec<Missing>,
}

impl Unlisted {
    pub(super) fn add_listed(&mut self, name: &[u8]) {
        self.listed.insert(self.real_paths.of(name));
    }

    /// Reports the moves, and returns the entries that are still missing and the files that are new.
    pub(super) fn pair(
        mut self,
        settings: &'static Settings,
        verdicts: &mut Verdicts,
    ) -> Result<(Vec<Missing>, Vec<Vec<u8>>)> {
        settings.names().for_each(|list| self.add_listed(&list));
        let (roots, mut new) = (settings.args.unlisted.iter(), Vec::new());
        for (name, found) in roots.flat_map(|root| Walk::new(sys::name(root), &settings.walk)) {
            match found {
                Ok(_) if self.listed.insert(self.real_paths.of(&name)) => new.push(name),
                Ok(_) => {}
                Err(error) if Skipped::is(&error) => {
                    verdicts.note(&shown(&name), &cause(&error))?
                }
                Err(error) => verdicts.add_fault(&name, 0, &cause(&error))?,
            }
        }
        // New files are read only if some entry is missing, and once for each of their functions.
        let mut still_missing = Vec::new();
        while let Some(function) = self.missing.first().map(|entry| entry.function) {
            let gone: Vec<_> = self.missing.extract_if(.., |it| it.function == function).collect();
            let jobs =
                new.iter().map(|name| Job { name: name.clone(), function, origin: Origin::Walk });
            let digests = collect(&settings.plan, jobs.collect())?;
            let arrived = new
                .iter()
                .zip(&digests)
                .map(|(name, it)| (&name[..], it.as_deref().unwrap_or_default()));
            let left = gone.iter().map(|entry| (&entry.name[..], &entry.digest[..]));
            let pairs = pair_moves(&left.collect::<Vec<_>>(), &arrived.collect::<Vec<_>>());
            for (entry, pair) in gone.into_iter().zip(pairs) {
                match pair {
                    Some(to) => {
                        verdicts.add(Verdict::Moved, &entry.name, &std::mem::take(&mut new[to]))?
                    }
                    None => still_missing.push(entry),
                }
            }
            new.retain(|name| !name.is_empty());
        }
        Ok((still_missing, new))
    }
}
