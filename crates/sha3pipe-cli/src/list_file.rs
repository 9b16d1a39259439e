//! The files of `-o`.
//!
//! `FILE.partial` only ever grows by whole lines and one torn one, so a kill at
//! any moment loses nothing that it holds. If the tree has changed between runs,
//! its lines are out of order; the final list is then copied together from them.

use crate::args::Args;
use crate::list::{Line, MAX_LINE, parse_line};
use crate::message::{about, say, shown_path, usage};
use crate::output::Output;
use crate::resume::{Finished, WAY_OUT, describe_algorithm, read_finished};
use crate::settings::Settings;
use crate::sys::{self, FileId};
use anyhow::{Result, bail};
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub(crate) struct ListFile {
    path: PathBuf,
    partial: PathBuf,
    /// Says which algorithm the partial list holds, as an untagged line does not.
    algorithm_note: PathBuf,
    reordered: PathBuf,
    /// The length of what earlier runs wrote.
    old_len: u64,
    /// The stretches of the partial list that make up the final one.
    stretches: Vec<Range<u64>>,
}

impl ListFile {
    /// A standard stream, device or FIFO is written directly, and has no `ListFile`.
    pub(crate) fn open(
        settings: &Settings,
        path: &Path,
    ) -> Result<(Output, Option<Self>, Finished)> {
        // `/dev/stdout` may lead to a log that the shell appends to, which we must not replace.
        let streams = [sys::unbuffered(io::stdout()), sys::unbuffered(io::stderr())];
        let target = path.is_symlink().then(|| sys::identify(path).ok()).flatten();
        let is_target =
            |file: &File| sys::status(file).is_ok_and(|status| Some(status.id) == target);
        if let Some(stream) = streams.into_iter().flatten().find(is_target) {
            return Ok((Output::new(stream, sys::name(path)), None, Finished::default()));
        }
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            let file = File::options().write(true).open(path).map_err(about(path))?;
            return Ok((Output::new(file, sys::name(path)), None, Finished::default()));
        }
        let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
        let path = target.unwrap_or_else(|| path.into());
        let beside = |suffix: &str| {
            let mut name = path.clone().into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        };
        let mut this = Self {
            partial: beside(".partial"),
            algorithm_note: beside(".partial.algorithm"),
            reordered: beside(".partial.sorted"),
            path,
            old_len: 0,
            stretches: Vec::new(),
        };
        this.spare_inputs(settings)?;
        let (file, finished) = this.open_partial(settings)?;
        Ok((Output::new(file, sys::name(&this.partial)), Some(this), finished))
    }

    /// An old list may be among the paths, as `-o SUMS *` puts it there. No other input may be replaced.
    fn spare_inputs(&self, settings: &Settings) -> Result<()> {
        let Ok(id) = sys::identify(&self.path) else { return Ok(()) };
        let is_it = |input: &Path| sys::identify(input).ok() == Some(id);
        let Args { key_file, files_from, paths, .. } = &settings.args;
        if key_file.iter().chain(files_from).any(|input| is_it(input))
            || (holds_no_list(settings, &self.path)
                && paths.iter().any(|path| is_it(path.as_ref())))
        {
            let path = shown_path(&self.path);
            return Err(usage(format!("{path}: is an input, and -o would replace it")));
        }
        Ok(())
    }

    fn open_partial(&mut self, settings: &Settings) -> Result<(File, Finished)> {
        let (partial, label) = (self.partial.clone(), shown_path(&self.partial));
        // We make only regular files, and would write through a link into something else.
        for path in [&partial, &self.algorithm_note] {
            if path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file()) {
                bail!("{}: is not a regular file; move it away", shown_path(path));
            }
        }
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        let mut file = options.open(&partial).map_err(about(&partial))?;
        // Some network file systems have no locks, which is no reason to refuse.
        let is_locked = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let status = sys::status(&file).map_err(about(&partial))?;
        // The run that held the lock a moment ago may have renamed the file that we opened.
        if is_locked || sys::identify(&partial).ok() != Some(status.id) {
            bail!("{label}: another run is writing it");
        }
        let (note, mut finished) = (describe_algorithm(settings)?, Finished::default());
        if settings.args.resume && status.size > 0 {
            let old_note = fs::read_to_string(&self.algorithm_note).unwrap_or_default();
            if old_note.ends_with('\n') && old_note != note {
                bail!(
                    "{label}: was begun with another algorithm, length, key or parameter; {WAY_OUT}"
                );
            }
            (finished, self.old_len) = read_finished(settings, &file, &partial)?;
        }
        if status.size > 0 && self.old_len == 0 && !self.algorithm_note.exists() {
            bail!("{label}: is not from an interrupted run; move it away");
        }
        if status.size > 0 && !settings.args.resume {
            say(format!("{label}: starting again, because --resume was not given"));
        }
        if status.size > self.old_len {
            file.set_len(self.old_len).map_err(about(&partial))?;
        }
        file.seek(SeekFrom::Start(self.old_len)).map_err(about(&partial))?;
        fs::write(&self.algorithm_note, note).map_err(about(&self.algorithm_note))?;
        _ = fs::remove_file(&self.reordered);
        Ok((file, finished))
    }

    /// The files besides the partial list that must not appear in it.
    pub(crate) fn own_files(&self) -> Vec<FileId> {
        [&self.path, &self.algorithm_note]
            .iter()
            .filter_map(|path| sys::identify(path).ok())
            .collect()
    }

    /// Takes note of a line that this run wrote, by its place in this run's output.
    pub(crate) fn add_new(&mut self, place: Range<u64>) {
        self.add(self.old_len + place.start..self.old_len + place.end);
    }

    /// Makes a line of the partial list the next of the final one.
    pub(crate) fn add(&mut self, place: Range<u64>) {
        match self.stretches.last_mut() {
            Some(last) if last.end == place.start => last.end = place.end,
            _ => self.stretches.push(place),
        }
    }

    pub(crate) fn finish(self, output: Output, all_well: bool) -> Result<()> {
        // An unmounted archive must not cost the user its list, finished or not.
        let old = self.path.metadata().ok();
        let has_lines = self.old_len > 0 || old.as_ref().is_some_and(|old| old.len() > 0);
        if !all_well || (self.stretches.is_empty() && has_lines) {
            let (path, partial) = (shown_path(&self.path), shown_path(&self.partial));
            let reason = if all_well { "no file was hashed" } else { "some inputs failed" };
            let fate = if old.is_some() { "left as it was" } else { "not written" };
            bail!("{path}: {fate}, because {reason}; --resume completes {partial}");
        }
        let whole = 0..self.old_len + output.position();
        let in_order = whole.is_empty() || self.stretches == [whole];
        let complete = if in_order { &self.partial } else { &self.reordered };
        let reordered = (!in_order).then(|| self.reorder(output.file()));
        let reordered = reordered.transpose().map_err(about(complete))?;
        let file = reordered.as_ref().unwrap_or(output.file());
        if let Some(old) = old {
            // Not every file system has permissions.
            _ = file.set_permissions(old.permissions());
        }
        file.sync_all().map_err(about(complete))?;
        fs::rename(complete, &self.path).map_err(about(&self.path))?;
        if !in_order {
            fs::remove_file(&self.partial).map_err(about(&self.partial))?;
        }
        fs::remove_file(&self.algorithm_note).map_err(about(&self.algorithm_note))
    }

    fn reorder(&self, mut partial: &File) -> io::Result<File> {
        let mut reordered = File::create(&self.reordered)?;
        for stretch in &self.stretches {
            partial.seek(SeekFrom::Start(stretch.start))?;
            io::copy(&mut partial.take(stretch.end - stretch.start), &mut reordered)?;
        }
        Ok(reordered)
    }
}

/// Judged by the first line that is not blank or a comment. An empty file has nothing to lose.
fn holds_no_list(settings: &Settings, path: &Path) -> bool {
    let mut start = Vec::new();
    _ = File::open(path).and_then(|file| file.take(MAX_LINE as u64).read_to_end(&mut start));
    let lines = start.split(|&byte| byte == b'\n' || byte == 0);
    let mut lines = lines.map(|line| parse_line(line, settings.rules()));
    let first = lines.find(|line| !matches!(line, Line::Empty));
    !start.is_empty() && !matches!(first, Some(Line::Entry(_) | Line::Damaged(_)))
}
