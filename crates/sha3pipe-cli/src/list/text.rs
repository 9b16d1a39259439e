//! Turns a file's bytes into text.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

/// The longest line that we read.
pub(crate) const MAX_LINE: usize = 1 << 20;

/// The longest digest that we put in a list. It leaves room in a line for any name.
pub(crate) const LONGEST_DIGEST: u64 = 480 << 10;

/// Longer than any path.
pub(super) const LONGEST_NAME: usize = 8 << 10;

/// A byte order mark decides the encoding, and otherwise bytes stay bytes.
pub(crate) fn decode(source: impl Read + Send) -> impl Read + Send {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Refuses UTF-32, and UTF-16 without a byte order mark, whose zero bytes would be taken for line
/// ends. In such text a line feed, or each of the first two letters, stands next to zeros. If other
/// control codes stand between zeros too, the file is binary data and not text.
pub(crate) fn refuse_wide(start: &[u8]) -> io::Result<()> {
    let has = |wanted: fn(u8) -> bool| {
        let mut windows = start[..start.len().min(LONGEST_NAME)].windows(3);
        windows.any(|bytes| matches!(*bytes, [0, byte, 0] if wanted(byte)))
    };
    let is_wide = matches!(start, [0, 1..=255, 0, 1..=255, ..]) || has(|byte| byte == b'\n');
    if is_wide && !has(|byte| matches!(byte, 0x0e..=0x19)) {
        let cause = "is UTF-32, or UTF-16 without a byte order mark; save it as UTF-8";
        return Err(io::Error::other(cause));
    }
    Ok(())
}

pub(super) fn too_long() -> io::Error {
    io::Error::other("line is longer than 1 MiB; the rest is not read")
}
