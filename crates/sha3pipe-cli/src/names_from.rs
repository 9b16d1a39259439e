//! Reads the names of `--files-from`.

use crate::list::MAX_LINE;
use crate::sys;
use std::io::{self, BufRead, BufReader, Read};

/// Longer than any path, so a NUL-separated list has a NUL this early.
const SAMPLE: u64 = 8 << 10;

/// The names, separated by NUL if there is one and by newlines otherwise. An error is the last item.
pub(crate) fn names_from(
    mut source: impl Read + Send,
) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>> + Send> {
    let mut sample = Vec::new();
    source.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
    if sample.starts_with(b"\xff\xfe") && sample.get(3) == Some(&0) {
        return Err(io::Error::other("is UTF-16; save the names as UTF-8"));
    }
    let separator = if sample.contains(&0) { 0 } else { b'\n' };
    let mut source = Some(BufReader::new(io::Cursor::new(sample).chain(source)));
    Ok(std::iter::from_fn(move || {
        let next = read_name(source.as_mut()?, separator).transpose();
        if !matches!(next, Some(Ok(_))) {
            source = None;
        }
        next
    }))
}

fn read_name(source: &mut impl BufRead, separator: u8) -> io::Result<Option<Vec<u8>>> {
    for _ in 0..MAX_LINE {
        let mut name = Vec::new();
        if source.take(MAX_LINE as u64 + 1).read_until(separator, &mut name)? == 0 {
            return Ok(None);
        }
        name.pop_if(|byte| *byte == separator);
        if name.len() > MAX_LINE {
            return Err(io::Error::other("a line is longer than 1 MiB; the rest is not read"));
        }
        // What a Windows editor adds is dropped, unless a file really has that name.
        let bare = name.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&name);
        let bare = bare.strip_suffix(b"\r").unwrap_or(bare);
        if separator == b'\n' && bare.len() < name.len() && !sys::exists(&name) {
            name = bare.to_vec();
        }
        if !name.is_empty() {
            return Ok(Some(name));
        }
    }
    Err(io::Error::other("holds over a million empty names in a row; the rest is not read"))
}
