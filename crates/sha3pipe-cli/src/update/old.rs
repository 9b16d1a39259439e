//! The list that is being updated. It is kept as text, so that lines that stay keep their bytes.

use crate::files::sys::{self, Status, Time};
use crate::hash::journal::xxh3;
use crate::list::{Entry, Finding, Reader, Rules, decode, entry_in};
use crate::options::Settings;
use crate::ui::{about, command, shown_path};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::time::SystemTime;

#[derive(Default)]
pub(super) struct OldList {
    pub(super) text: Vec<u8>,
    /// The place of each entry's line, and the time that it records.
    pub(super) lines: Vec<(Range<usize>, Option<Time>)>,
    /// The first entry of each name, by the name's fingerprint.
    by_name: HashMap<u64, usize>,
    rules: Rules,
    /// `None` if there is no list yet.
    pub(super) status: Option<Status>,
}

impl OldList {
    pub(super) fn read(settings: &Settings, path: &Path) -> Result<Self> {
        let (label, rules) = (shown_path(path), settings.rules());
        let mut old = Self { rules, ..Self::default() };
        let Some(status) = sys::status_of(path).ok().filter(|it| it.size > 0) else {
            return Ok(old);
        };
        let (open, mut has_signature) = (|| File::open(path).map_err(about(path)), false);
        // The text is taken in only when it is known to be a list.
        let mut reader = Reader::new(open()?, rules, settings.args.zero);
        while let Some((line, finding)) = reader.next() {
            match finding {
                Finding::Entry(entry) => {
                    old.by_name
                        .entry(xxh3(&entry.ambiguities.normal(&entry.name)))
                        .or_insert(old.lines.len());
                    old.lines.push((reader.span(), entry.modified.map(Time)));
                }
                Finding::Damaged(cause) => {
                    bail!("{label}:{line}: {cause}; the list is left as it was")
                }
                Finding::Signed => has_signature = true,
                Finding::Nameless(_) => bail!("{label}:{line}: has no file name"),
                Finding::Skipped => {}
            }
        }
        ensure!(
            !old.lines.is_empty(),
            "{label}: left as it was, because it is not a checksum list"
        );
        let way_out = command("--force", &["--update", "--prune"]);
        ensure!(
            !has_signature,
            "{label}: is signed, and cannot be updated; {way_out} makes a new list"
        );
        old.text.reserve(status.size as usize);
        decode(open()?).read_to_end(&mut old.text).map_err(about(path))?;
        old.status = Some(status);
        old.require_unchanged(path).map(|()| old)
    }

    pub(super) fn require_unchanged(&self, path: &Path) -> Result<()> {
        let info = |it: Status| (it.id, it.size, it.modified, it.changed);
        let now = sys::status_of(path).ok().filter(|it| it.size > 0);
        ensure!(
            now.map(info) == self.status.map(info),
            "{}: changed during the run",
            shown_path(path)
        );
        Ok(())
    }

    pub(super) fn find(&self, name: &[u8]) -> Option<usize> {
        self.by_name.get(&xxh3(&crate::list::Ambiguities::default().normal(name))).copied()
    }

    pub(super) fn entry(&self, index: usize) -> Result<Entry> {
        let line = self.text.get(self.lines[index].0.clone());
        line.and_then(|line| entry_in(line, self.rules)).context("the list changed during the run")
    }

    /// When an entry's file was listed.
    pub(super) fn listed(&self, index: usize) -> Option<Time> {
        self.lines[index].1.or(self.status.map(|status| status.modified))
    }

    /// Whether the list's time says nothing of when its files were read. `-o` sets it back to the
    /// start of the run; copying, editing or redirecting into the list does not.
    pub(super) fn has_foreign_time(&self) -> bool {
        self.status.is_some_and(|it| {
            (cfg!(unix) && it.modified == it.changed) || it.modified > Time::of(SystemTime::now())
        })
    }

    /// Whether the file may have other content than its entry. A new name shows in the change time.
    pub(super) fn may_differ(&self, index: usize, file: &Status, has_foreign_time: bool) -> bool {
        let is_newer = |list: Status| file.changed.at_latest() > list.modified;
        self.status.is_none_or(is_newer)
            || match self.lines[index].1 {
                Some(recorded) => recorded != file.modified,
                None => {
                    has_foreign_time
                        || self.listed(index).is_some_and(|it| file.modified.at_latest() > it)
                }
            }
    }
}
