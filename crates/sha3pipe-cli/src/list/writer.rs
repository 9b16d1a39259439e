//! Writes entries.

use super::entry::{FileInfo, tag};
use super::escape::escape;
use super::format::{Format, Layout};
use super::json;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};

const IN_MEMORY: &str = "a vector takes any bytes";

impl Format {
    /// Writes one line. The digest is `digest_len` bytes drawn from `squeeze`,
    /// a piece at a time, so it can be longer than memory.
    pub(crate) fn write_entry(
        self,
        out: &mut impl Write,
        info: FileInfo<'_>,
        digest_len: u64,
        squeeze: impl FnMut(&mut [u8]),
    ) -> io::Result<()> {
        let FileInfo { name, algorithm, .. } = info;
        match self.layout {
            Layout::Nameless => self.write_digest(out, digest_len, squeeze)?,
            Layout::Raw => return self.write_digest(out, digest_len, squeeze),
            Layout::Plain | Layout::Starred => {
                let name = self.start_line(out, name)?;
                self.write_digest(out, digest_len, squeeze)?;
                out.write_all(if self.layout == Layout::Plain { b"  " } else { b" *" })?;
                out.write_all(&name)?;
            }
            Layout::Tagged => {
                let name = self.start_line(out, name)?;
                write!(out, "{} (", tag(algorithm))?;
                out.write_all(&name)?;
                out.write_all(b") = ")?;
                self.write_digest(out, digest_len, squeeze)?;
            }
            Layout::Json => {
                let squeeze = RefCell::new(squeeze);
                let digest = DigestText { format: self, digest_len, squeeze };
                json::write(out, &json::Entry::new(info, digest, ()))?;
            }
        }
        out.write_all(&[self.line_end()])
    }

    /// One line, for a digest that is in memory.
    pub(crate) fn line(self, info: FileInfo<'_>, digest: &[u8]) -> Vec<u8> {
        let mut line = Vec::with_capacity(info.name.len() + 2 * digest.len() + 32);
        self.write_entry(&mut line, info, digest.len() as u64, pieces_of(digest)).expect(IN_MEMORY);
        line
    }

    /// The same in JSON, with more fields.
    pub(crate) fn json_line(
        self,
        info: FileInfo<'_>,
        digest: &[u8],
        others: impl Serialize,
    ) -> Vec<u8> {
        let digest_len = digest.len() as u64;
        let squeeze = RefCell::new(pieces_of(digest));
        let digest = DigestText { format: self, digest_len, squeeze };
        let mut line = Vec::new();
        json::write(&mut line, &json::Entry::new(info, digest, others)).expect(IN_MEMORY);
        line.push(self.line_end());
        line
    }

    /// Writes digests that lie end to end, each on a line of its own.
    pub(crate) fn write_bare_digests(
        self,
        out: &mut impl Write,
        digests: &[u8],
        digest_len: usize,
    ) -> io::Result<()> {
        // Base64 needs four characters even for one byte.
        let mut line = vec![0; 2 * digest_len + 3];
        for digest in digests.chunks(digest_len) {
            let len = self.encode(digest, &mut line);
            line[len] = self.line_end();
            out.write_all(&line[..=len])?;
        }
        Ok(())
    }

    /// Writes `NAME: VERDICT`, and then the other name if there is one.
    pub(crate) fn write_verdict(
        self,
        out: &mut impl Write,
        name: &[u8],
        verdict: &str,
        other: &[u8],
    ) -> io::Result<()> {
        let line = [name, b": ", verdict.as_bytes(), other].concat();
        let line = self.start_line(out, &line)?;
        out.write_all(&line)?;
        out.write_all(&[self.line_end()])
    }

    /// Escapes the name, and marks the line if that changed it.
    fn start_line<'a>(self, out: &mut impl Write, name: &'a [u8]) -> io::Result<Cow<'a, [u8]>> {
        if self.zero && !self.terminal {
            return Ok(Cow::Borrowed(name));
        }
        let text = escape(name, self.terminal);
        if let Cow::Owned(_) = text {
            out.write_all(b"\\")?;
        }
        Ok(text)
    }

    fn write_digest(
        self,
        out: &mut impl Write,
        digest_len: u64,
        squeeze: impl FnMut(&mut [u8]),
    ) -> io::Result<()> {
        self.encode_digest(digest_len, squeeze, |text| out.write_all(text))
    }

    fn encode_digest<E>(
        self,
        mut left: u64,
        mut squeeze: impl FnMut(&mut [u8]),
        mut emit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        // A multiple of three, so that only the last piece has base64 padding.
        const PIECE: usize = 192;
        let mut piece = [0; PIECE];
        let mut text = [0; 2 * PIECE];
        while left > 0 {
            let piece = &mut piece[..left.min(PIECE as u64) as usize];
            squeeze(piece);
            left -= piece.len() as u64;
            if self.layout == Layout::Raw {
                emit(piece)?;
            } else {
                let len = self.encode(piece, &mut text);
                emit(&text[..len])?;
            }
        }
        Ok(())
    }

    /// Returns the count of characters.
    #[inline]
    fn encode(self, bytes: &[u8], text: &mut [u8]) -> usize {
        const FITS: &str = "the caller has room for the text";
        if self.base64 {
            return BASE64_STANDARD.encode_slice(bytes, text).expect(FITS);
        }
        const_hex::encode_to_slice(bytes, &mut text[..2 * bytes.len()]).expect(FITS);
        2 * bytes.len()
    }
}

fn pieces_of(mut digest: &[u8]) -> impl FnMut(&mut [u8]) {
    move |piece| {
        let (start, rest) = digest.split_at(piece.len());
        piece.copy_from_slice(start);
        digest = rest;
    }
}

/// A digest as a JSON string, which is never whole in memory.
struct DigestText<F> {
    format: Format,
    digest_len: u64,
    squeeze: RefCell<F>,
}

impl<F: FnMut(&mut [u8])> fmt::Display for DigestText<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut squeeze = self.squeeze.borrow_mut();
        self.format.encode_digest(self.digest_len, &mut *squeeze, |text| {
            formatter.write_str(&String::from_utf8_lossy(text))
        })
    }
}

impl<F: FnMut(&mut [u8])> Serialize for DigestText<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
