//! Tells what one line of a list is.

use super::comment::hides_entry;
use super::digest::{Rules, parse_tag};
use super::escape::{shown, unescape};
use super::lookalike::{holds_digest, is_hex, words_before_names};
use super::{Doubts, Entry};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use sha3pipe::Algorithm;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// Blank, or a comment.
    Empty,
    /// Holds nothing like a digest.
    Prose,
    Entry(Entry),
    /// Nearly an entry; holds the cause.
    Damaged(String),
}

pub(crate) fn parse_line(text: &[u8], rules: Rules) -> Line {
    let text = trim_indent(text);
    let entry = match text {
        [b'#' | b';', ..] if hides_entry(text, rules) => {
            return Line::Damaged("an entry has run into a comment, or has lost its start".into());
        }
        [] | [b'#' | b';', ..] => return Line::Empty,
        [b'{', ..] => parse_json(text, rules).map(Some),
        [b'\\', rest @ ..] => parse_text(rest, rules).and_then(|entry| {
            let Some(entry) = entry else { return Ok(None) };
            let name = unescape(&entry.name).ok_or("the name has an unknown escape")?;
            Ok(Some(Entry {
                name,
                doubts: Doubts { windows_path: false, ..entry.doubts },
                ..entry
            }))
        }),
        _ => parse_text(text, rules),
    };
    match entry {
        Ok(Some(entry)) if entry.name.is_empty() => Line::Damaged("cut short, no file name".into()),
        Ok(Some(entry)) => Line::Entry(entry),
        Ok(None)
            if holds_digest(text)
                || words_before_names(text).any(|word| rules.is_stray_digest(word)) =>
        {
            Line::Damaged("holds a digest, but not as DIGEST  NAME or TAG (NAME) = DIGEST".into())
        }
        Ok(None) => Line::Prose,
        Err(cause) => Line::Damaged(cause),
    }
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

pub(super) fn entry(
    rules: Rules,
    tagged: Option<Algorithm>,
    digest: &[u8],
    name: &[u8],
) -> Result<Entry, String> {
    let (algorithm, digest) = rules.decode(tagged, digest)?;
    let is_guess = tagged.or(rules.algorithm).is_none();
    let doubts = Doubts { algorithm: is_guess, windows_path: true, ..Doubts::default() };
    Ok(Entry { name: name.to_vec(), algorithm, digest, bytes: None, doubts })
}

fn parse_text(text: &[u8], rules: Rules) -> Result<Option<Entry>, String> {
    // 0xc2 starts the no-break space that a web page puts in place of a double blank.
    let word_len = memchr::memchr3(b' ', b'\t', 0xc2, text).unwrap_or(text.len());
    let (word, rest) = text.split_at(word_len);
    let has_lost_its_start = || {
        is_hex(word)
            && (rest.starts_with(b"  ") || rest.starts_with(b" *"))
            && !word.iter().all(u8::is_ascii_digit)
            && !holds_digest(rest)
    };
    let is_digest = rules.resembles_digest(word) || has_lost_its_start();
    if !is_digest || memchr::memchr(b'(', word).is_some() {
        return parse_tagged(text, rules);
    }
    let (name, mode_mark) = match rest {
        [] => return Err("cut short, no file name".into()),
        [b' ' | b'\t', b' ' | b'*', name @ ..] | [0xc2, 0xa0, b' ', name @ ..] => (name, false),
        [b' ', 0xc2, 0xa0, name @ ..] | [0xc2, 0xa0, 0xc2, 0xa0, name @ ..] => (name, false),
        [b' ' | b'\t', name @ ..] | [0xc2, 0xa0, name @ ..] => (name, name.starts_with(b"U")),
        _ => return Err("digest is not followed by a blank".into()),
    };
    let mut entry = entry(rules, None, word, name)?;
    entry.doubts = Doubts { blanks: true, mode_mark, ..entry.doubts };
    Ok(Some(entry))
}

/// `TAG (NAME) = DIGEST`. A digest holds no parenthesis, so the last one ends the name.
fn parse_tagged(text: &[u8], rules: Rules) -> Result<Option<Entry>, String> {
    let Some(open) = memchr::memchr(b'(', text) else { return Ok(None) };
    let (tag, rest) = (text[..open].trim_ascii_end(), &text[open + 1..]);
    if tag.is_empty() || tag.iter().any(u8::is_ascii_whitespace) {
        return Ok(None);
    }
    let parts = memchr::memrchr(b')', rest).and_then(|close| {
        let digest = rest[close + 1..].trim_ascii_start().strip_prefix(b"=")?;
        Some((&rest[..close], digest.trim_ascii()))
    });
    match (parse_tag(tag), parts.filter(|(_, digest)| !digest.is_empty())) {
        (Ok(algorithm), Some((name, digest))) => {
            entry(rules, Some(algorithm), digest, name).map(Some)
        }
        (Ok(_), None) if holds_digest(rest) => Err("no `) =` before the digest".into()),
        (Ok(_), None) => Err("cut short, no digest".into()),
        (Err(cause), Some((_, digest)))
            if rules.resembles_digest(digest) || (digest.len() >= 8 && is_hex(digest)) =>
        {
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
        /// Of any type: checking does not need it, and data tools write `3.0` or `"3"`.
        #[serde(default)]
        bytes: serde_json::Value,
    }
    let object: Object = serde_json::from_slice(text).map_err(|error| {
        let cause = error.to_string().replace("line 1 ", "");
        let rule = if error.is_eof() { "; each line must be one whole object" } else { "" };
        format!("damaged JSON: {}{rule}", shown(&cause.as_bytes()[..cause.len().min(200)]))
    })?;
    let name = match object.path_base64 {
        Some(text) => BASE64_STANDARD.decode(text).map_err(|_| "path_base64 is not base64")?,
        None => object.path.into_bytes(),
    };
    let algorithm = parse_tag(object.algorithm.as_bytes())?;
    let entry = entry(rules, Some(algorithm), object.digest.as_bytes(), &name)?;
    Ok(Entry { bytes: object.bytes.as_u64(), doubts: Doubts::default(), ..entry })
}
