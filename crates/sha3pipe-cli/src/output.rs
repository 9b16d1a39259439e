//! Buffered output that keeps its order with messages and reports write errors.

use crate::list::escape::shown;
use crate::message::{self, fault};
use crate::{progress, sys};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

const BUFFER: usize = 64 << 10;

pub(crate) struct Output {
    file: File,
    name: Vec<u8>,
    buffer: Vec<u8>,
    written: u64,
    pub(crate) terminal: bool,
}

impl Output {
    pub(crate) fn new(file: File, name: Vec<u8>) -> Self {
        Self { terminal: file.is_terminal(), file, name, buffer: Vec::new(), written: 0 }
    }

    pub(crate) fn stdout() -> io::Result<Self> {
        let name = b"standard output";
        let file =
            sys::unbuffered(io::stdout()).map_err(|error| io::Error::other(fault(name, &error)))?;
        Ok(Self::new(file, name.into()))
    }

    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    /// The bytes taken so far.
    pub(crate) fn position(&self) -> u64 {
        self.written + self.buffer.len() as u64
    }

    /// Prints a message after the results that came before it.
    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.flush()?;
        message::say(text);
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        let mut write = || match cfg!(windows) && self.terminal {
            // A Windows console needs the conversion that `std` does.
            true => io::stdout().write_all(&self.buffer),
            false => self.file.write_all(&self.buffer),
        };
        let result = if self.terminal { progress::set_aside(write) } else { write() };
        self.written += self.buffer.len() as u64;
        self.buffer.clear();
        result.map_err(|error| {
            let cause = fault(b"", &error);
            let name = shown(&self.name);
            io::Error::new(error.kind(), format!("{name}: write error{cause}"))
        })
    }
}
