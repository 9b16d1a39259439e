//! Remembers which files the lists name, for `--unlisted`.

use crate::files::sys;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A set of files that does not care how the way to their directory is spelt.
#[derive(Default)]
pub(crate) struct Listed {
    paths: HashSet<PathBuf>,
    /// The last directory as spelt and as it really is; neighbours in a list share it.
    last_parent: Option<(PathBuf, PathBuf)>,
}

impl Listed {
    pub(crate) fn insert(&mut self, name: &[u8]) {
        let path = self.real_path(name);
        self.paths.insert(path);
    }

    pub(crate) fn contains(&mut self, name: &[u8]) -> bool {
        let path = self.real_path(name);
        self.paths.contains(&path)
    }

    fn real_path(&mut self, name: &[u8]) -> PathBuf {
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
