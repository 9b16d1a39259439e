//! Finds an entry that has run into a comment, as when a list that ends in one has no line end
//! and another is joined to it.

use super::Rules;
use super::digest::{known_tag, sha3_of_len};
use super::lookalike::{
    COMMIT_DIGITS, holds_digest, is_likely_base64, last_word, words_before_names,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use memchr::{memchr_iter, memmem, memrchr};

/// Holds any tag and the end of what comes before it. A bound keeps the search linear.
const TAG_WINDOW: usize = 24;

/// Fewer bytes than this, in hex or base64, look like any word.
const SHORTEST_DIGEST: u64 = 8;

/// An entry that was commented out on purpose is whole, and does not grow out of a word.
pub(super) fn hides_entry(comment: &[u8], rules: Rules) -> bool {
    words_before_names(comment).any(|word| ends_in_glued_digest(word, rules))
        || has_glued_tag(comment)
        || has_glued_json(comment)
}

/// Whether an entry may follow this start of a word: a comment's mark, or a label such as `old:`.
fn introduces_entry(start: &[u8]) -> bool {
    let start = start.strip_suffix(b"\\").or(start.strip_suffix(b"0x")).unwrap_or(start);
    start.iter().all(|byte| b"#;".contains(byte)) || matches!(start, [.., b':' | b'='])
}

fn ends_in_glued_digest(word: &[u8], rules: Rules) -> bool {
    let announced = rules.length.filter(|&len| len >= SHORTEST_DIGEST);
    let is_announced = |characters: usize, bits_each: u64| {
        announced.is_some_and(|len| characters as u64 * bits_each / 8 >= len)
    };
    let (before_hex, hex) = split_end(word, 0, u8::is_ascii_hexdigit);
    let padding = word.iter().rev().take(2).take_while(|&&byte| byte == b'=').count();
    let (before_base64, base64) =
        split_end(word, padding, |byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte));
    // These are one character short of SHA3-224 and of SHA3-384, which has no padding.
    let least_base64 = if padding > 0 { 39 } else { 63 };

    let (start, len) = if hex.len() > COMMIT_DIGITS || is_announced(hex.len(), 4) {
        (before_hex, hex.len().is_multiple_of(2).then_some(hex.len() / 2))
    } else if is_likely_base64(base64)
        && (base64.len() >= least_base64 || is_announced(base64.len(), 6))
    {
        (before_base64, BASE64_STANDARD.decode(base64).ok().map(|digest| digest.len()))
    } else {
        return false;
    };
    let is_whole =
        len.is_some_and(|len| sha3_of_len(len).is_some() || rules.length == Some(len as u64));
    !(is_whole && introduces_entry(start))
}

/// Splits off the last `padding` bytes, with the digits before them.
fn split_end(word: &[u8], padding: usize, is_digit: fn(&u8) -> bool) -> (&[u8], &[u8]) {
    let other = word[..word.len() - padding].iter().rposition(|byte| !is_digit(byte));
    word.split_at(other.map_or(0, |at| at + 1))
}

fn has_glued_tag(comment: &[u8]) -> bool {
    let Some(close) = memrchr(b')', comment).filter(|&at| holds_digest(&comment[at..])) else {
        return false;
    };
    memchr_iter(b'(', &comment[..close]).any(|open| {
        let before = comment[..open].trim_ascii_end();
        let word = last_word(&before[before.len().saturating_sub(TAG_WINDOW)..]);
        // The longest that fits is the whole tag: `HMAC-SHA3-256` ends in another.
        let mut starts = 0..word.len();
        let start =
            starts.find(|&at| word[at].is_ascii_alphabetic() && known_tag(&word[at..]).is_some());
        start.is_some_and(|at| !introduces_entry(&word[..at]))
    })
}

fn has_glued_json(comment: &[u8]) -> bool {
    memmem::find(comment, b"{\"").is_some_and(|at| {
        holds_digest(&comment[at..]) && !introduces_entry(last_word(&comment[..at]))
    })
}
