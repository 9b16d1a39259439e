//! Cuts text into lines, which may be hex.

use super::batch::Batches;
use super::buffer::Buffer;
use crate::files::Names;
use crate::list::escape::shown;
use crate::list::refuse_wide;
use crate::ui::cause;
use anyhow::{Error, Result, anyhow};
use sha3pipe::AnyHasher;
use std::io::{self, Read, Write};

pub(super) fn hash(
    mut buffer: Buffer<impl Read>,
    is_hex: bool,
    label: &str,
    batches: &mut Batches<'_>,
) -> Result<()> {
    let mut lines = Lines { batches, is_hex, label, done: 0, long: None, has_blank_line: false };
    loop {
        let searched = buffer.held().len();
        let count = buffer.read_more().map_err(|error| lines.read_fault(&error))?;
        let text = buffer.held();
        if lines.done == 0 && lines.long.is_none() {
            refuse_wide(text).map_err(|error| lines.read_fault(&error))?;
        }
        if count == 0 {
            return lines.finish(text);
        }

        let last_end = memchr::memrchr(b'\n', &text[searched..]);
        let whole_len = last_end.map_or(0, |at| searched + at + 1);
        let done_before = lines.done;
        lines.hash_whole(&text[..whole_len])?;
        lines.batches.output.flush()?;
        buffer.consume(whole_len, (lines.done - done_before) as usize);

        if buffer.is_full() {
            // Two bytes stay behind: they may start the line's end, and hex is decoded in pairs.
            let piece_len = buffer.held().len() - 2;
            lines.absorb_long(&buffer.held()[..piece_len])?;
            buffer.consume(piece_len, 0);
        }
    }
}

/// A line that is longer than the buffer.
struct Long {
    hasher: AnyHasher,
    has_return: bool,
}

struct Lines<'a, 'settings> {
    batches: &'a mut Batches<'settings>,
    is_hex: bool,
    label: &'a str,
    /// The lines that have their digest.
    done: u64,
    long: Option<Long>,
    /// Whether blank lines of hex have come. Only more of them may follow.
    has_blank_line: bool,
}

impl Lines<'_, '_> {
    /// The text ends in LF, or is empty.
    fn hash_whole(&mut self, text: &[u8]) -> Result<()> {
        let mut start = 0;
        let mut lines = memchr::memchr_iter(b'\n', text).map(|end| {
            let line = &text[start..end];
            start = end + 1;
            line.strip_suffix(b"\r").unwrap_or(line)
        });
        if self.long.is_some()
            && let Some(rest) = lines.next()
        {
            self.finish_long(rest)?;
        }
        let mut batch = Vec::new();
        loop {
            batch.clear();
            batch.extend(lines.by_ref().take(self.batches.capacity()));
            if batch.is_empty() {
                return Ok(());
            }
            self.hash_batch(&batch)?;
        }
    }

    /// The last line needs no line end. If it holds a CR it is refused: text whose lines end in CR
    /// alone would be taken for one line, and get one digest.
    fn finish(&mut self, last_line: &[u8]) -> Result<()> {
        if last_line.contains(&b'\r') || self.long.as_ref().is_some_and(|long| long.has_return) {
            return Err(self.fault("has CR as its line ends; lines must end in LF or CRLF"));
        }
        if self.long.is_some() {
            self.finish_long(last_line)
        } else if last_line.is_empty() {
            Ok(())
        } else {
            self.hash_batch(&[last_line])
        }
    }

    fn hash_batch(&mut self, lines: &[&[u8]]) -> Result<()> {
        if !self.is_hex {
            return self.hash_messages(lines);
        }
        let mut messages = Names::default();
        let decoded = self.decode_lines(lines, &mut messages);
        // The lines before a fault get their digests.
        self.hash_messages(&Vec::from_iter(messages.iter()))?;
        decoded.map_err(|cause| self.fault(&cause))
    }

    fn hash_messages(&mut self, messages: &[&[u8]]) -> Result<()> {
        self.batches.hash_each(messages)?;
        self.done += messages.len() as u64;
        Ok(())
    }

    fn decode_lines(&mut self, lines: &[&[u8]], messages: &mut Names) -> Result<(), String> {
        let mut bytes = Vec::new();
        for line in lines {
            let Some(digits) = self.hex_digits(line)? else { continue };
            decode_hex(digits, &mut bytes)?;
            messages.push(&bytes);
        }
        Ok(())
    }

    /// Without blanks, `0x` and the byte order mark of a joined file. `None` for a blank line.
    fn hex_digits<'l>(&mut self, line: &'l [u8]) -> Result<Option<&'l [u8]>, String> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if line.is_empty() {
            self.has_blank_line = true;
            return Ok(None);
        }
        if self.has_blank_line {
            return Err("is blank; `0x` is the empty message".into());
        }
        Ok(Some(line.strip_prefix(b"0x").or(line.strip_prefix(b"0X")).unwrap_or(line)))
    }

    fn absorb_long(&mut self, piece: &[u8]) -> Result<()> {
        let mut decoded = Vec::new();
        if self.is_hex {
            let digits = match self.long {
                Some(_) => piece.trim_ascii_end(),
                None => {
                    let digits = self.hex_digits(piece).map_err(|cause| self.fault(&cause))?;
                    digits.unwrap_or_default()
                }
            };
            decode_hex(digits, &mut decoded).map_err(|cause| self.fault(&cause))?;
        }
        let start = || Long { hasher: self.batches.hasher.clone(), has_return: false };
        let long = self.long.get_or_insert_with(start);
        long.hasher.update(if self.is_hex { &decoded } else { piece });
        long.has_return |= piece.contains(&b'\r');
        Ok(())
    }

    fn finish_long(&mut self, rest: &[u8]) -> Result<()> {
        self.absorb_long(rest)?;
        if let Some(long) = self.long.take() {
            self.batches.finish_long(long.hasher)?;
            self.done += 1;
        }
        Ok(())
    }

    /// An error about the first line that has no digest yet.
    fn fault(&self, cause: &str) -> Error {
        anyhow!("{}:{}: {cause}", self.label, self.done + 1)
    }

    fn read_fault(&self, error: &io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::InvalidData => self.fault(&cause(error)),
            _ => anyhow!("{}: {}", self.label, cause(error)),
        }
    }
}

fn decode_hex(digits: &[u8], bytes: &mut Vec<u8>) -> Result<(), String> {
    bytes.resize(digits.len() / 2, 0);
    // The decoder would skip a second `0x`, but then refuses the text for its length.
    if const_hex::decode_to_slice(digits, bytes).is_ok() {
        return Ok(());
    }
    Err(match digits.iter().find(|byte| !byte.is_ascii_hexdigit()) {
        Some(&stray) => format!("holds '{}', which is not a hex digit", shown(&[stray])),
        None => "has an odd number of hex digits".into(),
    })
}
