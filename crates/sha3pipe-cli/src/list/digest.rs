//! Decodes a digest, and decides which algorithm made it.

use super::entry::tag;
use super::escape::shown;
use super::lookalike::{is_hex, is_mostly_hex};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha3pipe::Algorithm::{self, Sha3_224, Sha3_256, Sha3_384, Sha3_512};

const SHA3: [Algorithm; 4] = [Sha3_224, Sha3_256, Sha3_384, Sha3_512];

/// A prefix of a SHAKE digest is a SHAKE digest too, so a short one may be the start of a longer.
const SHORTEST_UNANNOUNCED: usize = 16;

/// What the user's options say about the entries.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rules {
    /// The algorithm of untagged entries.
    pub(crate) algorithm: Option<Algorithm>,
    /// The bytes in a digest whose algorithm has a choice.
    pub(crate) length: Option<u64>,
    pub(crate) keyed: bool,
}

/// What the tag of a line names.
#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub(super) algorithm: Algorithm,
    /// The length in bytes, from a tag such as `SHAKE128-160`.
    pub(super) len: Option<u64>,
}

impl Rules {
    /// The fewest characters in a digest, which base64 gives.
    pub(super) fn shortest(self) -> usize {
        let bytes = self.length.unwrap_or(u64::MAX).min(SHORTEST_UNANNOUNCED as u64);
        (bytes as usize * 4).div_ceil(3)
    }

    /// The algorithm and bytes of a digest, or what is wrong with it.
    pub(super) fn decode(
        self,
        tagged: Option<Tag>,
        text: &[u8],
    ) -> Result<(Algorithm, Vec<u8>), String> {
        let stated = self.stated(tagged);
        let digest = stated.decode(text).ok_or_else(|| stated.why_not(text))?;
        // One wrong letter makes 64 hex digits valid base64 for 48 bytes.
        if stated.algorithm.is_none() && digest.len() * 2 > text.len() && is_mostly_hex(text) {
            return Err("digest holds a letter that is not a hex digit".into());
        }
        let algorithm = stated.algorithm.or_else(|| sha3_of_len(digest.len()));
        let algorithm = algorithm.ok_or("no SHA-3 digest has this length; name one with -a")?;
        self.refuse_weaker(algorithm, digest.len())?;
        Ok((algorithm, digest))
    }

    fn stated(self, tagged: Option<Tag>) -> Stated {
        let algorithm = tagged.map(|tagged| tagged.algorithm).or(self.algorithm);
        let len = match algorithm {
            Some(algorithm) if !algorithm.has_variable_output() => {
                Some(algorithm.default_output_len() as u64)
            }
            _ => self.length.or(tagged.and_then(|tagged| tagged.len)),
        };
        Stated { algorithm, len }
    }

    /// Fails for an entry that proves less than the user has asked for.
    fn refuse_weaker(self, algorithm: Algorithm, len: usize) -> Result<(), String> {
        // Whoever can change a line can change its tag, so only `-l` can allow a short digest.
        if self.length.is_none() && len < SHORTEST_UNANNOUNCED {
            let bits = len * 8;
            return Err(format!("digest has only {bits} bits; pass -l {bits} if that is meant"));
        }
        let fault = match (algorithm.needs_key(), self.keyed) {
            (true, false) => "needs --key-file",
            // Anyone could have written this entry, which is what the key should rule out.
            (false, true) => "does not use the key",
            (true, true) if self.algorithm.is_some_and(|given| given != algorithm) => {
                "is not the algorithm that -a names"
            }
            _ => return Ok(()),
        };
        Err(format!("{} {fault}; not checked", tag(algorithm)))
    }
}

/// What the options and a line's tag together say of its digest.
#[derive(Clone, Copy)]
struct Stated {
    algorithm: Option<Algorithm>,
    /// In bytes.
    len: Option<u64>,
}

impl Stated {
    /// `None` unless the text is hex or base64 of a length that fits.
    fn decode(self, text: &[u8]) -> Option<Vec<u8>> {
        let fits = |digest: &Vec<u8>| self.allows_len(digest.len());
        let hex = decode_hex(text.strip_prefix(b"0x").unwrap_or(text));
        hex.filter(fits).or_else(|| self.decode_base64(text).filter(fits))
    }

    fn allows_len(self, len: usize) -> bool {
        match self.len {
            Some(stated) => len as u64 == stated,
            None => self.algorithm.is_some() || sha3_of_len(len).is_some(),
        }
    }

    fn decode_base64(self, text: &[u8]) -> Option<Vec<u8>> {
        // Base64 can consist of hex digits alone, and only a stated length tells the two apart.
        let is_fully_stated = self.algorithm.is_some() && self.len.is_some();
        if is_hex(text) && !is_fully_stated {
            return None;
        }
        BASE64_STANDARD.decode(text).ok()
    }

    /// The message for a text that [`decode`](Self::decode) has refused.
    fn why_not(self, text: &[u8]) -> String {
        let Some(&stray) = text.iter().find(|byte| !byte.is_ascii_hexdigit()) else {
            let origin = match text.len() {
                32 => ", as MD5 gives",
                40 => ", as SHA-1 gives",
                _ => "",
            };
            return self.wrong_length(&format!("{} hex digits{origin}", text.len()), 2);
        };
        if is_mostly_hex(text) {
            return format!("digest holds '{}', which is not a hex digit", shown(&[stray]));
        }
        match self.decode_base64(text) {
            Some(digest) => self.wrong_length(&format!("{} bytes in base64", digest.len()), 1),
            None => "digest is neither hex nor base64".into(),
        }
    }

    /// `found` counts in a unit of which a byte has `per_byte`.
    fn wrong_length(self, found: &str, per_byte: u64) -> String {
        match (self.algorithm, self.len) {
            (Some(algorithm), Some(len)) => {
                format!("digest has {found}; {} needs {}", tag(algorithm), len * per_byte)
            }
            (None, Some(len)) => format!("digest has {found}; -l asks for {}", len * per_byte),
            (Some(_), None) => format!("digest has {found}, which is not whole bytes"),
            (None, None) => {
                let [a, b, c, d] = SHA3.map(|sha3| sha3.default_output_len() as u64 * per_byte);
                format!("digest has {found}; SHA-3 needs {a}, {b}, {c} or {d}")
            }
        }
    }
}

/// Plain hex, or the pairs with colons of `openssl dgst -c`.
fn decode_hex(text: &[u8]) -> Option<Vec<u8>> {
    if is_hex(text) {
        return const_hex::decode(text).ok();
    }
    let pair = |pair: &[u8]| const_hex::decode_to_array(pair).ok().map(|[byte]: [u8; 1]| byte);
    text.split(|&byte| byte == b':').map(pair).collect()
}

fn sha3_of_len(len: usize) -> Option<Algorithm> {
    SHA3.into_iter().find(|sha3| sha3.default_output_len() == len)
}

fn known_tag(tag: &[u8]) -> Option<Tag> {
    let tag = str::from_utf8(tag).ok()?;
    if let Ok(algorithm) = tag.parse() {
        return Some(Tag { algorithm, len: None });
    }
    let (name, bits) = tag.rsplit_once('-')?;
    let algorithm: Algorithm = name.parse().ok()?;
    let bits: u64 = bits.parse().ok()?;
    let is_length = algorithm.has_variable_output() && bits > 0 && bits.is_multiple_of(8);
    if is_length { Some(Tag { algorithm, len: Some(bits / 8) }) } else { None }
}

/// The algorithm that a tag names, or why we cannot check it.
pub(super) fn parse_tag(tag: &[u8]) -> Result<Tag, String> {
    known_tag(tag).ok_or_else(|| {
        let kind =
            if is_sha2(tag) { "SHA-2, not SHA-3" } else { "not an algorithm of this program" };
        format!("{} is {kind}; not checked", shown(&tag[..tag.len().min(40)]))
    })
}

fn is_sha2(tag: &[u8]) -> bool {
    let plain = tag.to_ascii_uppercase();
    let size = plain.strip_prefix(b"SHA").unwrap_or_default();
    let size = size.strip_prefix(b"2-").or(size.strip_prefix(b"-")).unwrap_or(size);
    [b"224", b"256", b"384", b"512"].iter().any(|bits| size.starts_with(*bits))
}

/// Whether a line's first word is the tag or the digest of a common hash that we lack.
pub(super) fn is_of_another_hash(word: &[u8]) -> bool {
    let tags = ["MD5", "SHA1", "BLAKE2b", "BLAKE3", "CRC32"];
    is_sha2(word)
        || tags.iter().any(|tag| tag.as_bytes().eq_ignore_ascii_case(word))
        || (is_hex(word) && matches!(word.len(), 32 | 40))
}
