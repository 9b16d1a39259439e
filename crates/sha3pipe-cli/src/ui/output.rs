//! Buffered output that keeps its order with messages and reports write errors.

use super::message::{self, cause};
use super::progress;
use super::repeats::Repeats;
use crate::files::sys;
use crate::list::escape::shown;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

const BUFFER: usize = 64 << 10;

pub(crate) struct Output {
    writer: BufWriter<Destination>,
    repeats: Repeats,
    /// Whether a message is said again each time that its cause comes.
    pub(crate) says_repeats: bool,
}

impl Output {
    pub(crate) fn new(file: File, name: Vec<u8>) -> Self {
        let destination = Destination { is_terminal: file.is_terminal(), file, name };
        Self {
            writer: BufWriter::with_capacity(BUFFER, destination),
            repeats: Repeats::default(),
            says_repeats: false,
        }
    }

    /// It lacks the bytes that are still in the buffer.
    pub(crate) fn file(&self) -> &File {
        &self.writer.get_ref().file
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.writer.get_ref().is_terminal
    }

    pub(crate) fn stdout() -> io::Result<Self> {
        let named = |error| io::Error::other(format!("standard output: {}", cause(&error)));
        Ok(Self::new(sys::unbuffered(io::stdout()).map_err(named)?, "standard output".into()))
    }

    /// A standard stream, device or FIFO is written directly. `None` stands for a regular file.
    pub(crate) fn to_stream(path: &Path) -> anyhow::Result<Option<Self>> {
        if path.as_os_str() == "-" {
            return Ok(Some(Self::stdout()?));
        }
        let Ok(target) = sys::status_of(path) else { return Ok(None) };
        // `/dev/stdout` may lead to a log that the shell appends to, which we must not replace.
        let streams = [sys::unbuffered(io::stdout()), sys::unbuffered(io::stderr())];
        let is_target = |file: &File| sys::status(file).is_ok_and(|status| status.id == target.id);
        let file = match streams.into_iter().flatten().find(is_target) {
            Some(stream) if path.is_symlink() => stream,
            _ if target.kind == sys::Kind::File => return Ok(None),
            _ => File::options().write(true).open(path).map_err(message::about(path))?,
        };
        Ok(Some(Self::new(file, sys::name(path))))
    }

    /// Prints a message after the results that came before it.
    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.flush()?;
        message::say(text);
        Ok(())
    }

    /// Says `PLACE: CAUSE`, unless that cause has been said.
    pub(crate) fn say_once(&mut self, place: &str, cause: &str) -> io::Result<()> {
        if self.says_repeats || self.repeats.is_new(place, cause) {
            self.say(format!("{place}: {cause}"))?;
        }
        Ok(())
    }

    /// Flushes, and says what [`say_once`](Self::say_once) has held back.
    pub(crate) fn sum_up(&mut self) -> io::Result<()> {
        self.flush()?;
        for summary in self.repeats.sum_up() {
            message::say(summary);
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// A file whose write errors name it.
struct Destination {
    file: File,
    name: Vec<u8>,
    is_terminal: bool,
}

impl Destination {
    /// Writes all the bytes, so that the progress bar cannot come back in the middle of a line.
    fn write_to_terminal(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if cfg!(windows) {
            // A Windows console needs the conversion that `std` does.
            io::stdout().write_all(bytes)?;
        } else {
            self.file.write_all(bytes)?;
        }
        Ok(bytes.len())
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = if self.is_terminal {
            progress::set_aside(|| self.write_to_terminal(bytes))
        } else {
            self.file.write(bytes)
        };
        written.map_err(|error| {
            let text = format!("{}: write error: {}", shown(&self.name), cause(&error));
            io::Error::new(error.kind(), text)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
