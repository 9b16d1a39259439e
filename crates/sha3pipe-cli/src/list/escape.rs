//! Names as text: coreutils' escapes, and more of them where a person reads.

use std::borrow::Cow;
use std::io::Write;

/// Whether a terminal would act on the character, or reorder the line for it.
pub(crate) fn is_unsafe_to_show(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The name with escapes, borrowed if it needs none.
pub(crate) fn escape(name: &[u8], terminal: bool) -> Cow<'_, [u8]> {
    if !terminal && memchr::memchr3(b'\\', b'\n', b'\r', name).is_none() {
        return Cow::Borrowed(name);
    }
    let mut text = Vec::with_capacity(name.len() + 8);
    for chunk in name.utf8_chunks() {
        for (at, character) in chunk.valid().char_indices() {
            match &chunk.valid().as_bytes()[at..][..character.len_utf8()] {
                b"\\" => text.extend(b"\\\\"),
                b"\n" => text.extend(b"\\n"),
                b"\r" => text.extend(b"\\r"),
                bytes if terminal && is_unsafe_to_show(character) => push_in_hex(&mut text, bytes),
                bytes => text.extend(bytes),
            }
        }
        if terminal {
            push_in_hex(&mut text, chunk.invalid());
        } else {
            text.extend(chunk.invalid());
        }
    }
    if text.len() == name.len() { Cow::Borrowed(name) } else { Cow::Owned(text) }
}

fn push_in_hex(text: &mut Vec<u8>, bytes: &[u8]) {
    for byte in bytes {
        write!(text, "\\x{byte:02x}").expect("a vector takes any bytes");
    }
}

/// The name as a message shows it.
pub(crate) fn shown(name: &[u8]) -> String {
    String::from_utf8_lossy(&escape(name, true)).into_owned()
}

/// Undoes [`escape`]; `None` if a backslash starts no escape.
pub(super) fn unescape(mut text: &[u8]) -> Option<Vec<u8>> {
    let mut name = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [] => return Some(name),
            [b'\\', b'\\', rest @ ..] => (b'\\', rest),
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b'r', rest @ ..] => (b'\r', rest),
            [b'\\', b'x', high, low, rest @ ..] => {
                let digit = |byte: &u8| char::from(*byte).to_digit(16);
                ((digit(high)? * 16 + digit(low)?) as u8, rest)
            }
            [b'\\', ..] => return None,
            [byte, rest @ ..] => (*byte, rest),
        };
        name.push(byte);
        text = rest;
    }
}
