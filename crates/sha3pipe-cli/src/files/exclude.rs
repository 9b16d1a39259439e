//! The patterns of `--exclude`.

use super::sys;
use anyhow::{Result, ensure};
use globset::{GlobBuilder, GlobSet};

pub(crate) struct Excluded(GlobSet);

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
        Ok(Self(GlobSet::new(globs)?))
    }

    pub(crate) fn matches(&self, name: &[u8]) -> bool {
        // `.*` is not meant for `.` or `..`.
        !self.0.is_empty()
            && self.0.is_match(sys::path(name))
            && sys::path(name).file_name().is_some()
    }

    /// For a name that no walk has led to.
    pub(crate) fn matches_a_parent(&self, name: &[u8]) -> bool {
        memchr::memchr_iter(b'/', name).any(|end| self.matches(&name[..end]))
    }
}
