//! One line at a time.

use super::{PLAIN, SHAKE, assert_rows, describe, expand, shake_of};
use crate::list::line::{Line, parse_line};
use crate::list::{Ambiguities, Rules, parse_pasted};
use sha3pipe::Algorithm;

const A: &str = "sha3-256/32 a";
const MISPLACED: &str = "holds a digest, but not as…";
const HIDDEN: &str = "an entry has run into a comment…";

#[track_caller]
fn assert_lines(rules: Rules, rows: &[(&str, &str)]) {
    let read = |text: &str| match parse_line(text.as_bytes(), rules) {
        Line::Empty => "empty".into(),
        Line::Prose => "prose".into(),
        Line::Entry(entry) if entry.name.is_empty() => "nameless".into(),
        Line::Entry(entry) => describe(&entry),
        Line::Damaged(cause) => cause,
    };
    assert_rows(read, rows);
}

#[test]
fn a_plain_entry_has_one_of_several_separators() {
    assert_lines(
        PLAIN,
        &[
            ("<h64>  a", A),
            ("<h64> *a", A),
            ("<h64> a", A),
            ("<h64>\ta", A),
            ("<h64>\u{a0}a", A),
            ("<h64>\u{a0} a", A),
            ("<h64> \u{a0}a", A),
            ("<h64>\u{a0}\u{a0}a", A),
            ("\u{feff}\u{a0} \t\x0c\x1a<h64>  a", A),
            ("<h64>   a ", "sha3-256/32  a "),
            ("<h64>  a (1)", "sha3-256/32 a (1)"),
            ("<h64>§a", "nameless"),
            ("<h64>", "nameless"),
            ("<h64>  ", "nameless"),
            ("\\<h64>  \\x4a\\\\\\n\\r", "sha3-256/32 J\\\n\r"),
            ("\\<h64>  \\x4g", "the name has an unknown escape"),
            ("\\<h64>  a\\", "the name has an unknown escape"),
            ("\\section", "prose"),
        ],
    );
}

#[test]
fn an_entry_records_what_its_line_leaves_open() {
    let ambiguities = |template: &str, rules| match parse_line(expand(template).as_bytes(), rules) {
        Line::Entry(entry) => entry.ambiguities,
        other => panic!("{other:?}"),
    };
    let tagged = Ambiguities { windows_path: true, ..Ambiguities::default() };
    let named = Ambiguities { blanks: true, ..tagged };
    let plain = Ambiguities { algorithm: true, ..named };
    assert_eq!(ambiguities("SHA3-256 (a) = <h64>", PLAIN), tagged);
    assert_eq!(ambiguities("\\SHA3-256 (a) = <h64>", PLAIN), Ambiguities::default());
    let json = r#"{"path":"a","algorithm":"sha3-256","digest":"<h64>"}"#;
    assert_eq!(ambiguities(json, PLAIN), Ambiguities::default());
    assert_eq!(ambiguities("<h64>  Ua", SHAKE), named);
    assert_eq!(ambiguities("<h64> a", PLAIN), plain);
    assert_eq!(ambiguities("<h64> Ua", PLAIN), Ambiguities { mode_mark: true, ..plain });
}

#[test]
fn a_digest_has_the_length_and_alphabet_of_its_algorithm() {
    assert_lines(
        PLAIN,
        &[
            ("<h56>  a", "sha3-224/28 a"),
            ("<h96>  a", "sha3-384/48 a"),
            ("<h128>  a", "sha3-512/64 a"),
            ("<b28>  a", "sha3-224/28 a"),
            ("<b48>  a", "sha3-384/48 a"),
            ("<z64>  a", "sha3-384/48 a"),
            ("<h63>  a", "digest has 63 hex digits; SHA-3 needs 56, 64, 96 or 128"),
            ("<h62>  a", "digest has 62 hex digits…"),
            ("<b31>  a", "digest has 31 bytes in base64; SHA-3 needs 28, 32, 48 or 64"),
            ("<h63>!  a", "digest holds '!', which is not a hex digit"),
            ("<h63>O  a", "digest holds a letter that is not a hex digit"),
            ("<h56><z8>  a", "digest holds a letter that is not a hex digit"),
            ("<h55><z9>  a", "sha3-384/48 a"),
            ("!<b32>  a", "digest is neither hex nor base64"),
            ("SHA3-384 (a) = <h63>O", "sha3-384/48 a"),
            ("SHA3-384 (a) = <h64>", "sha3-384/48 a"),
            ("SHA3-256 (a) = <h56>", "digest has 56 hex digits; SHA3-256 needs 64"),
            ("SHA3-256 (a) = <b28>", "digest has 28 bytes in base64; SHA3-256 needs 32"),
            ("KMAC128 (a) = <h64>", "KMAC128 needs --key-file; not checked"),
        ],
    );
    let pairs = ["1a"; 32].join(":");
    assert_lines(
        PLAIN,
        &[(&format!("{pairs}  a"), A), (&format!("{pairs}:1  a"), "digest holds…")],
    );
    assert_lines(
        SHAKE,
        &[
            ("<h32>  a", "shake128/16 a"),
            ("<h30>  a", "digest has only 120 bits; pass -l 120 if that is meant"),
            ("<h33>  a", "digest has 33 hex digits, which is not whole bytes"),
        ],
    );
    assert_lines(shake_of(3), &[("123456  a", "shake128/3 a"), ("1234  a", "shake128/3 a")]);
    assert_lines(
        Rules { length: Some(20), ..PLAIN },
        &[
            ("<h64>  a", "digest has 64 hex digits; -l asks for 40"),
            ("<b32>  a", "digest has 32 bytes in base64; -l asks for 20"),
            ("<h40>  a", "no SHA-3 digest has this length; name one with -a"),
        ],
    );
    assert_lines(Rules { length: Some(48), ..PLAIN }, &[("<h64>  a", "digest has 64 hex digits…")]);
    assert_lines(
        Rules { keyed: true, ..PLAIN },
        &[
            ("KMAC128 (a) = <h64>", "kmac128/32 a"),
            ("<h64>  a", "SHA3-256 does not use the key; not checked"),
        ],
    );
}

#[test]
fn a_first_word_is_a_damaged_digest_or_prose() {
    assert_lines(
        PLAIN,
        &[
            ("<h16> a", "digest has 16 hex digits…"),
            ("<h15> a", "prose"),
            ("<h14>!! a", "digest holds '!'…"),
            ("<h14>::: a", "digest holds ':'…"),
            ("<h14>!!! a", "prose"),
            ("1a  a", "digest has 2 hex digits…"),
            ("1a *a", "digest has 2 hex digits…"),
            ("2024  a", "prose"),
            ("<=20>", "prose"),
            ("<z28> a", "prose"),
        ],
    );
    assert_lines(SHAKE, &[("<z28> a", "shake128/21 a")]);
    assert_lines(Rules { algorithm: Some(Algorithm::Sha3_256), ..PLAIN }, &[("word  a", "prose")]);
}

#[test]
fn a_digest_in_the_wrong_place_is_not_prose() {
    assert_lines(
        PLAIN,
        &[
            ("see <h41>.", MISPLACED),
            ("see <h40>.", "prose"),
            ("see <b30>.", MISPLACED),
            ("see <b27>.", "prose"),
            ("see <b30>z.", "prose"),
            ("see <z44>.", "prose"),
            ("see <h22>  a", MISPLACED),
            ("see <h22> *a", MISPLACED),
            ("see <h22> a", "prose"),
            ("see <h21>  a", MISPLACED),
            ("see <h40>  a", MISPLACED),
            ("see <h16>  a", "prose"),
            ("<=30>  <=30>", "prose"),
            ("x: 3A985DA7 4FE225B2 045C172D", MISPLACED),
            ("see <h39>!  a", MISPLACED),
            ("see <z22>  a", MISPLACED),
        ],
    );
}

#[test]
fn a_tagged_entry_needs_all_its_parts() {
    assert_lines(
        PLAIN,
        &[
            ("SHA3-256(a)= <h64>", A),
            ("sha3_256  (a) b)  =  <h64> ", "sha3-256/32 a) b"),
            ("SHA3-256(<h64>)= <h64>", "sha3-256/32 <h64>"),
            ("SHA3-256 () = <h64>", "nameless"),
            ("SHA3-256 (a) =", "cut short, no digest"),
            ("SHA3-256 (a", "cut short, no digest"),
            ("SHA3-256 (a) <h64>", "no `) =` before the digest"),
            ("(a) = <h8>", MISPLACED),
            ("my MD5 (a) = <h8>", MISPLACED),
            ("CRC32 (a) = <h8>", "CRC32 is not an algorithm of this program; not checked"),
            ("MD5 (a) = <b16>", "MD5 is not an algorithm…"),
            ("<z50> (a) = <h8>", "<z40> is not an algorithm…"),
            ("SHAKE128-160 (a) = <h40>", "shake128/20 a"),
            ("SHAKE128-160 (a) = <h38>", "digest has 38 hex digits; SHAKE128 needs 40"),
            ("SHA3-256 (a) = 0x<h64>", A),
            ("f(x) = y", "prose"),
            ("sha256 (a) = <h64>", "sha256 is SHA-2, not SHA-3; not checked"),
            ("SHA2-512/256 (a) = <h64>", "SHA2-512/256 is SHA-2…"),
            ("SHA-224 (a) = <h64>", "SHA-224 is SHA-2…"),
        ],
    );
}

#[test]
fn json_is_one_object_with_each_field_once() {
    let object =
        |more: &str| format!(r#"{{"path":"a","algorithm":"sha3-256","digest":"<h64>"{more}}}"#);
    assert_lines(
        PLAIN,
        &[
            (&object(""), A),
            (&object(r#","bytes":3.0"#), A),
            (&object(r#","bytes":"3""#), A),
            (&object(r#","path_base64":"Yg==""#), "sha3-256/32 b"),
            (&object(r#","path_base64":"b""#), "path_base64 is not base64"),
            (&object(r#","path":"b""#), "damaged JSON: duplicate field `path`…"),
            ("{", "damaged JSON: EOF while parsing an object; each line must be…"),
        ],
    );
}

#[test]
fn a_comment_may_hold_a_whole_entry_but_not_a_glued_one() {
    let entries = [
        "<h56>  a",
        "<h64> *a",
        "\\<h64>  a",
        "<b28>  a",
        "<b32>  a",
        "<b48>  a",
        "<b64>  a",
        "SHA3-256 (a (1)) = <h64>",
        "\\HMAC-SHA3-256(a)= <b32>",
        "PARALLELHASH128 (a) = <h64>",
        r#"{"path":"a","algorithm":"sha3-256","digest":"<h64>"}"#,
    ];
    for entry in entries {
        for start in ["#", ";", "##", "# ", "# was: ", "# old:", "# old="] {
            assert_lines(PLAIN, &[(&format!("{start}{entry}"), "empty")]);
        }
        for start in ["# list", "# index", "# cafe", "# end.", "# 12:30:45", "#z", "# <z50>"] {
            assert_lines(PLAIN, &[(&format!("{start}{entry}"), HIDDEN)]);
        }
    }
    assert_lines(
        PLAIN,
        &[
            ("#0x<h64>  a", "empty"),
            ("# <h64>", "empty"),
            ("# <h32>  a", "empty"),
            ("#SHA256 (a) = <h64>", "empty"),
            ("# The signer's key is <h64>.", "empty"),
            ("# Title<=60>  a", "empty"),
            (";<h63>  a", HIDDEN),
            (";\"path\":\"a\",\"digest\":\"<h64>\"}", HIDDEN),
            ("#HA3-256 (a) = <h64>", HIDDEN),
            ("# see SHA256 (a)SHA3-256 (a) = <h64>", HIDDEN),
        ],
    );
    assert_lines(shake_of(8), &[("#<h16>  a", "empty"), ("# list<h16>  a", HIDDEN)]);
}

#[test]
fn a_pasted_digest_is_bare_in_groups_or_in_its_line() {
    let read = |rules| {
        move |text: &str| match parse_pasted(text, rules) {
            Ok(entry) => describe(&entry),
            Err(cause) => cause,
        }
    };
    assert_rows(
        read(PLAIN),
        &[
            (" <h64>\n", "sha3-256/32 "),
            ("0x<h64>", "sha3-256/32 "),
            ("0x<z62>", "sha3-384/48 "),
            ("keccak256: <h64>", "keccak-256/32 "),
            ("<h32> <h32>", "sha3-256/32 "),
            ("<h64>  <h64>", "sha3-512/64 "),
            ("<h56> <h8>", "sha3-256/32 "),
            ("<h56>  <h8>", "sha3-224/28 <h8>"),
            ("<h64> z", "sha3-256/32 z"),
            ("SHA3-256 (a) = <h64>", A),
            ("SHA3-256 (a) = <h63>", "digest has 63 hex digits; SHA3-256 needs 64"),
            ("<h32> <h31>", "digest has 63 hex digits…"),
        ],
    );
    assert_rows(
        read(SHAKE),
        &[("<h32>  <h40>", "shake128/36 "), ("<h64>  <z64>", "shake128/32 <z64>")],
    );
}
