//! Opens an input, reads it with few system calls, and notices if it changes meanwhile.

use super::{Job, Origin, Outcome};
use crate::respell::respell;
use crate::settings::Settings;
use crate::sys::{self, FileId, Kind, Status};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Seek};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// A larger file is read for long enough to deserve a second look at its end.
const SMALL_FILE: u64 = 64 << 10;

/// A very large file that has changed is given up within this many bytes.
const LOOK_EVERY: u64 = 32 << 20;

/// What a spinning disk reads from one file before it turns to another.
const RUN: u64 = 8 << 20;
/// A smaller file is read within a few rounds anyway.
const READ_IN_RUNS: u64 = 1 << 20;

/// A second reader would get only what the first left.
fn claim_stdin() -> io::Result<()> {
    static TAKEN: AtomicBool = AtomicBool::new(false);
    match TAKEN.swap(true, Relaxed) {
        true => Err(io::Error::other("standard input can be read only once")),
        false => Ok(()),
    }
}

fn take_stdin() -> io::Result<File> {
    claim_stdin()?;
    sys::unbuffered(io::stdin())
}

/// Standard input has other names than `-`, such as `/dev/stdin`.
fn claim_if_stdin(status: Status) -> io::Result<()> {
    let stdin = || sys::unbuffered(io::stdin()).and_then(|file| sys::status(&file));
    match status.kind == Kind::Pipe && stdin().is_ok_and(|stdin| stdin.id == status.id) {
        true => claim_stdin(),
        false => Ok(()),
    }
}

/// Opens a file that is read once, to its end.
pub(crate) fn open_whole(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    claim_if_stdin(sys::status(&file)?)?;
    Ok(file)
}

/// Opens a list of digests or names.
pub(crate) fn open_list(name: &[u8]) -> io::Result<File> {
    match sys::path(name) {
        _ if name == b"-" => take_stdin(),
        path if path.is_dir() => Err(io::Error::other("is a directory, not a list")),
        path => open_whole(&path),
    }
}

pub(crate) fn can_read_twice(name: &[u8]) -> bool {
    // On macOS a second reader of these shares its place with the first.
    let is_descriptor = name == b"-" || name == b"/dev/stdin" || name.starts_with(b"/dev/fd/");
    !is_descriptor && sys::path(name).is_file()
}

/// One thread's means to open inputs.
pub(super) struct Opener<'a> {
    opener: sys::Opener,
    own_files: &'a [FileId],
    spinning_disk: Option<bool>,
    /// The device of the last file, and whether it spins, if we have asked.
    device: Option<(u64, Option<bool>)>,
}

impl<'a> Opener<'a> {
    pub(super) fn new(settings: &Settings, own_files: &'a [FileId]) -> Self {
        let spinning_disk = settings.spinning_disk;
        Self { opener: sys::Opener::default(), own_files, spinning_disk, device: None }
    }

    /// Changes the job's name to the spelling that exists.
    pub(super) fn open(&mut self, job: &mut Job) -> Result<Input, Outcome> {
        let mut file = self.open_file(job).map_err(Outcome::Failed)?;
        let status = sys::status(&file).map_err(Outcome::Failed)?;
        let refuse = |cause| Err(Outcome::Failed(io::Error::other(cause)));
        match (status.kind, job.origin) {
            (Kind::File, _) if self.own_files.contains(&status.id) => {
                return Err(Outcome::Skipped("it belongs to the list that is being written"));
            }
            (Kind::File, _) | (Kind::Disk, Origin::List) => {}
            (_, Origin::Walk) => return Err(Outcome::Skipped("not a regular file")),
            (Kind::Directory, Origin::Argument) if job.expected.is_empty() => {
                return refuse("is a directory (use -r to hash what it holds)");
            }
            (Kind::Directory, _) => return refuse("is a directory"),
            (_, Origin::List) => return refuse("is not a regular file, and may never end"),
            (_, Origin::Stdin) => {}
            (_, Origin::Argument) => claim_if_stdin(status).map_err(Outcome::Failed)?,
        }
        let is_file = status.kind == Kind::File;
        let position = match job.origin {
            Origin::Stdin if is_file => file.stream_position().map_err(Outcome::Failed)?,
            _ => 0,
        };
        if is_file && self.device.is_none_or(|(device, _)| device != status.id.device) {
            self.device = Some((status.id.device, None));
        }
        let size = if is_file { status.size.saturating_sub(position) } else { 0 };
        let in_runs = size > READ_IN_RUNS && position == 0 && self.is_on_spinning_disk();
        let (prefetched, is_stdin) = (in_runs.then_some(0), job.origin == Origin::Stdin);
        Ok(Input { file, status, size, total: 0, prefetched, is_stdin })
    }

    fn open_file(&mut self, job: &mut Job) -> io::Result<File> {
        let opened = match job.origin {
            Origin::Stdin => return take_stdin(),
            _ if job.name.contains(&0) => return Err(io::Error::other("a name cannot hold NUL")),
            origin => self.opener.open(&job.name, origin == Origin::Argument),
        };
        // A long Windows path is here a single name that is too long.
        let is_absent = |error: &io::Error| {
            matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidFilename)
        };
        if job.origin == Origin::List
            && opened.as_ref().is_err_and(is_absent)
            && let Some(name) = respell(&job.name, job.doubts)
        {
            job.listed_as = Some(std::mem::replace(&mut job.name, name).into());
            return self.opener.open(&job.name, false);
        }
        opened
    }

    /// Whether the last regular file was on a spinning disk.
    pub(super) fn is_on_spinning_disk(&mut self) -> bool {
        let Some((device, spins)) = &mut self.device else { return false };
        self.spinning_disk
            .unwrap_or_else(|| *spins.get_or_insert_with(|| sys::is_spinning(*device)))
    }
}

pub(super) struct Input {
    file: File,
    /// As it was when opened.
    status: Status,
    /// What we expect to read; 0 also stands for unknown.
    size: u64,
    total: u64,
    /// On a spinning disk, how far the file is in the page cache.
    prefetched: Option<u64>,
    is_stdin: bool,
}

impl Input {
    /// Whether a read may wait on another program.
    pub(super) fn is_stream(&self) -> bool {
        self.status.kind != Kind::File
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.status.kind == Kind::Other && self.file.is_terminal()
    }

    pub(super) fn into_file(self) -> File {
        self.file
    }

    pub(super) fn total(&self) -> u64 {
        self.total
    }

    /// The bytes still to come, if the system has told us.
    pub(super) fn remaining(&self) -> Option<u64> {
        self.size.checked_sub(self.total).filter(|_| self.size > 0)
    }

    /// Must come before the first read of a stream.
    pub(super) fn await_writer(&self) -> io::Result<()> {
        static PIPES: Mutex<Vec<FileId>> = Mutex::new(Vec::new());
        if self.status.kind == Kind::Pipe {
            let mut pipes = PIPES.lock().unwrap_or_else(PoisonError::into_inner);
            if pipes.contains(&self.status.id) {
                return Err(io::Error::other("a pipe can be read only once"));
            }
            pipes.push(self.status.id);
            sys::widen_pipe(&self.file);
        }
        // Other programs share the flags of standard input.
        match self.is_stream() && !self.is_stdin {
            true => sys::await_writer(&self.file, self.status.kind),
            false => Ok(()),
        }
    }

    /// Fills the buffer, or as much as there is. Returns the count, and whether that is all.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> io::Result<(usize, bool)> {
        self.read_at_least(buffer.len(), buffer)
    }

    /// [`read`](Self::read), but content with `least` bytes.
    pub(super) fn read_at_least(
        &mut self,
        least: usize,
        buffer: &mut [u8],
    ) -> io::Result<(usize, bool)> {
        self.prefetch(buffer.len());
        let mut filled = 0;
        while filled < least {
            let count = match self.file.read(&mut buffer[filled..]) {
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    sys::await_data(&self.file)?;
                    continue;
                }
                Err(error) => return Err(error),
            };
            filled += count;
            self.total += count as u64;
            // A short read that agrees with the size saves the read that would return nothing.
            if count == 0 || (self.total == self.size && filled < buffer.len()) {
                if self.total != self.size || self.size > SMALL_FILE {
                    self.check_unchanged()?;
                }
                return Ok((filled, true));
            }
        }
        let is_due = self.total / LOOK_EVERY > (self.total - filled as u64) / LOOK_EVERY;
        if is_due || self.total > self.size {
            self.check_unchanged()?;
        }
        Ok((filled, false))
    }

    /// A size that is wrong but steady, as in `/proc` and `/sys`, is no change.
    fn check_unchanged(&self) -> io::Result<()> {
        if self.is_stream() {
            return Ok(());
        }
        let (then, now) = (self.status, sys::status(&self.file)?);
        let cause = if now.size != then.size {
            format!("changed size while it was read, from {} to {} bytes", then.size, now.size)
        } else if then.has_name && !now.has_name {
            "vanished while it was read".into()
        } else if now.modified != then.modified && self.size > 0 {
            "changed while it was read".into()
        } else {
            return Ok(());
        };
        Err(io::Error::other(cause))
    }

    /// Lanes take small pieces of many files; the disk gets long runs of one at a time.
    fn prefetch(&mut self, wanted: usize) {
        static DISK: Mutex<()> = Mutex::new(());
        let needed = (self.total + wanted as u64).min(self.size);
        if let Some(done) = self.prefetched.filter(|&done| done < needed) {
            let end = (done + RUN).clamp(needed, self.size);
            let _turn = DISK.lock();
            sys::prefetch(&self.file, done..end);
            self.prefetched = Some(end);
        }
    }
}
