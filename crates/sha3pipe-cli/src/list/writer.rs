//! Writes entries.

use super::entry::tag;
use super::escape::{escape, is_unsafe_to_show};
use super::format::{Format, Layout};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha3pipe::Algorithm;
use std::borrow::Cow;
use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

/// What a line says of a file, beside its digest.
#[derive(Clone, Copy)]
pub(crate) struct FileInfo<'a> {
    pub(crate) name: &'a [u8],
    pub(crate) algorithm: Algorithm,
    pub(crate) bytes: u64,
    /// In nanoseconds since 1970.
    pub(crate) modified: Option<i64>,
}

impl Format {
    /// Writes one line. The digest is `digest_len` bytes drawn from `squeeze`,
    /// a piece at a time, so it can be longer than memory.
    pub(crate) fn write_entry(
        self,
        out: &mut impl Write,
        FileInfo { name, algorithm, bytes, modified }: FileInfo<'_>,
        digest_len: u64,
        squeeze: impl FnMut(&mut [u8]),
    ) -> io::Result<()> {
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
                write!(out, "{{{}", json_name("path", name))?;
                write!(out, ",\"algorithm\":\"{algorithm}\",\"digest\":\"")?;
                self.write_digest(out, digest_len, squeeze)?;
                write!(out, "\",\"bytes\":{bytes}")?;
                if let Some(Ok(since)) = modified.map(|it| it.try_into().map(Duration::from_nanos))
                {
                    let time = humantime::format_rfc3339_nanos(UNIX_EPOCH + since);
                    write!(out, ",\"modified\":\"{time}\"")?;
                }
                out.write_all(b"}")?;
            }
        }
        out.write_all(&[self.line_end()])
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
            let len = if self.layout == Layout::Raw {
                text[..piece.len()].copy_from_slice(piece);
                piece.len()
            } else if self.base64 {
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

/// The field, and one in base64 beside it if the name is not UTF-8.
pub(crate) fn json_name(field: &str, name: &[u8]) -> String {
    let text = String::from_utf8_lossy(name);
    let mut json = serde_json::Value::from(&*text).to_string();
    // JSON allows raw DEL and C1 codes, but a terminal would obey them.
    if json.contains(is_unsafe_to_show) {
        let safe = |c| if is_unsafe_to_show(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
        json = json.chars().map(safe).collect();
    }
    match text {
        Cow::Borrowed(_) => format!("\"{field}\":{json}"),
        _ => format!("\"{field}\":{json},\"{field}_base64\":\"{}\"", BASE64_STANDARD.encode(name)),
    }
}
