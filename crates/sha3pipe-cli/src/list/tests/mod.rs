//! The parser alone, at the edges of each of its judgements. These are quick enough for mutation
//! testing; `tests/cli/list_rules.rs` has the rules as a user meets them.

mod damage;
mod lines;
mod lists;
mod properties;
mod writing;

use super::{Entry, FileInfo, Rules};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha3pipe::Algorithm;

const PLAIN: Rules = Rules { algorithm: None, length: None, keyed: false };
const SHAKE: Rules = Rules { algorithm: Some(Algorithm::Shake128), ..PLAIN };

fn info(name: &[u8], algorithm: Algorithm) -> FileInfo<'_> {
    FileInfo { name, algorithm, bytes: Some(7), modified: Some(1_700_000_000_123_456_789) }
}

fn shake_of(bytes: u64) -> Rules {
    Rules { length: Some(bytes), ..SHAKE }
}

/// Replaces `<h64>` with 64 hex digits, `<b32>` with 32 bytes in base64, and `<z9>` with `z`s.
fn expand(template: &str) -> String {
    let mut parts = template.split('<');
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (mark, rest) = part.split_once('>').unwrap();
        let count = mark[1..].parse().unwrap();
        let filling = match &mark[..1] {
            "h" => "1a2b3c4d5e6f7089".chars().cycle().take(count).collect(),
            "b" => BASE64_STANDARD.encode(&b"Random bytes".repeat(count)[..count]),
            letter => letter.repeat(count),
        };
        text += &filling;
        text += rest;
    }
    text
}

/// `ALGORITHM/BYTES NAME`.
fn describe(entry: &Entry) -> String {
    format!("{}/{} {}", entry.algorithm, entry.digest.len(), String::from_utf8_lossy(&entry.name))
}

/// Each row is a template, and what `read` must make of it. A final `…` stands for any text.
#[track_caller]
fn assert_rows(read: impl Fn(&str) -> String, rows: &[(&str, &str)]) {
    let mut wrong = String::new();
    for (template, expected) in rows {
        let got = read(&expand(template));
        let expected = expand(expected);
        let agrees = match expected.strip_suffix('…') {
            Some(start) => got.starts_with(start),
            None => got == expected,
        };
        if !agrees {
            wrong += &format!("{template:?} gave {got:.300}, not {expected:.300}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
