//! The files of `-o`.
//!
//! `FILE.partial` only ever grows, so a kill at any moment loses nothing that it holds. A run that
//! goes on from one puts the final list together in `FILE.partial.sorted`.

use super::journal::{Finished, Journal, end_torn_line, fingerprint, header, open_or_create};
use crate::files::sys::{self, Kind, Status, Time};
use crate::list::{Format, MAX_LINE};
use crate::options::Settings;
use crate::pipeline::{Function, Hashed, Job};
use crate::ui::{Output, about, command, counted, say, shown_path};
use anyhow::{Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// File times come from a clock that may lag by this much.
const CLOCK_TICK: Duration = Duration::from_millis(11);

pub(crate) struct ListFile {
    path: PathBuf,
    partial: PathBuf,
    sorted: PathBuf,
    journal: Journal,
    format: Format,
    /// Every change to a file before this is seen by the run, and a later one gives a later time.
    start: SystemTime,
    /// The partial list, if it is not the final one too.
    apart: Option<Output>,
    /// How many lines of an earlier run are kept, if there was one.
    kept: Option<u64>,
}

impl ListFile {
    /// Also returns what `--resume` may keep. Refuses to throw an earlier run's work away.
    pub(crate) fn open(
        settings: &Settings,
        path: &Path,
        function: Function,
        format: Format,
    ) -> Result<(Self, Finished)> {
        let (args, start) = (&settings.args, SystemTime::now());
        ensure!(
            !path.is_symlink() || path.exists(),
            "{}: is a link that leads nowhere",
            shown_path(path)
        );
        let path =
            if path.is_symlink() { path.canonicalize().map_err(about(path))? } else { path.into() };
        let beside = [".partial", ".partial.algorithm", ".partial.sorted"];
        let beside =
            beside.map(|end| sys::path(&[&sys::name(&path), end.as_bytes()].concat()).into_owned());
        // We make only regular files, and would write through a link into something else.
        if let Some(other) =
            beside.iter().find(|it| it.symlink_metadata().is_ok_and(|it| !it.is_file()))
        {
            bail!("{}: is not a regular file; move it away", shown_path(other));
        }
        let [partial, journal, sorted] = beside;
        let (journal, header) =
            (Journal::lock(journal)?, header(&settings.plan, function, format)?);
        let mut this =
            Self { path, partial, sorted, journal, format, start, apart: None, kept: None };
        let (label, again) =
            (shown_path(&this.partial), command("--force", &["--resume", "--force"]));
        let resumes = this.has_work() && args.resume;
        if this.has_work() {
            ensure!(
                !this.journal.header.is_empty(),
                "{label}: is not from an interrupted run; move it away"
            );
            let go_on = command("--resume", &[]);
            ensure!(
                args.resume || args.force,
                "{label}: holds the work of an unfinished run; {go_on} goes on, and {again} starts again"
            );
            ensure!(
                !resumes || this.journal.agrees_with(&header),
                "{label}: was begun with another algorithm, length, key, parameter or form; repeat those options, or leave out --resume and start again with {again}"
            );
        }
        let (partial, mut finished) = (open_or_create(&this.partial)?, Finished::new());
        if resumes {
            finished =
                this.journal.finished(&partial, format.line_end()).map_err(about(&this.partial))?;
            end_torn_line(&partial, format.line_end()).map_err(about(&this.partial))?;
            this.kept = Some(0);
            this.apart = Some(Output::new(partial, sys::name(&this.partial)));
        }
        this.journal.begin(&header, resumes).map_err(about(&this.journal.path))?;
        std::thread::sleep(CLOCK_TICK.saturating_sub(start.elapsed().unwrap_or_default()));
        Ok((this, finished))
    }

    fn has_work(&self) -> bool {
        let is_empty = self.partial.metadata().map(|metadata| metadata.len() == 0);
        !is_empty.unwrap_or_else(|error| error.kind() == io::ErrorKind::NotFound)
    }

    /// Where the final list is written.
    pub(crate) fn final_path(&self) -> &Path {
        if self.apart.is_some() { &self.sorted } else { &self.partial }
    }

    /// Keeps the partial list apart from the final one, for a caller that puts that together itself.
    pub(crate) fn keep_apart(&mut self) -> Result<()> {
        if self.apart.is_none() {
            self.apart = Some(self.begin_final()?);
        }
        Ok(())
    }

    /// Whether the old list is known to have been written with this run's options.
    pub(crate) fn has_same_options(&self) -> bool {
        sys::has_label(&self.path, &self.journal.header)
    }

    pub(crate) fn begin_final(&self) -> Result<Output> {
        let path = self.final_path();
        Ok(Output::new(File::create(path).map_err(about(path))?, sys::name(path)))
    }

    /// The files that must not appear in the list.
    pub(crate) fn own_files(&self) -> Vec<Status> {
        [&self.path, &self.partial, &self.journal.path]
            .iter()
            .flat_map(|it| sys::status_of(it))
            .collect()
    }

    /// Writes a file's line to the partial list and to `output`, and vouches for it if it can.
    pub(crate) fn add(
        &mut self,
        job: &Job,
        mut hashed: Hashed,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if job.function.len >= MAX_LINE as u64 {
            return hashed.write(job, self.format, output);
        }
        let mut line = Vec::with_capacity(256);
        hashed.write(job, self.format, &mut line)?;
        self.apart.iter_mut().try_for_each(|partial| partial.write_all(&line))?;
        // Streams, and files with a false size as in `/proc`, change without a trace. So may a file
        // that has just changed, within one tick of the clock.
        let Hashed { size, status, .. } = hashed;
        let is_plain = status.kind == Kind::File && status.size == size && job.name != b"-";
        if is_plain && status.changed.at_latest() <= Time::of(self.start) {
            self.journal.record(fingerprint(&job.name, &status), &line)?;
        }
        output.write_all(&line)
    }

    /// A line that an earlier run has written.
    pub(crate) fn keep(&mut self, place: Range<u64>) -> io::Result<Vec<u8>> {
        let mut line = vec![0; (place.end - place.start) as usize];
        if let Some(Output { file, .. }) = &mut self.apart {
            file.seek(SeekFrom::Start(place.start))?;
            file.read_exact(&mut line)?;
            file.seek(SeekFrom::End(0))?;
        }
        self.kept = self.kept.map(|kept| kept + 1);
        Ok(line)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.journal.output.flush()?;
        self.apart.iter_mut().try_for_each(Output::flush)
    }

    /// An archive that is not mounted, or only in part, must not cost the user its list.
    pub(crate) fn require_complete(&self, all_well: bool, list: &File) -> Result<()> {
        if let Some(kept) = self.kept {
            say(format!("{}: kept {}", shown_path(&self.partial), counted(kept, "line", "lines")));
        }
        let (path, go_on) = (shown_path(&self.path), command("--resume", &["--resume"]));
        let outcome = if self.path.exists() { "left as it was" } else { "not written" };
        ensure!(
            all_well,
            "{path}: {outcome}, because some inputs failed; mend or --exclude them, and {go_on} goes on"
        );
        ensure!(list.metadata()?.len() > 0, "{path}: {outcome}, because no file was hashed");
        Ok(())
    }

    /// Puts the final list in its place.
    pub(crate) fn commit(self, list: &File) -> Result<()> {
        sys::set_label(list, &self.journal.header);
        // Not every file system has permissions, or lets times be set.
        _ = self.path.metadata().and_then(|old| list.set_permissions(old.permissions()));
        _ = list.set_modified(self.start);
        list.sync_all().map_err(about(self.final_path()))?;
        fs::rename(self.final_path(), &self.path).map_err(about(&self.path))?;
        let folder = Path::new(".").join(self.path.parent().unwrap_or("".as_ref()));
        sys::sync_folder(&folder).map_err(about(&folder))?;
        _ = fs::remove_file(&self.partial);
        Ok(())
    }
}

impl Drop for ListFile {
    /// Leaves behind only what a later run can use, and what is not ours.
    fn drop(&mut self) {
        let (is_ours, has_work) = (!self.journal.header.is_empty(), self.has_work());
        let needless = [
            (&self.sorted, is_ours),
            (&self.partial, !has_work),
            (&self.journal.path, !(is_ours && has_work)),
        ];
        needless.iter().filter(|(_, goes)| *goes).for_each(|(path, _)| _ = fs::remove_file(path));
    }
}
