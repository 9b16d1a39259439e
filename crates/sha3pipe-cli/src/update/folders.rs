//! Finds the files whose folder was renamed, which their own times do not show.

use crate::files::sys::{self, Time};
use std::collections::HashMap;

/// Each folder on the way to a file, with its final slash.
pub(super) fn folders_above(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    memchr::memchr_iter(b'/', name).map(|end| &name[..=end])
}

#[derive(Default)]
pub(super) struct RenamedFolders {
    /// Whether each folder that was looked at, or one above it, was renamed.
    known: HashMap<Vec<u8>, bool>,
}

impl RenamedFolders {
    /// Whether a folder above the file may have taken its name after `since`. That moves the
    /// folder's change time alone, while a file that comes or goes moves both of its times.
    pub(super) fn contain(&mut self, name: &[u8], since: Time) -> bool {
        let Some(end) = memchr::memrchr(b'/', name) else { return false };
        if let Some(&is_renamed) = self.known.get(&name[..=end]) {
            return is_renamed;
        }
        folders_above(name).fold(false, |is_inside, folder| {
            *self.known.entry(folder.to_vec()).or_insert_with(|| {
                is_inside
                    || sys::status_of(&sys::exact_path(folder)).is_ok_and(|status| {
                        status.modified <= since && status.changed.at_latest() > since
                    })
            })
        })
    }
}
