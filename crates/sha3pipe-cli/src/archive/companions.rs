//! The files that lie beside a list, and belong to it.

use crate::files::{real_path, sys};
use crate::ui::{about, shown_path};
use anyhow::{Result, ensure};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(crate) struct Companions {
    pub(crate) list: PathBuf,
    pub(crate) index: PathBuf,
    pub(crate) history: PathBuf,
    /// The lines of an unfinished run.
    pub(super) partial: PathBuf,
    /// That run's lock, its options, and a record for each line that a later run may keep.
    pub(super) journal: PathBuf,
    /// The next list, after an update or a resumed run. Any other run renames the partial list.
    pub(super) next_list: PathBuf,
    pub(super) next_index: PathBuf,
    /// The list's name without its folder, with which all the others start.
    base_name: Vec<u8>,
}

impl Companions {
    /// If the list is a link, they lie beside its target.
    pub(crate) fn of(list: &Path) -> Self {
        let list = if list.is_symlink() { real_path(list) } else { list.into() };
        let beside = |ending: &str| {
            let mut name = list.clone().into_os_string();
            name.push(ending);
            PathBuf::from(name)
        };
        Self {
            index: beside(".index"),
            history: beside(".history"),
            partial: beside(".partial"),
            journal: beside(".partial.algorithm"),
            next_list: beside(".partial.sorted"),
            next_index: beside(".partial.index"),
            base_name: sys::name(list.file_name().unwrap_or_default()),
            list,
        }
    }

    /// All of them, and the list itself.
    pub(crate) fn all(&self) -> [&Path; 7] {
        let Self { list, index, history, partial, journal, next_list, next_index, .. } = self;
        [list, index, history, partial, journal, next_list, next_index].map(PathBuf::as_path)
    }

    /// Whether this is a name of the list or a companion. It compares paths and not inode numbers,
    /// because these files come and go during a run, and some file systems renumber them.
    pub(crate) fn include(&self, name: &[u8]) -> bool {
        let base_start = memchr::memrchr(b'/', name).map_or(0, |slash| slash + 1);
        let start_of_base = name[base_start..].get(..self.base_name.len());
        if !start_of_base.is_some_and(|start| start.eq_ignore_ascii_case(&self.base_name)) {
            return false;
        }
        let path = real_path(&sys::path(name));
        self.all().into_iter().any(|own| real_path(own) == path)
    }

    /// Opens or makes one of them. A new one has the list's permissions before its first byte.
    pub(super) fn open(&self, path: &Path) -> Result<File> {
        Self::require_regular(path)?;
        let file = sys::open_to_write(path, &self.list).map_err(about(path))?;
        if file.metadata().map_err(about(path))?.len() == 0 {
            self.give_access_of_list(&file);
        }
        Ok(file)
    }

    /// We make only regular files. Writing to a link would overwrite whatever it points to.
    pub(super) fn require_regular(path: &Path) -> Result<()> {
        let is_other = path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file());
        ensure!(!is_other, "{}: is not a regular file; move it away", shown_path(path));
        Ok(())
    }

    /// Makes their names last through a power cut.
    pub(super) fn sync_folder(&self) -> Result<()> {
        let folder = Path::new(".").join(self.list.parent().unwrap_or("".as_ref()));
        sys::sync_folder(&folder).map_err(about(&folder))
    }

    pub(super) fn give_access_of_list(&self, file: &File) {
        sys::copy_access(file, &self.list);
    }
}
