//! The digest of `--expect`.

use super::digest::Rules;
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
    let prefixed = text.split_once(':').and_then(|(tag, rest)| Some((tag.parse().ok()?, rest)));
    let (tagged, rest) =
        prefixed.map_or((None, text), |(tag, rest)| (Some((tag, None)), rest.trim()));
    let joined: String = rest.split_whitespace().collect();
    let bare = entry(rules, tagged, joined.as_bytes(), b"");
    let is_set_apart = text.contains("  ") || text.contains(" *");
    match parse_line(text.as_bytes(), rules) {
        Line::Entry(line) if bare.is_err() || (is_set_apart && is_whole(&line)) => Ok(line),
        Line::Damaged(cause) if text.contains('(') => Err(cause),
        _ => bare,
    }
}

/// A name can look like more of the digest. Groups of a digest are short, or of one length.
fn is_whole(line: &Entry) -> bool {
    line.digest.len() >= line.algorithm.default_output_len()
        && !(is_hex(&line.name) && line.name.len() == 2 * line.digest.len())
}
