//! Writes entries.

use super::entry::tag;
use super::escape::{escape, is_unsafe_to_show};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha3pipe::Algorithm;
use std::borrow::Cow;
use std::io::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Plain,
    Tagged,
    Json,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub(crate) layout: Layout,
    pub(crate) base64: bool,
    pub(crate) zero: bool,
    pub(crate) terminal: bool,
}

impl std::fmt::Display for Format {
    /// As the journal of an unfinished run stores it.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let layout = ["plain", "tagged", "json"][self.layout as usize];
        let digits = if self.base64 { "base64" } else { "hex" };
        write!(f, "{layout} {digits} {}", if self.zero { "nul" } else { "newline" })
    }
}

impl Format {
    pub(crate) fn line_end(self) -> u8 {
        if self.zero { 0 } else { b'\n' }
    }

    /// Writes one line. The digest is `digest_len` bytes drawn from `squeeze`,
    /// a piece at a time, so it can be longer than memory.
    pub(crate) fn write_entry(
        self,
        out: &mut impl Write,
        (name, algorithm, bytes): (&[u8], Algorithm, u64),
        digest_len: u64,
        squeeze: impl FnMut(&mut [u8]),
    ) -> io::Result<()> {
        match self.layout {
            Layout::Plain => {
                let name = self.start_line(out, name)?;
                self.write_digest(out, digest_len, squeeze)?;
                out.write_all(b"  ")?;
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
                let path = String::from_utf8_lossy(name);
                write!(out, "{{\"path\":{}", json_string(&path)?)?;
                if let Cow::Owned(_) = path {
                    write!(out, ",\"path_base64\":\"{}\"", BASE64_STANDARD.encode(name))?;
                }
                write!(out, ",\"algorithm\":\"{algorithm}\",\"digest\":\"")?;
                self.write_digest(out, digest_len, squeeze)?;
                write!(out, "\",\"bytes\":{bytes}}}")?;
            }
        }
        out.write_all(&[self.line_end()])
    }

    /// Writes `NAME: VERDICT`.
    pub(crate) fn write_verdict(
        self,
        out: &mut impl Write,
        name: &[u8],
        verdict: &str,
    ) -> io::Result<()> {
        let name = self.start_line(out, name)?;
        [&name, &b": "[..], verdict.as_bytes(), &[self.line_end()]]
            .iter()
            .try_for_each(|part| out.write_all(part))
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
        mut left: u64,
        mut squeeze: impl FnMut(&mut [u8]),
    ) -> io::Result<()> {
        // A multiple of three, so that only the last piece has base64 padding.
        const PIECE: usize = 192;
        let (mut piece, mut text) = ([0; PIECE], [0; 2 * PIECE]);
        while left > 0 {
            let piece = &mut piece[..left.min(PIECE as u64) as usize];
            squeeze(piece);
            left -= piece.len() as u64;
            let len = if self.base64 {
                BASE64_STANDARD.encode_slice(&piece, &mut text).map_err(io::Error::other)?
            } else {
                let len = 2 * piece.len();
                const_hex::encode_to_slice(&piece, &mut text[..len]).map_err(io::Error::other)?;
                len
            };
            out.write_all(&text[..len])?;
        }
        Ok(())
    }
}

/// JSON allows raw DEL and C1 codes, but a terminal would obey them.
fn json_string(text: &str) -> io::Result<String> {
    let safe = |c| if is_unsafe_to_show(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let json = serde_json::to_string(text)?;
    Ok(if json.contains(is_unsafe_to_show) { json.chars().map(safe).collect() } else { json })
}
