//! A line of a checksum list, as the program `sha3pipe` writes it.

#[path = "../../../crates/sha3pipe-cli/src/list/escape.rs"]
#[allow(dead_code, reason = "only the program reads lists")]
mod escape;

use std::path::Path;

/// `DIGEST  NAME`. As in coreutils, a line whose name has escapes starts with a backslash.
pub(super) fn checksum_line(digest: &[u8], path: &Path) -> Vec<u8> {
    let name = path.as_os_str().as_encoded_bytes();
    let escaped = escape::escape(name, false);
    let mark = if escaped == name { "" } else { "\\" };
    let mut line = format!("{mark}{}  ", hex::encode(digest)).into_bytes();
    line.extend_from_slice(&escaped);
    line.push(b'\n');
    line
}

#[test]
fn a_name_cannot_break_its_line() {
    assert_eq!(checksum_line(&[1, 0xab], Path::new("a b")), b"01ab  a b\n");
    assert_eq!(checksum_line(&[1], Path::new("a\n\\")), b"\\01  a\\n\\\\\n");
}
