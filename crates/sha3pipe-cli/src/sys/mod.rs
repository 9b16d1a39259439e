//! All that differs between operating systems.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

pub(crate) use os::*;

/// A file's device, and its number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileId {
    pub(crate) device: u64,
    pub(crate) number: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows tells only files from streams"))]
pub(crate) enum Kind {
    File,
    Directory,
    /// A pipe or FIFO.
    Pipe,
    /// A block device.
    Disk,
    /// Any other device, or a socket.
    Other,
}

/// What the system knows of an open file.
#[derive(Clone, Copy)]
pub(crate) struct Status {
    pub(crate) kind: Kind,
    pub(crate) id: FileId,
    pub(crate) size: u64,
    /// In units of the system's choice.
    pub(crate) modified: i128,
    pub(crate) has_name: bool,
}

/// Whether anything has this name, even a broken link.
pub(crate) fn exists(name: &[u8]) -> bool {
    path(name).symlink_metadata().is_ok()
}
