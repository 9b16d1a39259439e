//! Reads a whole list: its lines, and the PGP wrapper around them.

use super::line::trim_indent;
use super::lookalike::{holds_entry, is_hex};
use super::records::{End, Records};
use super::{Entry, Line, Rules, parse_line};
use sha3pipe::Algorithm;
use std::io::{self, Read};

const SIGNED_TEXT: &str = "-----BEGIN PGP SIGNED MESSAGE-----";
const OUTSIDE: &str = "is an entry outside the signed text; not checked";

/// After this many lines of binary data we believe that the file is no list.
const MOST_BINARY_LINES: u32 = 20;

/// What a line means for the check.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Entry(Entry),
    /// Prose, which is skipped.
    Skipped,
    /// The start of clear-signed text.
    Signed,
    /// Something that fails the check; holds the cause.
    Damaged(String),
}

/// Where we are in a PGP wrapper.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Unsigned,
    Headers,
    SignedText,
    /// A signature or a key.
    Armour,
}

/// Yields each finding with its line's number.
pub(crate) struct Reader<R> {
    records: Records<R>,
    rules: Rules,
    exists: fn(&[u8]) -> bool,
    line: u64,
    part: Part,
    has_signed_text: bool,
    first_unsigned_entry: Option<u64>,
    /// Whether the next entry could look like a word at first, judging by the last.
    may_start_with_base64: bool,
    binary_lines: u32,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// `exists` says whether a file has a name; it settles where a name with line breaks ends.
    pub(crate) fn new(source: R, rules: Rules, zero: bool, exists: fn(&[u8]) -> bool) -> Self {
        Self {
            records: Records::new(source, zero),
            rules,
            exists,
            line: 0,
            part: Part::Unsigned,
            has_signed_text: false,
            first_unsigned_entry: None,
            may_start_with_base64: true,
            binary_lines: 0,
            finished: false,
        }
    }

    fn read_line(&mut self) -> io::Result<Option<(u64, Finding)>> {
        self.line += 1;
        if self.line == 1 {
            let text = self.records.preview()?;
            self.has_signed_text =
                !text.contains('\0') && text.lines().any(|line| line.trim() == SIGNED_TEXT);
        }
        let (rules, exists) = (self.rules, self.exists);
        let record = self.records.next(|text, in_nul_list| {
            let Line::Entry(entry) = parse_line(text, rules) else { return false };
            let mut later_lines = text.split(|byte| b"\r\n".contains(byte)).skip(1);
            in_nul_list
                || exists(&entry.name)
                || later_lines.all(|line| parse_line(line, rules) == Line::Prose)
        })?;
        let Some((mut text, end)) = record else {
            self.finished = true;
            let cause = "cut short inside the PGP wrapper";
            let cut = self.part != Part::Unsigned;
            return Ok(cut.then(|| (self.line - 1, Finding::Damaged(cause.into()))));
        };
        let trimmed = trim_indent(text).trim_ascii_end();
        if trimmed == SIGNED_TEXT.as_bytes() {
            (self.part, self.has_signed_text) = (Part::Headers, true);
            return Ok(Some(match self.first_unsigned_entry.take() {
                Some(line) => {
                    (line, Finding::Damaged("is an entry outside the signed text".into()))
                }
                None => (self.line, Finding::Signed),
            }));
        }
        let next_part = match self.part {
            _ if trimmed.starts_with(b"-----BEGIN PGP ") => Some(Part::Armour),
            Part::Armour if trimmed.starts_with(b"-----END PGP ") => Some(Part::Unsigned),
            Part::Headers if trimmed.is_empty() => Some(Part::SignedText),
            _ => None,
        };
        if let Some(part) = next_part {
            self.part = part;
            return Ok(None);
        }
        if self.part == Part::SignedText {
            text = text.strip_prefix(b"- ").unwrap_or(text);
        }
        let in_wrapper = matches!(self.part, Part::Headers | Part::Armour);
        let outside = in_wrapper || (self.has_signed_text && self.part == Part::Unsigned);
        let finding = match parse_line(text, rules) {
            Line::Entry(_) if outside => Finding::Damaged(OUTSIDE.into()),
            Line::Entry(entry) if end == End::Missing && may_be_cut(text, &entry, rules) => {
                Finding::Damaged("may be cut short; pass -l if the digest has this length".into())
            }
            Line::Entry(entry) if holds_entry(&entry.name) && !exists(&entry.name) => {
                Finding::Damaged("holds two entries; a line end is missing between them".into())
            }
            Line::Entry(mut entry) => {
                let start = trim_indent(text).get(1..16).unwrap_or_default();
                self.may_start_with_base64 = entry.doubts.blanks && !is_hex(start);
                if self.part == Part::Unsigned {
                    self.first_unsigned_entry.get_or_insert(self.line);
                }
                entry.doubts.carriage_return = end == End::CrLf;
                entry.doubts.windows_path &= end != End::Nul;
                Finding::Entry(entry)
            }
            _ if in_wrapper && end != End::Nul && !is_binary(text) => return Ok(None),
            Line::Damaged(cause) if !is_binary(text) => Finding::Damaged(cause),
            _ if end == End::Nul || is_binary(text) => {
                self.binary_lines += 1;
                if self.binary_lines == MOST_BINARY_LINES {
                    return Err(io::Error::other(
                        "this is not a checksum list; the rest is not read",
                    ));
                }
                Finding::Damaged("holds binary data, not an entry".into())
            }
            Line::Prose if is_stump(trim_indent(text), end, self.may_start_with_base64) => {
                Finding::Damaged("cut short, no file name".into())
            }
            Line::Prose => Finding::Skipped,
            _ => return Ok(None),
        };
        Ok(Some((self.line, finding)))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = (u64, Finding);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.finished {
            match self.read_line() {
                Ok(None) => {}
                Ok(found) => return found,
                Err(error) => {
                    self.finished = true;
                    return Some((self.line, Finding::Damaged(error.to_string())));
                }
            }
        }
        None
    }
}

/// Whether a last line's digest, of a length that nobody announced, may have lost its end.
fn may_be_cut(line: &[u8], entry: &Entry, rules: Rules) -> bool {
    let ends_in_digest = !entry.doubts.blanks && !line.trim_ascii_end().ends_with(b"}");
    ends_in_digest
        && rules.length.is_none()
        && entry.digest.len() != entry.algorithm.default_output_len()
}

fn is_binary(text: &[u8]) -> bool {
    text.iter().any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f))
}

/// Whether text is the first few bytes of an entry.
fn is_stump(text: &[u8], end: End, may_be_base64: bool) -> bool {
    let word = text.trim_ascii_end();
    if end == End::Missing {
        let word = word.strip_prefix(b"\\").unwrap_or(word);
        let starts_tag = |algorithm: &Algorithm| {
            algorithm.name().as_bytes().starts_with(&word.to_ascii_lowercase())
        };
        let is_base64 =
            word.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte));
        return is_hex(word)
            || Algorithm::ALL.iter().any(starts_tag)
            || (may_be_base64 && is_base64);
    }
    let has = |kind: fn(&u8) -> bool| word.iter().any(kind);
    is_hex(word) && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic)
}
