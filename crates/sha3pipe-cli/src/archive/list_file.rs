//! Replaces a list, so that a kill at any moment leaves the old one or the new one.

use super::companions::Companions;
use super::draft::Draft;
use super::history::History;
use super::journal::Journal;
use crate::ui::{about, shown_path};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

/// The right to write a list and its companions.
pub(crate) struct ListFile {
    pub(crate) files: Companions,
    pub(crate) journal: Journal,
}

impl ListFile {
    /// Fails if another run has the list.
    pub(crate) fn lock(path: &Path) -> Result<Self> {
        let leads_nowhere = path.is_symlink() && !path.exists();
        ensure!(!leads_nowhere, "{}: is a link that leads nowhere", shown_path(path));
        let files = Companions::of(path);
        let journal = Journal::lock(&files)?;
        Ok(Self { files, journal })
    }

    pub(crate) fn draft_list(&self) -> Result<Draft> {
        Draft::new(&self.files, &self.files.next_list)
    }

    pub(crate) fn draft_index(&self) -> Result<Draft> {
        // Renaming onto a directory would fail, and by then the list would have been replaced.
        let index = &self.files.index;
        ensure!(!index.is_dir(), "{}: is a directory; move it away", shown_path(index));
        Draft::new(&self.files, &self.files.next_index)
    }

    pub(crate) fn history(&self) -> History<'_> {
        History::new(&self.files)
    }

    /// Renames the drafts to the list and the index, once the history and both are on the disk.
    pub(crate) fn commit(
        &self,
        history: History<'_>,
        list: Option<Draft>,
        index: Option<Draft>,
    ) -> Result<()> {
        history.sync()?;
        let list = list.map(|draft| (draft, &self.files.list));
        let index = index.map(|draft| (draft, &self.files.index));
        let mut drafts: Vec<_> = list.into_iter().chain(index).collect();
        if drafts.is_empty() {
            return Ok(());
        }
        for (draft, _) in &mut drafts {
            draft.sync()?;
        }
        for (draft, place) in drafts {
            fs::rename(&draft.path, place).map_err(about(place))?;
        }
        self.files.sync_folder()
    }
}

impl Drop for ListFile {
    /// The journal goes after this, and the lock with it.
    fn drop(&mut self) {
        _ = fs::remove_file(&self.files.next_list);
        _ = fs::remove_file(&self.files.next_index);
    }
}
