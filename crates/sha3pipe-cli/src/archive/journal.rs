//! `LIST.partial.algorithm`: the lock of a run, and the options that its lines were written with.

use super::companions::Companions;
use super::draft::Draft;
use super::facts::CLOCK_TICK;
use super::work::{Finished, Work};
use crate::files::sys::{self, Status, Time};
use crate::list::Format;
use crate::pipeline::{DigestType, Settings};
use crate::ui::{Output, about, shown_path};
use anyhow::{Result, anyhow, ensure};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::time::SystemTime;

/// The digit that a journal starts with.
const VERSION: u8 = b'2';

/// What `LIST.partial` holds when a run starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leftover {
    Nothing,
    /// Lines that were written with this run's options.
    Usable,
    OtherOptions,
    /// Something that no run of ours has written.
    Foreign,
}

/// A run makes the journal before its other files and removes it last, so its lock covers them all.
pub(crate) struct Journal {
    files: Companions,
    file: File,
    /// The first line: the version, and the options that decide a run's lines. It is empty until a
    /// run has begun.
    header: Vec<u8>,
    locked_at: SystemTime,
}

impl Journal {
    pub(super) fn lock(files: &Companions) -> Result<Self> {
        let path = &files.journal;
        let label = shown_path(path);
        let file = files.open(path)?;
        // Some network file systems have no locks, which is no reason to refuse.
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // The run that held the lock a moment ago may have removed the file that we opened.
        let id = |status: io::Result<Status>| status.ok().map(|status| status.id);
        let is_current = id(sys::status(&file)) == id(sys::status_of(path));
        ensure!(!is_taken && is_current, "{label}: another run is writing it");

        let mut header = Vec::new();
        BufReader::new((&file).take(1000)).read_until(b'\n', &mut header).map_err(about(path))?;
        let is_known = matches!(header[..], [] | [b'1'..=VERSION, b' ', .., b'\n']);
        ensure!(is_known, "{label}: is not from a run of this or an earlier release; move it away");
        Ok(Self { files: files.clone(), file, header, locked_at: SystemTime::now() })
    }

    pub(crate) fn leftover(
        &self,
        settings: &Settings,
        digest_type: DigestType,
        format: Format,
    ) -> Result<Leftover> {
        Companions::require_regular(&self.files.partial)?;
        let signature = settings.signature(digest_type)?;
        Ok(if !self.has_lines() {
            Leftover::Nothing
        } else if self.header.is_empty() {
            Leftover::Foreign
        } else if self.agrees_with(&signature, format) {
            Leftover::Usable
        } else {
            Leftover::OtherOptions
        })
    }

    /// The error for a run that may neither use the leftover nor discard it.
    pub(crate) fn refusal(&self, leftover: Leftover, way_out: &str) -> anyhow::Error {
        let cause = match leftover {
            Leftover::Foreign => "is not from an interrupted run",
            Leftover::OtherOptions => {
                "holds the work of an unfinished run with another algorithm, length, key, \
                 parameter or form"
            }
            Leftover::Nothing | Leftover::Usable => "holds the work of an unfinished run",
        };
        anyhow!("{}: {cause}; {way_out}", shown_path(&self.files.partial))
    }

    /// Starts the partial list, or goes on with it. Also returns the lines that may be kept.
    pub(crate) fn begin_work(
        &mut self,
        settings: &Settings,
        digest_type: DigestType,
        format: Format,
        resumes: bool,
    ) -> Result<(Work, Finished)> {
        let files = &self.files;
        let path = &files.partial;
        let mut finished = Finished::default();
        let partial = if resumes {
            let file = files.open(path)?;
            files.give_access_of_list(&file);
            finished.read(&file, &self.file, digest_type, format).map_err(about(path))?;
            end_torn_line(&file, format.line_end()).map_err(about(path))?;
            Draft { path: path.clone(), output: Output::new(file, sys::name(path)) }
        } else {
            Draft::new(files, path)?
        };
        files.give_access_of_list(&self.file);
        let header = format!(
            "{} {}\n",
            char::from(VERSION),
            options(&settings.signature(digest_type)?, format)
        );
        let records = self.write_header(header, resumes);
        let records = records.map_err(about(&self.files.journal))?;

        // After this wait, a change to a file either comes before the run reads it, or gives it a
        // change time after `start`.
        let waited = self.locked_at.elapsed().unwrap_or_default();
        std::thread::sleep(CLOCK_TICK.saturating_sub(waited));
        let start = Time::of(self.locked_at);
        Ok((Work::new(partial, records, format, start, resumes), finished))
    }

    /// The run's [`Work`] must be dropped first: on Windows an open file may keep its name, and
    /// would then pass for unfinished work.
    pub(crate) fn discard_work(&self) {
        _ = fs::remove_file(&self.files.partial);
    }

    /// Whether every option that the header states is this run's. The signature is never left out.
    fn agrees_with(&self, signature: &str, format: Format) -> bool {
        let stated = self.header["2 ".len()..].trim_ascii_end();
        stated.starts_with(signature.as_bytes())
            && options(signature, format).as_bytes().starts_with(stated)
    }

    fn has_lines(&self) -> bool {
        match self.files.partial.metadata() {
            Ok(metadata) => metadata.len() > 0,
            Err(error) => error.kind() != io::ErrorKind::NotFound,
        }
    }

    /// Writes the header to the disk, before the partial list has a line that needs it.
    fn write_header(&mut self, header: String, keeps_records: bool) -> io::Result<Output> {
        self.file.rewind()?;
        self.file.write_all(header.as_bytes())?;
        if !keeps_records {
            self.file.set_len(header.len() as u64)?;
        }
        self.header = header.into();
        end_torn_line(&self.file, b'\n')?;
        self.file.sync_data()?;
        Ok(Output::new(self.file.try_clone()?, sys::name(&self.files.journal)))
    }
}

impl Drop for Journal {
    /// Leaves behind only what a later run can use, and what is not ours.
    fn drop(&mut self) {
        let has_lines = self.has_lines();
        if !has_lines && self.files.partial.is_file() {
            _ = fs::remove_file(&self.files.partial);
        }
        if !has_lines || self.header.is_empty() {
            _ = fs::remove_file(&self.files.journal);
        }
    }
}

/// What a header says after its version.
fn options(signature: &str, format: Format) -> String {
    format!("{signature} {format}")
}

/// Leaves the file at its end, which is the start of a line. It must not be empty.
fn end_torn_line(mut file: &File, end: u8) -> io::Result<()> {
    let mut last = [end];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    if last == [end] { Ok(()) } else { file.write_all(&[end]) }
}
