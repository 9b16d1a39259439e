//! Reads an input with few system calls, and notices if it changes meanwhile.

use super::sys::{self, Kind, Status};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::sync::Mutex;

/// A long file's status is taken again after this many bytes, so that a change ends its reading
/// early.
const CHECK_EVERY: u64 = 32 << 20;

/// What a spinning disk reads from one file before it turns to another.
const PREFETCHED_AT_ONCE: u64 = 8 << 20;

/// What one read gave.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub(crate) len: usize,
    /// Whether the input has ended.
    pub(crate) is_last: bool,
}

pub(crate) struct Input {
    pub(crate) file: File,
    /// As it was when opened.
    pub(crate) status: Status,
    /// What we expect to read; 0 also stands for unknown.
    pub(super) size: u64,
    /// The bytes that have been read.
    pub(crate) total: u64,
    /// The piece that was read on opening, until it is taken.
    pub(super) head: Option<Piece>,
    /// On a spinning disk, how far the file is in the page cache.
    pub(super) prefetched: Option<u64>,
    pub(super) is_stdin: bool,
}

impl Input {
    /// Whether a read may wait on another program.
    pub(crate) fn is_stream(&self) -> bool {
        self.status.kind != Kind::File
    }

    /// The bytes still to come, if the system has told us.
    pub(crate) fn remaining(&self) -> Option<u64> {
        if self.size == 0 { None } else { self.size.checked_sub(self.total) }
    }

    /// What [`read`](Self::read) would have returned, if the start was read on opening.
    pub(crate) fn take_head(&mut self) -> Option<Piece> {
        self.head.take()
    }

    /// Must come before the first read of a stream.
    pub(crate) fn await_writer(&self) -> io::Result<()> {
        if self.is_stream() {
            sys::await_writer(&self.file, self.status.kind, self.is_stdin)?;
        }
        Ok(())
    }

    /// Fills the buffer, unless the input ends first.
    pub(crate) fn read(&mut self, buffer: &mut [u8]) -> io::Result<Piece> {
        self.read_at_least(buffer.len(), buffer)
    }

    /// Like [`read`](Self::read), but returns as soon as it has `least` bytes.
    pub(crate) fn read_at_least(&mut self, least: usize, buffer: &mut [u8]) -> io::Result<Piece> {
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
                self.check_unchanged()?;
                return Ok(Piece { len: filled, is_last: true });
            }
        }
        let total_before = self.total - filled as u64;
        let is_due = self.total / CHECK_EVERY > total_before / CHECK_EVERY;
        if is_due || self.total > self.size {
            self.check_unchanged()?;
        }
        Ok(Piece { len: filled, is_last: false })
    }

    /// A size that is wrong but steady, as in `/proc` and `/sys`, is no change.
    fn check_unchanged(&self) -> io::Result<()> {
        if self.is_stream() {
            return Ok(());
        }
        let then = self.status;
        let now = sys::status(&self.file)?;
        let cause = if now.size != then.size {
            format!("changed size while it was read, from {} to {} bytes", then.size, now.size)
        } else if then.has_name && !now.has_name {
            "vanished while it was read".into()
        } else if (now.modified, now.changed) != (then.modified, then.changed) && self.size > 0 {
            "changed while it was read".into()
        } else {
            return Ok(());
        };
        Err(io::Error::other(cause))
    }

    /// A batch takes small pieces of many files, which would make a spinning disk seek. So long
    /// stretches go into the page cache first, from one file at a time.
    fn prefetch(&mut self, wanted: usize) {
        static DISK: Mutex<()> = Mutex::new(());
        let needed = (self.total + wanted as u64).min(self.size);
        if let Some(done) = self.prefetched
            && done < needed
        {
            let end = (done + PREFETCHED_AT_ONCE).clamp(needed, self.size);
            let _turn = DISK.lock();
            sys::prefetch(&self.file, done..end);
            self.prefetched = Some(end);
        }
    }
}
