//! Cuts a list into lines, whatever its encoding and line ends.
//!
//! Both are judged anew at each line, because lists get joined.

use super::lookalike::holds_digest;
use super::wide::Wide;
use memchr::{memchr, memchr3, memrchr};
use std::io::{self, Read};

/// The longest line that we read.
pub(crate) const MAX_LINE: usize = 1 << 20;

/// How far ahead we look to tell what kind of list this is.
const LOOKAHEAD: usize = 64 << 10;

/// No system has longer paths, so a line break further from the line's end is not in a name.
const LONGEST_PATH: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Newline,
    CrLf,
    Nul,
    /// The list ended first.
    Missing,
}

pub(super) struct Records<R> {
    source: R,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts.
    start: usize,
    at_end: bool,
    /// The unread part of the buffer has no NUL before this.
    nul_search_from: usize,
    /// Lines that start before this are known to end at their line breaks.
    split_until: usize,
    wide: Option<Wide>,
    decoded: String,
    /// Whether the last line ended in NUL, so that the next is likely to.
    in_nul_list: bool,
}

impl<R: Read> Records<R> {
    pub(super) fn new(source: R, in_nul_list: bool) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            start: 0,
            at_end: false,
            nul_search_from: 0,
            split_until: 0,
            wide: None,
            decoded: String::new(),
            in_nul_list,
        }
    }

    /// The text that comes next, as far as we look ahead.
    pub(super) fn preview(&mut self) -> io::Result<String> {
        self.fill(LOOKAHEAD)?;
        let ahead = &self.buffer[self.start..];
        Ok(match Wide::detect(ahead) {
            Some(wide) => wide.decode(ahead),
            None => String::from_utf8_lossy(ahead).into_owned(),
        })
    }

    /// The next line. `is_one_entry(text, in_nul_list)` decides whether text
    /// with line breaks in it is a single entry, whose name holds them.
    pub(super) fn next(
        &mut self,
        is_one_entry: impl Fn(&[u8], bool) -> bool,
    ) -> io::Result<Option<(&[u8], End)>> {
        self.fill(LOOKAHEAD)?;
        let ahead = &self.buffer[self.start..];
        if ahead.is_empty() {
            return Ok(None);
        }
        let is_narrow = || {
            ahead.starts_with("\u{feff}".as_bytes())
                || ahead.iter().take(8).all(|byte| matches!(byte, 1..0x80))
                // A wide line has a zero byte by its end, and no run of ASCII digits before that.
                || holds_digest(&ahead[..memchr(0, ahead).unwrap_or(ahead.len())])
        };
        self.wide = Wide::detect(ahead).or_else(|| self.wide.filter(|_| !is_narrow()));
        if let Some(wide) = self.wide {
            return self.next_wide(wide).map(Some);
        }
        let first_break = self.find(|ahead| memchr3(b'\n', b'\r', 0, ahead))?;
        let (len, end_len, end) = match first_break {
            None => (self.buffer.len() - self.start, 0, End::Missing),
            Some(0) if self.buffer[self.start] == 0 => (0, self.count_zeros()?, End::Nul),
            Some(at) if self.buffer[self.start + at] == 0 => (at, 1, End::Nul),
            Some(at) => {
                self.fill(at + LOOKAHEAD)?;
                self.reach_nul(&is_one_entry).unwrap_or_else(|| self.break_at(at, &is_one_entry))
            }
        };
        self.in_nul_list = end == End::Nul;
        let line = &self.buffer[self.start..][..len];
        self.start += len + end_len;
        Ok(Some((line, end)))
    }

    /// The line, if it runs past its first line break to a NUL.
    fn reach_nul(
        &mut self,
        is_one_entry: impl Fn(&[u8], bool) -> bool,
    ) -> Option<(usize, usize, End)> {
        if self.start < self.split_until {
            return None;
        }
        let from = self.nul_search_from.max(self.start);
        let Some(nul) = memchr(0, &self.buffer[from..]).map(|at| from + at) else {
            self.nul_search_from = self.buffer.len();
            return None;
        };
        self.split_until = nul;
        let text = &self.buffer[self.start..nul];
        let last_line = self.start + memrchr(b'\n', text).map_or(0, |at| at + 1);
        let starts_wide_list = Wide::detect(&self.buffer[last_line..]).is_some();
        let is_line = !starts_wide_list && is_one_entry(text, self.in_nul_list);
        is_line.then_some((text.len(), 1, End::Nul))
    }

    /// The line whose first CR or LF is at `at`. Other tools leave a CR in a name unescaped.
    fn break_at(
        &self,
        at: usize,
        is_one_entry: impl Fn(&[u8], bool) -> bool,
    ) -> (usize, usize, End) {
        let ahead = &self.buffer[self.start..];
        if ahead[at] == b'\n' {
            return (at, 1, End::Newline);
        }
        let near = &ahead[..ahead.len().min(at + LONGEST_PATH)];
        if let Some(newline) = memchr(b'\n', near) {
            let len =
                near[..newline].iter().rposition(|&byte| byte != b'\r').map_or(0, |at| at + 1);
            if len == at || is_one_entry(&near[..len], false) {
                let end = if len < newline { End::CrLf } else { End::Newline };
                return (len, newline + 1 - len, end);
            }
        }
        (at, 1, End::Newline)
    }

    fn next_wide(&mut self, wide: Wide) -> io::Result<(&[u8], End)> {
        let found = self.find(|ahead| {
            let units = wide.units(ahead).position(|unit| matches!(unit, 0 | 10 | 13))?;
            Some(units * wide.unit_len)
        })?;
        self.fill(found.unwrap_or(0) + 8)?;
        let ahead = &self.buffer[self.start..];
        let len = found.unwrap_or(ahead.len());
        let after = |index| wide.units(&ahead[len..]).nth(index);
        let (end_units, end) = match (after(0), after(1)) {
            (None, _) => (0, End::Missing),
            (Some(0), _) if len == 0 => (self.count_zeros()? / wide.unit_len, End::Nul),
            (Some(0), _) => (1, End::Nul),
            (Some(13), Some(10)) => (2, End::Newline),
            _ => (1, End::Newline),
        };
        self.decoded = wide.decode(&self.buffer[self.start..][..len]);
        if len % wide.unit_len != 0 {
            self.decoded.push(char::REPLACEMENT_CHARACTER);
        }
        self.start += len + end_units * wide.unit_len;
        Ok((self.decoded.as_bytes(), end))
    }

    /// The zero bytes that come next. A lost sector is one damaged line, not thousands.
    fn count_zeros(&mut self) -> io::Result<usize> {
        let other = self.find(|ahead| ahead.iter().position(|&byte| byte != 0))?;
        Ok(other.unwrap_or(self.buffer.len() - self.start))
    }

    /// Reads on until `search` finds its place or the list ends, but not past the longest line.
    fn find(&mut self, search: impl Fn(&[u8]) -> Option<usize>) -> io::Result<Option<usize>> {
        loop {
            let ahead = &self.buffer[self.start..];
            let found = search(ahead);
            if found.unwrap_or(ahead.len()) > MAX_LINE {
                return Err(io::Error::other("line is longer than 1 MiB; the rest is not read"));
            }
            if found.is_some() || self.at_end {
                return Ok(found);
            }
            self.fill((2 * ahead.len()).min(MAX_LINE + 1))?;
        }
    }

    /// Has at least `wanted` unread bytes in the buffer, unless the list ends first.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        if self.at_end || self.buffer.len() - self.start >= wanted {
            return Ok(());
        }
        self.buffer.drain(..self.start);
        self.nul_search_from = self.nul_search_from.saturating_sub(self.start);
        self.split_until = self.split_until.saturating_sub(self.start);
        self.start = 0;
        let missing = (wanted - self.buffer.len()).max(LOOKAHEAD);
        self.buffer.reserve(missing);
        let got = self.source.by_ref().take(missing as u64).read_to_end(&mut self.buffer)?;
        self.at_end = got < missing;
        Ok(())
    }
}
