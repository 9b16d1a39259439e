//! Reads the names of `--files-from`.

use super::text::{LONGEST_NAME, MAX_LINE, decode, refuse_wide, too_long};
use std::io::{self, BufRead, BufReader, Read};

pub(crate) struct Name {
    pub(crate) name: Vec<u8>,
    /// Whether its line ended in CRLF. The CR has been removed, but may belong to the name.
    pub(crate) had_return: bool,
}

/// The names, separated by NUL if there is one and by newlines otherwise. An error is the last
/// item.
pub(crate) fn read_names(
    source: impl Read + Send,
) -> io::Result<impl Iterator<Item = io::Result<Name>> + Send> {
    let mut source = decode(source);
    let mut start = Vec::new();
    source.by_ref().take(LONGEST_NAME as u64).read_to_end(&mut start)?;
    refuse_wide(&start)?;
    let separator = if start.contains(&0) { 0 } else { b'\n' };
    let mut source = BufReader::new(io::Cursor::new(start).chain(source));
    let mut has_ended = false;
    Ok(std::iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let next = read_name(&mut source, separator).transpose();
        has_ended = !matches!(next, Some(Ok(_)));
        next
    }))
}

fn read_name(source: &mut impl BufRead, separator: u8) -> io::Result<Option<Name>> {
    for _ in 0..MAX_LINE {
        let mut name = Vec::new();
        if source.take(MAX_LINE as u64 + 1).read_until(separator, &mut name)? == 0 {
            return Ok(None);
        }
        name.pop_if(|byte| *byte == separator);
        if name.len() > MAX_LINE {
            return Err(too_long());
        }
        let had_return = separator == b'\n' && name.pop_if(|byte| *byte == b'\r').is_some();
        // Lists that were joined have a byte order mark at the start of each.
        if separator == b'\n' && name.starts_with("\u{feff}".as_bytes()) {
            name.drain(..3);
        }
        if !name.is_empty() {
            return Ok(Some(Name { name, had_return }));
        }
    }
    Err(io::Error::other("holds over a million empty names in a row; the rest is not read"))
}
