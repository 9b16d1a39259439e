//! What the system knows of a file.

use std::time::{SystemTime, UNIX_EPOCH};

/// A file's device, and its number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileId {
    pub(crate) device: u64,
    pub(crate) number: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no such streams"))]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Time {
    /// Since 1970.
    pub(crate) nanoseconds: i64,
}

impl Time {
    pub(crate) const SECOND: i64 = 1_000_000_000;

    pub(crate) fn new(seconds: i64, nanoseconds: i64) -> Self {
        Self::from_nanos(seconds.saturating_mul(Self::SECOND).saturating_add(nanoseconds))
    }

    pub(crate) const fn from_nanos(nanoseconds: i64) -> Self {
        Self { nanoseconds }
    }

    pub(crate) fn now() -> Self {
        Self::of(SystemTime::now())
    }

    pub(crate) fn of(time: SystemTime) -> Self {
        let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self::from_nanos(since.as_nanos().try_into().unwrap_or(i64::MAX))
    }

    /// The latest moment that it can stand for. Some file systems count in whole or even seconds.
    pub(crate) fn at_latest(self) -> Self {
        if self.nanoseconds % Self::SECOND == 0 { Self::new(2, self.nanoseconds) } else { self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Status {
    pub(crate) kind: Kind,
    pub(crate) id: FileId,
    pub(crate) size: u64,
    pub(crate) modified: Time,
    /// The last change to its content, name or attributes. No program can put this back.
    pub(crate) changed: Time,
    pub(crate) has_name: bool,
}

impl Status {
    /// Whether this is the same file, which may have grown. Over NFS two files can have the same
    /// number, so the size and the change time must fit too.
    pub(crate) fn may_be(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.size >= earlier.size && self.changed >= earlier.changed
    }
}
