//! The files that the programs hash.

use anyhow::{Context, Result};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) struct Tree {
    pub(crate) root: PathBuf,
    /// Relative to the root.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) bytes: u64,
}

impl Tree {
    pub(crate) fn read(root: &Path) -> Result<Self> {
        let mut files = Vec::new();
        let mut bytes = 0;
        let mut folders = vec![root.to_owned()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(&folder).with_context(|| format!("{}", folder.display()))? {
                let entry = entry?;
                if entry.file_type()?.is_dir() {
                    folders.push(entry.path());
                } else if entry.file_type()?.is_file() {
                    files.push(entry.path().strip_prefix(root)?.to_owned());
                    bytes += entry.metadata()?.len();
                }
            }
        }
        files.sort();
        Ok(Self { root: root.to_owned(), files, bytes })
    }

    /// Makes files of these lengths, a thousand a folder, unless they are there already.
    pub(crate) fn with(root: PathBuf, lens: &[usize]) -> Result<Self> {
        let data = sha3pipe_benches::data();
        for (index, &len) in lens.iter().enumerate() {
            let path = root.join(format!("{:03}/{:03}", index / 1000, index % 1000));
            if fs::metadata(&path).is_ok_and(|file| file.len() == len as u64) {
                continue;
            }
            fs::create_dir_all(path.parent().context("no parent")?)?;
            let mut file = fs::File::create(path)?;
            for start in (0..len).step_by(8 << 20) {
                file.write_all(&data[index..][..(len - start).min(8 << 20)])?;
            }
        }
        // Writing back must not run beside the measurements.
        Command::new("sync").status()?;
        Self::read(&root)
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn evict_from_page_cache(&self) -> Result<()> {
        for name in &self.files {
            let file = fs::File::open(self.root.join(name))?;
            rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed)?;
        }
        Ok(())
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn evict_from_page_cache(&self) -> Result<()> {
        anyhow::bail!("the cold-cache case needs Linux")
    }
}
