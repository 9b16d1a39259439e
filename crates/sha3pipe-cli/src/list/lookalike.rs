//! Tells what might have been an entry from prose.
//!
//! An entry can be recognised by its digest or by its punctuation. One damaged byte can spoil only
//! one of the two, so a line that has either counts as a damaged entry.

use memchr::{memchr_iter, memmem};

/// The hex digits of a Git commit or a PGP fingerprint, which prose often names.
const COMMIT_DIGITS: usize = 40;

/// Whether text holds a whole digest: in base64, in hex, or in equal groups of hex.
pub(super) fn holds_digest(text: &[u8]) -> bool {
    holds_long_hex(text) || holds_random_base64(text) || holds_hex_groups(text)
}

fn holds_long_hex(text: &[u8]) -> bool {
    text.split(|byte| !byte.is_ascii_hexdigit()).any(|run| run.len() > COMMIT_DIGITS)
}

fn holds_random_base64(text: &[u8]) -> bool {
    // Random base64 is two fifths capitals; words and paths are not.
    let is_random = |run: &[u8]| {
        let is_common =
            |kind: fn(&u8) -> bool| run.iter().filter(|byte| kind(byte)).count() >= run.len() / 8;
        is_common(u8::is_ascii_uppercase) && is_common(u8::is_ascii_lowercase)
    };
    let mut runs = text.split(|byte| !is_base64(byte));
    runs.any(|run| run.len() >= 40 && run.len() % 4 == 0 && is_random(run))
}

/// As `gpg --print-md` writes a digest.
fn holds_hex_groups(text: &[u8]) -> bool {
    let words = text.split(|byte| b" \t:".contains(byte)).filter(|word| !word.is_empty());
    let words: Vec<_> = words.collect();
    let mut stretches =
        words.chunk_by(|word, next| word.len() == next.len() && is_hex(word) && is_hex(next));
    stretches.any(|groups| {
        let digits = groups.concat();
        digits.len() >= 24 && digits.len() != COMMIT_DIGITS && is_mixed_hex(&digits)
    })
}

/// Whether text has the punctuation of a JSON, tagged or plain entry. `shortest` is the fewest
/// characters in a digest.
pub(super) fn has_punctuation(text: &[u8], shortest: usize) -> bool {
    let ends_in_digest = |close: usize| {
        let digest = text[close + 1..].trim_ascii_start().strip_prefix(b"=");
        digest.is_some_and(|digest| is_nearly_a_digest(digest.trim_ascii(), shortest.min(8)))
    };
    memmem::find(text, b"\"digest\"").is_some()
        || memchr::memrchr(b')', text).is_some_and(ends_in_digest)
        || separators(text).any(|at| is_nearly_a_digest(&text[..at], shortest))
}

/// Whether the end of the text is a digest, but for one character that is lost or wrong.
pub(super) fn is_nearly_a_digest(text: &[u8], shortest: usize) -> bool {
    let Some(start) = text.len().checked_sub(shortest - 1) else { return false };
    let count = |kind: fn(&u8) -> bool| text[start..].iter().filter(|byte| kind(byte)).count();
    count(|byte| !is_base64(byte)) <= 1 && count(|&byte| byte == b'=') <= 3
}

/// Whether a name holds the end of one entry and the start of another.
pub(crate) fn holds_entry(name: &[u8]) -> bool {
    let is_joint = separators(name).next().is_some()
        || memmem::find(name, b")=").or(memmem::find(name, b") =")).is_some();
    is_joint && holds_digest(name)
}

/// Where two blanks, or a blank and a star, come before a name.
fn separators(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr_iter(b' ', text).filter(|&at| matches!(text[at..], [_, b' ' | b'*', _, ..]))
}

pub(super) fn is_hex(text: &[u8]) -> bool {
    // Without an early exit this compiles to vector code.
    !text.is_empty() && text.iter().fold(true, |all, byte| all & byte.is_ascii_hexdigit())
}

/// Hex that is neither a word nor a number.
pub(super) fn is_mixed_hex(text: &[u8]) -> bool {
    is_hex(text) && text.iter().any(u8::is_ascii_digit) && text.iter().any(u8::is_ascii_alphabetic)
}

pub(super) fn is_mostly_hex(text: &[u8]) -> bool {
    let digits = text.iter().filter(|&&byte| byte.is_ascii_hexdigit() || byte == b':').count();
    text.len() >= 16 && digits * 8 >= text.len() * 7
}

pub(super) fn is_base64(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/=".contains(byte)
}

/// Whether it has control codes, or more bytes in a row outside ASCII than a line of prose would.
pub(super) fn is_binary(text: &[u8]) -> bool {
    text.iter().any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f))
        || text.split(u8::is_ascii).any(|run| run.len() > 400)
}
