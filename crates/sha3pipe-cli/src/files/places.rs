//! Tells which file a name stands for, however the path to its folder is spelt.

use super::names::Names;
use super::sys;
use hashbrown::HashTable;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// The absolute path without links. What does not exist of it stays as it is spelt.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    for above in path.ancestors() {
        if let Ok(real) = Path::new(".").join(above).canonicalize()
            && let Ok(rest) = path.strip_prefix(above)
        {
            // Joining an empty path would add a slash.
            return real.components().chain(rest.components()).collect();
        }
    }
    path.into()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A set of files. Two hard links, or a symbolic link and its target, count as two.
#[derive(Default)]
pub(crate) struct FileSet {
    /// A number for each real folder.
    folders: HashMap<PathBuf, usize>,
    /// The last folder as it was spelt, and its number. Neighbours in a list share it.
    last_folder: Option<(PathBuf, usize)>,
    /// For each file, its folder's number and its base name.
    places: Names,
    table: HashTable<usize>,
    hasher: RandomState,
}

impl FileSet {
    /// Returns whether the file was not in the set before.
    pub(crate) fn insert(&mut self, name: &[u8]) -> bool {
        let place = self.place(name);
        let Self { places, table, hasher, .. } = self;
        let hash = hasher.hash_one(&place[..]);
        if table.find(hash, |&index| places[index] == place).is_some() {
            return false;
        }
        let index = places.push(&place);
        table.insert_unique(hash, index, |&index| hasher.hash_one(&places[index]));
        true
    }

    fn place(&mut self, name: &[u8]) -> Vec<u8> {
        let path = sys::path(name);
        let folder = folder_of(&path);
        let number = match &self.last_folder {
            Some((spelt, number)) if spelt.as_os_str() == folder.as_os_str() => *number,
            _ => {
                let unused = self.folders.len();
                let number = *self.folders.entry(real_path(folder)).or_insert(unused);
                self.last_folder = Some((folder.into(), number));
                number
            }
        };
        let base = path.file_name().unwrap_or_default();
        [&number.to_le_bytes(), base.as_encoded_bytes()].concat()
    }
}

/// How a path that the user gave takes in a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// The path is a folder above the file.
    Folder,
    /// The path names the file itself.
    File,
}

/// Some paths, and all that lies under them.
#[derive(Default)]
pub(crate) struct Subtrees {
    working_folder: PathBuf,
    /// Each path, both as it is spelt and without links, with the caller's numbers for it.
    roots: HashMap<PathBuf, Vec<usize>>,
    /// The last folder as it was spelt, and as it really is.
    last_folder: Option<(PathBuf, PathBuf)>,
}

impl Subtrees {
    pub(crate) fn add(&mut self, number: usize, path: &Path) {
        if self.roots.is_empty() {
            self.working_folder = real_path(Path::new(""));
        }
        for root in [self.working_folder.join(path), real_path(path)] {
            self.roots.entry(root).or_default().push(number);
        }
    }

    /// Whether the file is at or under one of the paths. `on_match` gets each such path's number.
    pub(crate) fn reach(&mut self, name: &[u8], mut on_match: impl FnMut(usize)) -> Option<Reach> {
        if self.roots.is_empty() {
            return None;
        }
        let path = sys::path(name);
        let folder = folder_of(&path);
        if self.last_folder.as_ref().is_some_and(|(spelt, _)| spelt != folder) {
            self.last_folder = None;
        }
        let (_, real_folder) =
            self.last_folder.get_or_insert_with(|| (folder.into(), real_path(folder)));
        let real = real_folder.join(path.file_name().unwrap_or_default());

        let mut reach = None;
        for place in [self.working_folder.join(&path), real] {
            for (height, above) in place.ancestors().enumerate() {
                for &number in self.roots.get(above).into_iter().flatten() {
                    on_match(number);
                    let found = if height == 0 { Reach::File } else { Reach::Folder };
                    reach = reach.max(Some(found));
                }
            }
        }
        reach
    }
}
