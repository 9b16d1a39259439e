//! Starts a program on some files, and measures its time and its memory.

use crate::tree::Tree;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// A program's work on a tree. A long list of names takes several commands.
#[derive(Clone)]
pub(crate) struct Run<'a> {
    pub(crate) name: &'a str,
    pub(crate) tree: &'a Tree,
    commands: Vec<Vec<OsString>>,
    exit_status: i32,
}

impl<'a> Run<'a> {
    pub(crate) fn new(name: &'a str, tree: &'a Tree, program: &Path, options: &str) -> Self {
        let words = std::iter::once(program.into()).chain(options.split(' ').map(OsString::from));
        Self { name, tree, commands: vec![words.collect()], exit_status: 0 }
    }

    /// Passes the files' names as arguments, so the program does not pay for the walk.
    pub(crate) fn with_names(mut self) -> Self {
        let start = self.commands.remove(0);
        let command = |names: &[PathBuf]| {
            start.iter().cloned().chain(names.iter().map(OsString::from)).collect()
        };
        self.commands = self.tree.files.chunks(10_000).map(command).collect();
        self
    }

    pub(crate) fn with_argument(mut self, word: impl Into<OsString>) -> Self {
        self.commands[0].push(word.into());
        self
    }

    pub(crate) fn on_one_core(mut self) -> Self {
        for command in &mut self.commands {
            command.splice(0..0, ["taskset", "-c", "0"].map(OsString::from));
        }
        self
    }

    /// The command is expected to exit with status 1.
    pub(crate) fn finding_differences(self) -> Self {
        Self { exit_status: 1, ..self }
    }

    /// The same work, by another build of the program.
    pub(crate) fn with_baseline(&self, program: &Path, baseline: &Path) -> Self {
        let mut run = Self { name: "the baseline", ..self.clone() };
        for word in run.commands.iter_mut().flatten().filter(|word| *word == program) {
            *word = baseline.into();
        }
        run
    }

    /// The most resident memory, as GNU time reports it.
    pub(crate) fn peak_megabytes(&self, output: &Path) -> Result<f64> {
        let figure = output.with_extension("memory");
        let mut run = self.clone();
        let time = ["time", "--quiet", "--format=%M", "--output"].map(OsString::from);
        run.commands[0].splice(0..0, time.into_iter().chain([figure.clone().into()]));
        run.time(output)?;
        let kibibytes: f64 = fs::read_to_string(figure)?.trim().parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }

    /// Returns the seconds. The output goes to a file: a reader of a pipe would need a core.
    pub(crate) fn time(&self, output: &Path) -> Result<f64> {
        let file = fs::File::create(output)?;
        let start = Instant::now();
        for words in &self.commands {
            let status = Command::new(&words[0])
                .args(&words[1..])
                .current_dir(&self.tree.root)
                .stdout(file.try_clone()?)
                .stderr(file.try_clone()?)
                .status()
                .with_context(|| format!("cannot start {}", self.name))?;
            let is_expected = status.code() == Some(self.exit_status);
            ensure!(is_expected, "{} failed; see {}", self.name, output.display());
        }
        Ok(start.elapsed().as_secs_f64())
    }

    pub(crate) fn digests(&self, output: &Path) -> Result<Vec<String>> {
        self.time(output)?;
        let text = fs::read_to_string(output)?;
        let mut digests: Vec<_> =
            text.lines().filter_map(|line| line.get(..64)).map(str::to_owned).collect();
        digests.sort();
        Ok(digests)
    }
}
