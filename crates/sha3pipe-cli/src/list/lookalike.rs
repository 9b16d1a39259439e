//! Tells what looks like a digest, whole or damaged, from words and paths.

use super::Rules;

/// The hex digits of a Git commit, which prose often names. Our digests are longer.
pub(super) const COMMIT_DIGITS: usize = 40;

impl Rules {
    /// Whether a word in the middle of a line is a digest.
    pub(super) fn is_stray_digest(self, word: &[u8]) -> bool {
        let is_commit = word.len() == COMMIT_DIGITS && is_hex(word);
        // 128 bits take 22 characters of base64.
        word.len() >= 22 && !is_commit && self.resembles_digest(word)
    }

    /// Whether a word in a digest's place is one, whole or damaged.
    pub(super) fn resembles_digest(self, word: &[u8]) -> bool {
        let is_long = word.len() >= 16;
        (is_long && (is_hex(word) || is_mostly_hex(word) || is_likely_base64(word)))
            // One base64 digest in millions looks like a word, and a short one may too.
            || (is_long && word.len().is_multiple_of(32) && word.iter().all(is_base64_char))
            || ((is_long || self.length.is_some()) && self.decode(None, word).is_ok())
    }
}

/// Whether prose holds a digest somewhere.
pub(super) fn holds_digest(text: &[u8]) -> bool {
    text.split(|byte| !byte.is_ascii_hexdigit()).any(|run| run.len() > COMMIT_DIGITS)
        || text
            .split(|byte| !is_base64_char(byte))
            .any(|run| run.len() >= 40 && run.len() % 4 == 0 && is_likely_base64(run))
}

/// Whether a name holds the end of one entry and the start of another.
pub(super) fn holds_entry(name: &[u8]) -> bool {
    // The end or start of a digest is enough; a bound keeps the search linear.
    const SAMPLE: usize = 44;
    name.len() > COMMIT_DIGITS
        && memchr::memchr_iter(b' ', name).any(|at| match name.split_at(at) {
            (before, [b' ', b' ' | b'*', _, ..]) => {
                holds_digest(&before[before.len().saturating_sub(SAMPLE)..])
            }
            ([.., b'='], [_, after @ ..]) => holds_digest(&after[..after.len().min(SAMPLE)]),
            _ => false,
        })
}

pub(super) fn is_hex(text: &[u8]) -> bool {
    // Without an early exit this compiles to vector code.
    !text.is_empty() && text.iter().fold(true, |all, byte| all & byte.is_ascii_hexdigit())
}

pub(super) fn is_mostly_hex(text: &[u8]) -> bool {
    let digits = text.iter().filter(|byte| byte.is_ascii_hexdigit()).count();
    let colons = text.iter().filter(|&&byte| byte == b':').count();
    digits >= 14 && (digits + colons) * 8 >= text.len() * 7
}

fn is_base64_char(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/=".contains(byte)
}

/// Random base64 is two fifths capitals; words and paths are not.
pub(super) fn is_likely_base64(text: &[u8]) -> bool {
    let capitals = text.iter().filter(|byte| byte.is_ascii_uppercase()).count();
    let strays = text.iter().filter(|byte| !is_base64_char(byte)).count();
    let padded = text.ends_with(b"=") && text.iter().any(u8::is_ascii_alphanumeric);
    strays <= 1 && (padded || (text.len() >= 24 && capitals * 8 >= text.len()))
}

/// The words that stand where a plain entry has its digest: before two blanks, or a blank and a star.
pub(super) fn words_before_names(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let ends =
        memchr::memchr_iter(b' ', text).filter(|&at| matches!(text.get(at + 1), Some(b' ' | b'*')));
    ends.map(|end| last_word(&text[..end]))
}

pub(super) fn last_word(text: &[u8]) -> &[u8] {
    text.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default()
}
