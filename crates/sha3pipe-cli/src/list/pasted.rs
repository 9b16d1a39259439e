//! The digest of `--expect`.

use super::digest::{Rules, Tag};
use super::entry::Entry;
use super::line::{Line, entry, parse_line};
use super::lookalike::is_hex;

/// A digest as people paste it: bare, after `0x` or `sha3-256:`, in groups, or in its whole line.
pub(crate) fn parse_pasted(text: &str, rules: Rules) -> Result<Entry, String> {
    let text = text.trim();
    let is_entry = |part: &&str| match parse_line(part.as_bytes(), rules) {
        Line::Entry(line) => !line.name.is_empty() && is_whole(&line),
        _ => false,
    };
    if text.split(['\n', '\r']).filter(is_entry).count() > 1 {
        return Err("this is a list of several digests; use --check".into());
    }
    let (tagged, rest) = split_prefix(text);
    let joined: String = rest.split_whitespace().collect();
    let bare = entry(rules, tagged, joined.as_bytes(), b"");
    let is_set_apart = text.contains("  ") || text.contains(" *");
    match parse_line(text.as_bytes(), rules) {
        Line::Entry(line) if bare.is_err() || (is_set_apart && is_whole(&line)) => Ok(line),
        Line::Damaged(cause) if text.contains('(') => Err(cause),
        _ => bare,
    }
}

/// Takes a prefix such as `sha3-256:` off the text.
fn split_prefix(text: &str) -> (Option<Tag>, &str) {
    if let Some((prefix, rest)) = text.split_once(':')
        && let Ok(algorithm) = prefix.parse()
    {
        return (Some(Tag { algorithm, len: None }), rest.trim());
    }
    (None, text)
}

/// Whether the line's digest is whole, and not the first of several groups of which the rest was
/// taken for a name. Groups are shorter than a digest, or all of one length.
fn is_whole(line: &Entry) -> bool {
    line.digest.len() >= line.algorithm.default_output_len()
        && !(is_hex(&line.name) && line.name.len() == 2 * line.digest.len())
}
