//! Writes JSON that holds any file name, and is safe on a terminal.

use super::entry::FileInfo;
use super::escape::is_unsafe_to_show;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

/// A file's name as JSON gives it, in two fields.
pub(crate) struct Name<'a> {
    pub(crate) text: Cow<'a, str>,
    /// The exact bytes, if they are not UTF-8.
    pub(crate) base64: Option<String>,
}

impl<'a> Name<'a> {
    pub(crate) fn new(name: &'a [u8]) -> Self {
        let text = String::from_utf8_lossy(name);
        let base64 = match text {
            Cow::Borrowed(_) => None,
            Cow::Owned(_) => Some(BASE64_STANDARD.encode(name)),
        };
        Self { text, base64 }
    }
}

/// An entry of a JSON list.
#[derive(Serialize)]
pub(super) struct Entry<'a, Digest, Others> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_base64: Option<String>,
    algorithm: &'static str,
    digest: Digest,
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    modified: Option<String>,
    #[serde(flatten)]
    others: Others,
}

impl<'a, Digest, Others> Entry<'a, Digest, Others> {
    pub(super) fn new(info: FileInfo<'a>, digest: Digest, others: Others) -> Self {
        let name = Name::new(info.name);
        Self {
            path: name.text,
            path_base64: name.base64,
            algorithm: info.algorithm.name(),
            digest,
            bytes: info.bytes,
            modified: info.modified.and_then(time),
            others,
        }
    }
}

/// The fields of an entry's line that a user or another tool has added.
pub(crate) fn other_fields(line: &[u8]) -> Map<String, Value> {
    let start = memchr::memchr(b'{', line).unwrap_or(0);
    let mut objects = serde_json::Deserializer::from_slice(&line[start..]).into_iter();
    let mut fields: Map<_, _> = objects.next().and_then(Result::ok).unwrap_or_default();
    for own in ["path", "path_base64", "algorithm", "digest", "bytes", "modified"] {
        fields.remove(own);
    }
    fields
}

/// Nanoseconds since 1970 in the form of RFC 3339. `None` for a time before 1970.
pub(crate) fn time(nanoseconds: i64) -> Option<String> {
    let since = Duration::from_nanos(nanoseconds.try_into().ok()?);
    Some(humantime::format_rfc3339_nanos(UNIX_EPOCH + since).to_string())
}

/// Writes one value, without a line end.
pub(crate) fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, SafeForTerminals))?)
}

/// JSON allows raw DEL and C1 codes, but a terminal would obey them.
struct SafeForTerminals;

impl Formatter for SafeForTerminals {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let is_unsafe = |(_, character): &(usize, char)| is_unsafe_to_show(*character);
        while let Some((at, code)) = text.char_indices().find(is_unsafe) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(code))?;
            text = &text[at + code.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
