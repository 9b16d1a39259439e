//! Linux, macOS and the other Unix systems.

use super::status::{FileId, Kind, Status, Time};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{self, FileType, Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The shell has expanded wildcards already.
pub(crate) fn expand_wildcards(path: OsString) -> Vec<OsString> {
    vec![path]
}

pub(crate) fn path(name: &[u8]) -> Cow<'_, Path> {
    Cow::Borrowed(Path::new(OsStr::from_bytes(name)))
}

pub(crate) use self::path as exact_path;

pub(crate) fn name(path: impl Into<OsString>) -> Vec<u8> {
    path.into().into_vec()
}

pub(crate) fn with_own_separators(name: Vec<u8>) -> Vec<u8> {
    name
}

pub(crate) fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into()
}

/// Lets a closed pipe end the program, and makes a file size limit an error that we can report.
#[allow(unsafe_code)]
pub(crate) fn set_signals() {
    // SAFETY: neither disposition runs a handler, so no code of ours is interrupted.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// Before `main`, Rust puts `/dev/null` in place of a closed standard stream. That would lose
/// the output, or hash an empty input, with status 0.
static CLOSED_AT_START: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
#[used]
// SAFETY: the section holds pointers to C functions, which the loader calls before `main`.
// This one needs no runtime and cannot panic.
#[unsafe(link_section = ".init_array")]
static NOTE_CLOSED_STREAMS: extern "C" fn() = {
    extern "C" fn note() {
        for (descriptor, closed) in (0..).zip(&CLOSED_AT_START) {
            // SAFETY: `F_GETFD` touches no memory, and is harmless on any descriptor.
            closed.store(unsafe { libc::fcntl(descriptor, libc::F_GETFD) } == -1, Relaxed);
        }
    }
    note
};

/// A standard stream without the buffer of `std`, which also hides some write errors.
pub(crate) fn unbuffered(stream: impl AsFd) -> io::Result<File> {
    let was_closed = CLOSED_AT_START.get(stream.as_fd().as_raw_fd() as usize);
    if was_closed.is_some_and(|closed| closed.load(Relaxed)) {
        return Err(Errno::BADF.into());
    }
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// How many of `wanted` more files can be open at once, after raising the soft limit.
pub(crate) fn spare_descriptors(wanted: usize) -> usize {
    const INHERITED_AT_MOST: u64 = 512;
    let ample = wanted as u64 + INHERITED_AT_MOST;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raised = maximum.map_or(ample, |maximum| maximum.min(ample));
    let has_enough = if current.is_none_or(|current| current >= ample) {
        true
    } else {
        let limit = Rlimit { current: Some(raised), maximum };
        setrlimit(Resource::Nofile, limit).is_ok() && raised == ample
    };
    if has_enough {
        // A high descriptor makes Linux grow its table now. With several threads running, that
        // would stall them for milliseconds.
        _ = rustix::io::fcntl_dupfd_cloexec(io::stderr(), wanted as _);
        return wanted;
    }
    // The probes stay open until all are counted.
    let open_probe = |_| io::stderr().as_fd().try_clone_to_owned().ok();
    let probes: Vec<_> = (0..wanted).map_while(open_probe).collect();
    probes.len()
}

/// How many threads fit in the address space that `ulimit -v` leaves.
#[allow(unsafe_code)]
pub(crate) fn most_threads() -> usize {
    const BYTES_A_THREAD: u64 = 32 << 20;
    let Some(limit) = getrlimit(Resource::As).current else { return usize::MAX };
    // Otherwise glibc reserves 64 MiB for each thread's heap.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes only numbers, and comes before a second thread is started.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1)
    };
    (limit / BYTES_A_THREAD).clamp(1, u16::MAX.into()) as usize
}

/// Closes and removes the files. Linux closes a run of neighbouring descriptors in one call.
#[allow(unsafe_code)]
pub(crate) fn close_all(files: &mut Vec<File>) {
    #[cfg(target_os = "linux")]
    {
        files.sort_unstable_by_key(File::as_raw_fd);
        let are_neighbours = |low: &File, high: &File| low.as_raw_fd() + 1 == high.as_raw_fd();
        while let Some(run) = files.chunk_by(are_neighbours).next_back() {
            let start = files.len() - run.len();
            let first = libc::c_long::from(run[0].as_raw_fd());
            let last = libc::c_long::from(run[run.len() - 1].as_raw_fd());
            let flags: libc::c_long = 0;
            // SAFETY: `syscall` takes longs. We own each descriptor in the range, as the run has
            // no gaps, and forget them once they are closed. A call that fails has closed none.
            if unsafe { libc::syscall(libc::SYS_close_range, first, last, flags) } != 0 {
                // The kernel is older than 5.9, or a sandbox forbids the call.
                break;
            }
            for closed in files.drain(start..) {
                std::mem::forget(closed);
            }
        }
    }
    files.clear();
}

pub(crate) fn status(file: &File) -> io::Result<Status> {
    Ok(from_stat(fs::fstat(file)?))
}

/// Follows links.
pub(crate) fn status_of(path: &Path) -> io::Result<Status> {
    Ok(from_stat(fs::stat(path)?))
}

fn from_stat(stat: fs::Stat) -> Status {
    let kind = match FileType::from_raw_mode(stat.st_mode) {
        FileType::RegularFile => Kind::File,
        FileType::Directory => Kind::Directory,
        FileType::Fifo => Kind::Pipe,
        FileType::BlockDevice => Kind::Disk,
        _ => Kind::Other,
    };
    Status {
        kind,
        id: FileId { device: stat.st_dev as _, number: stat.st_ino as _ },
        size: stat.st_size as _,
        modified: Time::new(stat.st_mtime as _, stat.st_mtime_nsec as _),
        changed: Time::new(stat.st_ctime as _, stat.st_ctime_nsec as _),
        has_name: stat.st_nlink != 0,
    }
}

/// Whether a link's target is absent, and not just out of reach.
pub(crate) fn leads_nowhere(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::NOENT | Errno::NOTDIR | Errno::LOOP))
}

/// Makes the folder's names last through a power cut.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    let synced = File::open(folder).and_then(|folder| folder.sync_all());
    let Err(error) = synced else { return Ok(()) };
    match Errno::from_io_error(&error) {
        // Some file systems cannot sync a folder, and some folders can be written but not opened.
        Some(Errno::INVAL | Errno::ACCESS) => Ok(()),
        _ => Err(error),
    }
}

/// Keeps the last directory open, which saves the kernel a walk down the path.
#[derive(Default)]
pub(crate) struct NameCache {
    parent: Vec<u8>,
    directory: Option<OwnedFd>,
}

impl NameCache {
    /// A directory, and the name relative to it.
    fn locate<'a>(&mut self, name: &'a [u8]) -> (BorrowedFd<'_>, &'a [u8]) {
        let base_start = memchr::memrchr(b'/', name).map_or(0, |slash| slash + 1);
        let (parent, base) = name.split_at(base_start);
        // The directory is opened only for its second file, since one file gains nothing from it.
        if parent != self.parent {
            self.directory = None;
            parent.clone_into(&mut self.parent);
        } else if self.directory.is_none() && !parent.is_empty() {
            let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::DIRECTORY;
            self.directory = fs::open(parent, flags, Mode::empty()).ok();
        }
        match &self.directory {
            Some(directory) if !base.is_empty() => (directory.as_fd(), base),
            _ => (fs::CWD, name),
        }
    }

    /// Follows links.
    pub(crate) fn status(&mut self, name: &[u8]) -> io::Result<Status> {
        let (directory, name) = self.locate(name);
        Ok(from_stat(fs::statat(directory, name, fs::AtFlags::empty())?))
    }

    /// Does not wait for a FIFO's writer where it can help it; see [`await_writer`].
    pub(crate) fn open(&mut self, name: &[u8], may_be_fifo: bool) -> io::Result<File> {
        let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NOCTTY;
        let (directory, name) = self.locate(name);
        let open = |flags| fs::openat(directory, name, flags, Mode::empty());
        // Only Linux is known to poll a FIFO rightly before its first writer comes.
        let must_wait = may_be_fifo && !cfg!(target_os = "linux");
        let opened = match open(if must_wait { flags } else { flags | OFlags::NONBLOCK }) {
            // A file server holds a lease, and gives it up if we wait.
            Err(Errno::WOULDBLOCK) => open(flags),
            opened => opened,
        };
        Ok(opened?.into())
    }
}

/// Makes reads of a pipe or device from [`NameCache`] wait for data. Other programs share the
/// flags of standard input, so those are left alone.
pub(crate) fn await_writer(file: &File, _kind: Kind, is_stdin: bool) -> io::Result<()> {
    // A wider pipe lets its writer run further ahead of us, if the system allows.
    #[cfg(target_os = "linux")]
    if _kind == Kind::Pipe {
        _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
        await_data(file)?;
    }
    if !is_stdin {
        fs::fcntl_setfl(file, fs::fcntl_getfl(file)? - OFlags::NONBLOCK)?;
    }
    Ok(())
}

/// Waits until a read would not block.
pub(crate) fn await_data(file: &File) -> io::Result<()> {
    rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(file, PollFlags::IN)], None))?;
    Ok(())
}
