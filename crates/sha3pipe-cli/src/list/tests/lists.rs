//! Whole lists: line ends, encodings, truncation and the PGP wrapper.

use super::{PLAIN, SHAKE, assert_rows, expand, shake_of};
use crate::list::{Finding, MAX_LINE, Reader, Rules};

const SIGNED: &str = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n";
const SIGNATURE: &str = "-----BEGIN PGP SIGNATURE-----\n\n<b48>\n-----END PGP SIGNATURE-----\n";

/// Each finding after its line's number.
fn findings(list: &[u8], rules: Rules, zero: bool) -> String {
    let reader = Reader::new(list, rules, zero);
    let texts = reader.take(50).map(|(line, finding)| match finding {
        Finding::Entry(entry) => {
            let mark = if entry.ambiguities.carriage_return { "+CR" } else { "" };
            format!("{line} {}{mark}", String::from_utf8_lossy(&entry.name))
        }
        Finding::Nameless(_) => format!("{line} nameless"),
        Finding::Skipped => format!("{line} skipped"),
        Finding::Signed => format!("{line} signed"),
        Finding::Damaged(cause) => {
            let first_clause = cause.split([',', ';']).next().unwrap();
            format!("{line} {}", first_clause.split(" or ").next().unwrap())
        }
    });
    texts.collect::<Vec<_>>().join("|")
}

fn read(list: impl AsRef<[u8]>) -> String {
    findings(list.as_ref(), PLAIN, false)
}

#[track_caller]
fn assert_lists(rows: &[(&str, &str)]) {
    assert_rows(|list| read(list), rows);
}

/// UTF-16 in both byte orders, with its mark.
fn widen(text: &str) -> [Vec<u8>; 2] {
    let units = || [0xfeff].into_iter().chain(text.encode_utf16());
    [units().flat_map(u16::to_le_bytes).collect(), units().flat_map(u16::to_be_bytes).collect()]
}

#[test]
fn each_line_has_its_own_end() {
    assert_lists(&[
        ("", ""),
        ("<h64>  a\n\n<h64>  b\r\n<h64>  c\r\r\n<h64>  d", "1 a|3 b+CR|4 c+CR|5 d"),
        ("<h64>  a\r<h64>  b\r", "1 a|2 b"),
        ("<h64>  a\r<h64>  b\n", "1 a|2 b"),
        ("\r\n\r\n<h64>  a\n", "3 a"),
        ("title\r\n<h64>  a\n", "1 skipped|2 a"),
        ("<h64>  a\0<h64>  b\0", "1 a|2 b"),
        ("<h64>  a\n<h64>  b\0<h64>  c\0", "1 a|2 b|3 c"),
        ("<h64>  a\0<h64>  b\n<h64>  c\n", "1 a|2 b|3 c"),
        ("<h64>  a\n\0\0\0\0\0<h64>  b\n", "1 a|2 holds binary data|3 b"),
        ("<h64>  a\0\0\0\0", "1 a|2 holds binary data"),
        ("title\0", "1 holds binary data"),
    ]);
}

#[test]
fn a_raw_line_break_may_belong_to_a_name() {
    assert_lists(&[
        ("<h64>  a\rb\n", "1 a\rb"),
        ("<h64>  a\rb\r\n", "1 a\rb+CR"),
        ("<h64>  a\r<z8190>\n", "1 a\r<z8190>"),
        ("<h64>  a\r<z8191>\n", "1 a|2 skipped"),
        ("<h64>  a\nb\0", "1 a\nb"),
        ("<h64>  e\n<h64>  b\0", "1 e|2 b"),
        ("<h64>  a\0<h64>  b\n#c\0", "1 a|2 b\n#c"),
        ("<h64>  a\n<h64>  b\nc\0", "1 a|2 b\nc"),
    ]);
    assert_rows(|list| findings(list.as_bytes(), PLAIN, true), &[("<h64>  a\n#b\0", "1 a\n#b")]);
}

#[test]
fn only_a_form_that_escapes_backslashes_shows_a_windows_path() {
    let list = expand("<h64>  a\\b\n<h64>  a\\b\0\\<h64>  a\\\\b\n");
    let ambiguities = Reader::new(list.as_bytes(), PLAIN, false)
        .map(|(_, found)| matches!(found, Finding::Entry(entry) if entry.ambiguities.windows_path));
    assert!(ambiguities.take(4).eq([true, false, false]));
}

#[test]
fn a_line_is_the_same_wherever_the_buffer_ends() {
    for refill in [64 << 10, 128 << 10] {
        for padding in (refill - 150..refill + 20).step_by(19) {
            let start = format!("#<z{padding}>\n#<z{}>\n", padding % 7);
            assert_lists(&[(&(start + "<h64>  a\rb\r\n"), "3 a\rb+CR")]);
            let start = format!("<h64>  a\n<h64>  b\0#<z{padding}>\n<h64>  c\n<h64>  d\0");
            assert_lists(&[(&(start + "<h64>  f\ng\0"), "1 a|2 b|4 c|5 d|6 f\ng")]);
        }
    }
}

#[test]
fn a_long_list_is_read_to_its_end_but_never_far_ahead() {
    let line = expand("<h64>  <z16000>\n");
    let [wide, ..] = widen(&line);
    for list in [line.repeat(20).into_bytes(), wide.repeat(10)] {
        let mut unread = &list[..];
        Reader::new(std::io::Read::by_ref(&mut unread), PLAIN, false).next();
        assert!(list.len() - unread.len() <= 300 << 10);
    }
    assert_eq!(Reader::new(line.repeat(20).as_bytes(), PLAIN, false).take(21).count(), 20);
}

#[test]
fn a_byte_order_mark_decides_the_encoding() {
    let text = expand("<h64>  a\r\n<h64>  é😀\n\né\r<h64>  b\n<h64>  c\n");
    let narrow = expand("<h64>  n\n");
    let utf32: Vec<u8> = text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect();
    for wide in widen(&text) {
        assert_eq!(read(&wide), "1 a+CR|2 é😀|4 skipped|5 b|6 c");
        assert_eq!(read(&wide[2..]), "1 is UTF-32");
        assert!(read([&wide, narrow.as_bytes()].concat()).ends_with("|7 cut short"));
        assert!(read([narrow.as_bytes(), &wide].concat()).contains("is UTF-32"));
    }
    assert_eq!(read(&utf32), "1 is UTF-32");
    assert_eq!(read([&[0xff, 0xfe, 0, 0], &utf32[..]].concat()), "1 is UTF-32");
}

#[test]
fn the_start_of_an_entry_is_not_prose() {
    assert_lists(&[
        ("1a\n", "1 cut short"),
        ("cafe\n2024\n1z\n", "1 skipped|2 skipped|3 skipped"),
        ("<h64>  a\n\\12", "1 a|2 cut short"),
        ("<h64>  a\nSHA3-2", "1 a|2 cut short"),
        ("<h64>  a\nThanks", "1 a|2 skipped"),
        ("SHA3-256 (a) = <b32>\nThanks", "1 a|2 skipped"),
        ("<b32>  a\nTh+/", "1 a|2 cut short"),
        ("<b32>  a\nThanks!", "1 a|2 skipped"),
    ]);
}

#[test]
fn a_last_digest_of_unusual_length_may_have_lost_its_end() {
    assert_rows(
        |list| findings(list.as_bytes(), SHAKE, false),
        &[
            ("SHAKE128 (a) = <h40>", "1 may be cut short"),
            ("SHAKE128 (a) = <h40>\n", "1 a"),
            ("SHAKE128 (a) = <h64>", "1 a"),
            ("<h40>  a", "1 a"),
            (r#"{"path":"a","algorithm":"shake128","digest":"<h40>"} "#, "1 a"),
        ],
    );
    assert_eq!(findings(expand("SHAKE128 (a) = <h40>").as_bytes(), shake_of(20), false), "1 a");
}

#[test]
fn two_entries_on_a_line_are_not_one_long_name() {
    let holds = |name: &str| crate::list::holds_entry(name.as_bytes()).to_string();
    let two = ["a<h64>  b", "a.<b32> *b", "a) = <h64>SHA3-256 (b", "a)= <b32> SHA3-256(b"];
    assert_rows(holds, &two.map(|name| (name, "true")));
    assert_rows(holds, &["<h64>", "<h64> b", "<z50>  b) = c"].map(|name| (name, "false")));
}

#[test]
fn binary_data_and_long_lines_end_the_reading() {
    assert_lists(&[("<h63>  \x01\n<h64>  \x01\n", "1 holds binary data|2 \x01")]);
    let junk = "\x01\n".repeat(300);
    let last = Reader::new(junk.as_bytes(), PLAIN, false).last();
    assert!(
        matches!(last, Some((200, Finding::Damaged(cause))) if cause.contains("not a checksum list"))
    );
    let list = |len: usize| format!("#{}\n", "z".repeat(len - 1)) + &expand("<h64>  a\n");
    assert_eq!(MAX_LINE, 1024 * 1024);
    assert_eq!(read(list(MAX_LINE)), "2 a");
    assert_eq!(read(list(MAX_LINE + 1)), "1 line is longer than 1 MiB");
}

#[test]
fn only_entries_in_the_signed_text_count() {
    let outside = "is an entry outside the signed text";
    let assert_signed = |list: &str, found: &str| {
        let list = list.replace("SIGNED", SIGNED).replace("ARMOUR", SIGNATURE);
        assert_lists(&[(&list, &found.replace("OUTSIDE", outside))]);
    };
    assert_signed("SIGNED- <h64>  a\n\ntitle\nARMOUR", "1 signed|4 a|6 skipped");
    assert_signed("<h64>  a\nSIGNEDARMOUR<h64>  b\n", "1 OUTSIDE|2 signed|9 OUTSIDE");
    assert_signed("SIGNED<h64>  a\nARMOURSIGNEDARMOUR", "1 signed|4 a|9 signed");
    assert_signed("SIGNED<h64>  a\n", "1 signed|4 a|4 cut short inside the PGP wrapper");
    assert_signed("SIGNED-----END PGP X\nARMOUR", "1 signed|4 skipped");
    assert_signed("<h64>  a\n#<z140000>\nSIGNEDARMOUR", "1 a|1 OUTSIDE");
    assert_signed("<h64>  a\nARMOUR<h64>  b\n", "1 a|6 b");
    let in_headers = SIGNED.replace("Hash: SHA512", "<h64>  a") + SIGNATURE;
    assert_lists(&[(&in_headers, &format!("1 signed|2 {outside}"))]);
    assert_signed("- <h64>  a\n", "1 holds a digest");
    assert_signed(
        "-----BEGIN PGP X-----\n<h64>  a\n\x01\n-----END PGP X-----\n",
        "2 OUTSIDE|3 holds binary data",
    );
    for wide in widen(&expand(&format!("<h64>  a\n{SIGNED}{SIGNATURE}"))) {
        assert_eq!(read(wide), format!("1 {outside}|2 signed"));
    }
}
