//! The bytes that are written, where reading them back would not show a fault.

use crate::list::escape::shown;
use crate::list::{Format, Layout};
use sha3pipe::Algorithm;

const FILE: Format = Format { layout: Layout::Plain, base64: false, zero: false, terminal: false };

#[test]
fn a_name_is_escaped_as_far_as_its_destination_needs() {
    let verdict = |format: Format, name: &[u8]| {
        let mut text = Vec::new();
        format.write_verdict(&mut text, name, "OK", b"").unwrap();
        text
    };
    let zero = Format { zero: true, ..FILE };
    let terminal = Format { terminal: true, ..FILE };
    assert_eq!(verdict(FILE, b"\x1b\xff"), b"\x1b\xff: OK\n");
    assert_eq!(verdict(FILE, b"\\\r\n\x1b\xff"), b"\\\\\\\\r\\n\x1b\xff: OK\n");
    assert_eq!(verdict(zero, b"\n"), b"\n: OK\0");
    assert_eq!(verdict(terminal, "é".as_bytes()), "é: OK\n".as_bytes());
    assert_eq!(verdict(Format { zero: true, ..terminal }, b"\x1b\xff"), b"\\\\x1b\\xff: OK\0");
    assert_eq!(shown("a\u{202e}\u{2066}".as_bytes()), "a\\xe2\\x80\\xae\\xe2\\x81\\xa6");
}

#[test]
fn a_long_digest_is_written_whole_and_json_holds_no_control_code() {
    let entry = |format: Format| {
        let mut text = Vec::new();
        let info = super::info(b"\x7f", Algorithm::Kt128);
        format.write_entry(&mut text, info, 300, |piece| piece.fill(0xff)).unwrap();
        String::from_utf8(text).unwrap()
    };
    assert_eq!(entry(FILE), "f".repeat(600) + "  \x7f\n");
    let digest = "/".repeat(400);
    // Windows counts tenths of microseconds.
    let fraction = if cfg!(windows) { "123456700" } else { "123456789" };
    assert_eq!(
        entry(Format { layout: Layout::Json, base64: true, ..FILE }),
        format!(
            r#"{{"path":"\u007f","algorithm":"kt128","digest":"{digest}","bytes":7,"modified":"2023-11-14T22:13:20.{fraction}Z"}}"#
        ) + "\n"
    );
}
