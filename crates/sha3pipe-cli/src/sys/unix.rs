//! Linux, macOS and the other Unix systems.

use super::{FileId, Kind, Status};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{self, FileType, Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(crate) fn arguments() -> impl Iterator<Item = OsString> {
    std::env::args_os()
}

pub(crate) fn path(name: &[u8]) -> Cow<'_, Path> {
    Cow::Borrowed(Path::new(OsStr::from_bytes(name)))
}

pub(crate) fn name(path: impl Into<OsString>) -> Vec<u8> {
    path.into().into_vec()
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
    if CLOSED_AT_START
        .get(stream.as_fd().as_raw_fd() as usize)
        .is_some_and(|closed| closed.load(Relaxed))
    {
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
    let raise = || setrlimit(Resource::Nofile, Rlimit { current: Some(raised), maximum }).is_ok();
    if current.is_none_or(|current| current >= ample) || (raise() && raised == ample) {
        // Linux stalls for milliseconds when it grows the descriptor table of several threads.
        _ = rustix::io::fcntl_dupfd_cloexec(io::stderr(), wanted as _);
        return wanted;
    }
    let probes = (0..wanted).map_while(|_| io::stderr().as_fd().try_clone_to_owned().ok());
    probes.collect::<Vec<_>>().len()
}

/// Closes and removes the files. Linux closes a run of neighbouring descriptors in one call.
#[allow(unsafe_code)]
pub(crate) fn close_all(files: &mut Vec<File>) {
    #[cfg(target_os = "linux")]
    {
        files.sort_unstable_by_key(File::as_raw_fd);
        while let Some(run) = files.chunk_by(|a, b| a.as_raw_fd() + 1 == b.as_raw_fd()).next_back()
        {
            let start = files.len() - run.len();
            let [first, last, flags] =
                [run[0].as_raw_fd(), run[run.len() - 1].as_raw_fd(), 0].map(libc::c_long::from);
            // SAFETY: `syscall` takes longs. We own each descriptor in the range, as the run has
            // no gaps, and forget them once they are closed. A call that fails has closed none.
            if unsafe { libc::syscall(libc::SYS_close_range, first, last, flags) } != 0 {
                // The kernel is older than 5.9, or a sandbox forbids the call.
                break;
            }
            files.drain(start..).for_each(std::mem::forget);
        }
    }
    files.clear();
}

pub(crate) fn status(file: &File) -> io::Result<Status> {
    let stat = fs::fstat(file)?;
    let kind = match FileType::from_raw_mode(stat.st_mode) {
        FileType::RegularFile => Kind::File,
        FileType::Directory => Kind::Directory,
        FileType::Fifo => Kind::Pipe,
        FileType::BlockDevice => Kind::Disk,
        _ => Kind::Other,
    };
    Ok(Status {
        kind,
        id: FileId { device: stat.st_dev as _, number: stat.st_ino as _ },
        size: stat.st_size as _,
        modified: i128::from(stat.st_mtime) << 32 | i128::from(stat.st_mtime_nsec),
        has_name: stat.st_nlink != 0,
    })
}

/// Follows links.
pub(crate) fn identify(path: &Path) -> io::Result<FileId> {
    path.metadata().map(|metadata| FileId { device: metadata.dev(), number: metadata.ino() })
}

/// Opens files. It keeps the last directory open, which saves the kernel a walk down the path.
#[derive(Default)]
pub(crate) struct Opener {
    parent: Vec<u8>,
    directory: Option<OwnedFd>,
}

impl Opener {
    /// Does not wait for a FIFO's writer where it can help it; see [`await_writer`].
    pub(crate) fn open(&mut self, name: &[u8], may_be_fifo: bool) -> io::Result<File> {
        let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NOCTTY;
        let (parent, base) = name.split_at(memchr::memrchr(b'/', name).map_or(0, |at| at + 1));
        if parent != self.parent {
            self.directory = None;
            parent.clone_into(&mut self.parent);
        } else if self.directory.is_none() && !parent.is_empty() {
            self.directory = fs::open(parent, flags | OFlags::DIRECTORY, Mode::empty()).ok();
        }
        let open = |flags| match &self.directory {
            Some(directory) if !base.is_empty() => {
                fs::openat(directory, base, flags, Mode::empty())
            }
            _ => fs::open(name, flags, Mode::empty()),
        };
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

/// Makes reads of a pipe or device from [`Opener`] wait for data.
pub(crate) fn await_writer(file: &File, kind: Kind) -> io::Result<()> {
    if kind == Kind::Pipe && cfg!(target_os = "linux") {
        await_data(file)?;
    }
    Ok(fs::fcntl_setfl(file, fs::fcntl_getfl(file)? - OFlags::NONBLOCK)?)
}

/// Lets a pipe's writer run further ahead of us, if the system allows.
pub(crate) fn widen_pipe(_pipe: &File) {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(_pipe, 1 << 20);
}

/// Waits until a read would not block.
pub(crate) fn await_data(file: &File) -> io::Result<()> {
    rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(file, PollFlags::IN)], None))?;
    Ok(())
}

/// Whether the device has heads to move. Virtual disks often claim so, and are not believed.
pub(crate) fn is_spinning(device: u64) -> bool {
    let (major, minor) = (fs::major(device as _), fs::minor(device as _));
    let Ok(folder) = std::fs::canonicalize(format!("/sys/dev/block/{major}:{minor}")) else {
        return false;
    };
    let name = folder.file_name().unwrap_or_default().as_bytes();
    // A partition has these from its disk.
    let fact = |file: &str| {
        let read = |place: &str| std::fs::read_to_string(folder.join(place).join(file)).ok();
        read(".").or_else(|| read("..")).unwrap_or_default()
    };
    let maker = fact("device/vendor") + &fact("device/model");
    let is_virtual = [&b"vd"[..], b"xvd", b"loop"].iter().any(|prefix| name.starts_with(prefix))
        || ["QEMU", "Google", "Msft", "VMware", "VBOX"].iter().any(|host| maker.contains(host));
    !is_virtual && fact("queue/rotational") == "1\n"
}

/// Brings a stretch of a file into the page cache, and waits until it is there.
pub(crate) fn prefetch(file: &File, stretch: std::ops::Range<u64>) {
    // The kernel cuts each request to its read-ahead window, by default of this size.
    #[cfg(target_os = "linux")]
    for offset in stretch.clone().step_by(128 << 10) {
        _ = fs::fadvise(file, offset, std::num::NonZero::new(128 << 10), fs::Advice::WillNeed);
    }
    // An error here comes again, and is reported, when the bytes are read for hashing.
    _ = rustix::io::pread(file, &mut [0], stretch.end.saturating_sub(1));
}
