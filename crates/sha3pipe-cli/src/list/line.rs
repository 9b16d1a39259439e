//! Tells what one line of a list is.

use super::digest::{Rules, Tag, is_of_another_hash, parse_tag};
use super::entry::{Ambiguities, Entry};
use super::escape::{shown, unescape};
use super::format::{Format, Layout};
use super::lookalike::{
    has_punctuation, holds_digest, is_mixed_hex, is_mostly_hex, is_nearly_a_digest,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use std::time::UNIX_EPOCH;

pub(super) const MISPLACED: &str = "holds a digest, but not as DIGEST  NAME or TAG (NAME) = DIGEST";

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// Blank, or a comment.
    Empty,
    Prose,
    /// Its name may be empty.
    Entry(Entry),
    /// It might have been an entry; holds the cause.
    Damaged(String),
}

pub(super) fn parse_line(text: &[u8], rules: Rules) -> Line {
    let text = trim_indent(text);
    if let [] | [b'#' | b';', ..] = text {
        if has_punctuation(text, rules.shortest()) && !is_commented_out(text, rules) {
            return Line::Damaged("an entry has run into a comment, or has lost its start".into());
        }
        return Line::Empty;
    }
    match parse_entry(text, rules) {
        Ok(Some(entry)) => Line::Entry(entry),
        Ok(None) if holds_digest(text) || has_punctuation(text, rules.shortest()) => {
            Line::Damaged(MISPLACED.into())
        }
        Ok(None) => Line::Prose,
        Err(cause) => Line::Damaged(cause),
    }
}

/// The entry in a line that is known to hold one, with or without its end.
pub(crate) fn entry_in(line: &[u8], rules: Rules) -> Option<Entry> {
    let ends_in_nul = line.ends_with(b"\0");
    let text = line.strip_suffix(b"\0").unwrap_or(line);
    let len = text.iter().rposition(|byte| ends_in_nul || !b"\r\n".contains(byte))? + 1;
    let mut entry = parse_entry(trim_indent(&text[..len]), rules).ok()??;
    entry.end_with(ends_in_nul, text.ends_with(b"\r\n") && !ends_in_nul);
    Some(entry)
}

/// Whether the comment holds an entry that was commented out on purpose. Such an entry is whole,
/// and is not joined to the word before it.
fn is_commented_out(comment: &[u8], rules: Rules) -> bool {
    let is_whole = |text: &[u8]| {
        let parses = |keyed| {
            let parsed = parse_entry(text, Rules { keyed, ..rules });
            matches!(parsed, Ok(Some(entry)) if !entry.name.is_empty())
        };
        let follows_mark = text.len() + 2 >= comment.len();
        let first_word = text.split(|byte| b" (".contains(byte)).next().unwrap_or_default();
        parses(false) || parses(true) || (follows_mark && is_of_another_hash(first_word))
    };
    let starts = (1..comment.len()).filter(|&at| b"#; \t:=".contains(&comment[at - 1]));
    // Without a bound, the time would grow with the square of the comment's length.
    starts.take(64).any(|at| is_whole(&comment[at..]))
}

/// Strips blanks, no-break spaces, the byte order marks of joined lists and DOS's end-of-file mark.
pub(super) fn trim_indent(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | 0x0c | 0x1a, rest @ ..]
    | [0xc2, 0xa0, rest @ ..]
    | [0xef, 0xbb, 0xbf, rest @ ..] = text
    {
        text = rest;
    }
    text
}

fn parse_entry(text: &[u8], rules: Rules) -> Result<Option<Entry>, String> {
    match text {
        [b'{', ..] => parse_json(text, rules).map(Some),
        [b'\\', rest @ ..] => {
            let Some(mut entry) = parse_text(rest, rules)? else { return Ok(None) };
            entry.name = unescape(&entry.name).ok_or("the name has an unknown escape")?;
            entry.ambiguities.windows_path = false;
            Ok(Some(entry))
        }
        _ => parse_text(text, rules),
    }
}

pub(super) fn entry(
    rules: Rules,
    tag: Option<Tag>,
    digest: &[u8],
    name: &[u8],
) -> Result<Entry, String> {
    let is_guess = tag.is_none() && rules.algorithm.is_none();
    let (algorithm, bytes) = rules.decode(tag, digest)?;
    let ambiguities =
        Ambiguities { algorithm: is_guess, windows_path: true, ..Ambiguities::default() };
    let layout = if tag.is_some() { Layout::Tagged } else { Layout::Plain };
    let is_hex = digest.len() >= 2 * bytes.len() && digest.last() != Some(&b'=');
    let format = Format { layout, base64: !is_hex, ..Format::default() };
    let name = name.to_vec();
    Ok(Entry { name, algorithm, digest: bytes, ambiguities, format, bytes: None, modified: None })
}

fn parse_text(text: &[u8], rules: Rules) -> Result<Option<Entry>, String> {
    // 0xc2 starts the no-break space that a web page puts in place of a double blank.
    let word_len = memchr::memchr3(b' ', b'\t', 0xc2, text).unwrap_or(text.len());
    let (word, rest) = text.split_at(word_len);
    // A plain entry's name may start with a parenthesis too, so a tagged reading that fails counts
    // only if the first word is no digest.
    let may_be_tagged =
        memchr::memchr(b'(', word).is_some() || rest.trim_ascii_start().starts_with(b"(");
    if may_be_tagged
        && let Some(entry) = parse_tagged(text, rules).transpose()
        && (entry.is_ok() || rules.decode(None, word).is_err())
    {
        return entry.map(Some);
    }
    parse_plain(word, rest, rules)
}

/// `DIGEST  NAME`, where `rest` starts with the separator.
fn parse_plain(word: &[u8], rest: &[u8], rules: Rules) -> Result<Option<Entry>, String> {
    let mut mode_mark = false;
    let name = match rest {
        [b' ' | b'\t', b' ' | b'*', name @ ..] | [0xc2, 0xa0, b' ', name @ ..] => name,
        [b' ', 0xc2, 0xa0, name @ ..] | [0xc2, 0xa0, 0xc2, 0xa0, name @ ..] => name,
        [b' ' | b'\t', name @ ..] | [0xc2, 0xa0, name @ ..] => {
            mode_mark = name.starts_with(b"U");
            name
        }
        _ => &[],
    };
    // The word stands where a digest belongs, so a slight likeness makes it a damaged one.
    let is_suspect = || {
        let is_set_apart = rest.len() - name.len() != 1;
        is_mostly_hex(word)
            || (is_set_apart && is_mixed_hex(word))
            || (is_set_apart && !name.is_empty() && is_nearly_a_digest(word, rules.shortest()))
            || word.split_last().is_some_and(|(_, start)| rules.decode(None, start).is_ok())
    };
    match entry(rules, None, word, name) {
        Ok(mut entry) => {
            entry.ambiguities = Ambiguities { blanks: true, mode_mark, ..entry.ambiguities };
            entry.format.layout =
                if rest.starts_with(b" *") { Layout::Starred } else { Layout::Plain };
            Ok(Some(entry))
        }
        Err(_) if !is_suspect() => Ok(None),
        Err(_) if rest.is_empty() => Err("cut short, no file name".into()),
        Err(cause) => Err(cause),
    }
}

/// `TAG (NAME) = DIGEST`. A digest holds no parenthesis, so the last one ends the name.
fn parse_tagged(text: &[u8], rules: Rules) -> Result<Option<Entry>, String> {
    let Some(open) = memchr::memchr(b'(', text) else { return Ok(None) };
    let tag = text[..open].trim_ascii_end();
    let rest = &text[open + 1..];
    let parts = memchr::memrchr(b')', rest).and_then(|close| {
        let digest = rest[close + 1..].trim_ascii_start().strip_prefix(b"=")?;
        Some((&rest[..close], digest.trim_ascii()))
    });
    match (parse_tag(tag), parts.filter(|(_, digest)| !digest.is_empty())) {
        (Ok(tag), Some((name, digest))) => entry(rules, Some(tag), digest, name).map(Some),
        (Ok(_), None) if holds_digest(rest) => Err("no `) =` before the digest".into()),
        (Ok(_), None) => Err("cut short, no digest".into()),
        (Err(cause), Some(_)) if !tag.is_empty() && has_punctuation(text, rules.shortest()) => {
            Err(cause)
        }
        (Err(_), _) => Ok(None),
    }
}

fn parse_json(text: &[u8], rules: Rules) -> Result<Entry, String> {
    // Unlike a map, this refuses a field that comes twice, as where two lines have merged.
    #[derive(Deserialize)]
    struct Object {
        path: String,
        path_base64: Option<String>,
        algorithm: String,
        digest: String,
        /// The facts may have any type: data tools rewrite them, and a check does without.
        #[serde(default)]
        bytes: serde_json::Value,
        #[serde(default)]
        modified: serde_json::Value,
    }
    let object: Object = serde_json::from_slice(text).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default().as_bytes();
        let rule = if error.is_eof() { "; each line must be one whole object" } else { "" };
        format!("damaged JSON: {}{rule}", shown(&cause[..cause.len().min(200)]))
    })?;
    let name = match object.path_base64 {
        Some(text) => BASE64_STANDARD.decode(text).map_err(|_| "path_base64 is not base64")?,
        None => object.path.into_bytes(),
    };
    let tag = parse_tag(object.algorithm.as_bytes())?;
    let entry = entry(rules, Some(tag), object.digest.as_bytes(), &name)?;
    let modified = object.modified.as_str().and_then(parse_time);
    let format = Format { layout: Layout::Json, ..entry.format };
    let bytes = object.bytes.as_u64();
    Ok(Entry { ambiguities: Ambiguities::default(), format, bytes, modified, ..entry })
}

/// A time in the form of RFC 3339, as nanoseconds since 1970.
fn parse_time(text: &str) -> Option<i64> {
    let time = humantime::parse_rfc3339(text).ok()?;
    time.duration_since(UNIX_EPOCH).ok()?.as_nanos().try_into().ok()
}
