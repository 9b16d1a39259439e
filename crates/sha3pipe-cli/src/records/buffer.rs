//! The part of an input that has been read and not hashed.

use std::io::{self, Read};

/// What is read at once for each thread. It stays in the second-level cache.
const PIECE: usize = 256 << 10;
/// The buffer grows up to this, so that it holds enough long messages to fill the lanes. A message
/// that is longer still is hashed alone, in pieces.
const LARGEST: usize = 16 << 20;
/// Messages that fill the lanes of one thread.
const ENOUGH_MESSAGES: usize = 16;

pub(super) struct Buffer<R> {
    source: R,
    bytes: Vec<u8>,
    filled: usize,
    threads: usize,
}

impl<R: Read> Buffer<R> {
    pub(super) fn new(source: R, threads: usize) -> Self {
        Self { source, bytes: vec![0; (PIECE * threads).min(LARGEST)], filled: 0, threads }
    }

    /// Returns how many bytes came, which is 0 only at the end of the input. The buffer must not be
    /// [full](Self::is_full).
    pub(super) fn read_more(&mut self) -> io::Result<usize> {
        let count = self.source.read(&mut self.bytes[self.filled..])?;
        self.filled += count;
        Ok(count)
    }

    pub(super) fn held(&self) -> &[u8] {
        &self.bytes[..self.filled]
    }

    /// Drops the first bytes, which made this many messages.
    pub(super) fn consume(&mut self, bytes: usize, messages: usize) {
        if self.is_full() && messages < ENOUGH_MESSAGES * self.threads {
            self.bytes.resize((4 * self.bytes.len()).min(LARGEST), 0);
        }
        self.bytes.copy_within(bytes..self.filled, 0);
        self.filled -= bytes;
    }

    /// After [`consume`](Self::consume), this means that one message is longer than the buffer can
    /// be.
    pub(super) fn is_full(&self) -> bool {
        self.filled == self.bytes.len()
    }
}
