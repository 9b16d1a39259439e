//! Opens inputs and lists, and refuses what must not be read.

use super::input::{Input, Piece};
use super::sys::{self, FileId, Kind, Status, Time};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

/// On a spinning disk, a larger file is prefetched. A smaller one is read within a few batches.
const WORTH_PREFETCHING: u64 = 1 << 20;

/// Why a listed name that is a FIFO or a character device is not read.
pub(crate) const MAY_NEVER_END: &str = "is not a regular file, and may never end";

/// Whether the error says that no file has the name.
pub(crate) fn is_absent(error: &io::Error) -> bool {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory | InvalidFilename)
}

/// Where a name came from, which decides what it may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The user named it, so it may be anything that can be read.
    Argument,
    /// A walk found it. It is skipped unless it is a regular file.
    Walk,
    /// A checksum list names it. It must have an end, as a regular file or a disk has.
    List,
}

/// The error for something that is left out on purpose, with the reason.
#[derive(Debug, thiserror::Error)]
#[error("skipped, {0}")]
pub(crate) struct Skipped(pub(crate) &'static str);

impl Skipped {
    pub(crate) const OWN_FILE: Self = Self("it belongs to the list that is being written");

    pub(crate) fn is(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|inner| inner.is::<Self>())
    }
}

impl From<Skipped> for io::Error {
    fn from(skipped: Skipped) -> Self {
        Self::other(skipped)
    }
}

/// Fails if the stream has been opened before, since a second reader would get only what the first
/// left. It compares file numbers, because standard input has other names than `-`, such as
/// `/dev/stdin`.
fn claim(status: Status) -> io::Result<()> {
    static CLAIMED: Mutex<Vec<FileId>> = Mutex::new(Vec::new());
    let mut claimed = CLAIMED.lock().unwrap_or_else(PoisonError::into_inner);
    if claimed.contains(&status.id) {
        return Err(io::Error::other("a pipe or standard input can be read only once"));
    }
    claimed.push(status.id);
    Ok(())
}

fn take_stdin() -> io::Result<File> {
    let stdin = sys::unbuffered(io::stdin())?;
    claim(sys::status(&stdin)?)?;
    Ok(stdin)
}

/// Opens a file that is read once, to its end.
pub(crate) fn open_whole(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    let status = sys::status_of(path)?;
    if status.kind == Kind::Pipe {
        claim(status)?;
    }
    Ok(file)
}

/// Opens a list of digests or names.
pub(crate) fn open_list(name: &[u8]) -> io::Result<File> {
    if name == b"-" {
        return take_stdin();
    }
    let path = sys::path(name);
    if path.is_dir() {
        return Err(io::Error::other("is a directory, not a list"));
    }
    open_whole(&path)
}

/// Opens the inputs of one thread.
pub(crate) struct Opener<'a> {
    names: sys::NameCache,
    /// The files that this run writes, which are skipped.
    own_files: &'a [Status],
    /// Whether the user has said that the disk spins. That overrides what the system says.
    spinning_disk: Option<bool>,
    uncached: bool,
    /// The device of the last regular file.
    device: Option<Device>,
    /// A second before the first read, which is more than the clock of file times can lag.
    started: Time,
}

struct Device {
    number: u64,
    /// `None` until the system has been asked.
    spins: Option<bool>,
}

impl<'a> Opener<'a> {
    pub(crate) fn new(
        own_files: &'a [Status],
        spinning_disk: Option<bool>,
        uncached: bool,
    ) -> Self {
        let started = Time::of(SystemTime::now() - Duration::from_secs(1));
        Self {
            names: sys::NameCache::default(),
            own_files,
            spinning_disk,
            uncached,
            device: None,
            started,
        }
    }

    /// `-` is standard input.
    pub(crate) fn open(&mut self, name: &[u8], origin: Origin) -> io::Result<Input> {
        self.open_reading(name, origin, &mut [])
    }

    /// Opens a file, and may read its start into `head`. [`Input::take_head`] says whether it did.
    ///
    /// Most files of a walk fit into `head`. Reading before taking the status saves them a system
    /// call, because that one status also shows that the file did not change during the read.
    pub(crate) fn open_reading(
        &mut self,
        name: &[u8],
        origin: Origin,
        head: &mut [u8],
    ) -> io::Result<Input> {
        let is_stdin = name == b"-";
        if name.contains(&0) {
            return Err(io::Error::other("a name cannot hold NUL"));
        }
        let may_be_fifo = origin == Origin::Argument;
        let mut file = if is_stdin { take_stdin()? } else { self.names.open(name, may_be_fifo)? };
        let reads_first = origin == Origin::Walk && !(is_stdin || self.uncached || head.is_empty());
        let mut head_len = if reads_first { file.read(head).ok() } else { None };
        let status = sys::status(&file)?;
        self.admit(status, origin, is_stdin)?;

        if self.uncached && matches!(status.kind, Kind::File | Kind::Disk) {
            sys::drop_from_cache(&file)?;
        }
        // A file that has changed lately may have done so during the read, so it is read again.
        if head_len.is_some() && status.changed.at_latest() >= self.started {
            head_len = None;
            file.rewind()?;
        }

        let mut size = 0;
        let mut prefetched = None;
        if status.kind == Kind::File {
            self.note_device(status.id.device);
            let position = if is_stdin { file.stream_position()? } else { 0 };
            size = status.size.saturating_sub(position);
            if size > WORTH_PREFETCHING && position == 0 && self.is_on_spinning_disk() {
                prefetched = Some(0);
            }
        }
        let total = head_len.unwrap_or(0) as u64;
        let head = head_len.map(|len| Piece { len, is_last: total == size && len < head.len() });
        Ok(Input { file, status, size, total, head, prefetched, is_stdin })
    }

    /// Whether the last regular file was on a spinning disk.
    pub(crate) fn is_on_spinning_disk(&mut self) -> bool {
        let Some(device) = &mut self.device else { return false };
        if let Some(spins) = self.spinning_disk {
            return spins;
        }
        *device.spins.get_or_insert_with(|| sys::is_spinning(device.number))
    }

    /// Fails unless a name of this origin may stand for this kind of file.
    fn admit(&self, status: Status, origin: Origin, is_stdin: bool) -> io::Result<()> {
        match (status.kind, origin) {
            (Kind::File, _) if self.own_files.iter().any(|own| status.may_be(own)) => {
                Err(Skipped::OWN_FILE.into())
            }
            (Kind::Directory, Origin::Argument | Origin::List) => {
                Err(ErrorKind::IsADirectory.into())
            }
            _ if is_stdin => Ok(()),
            (Kind::File, _) | (Kind::Disk, Origin::List) => Ok(()),
            (_, Origin::Walk) => Err(Skipped("not a regular file").into()),
            (_, Origin::List) => Err(io::Error::other(MAY_NEVER_END)),
            (Kind::Pipe, Origin::Argument) => claim(status),
            (_, Origin::Argument) => Ok(()),
        }
    }

    fn note_device(&mut self, number: u64) {
        if self.device.as_ref().is_none_or(|last| last.number != number) {
            self.device = Some(Device { number, spins: None });
        }
    }
}
