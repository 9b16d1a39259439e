//! Cuts a list into lines, whatever its line ends.

use super::text::{LONGEST_NAME, MAX_LINE, too_long};
use memchr::{memchr, memchr3};
use std::io::{self, Read};
use std::ops::Range;

const LOOKAHEAD: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Newline,
    CrLf,
    Nul,
    /// The list ended first.
    Missing,
}

/// Where a line ends.
struct Extent {
    /// Without the line end.
    len: usize,
    /// With the line end.
    whole_len: usize,
    end: End,
}

pub(super) struct Lines<R> {
    source: R,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts.
    start: usize,
    at_end: bool,
    /// Most lists have no NUL, and this spares them a search for one in each line.
    buffer_has_nul: bool,
    last_end: End,
    /// Where the last line lies in all the text, with its end.
    pub(super) span: Range<usize>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R, ends_in_nul: bool) -> Self {
        let last_end = if ends_in_nul { End::Nul } else { End::Newline };
        Self {
            source,
            buffer: Vec::new(),
            start: 0,
            at_end: false,
            buffer_has_nul: false,
            last_end,
            span: 0..0,
        }
    }

    /// Some of the text that comes next.
    pub(super) fn preview(&mut self) -> io::Result<&[u8]> {
        self.fill(LOOKAHEAD)?;
        Ok(&self.buffer[self.start..])
    }

    pub(super) fn next(
        &mut self,
        is_entry: impl Fn(&[u8]) -> bool,
    ) -> io::Result<Option<(&[u8], End)>> {
        let mut first_break = find_break(self.preview()?);
        if first_break.is_none_or(|at| at + LONGEST_NAME > LOOKAHEAD) {
            self.fill(MAX_LINE + LONGEST_NAME)?;
            first_break = find_break(&self.buffer[self.start..]);
        }
        let ahead = &self.buffer[self.start..];
        if ahead.is_empty() {
            return Ok(None);
        }
        if first_break.unwrap_or(ahead.len()) > MAX_LINE {
            return Err(too_long());
        }
        let extent = match first_break {
            None => Extent { len: ahead.len(), whole_len: ahead.len(), end: End::Missing },
            Some(at) if ahead[0] == 0 => Extent { len: at, whole_len: at, end: End::Newline },
            Some(at) => self.end_of_line(at, is_entry),
        };
        let line = &self.buffer[self.start..][..extent.len];
        self.start += extent.whole_len;
        self.last_end = extent.end;
        self.span = self.span.end..self.span.end.wrapping_add(extent.whole_len);
        Ok(Some((line, extent.end)))
    }

    /// Finds the end of a line whose first LF, CR or NUL is at `at`. That byte may belong to the
    /// name: `-z` writes a newline unescaped, and other tools a CR. A wrong guess is safe, because
    /// it gives a name that no file has, and so the check fails.
    fn end_of_line(&self, at: usize, is_entry: impl Fn(&[u8]) -> bool) -> Extent {
        let ahead = &self.buffer[self.start..];
        let near = &ahead[..ahead.len().min(at + LONGEST_NAME)];
        let is_one_entry = |len: usize| {
            let mut later = near[at..len].split(|byte| b"\r\n".contains(byte));
            is_entry(&near[..len]) && !later.any(&is_entry)
        };
        if self.buffer_has_nul
            && let Some(nul) = memchr(0, near)
        {
            let goes_on_with_nuls = || self.last_end == End::Nul && is_entry(&near[..nul]);
            // Several zeros in a row are damage, and not a line end.
            let is_single = near.get(nul + 1) != Some(&0);
            if nul == at || goes_on_with_nuls() || (is_single && is_one_entry(nul)) {
                return Extent { len: nul, whole_len: nul + 1, end: End::Nul };
            }
        }
        if near[at] == b'\r'
            && let Some(newline) = memchr(b'\n', near)
        {
            let returns = near[..newline].iter().rev().take_while(|&&byte| byte == b'\r').count();
            let len = newline - returns;
            if len == at || is_one_entry(len) {
                let end = if returns > 0 { End::CrLf } else { End::Newline };
                return Extent { len, whole_len: newline + 1, end };
            }
        }
        Extent { len: at, whole_len: at + 1, end: End::Newline }
    }

    /// Has at least `wanted` unread bytes in the buffer, unless the list ends first.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        if self.at_end || self.buffer.len() - self.start >= wanted {
            return Ok(());
        }
        self.buffer.drain(..self.start);
        self.start = 0;
        let missing = wanted + LOOKAHEAD - self.buffer.len();
        self.buffer.reserve(missing);
        let count = self.source.by_ref().take(missing as u64).read_to_end(&mut self.buffer)?;
        self.at_end = count < missing;
        self.buffer_has_nul = memchr(0, &self.buffer).is_some();
        Ok(())
    }
}

/// A run of zeros, as from a lost sector, is one line and not thousands.
fn find_break(text: &[u8]) -> Option<usize> {
    match text {
        [0, ..] => text.iter().position(|&byte| byte != 0),
        _ => memchr3(b'\n', b'\r', 0, text),
    }
}
