//! The patterns of `--exclude`.

use super::sys;
use anyhow::{Result, ensure};
use globset::{GlobBuilder, GlobSet};

pub(crate) struct Excluded {
    globs: GlobSet,
}

impl Excluded {
    pub(crate) fn new(patterns: &[String]) -> Result<Self> {
        let mut globs = Vec::new();
        for pattern in patterns {
            let pattern = pattern.replace(std::path::MAIN_SEPARATOR, "/");
            // Braces are ordinary characters, as they are to `find` and `rsync`.
            let pattern = pattern.trim_end_matches('/').replace('{', "[{]").replace('}', "[}]");
            ensure!(!pattern.is_empty(), "the pattern is empty, and would leave out everything");
            // `./x` is the x in the working directory, which a name may spell either way.
            let spellings = match pattern.strip_prefix("./") {
                Some(rest) => vec![rest.into(), pattern],
                None if pattern.starts_with('/') => vec![pattern],
                None => vec![format!("**/{pattern}")],
            };
            for spelling in spellings {
                let mut glob = GlobBuilder::new(&spelling);
                globs.push(glob.literal_separator(true).backslash_escape(false).build()?);
            }
        }
        Ok(Self { globs: GlobSet::new(globs)? })
    }

    pub(crate) fn matches(&self, name: &[u8]) -> bool {
        if self.globs.is_empty() {
            return false;
        }
        let path = sys::path(name);
        // `.` and `..` have no file name, and the pattern `.*` is not meant for them.
        self.globs.is_match(&path) && path.file_name().is_some()
    }

    /// Whether a folder above the file is excluded. A walk never enters one, but a list of names
    /// can lead into it.
    pub(crate) fn matches_a_parent(&self, name: &[u8]) -> bool {
        memchr::memchr_iter(b'/', name).any(|end| self.matches(&name[..end]))
    }
}
