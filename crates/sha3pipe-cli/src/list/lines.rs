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

pub(super) struct Lines<R> {
    source: R,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts.
    start: usize,
    at_end: bool,
    /// Spares most lists a search at each line.
    buffer_has_nul: bool,
    last_end: End,
    /// Where the last line lies in all the text, with its end.
    pub(super) span: Range<usize>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R, ends_in_nul: bool) -> Self {
        let last_end = if ends_in_nul { End::Nul } else { End::Newline };
        let (buffer, start, at_end, buffer_has_nul) = Default::default();
        Self { source, buffer, start, at_end, buffer_has_nul, last_end, span: 0..0 }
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
        let (len, taken, end) = match first_break {
            _ if ahead.is_empty() => return Ok(None),
            _ if first_break.unwrap_or(ahead.len()) > MAX_LINE => return Err(too_long()),
            None => (ahead.len(), ahead.len(), End::Missing),
            Some(at) if ahead[0] == 0 => (at, at, End::Newline),
            Some(at) => self.end_of_line(at, is_entry),
        };
        let line = &self.buffer[self.start..][..len];
        (self.start, self.last_end) = (self.start + taken, end);
        self.span = self.span.end..self.span.end.wrapping_add(taken);
        Ok(Some((line, end)))
    }

    /// The length of a line whose first break is at `at`, without and with its end. `-z` leaves a
    /// newline in a name as it is, and other tools a CR. A wrong guess here gives a name that no
    /// file has, which fails.
    fn end_of_line(&self, at: usize, is_entry: impl Fn(&[u8]) -> bool) -> (usize, usize, End) {
        let ahead = &self.buffer[self.start..];
        let near = &ahead[..ahead.len().min(at + LONGEST_NAME)];
        let is_one_entry = |len: usize| {
            let mut later = near[at..len].split(|byte| b"\r\n".contains(byte));
            is_entry(&near[..len]) && !later.any(&is_entry)
        };
        if let Some(nul) = self.buffer_has_nul.then(|| memchr(0, near)).flatten()
            && (nul == at
                || (self.last_end == End::Nul && is_entry(&near[..nul]))
                || (near.get(nul + 1) != Some(&0) && is_one_entry(nul)))
        {
            return (nul, nul + 1, End::Nul);
        }
        if near[at] == b'\r'
            && let Some(newline) = memchr(b'\n', near)
        {
            let returns = near[..newline].iter().rev().take_while(|&&byte| byte == b'\r').count();
            if newline - returns == at || is_one_entry(newline - returns) {
                let end = if returns > 0 { End::CrLf } else { End::Newline };
                return (newline - returns, newline + 1, end);
            }
        }
        (at, at + 1, End::Newline)
    }

    /// Has at least `wanted` unread bytes in the buffer, unless the list ends first.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        if self.at_end || self.buffer.len() - self.start >= wanted {
            return Ok(());
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        let missing = wanted + LOOKAHEAD - self.buffer.len();
        self.buffer.reserve(missing);
        self.at_end =
            self.source.by_ref().take(missing as u64).read_to_end(&mut self.buffer)? < missing;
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
