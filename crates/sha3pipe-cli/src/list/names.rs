//! Reads the names of `--files-from`.

use super::text::{LONGEST_NAME, MAX_LINE, decode, refuse_wide, too_long};
use std::io::{self, BufRead, BufReader, Read};

/// A name, and whether it lost a carriage return, which may have belonged to it.
type Name = (Vec<u8>, bool);

/// The names, separated by NUL if there is one and by newlines otherwise. An error is the last item.
pub(crate) fn read_names(
    source: impl Read + Send,
) -> io::Result<impl Iterator<Item = io::Result<Name>> + Send> {
    let (mut source, mut start) = (decode(source), Vec::new());
    source.by_ref().take(LONGEST_NAME as u64).read_to_end(&mut start)?;
    refuse_wide(&start)?;
    let separator = if start.contains(&0) { 0 } else { b'\n' };
    let mut source = Some(BufReader::new(io::Cursor::new(start).chain(source)));
    Ok(std::iter::from_fn(move || {
        let next = read_name(source.as_mut()?, separator).transpose();
        source.take_if(|_| !matches!(next, Some(Ok(_))));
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
        // Joined lists have a mark at each start.
        if separator == b'\n' && name.starts_with("\u{feff}".as_bytes()) {
            name.drain(..3);
        }
        if !name.is_empty() {
            return Ok(Some((name, had_return)));
        }
    }
    Err(io::Error::other("holds over a million empty names in a row; the rest is not read"))
}
