//! Reads a whole list: its lines, and the PGP wrapper around them.

use super::digest::Rules;
use super::entry::Entry;
use super::line::{Line, MISPLACED, parse_line, trim_indent};
use super::lines::{End, Lines};
use super::lookalike::{has_punctuation, is_base64, is_binary, is_hex};
use super::text::{decode, refuse_wide};
use sha3pipe::Algorithm;
use std::io::{self, Read};
use std::ops::Range;

const SIGNED_TEXT: &[u8] = b"-----BEGIN PGP SIGNED MESSAGE-----";
const OUTSIDE: &str = "is an entry outside the signed text";
const BINARY: &str = "holds binary data or text in another encoding, not an entry";
const NO_LIST: &str = "this is not a checksum list; the rest is not read";

/// After this many lines of binary data we believe that the file is no list.
const MOST_BINARY_LINES: u32 = 200;

/// What a line means for the check.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Entry(Entry),
    /// A whole digest, alone on the first line.
    Nameless(Vec<u8>),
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

impl Part {
    /// The part that follows the line, if the line is a boundary.
    fn after(self, line: &[u8]) -> Option<Self> {
        let is_rule = |start: &[u8]| line.starts_with(start) && line.ends_with(b"-----");
        match self {
            _ if is_rule(b"-----BEGIN PGP ") => Some(Self::Armour),
            Self::Armour if is_rule(b"-----END PGP ") => Some(Self::Unsigned),
            Self::Headers if line.is_empty() => Some(Self::SignedText),
            _ => None,
        }
    }
}

/// Yields each finding with its line's number.
pub(crate) struct Reader<'a> {
    lines: Lines<Box<dyn Read + Send + 'a>>,
    rules: Rules,
    line: u64,
    part: Part,
    has_signed_text: bool,
    first_unsigned_entry: Option<u64>,
    /// Whether the last entry started with base64. If so, what looks like a word may start another.
    may_start_with_base64: bool,
    /// The line before, if it was one skipped word. A stray line end may have cut it from a digest.
    skipped: Vec<u8>,
    binary_lines: u32,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(source: impl Read + Send + 'a, rules: Rules, ends_in_nul: bool) -> Self {
        Self {
            lines: Lines::new(Box::new(decode(source)), ends_in_nul),
            rules,
            line: 0,
            part: Part::Unsigned,
            has_signed_text: false,
            first_unsigned_entry: None,
            may_start_with_base64: true,
            skipped: Vec::new(),
            binary_lines: 0,
            finished: false,
        }
    }

    /// Where the last line lies in the decoded text, with its end.
    pub(crate) fn span(&self) -> Range<usize> {
        self.lines.span.clone()
    }

    /// Refuses wide text, and looks for signed text, which makes the entries before it fail.
    fn look_ahead(&mut self) -> io::Result<()> {
        let start = self.lines.preview()?;
        refuse_wide(start)?;
        let mut lines = start.split(|&byte| byte == b'\n');
        self.has_signed_text =
            !start.contains(&0) && lines.any(|line| line.trim_ascii() == SIGNED_TEXT);
        Ok(())
    }

    /// `None` for a line that means nothing for the check, and at the end.
    fn read_line(&mut self) -> io::Result<Option<(u64, Finding)>> {
        self.line += 1;
        if self.line == 1 {
            self.look_ahead()?;
        }
        let rules = self.rules;
        let is_entry = |text: &[u8]| matches!(parse_line(text, rules), Line::Entry(_));
        let Some((mut text, end)) = self.lines.next(is_entry)? else {
            self.finished = true;
            if self.part == Part::Unsigned {
                return Ok(None);
            }
            let cut = Finding::Damaged("cut short inside the PGP wrapper".into());
            return Ok(Some((self.line - 1, cut)));
        };
        let trimmed = trim_indent(text).trim_ascii_end();
        if trimmed == SIGNED_TEXT {
            self.part = Part::Headers;
            self.has_signed_text = true;
            return Ok(Some(match self.first_unsigned_entry.take() {
                Some(line) => (line, Finding::Damaged(OUTSIDE.into())),
                None => (self.line, Finding::Signed),
            }));
        }
        if let Some(part) = self.part.after(trimmed) {
            self.part = part;
            return Ok(None);
        }
        if self.part == Part::SignedText {
            text = text.strip_prefix(b"- ").unwrap_or(text);
        }
        let in_wrapper = matches!(self.part, Part::Headers | Part::Armour);
        let outside = in_wrapper || (self.has_signed_text && self.part == Part::Unsigned);
        let before = std::mem::take(&mut self.skipped);
        let damaged = |cause: &str| Finding::Damaged(cause.into());
        let finding = match parse_line(text, rules) {
            Line::Entry(entry) if !entry.name.is_empty() && outside => damaged(OUTSIDE),
            Line::Entry(entry) if end == End::Missing && may_be_cut(trimmed, &entry, rules) => {
                damaged("may be cut short; pass -l if the digest has this length")
            }
            Line::Entry(mut entry) if !entry.name.is_empty() => {
                let start = trimmed.get(1..16).unwrap_or_default();
                self.may_start_with_base64 = entry.ambiguities.blanks && !is_hex(start);
                if self.part == Part::Unsigned {
                    self.first_unsigned_entry.get_or_insert(self.line);
                }
                entry.end_with(end == End::Nul, end == End::CrLf);
                Finding::Entry(entry)
            }
            _ if end == End::Nul || is_binary(text) => {
                self.binary_lines += 1;
                self.finished = self.binary_lines == MOST_BINARY_LINES;
                damaged(if self.finished { NO_LIST } else { BINARY })
            }
            _ if in_wrapper => return Ok(None),
            Line::Entry(entry) if self.line == 1 => Finding::Nameless(entry.digest),
            Line::Entry(_) => damaged("cut short, no file name"),
            Line::Damaged(cause) => Finding::Damaged(cause),
            Line::Prose
                if end == End::Missing && may_start_entry(trimmed, self.may_start_with_base64) =>
            {
                damaged("cut short, no file name")
            }
            Line::Prose if has_punctuation(&[&before, text].join(&b'\n'), rules.shortest()) => {
                damaged(MISPLACED)
            }
            Line::Prose => {
                let is_word = text.strip_prefix(b"\\").unwrap_or(text).iter().all(is_base64);
                if is_word {
                    self.skipped = text.to_vec();
                }
                Finding::Skipped
            }
            Line::Empty => return Ok(None),
        };
        Ok(Some((self.line, finding)))
    }
}

impl Iterator for Reader<'_> {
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
    let announced = format!("-{}", entry.digest.len() * 8);
    let tag = line.split(|&byte| byte == b'(').next().unwrap_or_default().trim_ascii_end();
    let ends_in_digest = !entry.ambiguities.blanks && !line.ends_with(b"}");
    ends_in_digest
        && rules.length.is_none()
        && entry.digest.len() != entry.algorithm.default_output_len()
        && !tag.ends_with(announced.as_bytes())
}

/// Whether a last line without its end could be the first bytes of an entry. What is not ASCII
/// could be any number of entries, read in the wrong encoding.
fn may_start_entry(text: &[u8], may_be_base64: bool) -> bool {
    let word = text.strip_prefix(b"\\").unwrap_or(text).to_ascii_lowercase();
    !word.is_ascii()
        || is_hex(&word)
        || Algorithm::ALL.iter().any(|algorithm| algorithm.name().as_bytes().starts_with(&word))
        || (may_be_base64 && word.iter().all(is_base64))
}
