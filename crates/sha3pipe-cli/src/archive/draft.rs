//! A file that is to take another's place once it is whole.

use super::companions::Companions;
use crate::files::sys;
use crate::ui::{Output, about};
use anyhow::Result;
use std::io::Write;
use std::path::{Path, PathBuf};

pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    pub(crate) output: Output,
}

impl Draft {
    pub(super) fn new(files: &Companions, path: &Path) -> Result<Self> {
        let file = files.open(path)?;
        files.give_access_of_list(&file);
        file.set_len(0).map_err(about(path))?;
        Ok(Self { path: path.into(), output: Output::new(file, sys::name(path)) })
    }

    pub(super) fn sync(&mut self) -> Result<()> {
        self.output.flush()?;
        self.output.file().sync_all().map_err(about(&self.path))
    }
}
