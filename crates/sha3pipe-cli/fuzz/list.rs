//! The list reader never panics or hangs, its messages are safe to show, and
//! each entry that it finds survives being written in any form and read again.
#![no_main]

#[allow(dead_code, unused_imports, reason = "the program uses more of it")]
#[path = "../src/list/mod.rs"]
mod list;

use list::escape::is_unsafe_to_show;
use list::{Entry, FileInfo, Finding, Format, Layout, Reader, Rules};
use sha3pipe::Algorithm;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    // The options come from the length, so that any list is a seed as it stands.
    let choice = text.len();
    let rules = Rules {
        algorithm: [None, None, Some(Algorithm::Shake128)][choice % 3],
        length: if choice % 7 == 0 { Some(3) } else { None },
        keyed: choice % 11 == 0,
    };
    let layout = [Layout::Plain, Layout::Tagged, Layout::Json][choice / 3 % 3];
    let base64 = choice & 1 != 0;
    let zero = choice & 2 != 0;
    let terminal = choice & 4 != 0;
    let _ = list::parse_pasted(&String::from_utf8_lossy(text), rules);
    for (_, finding) in Reader::new(text, rules, choice % 5 == 0) {
        match finding {
            // No file's name holds a NUL.
            Finding::Entry(entry) if !entry.name.contains(&0) => {
                assert_reads_back(&entry, Format { layout, base64, zero, terminal });
            }
            Finding::Damaged(cause) => assert!(!cause.contains(is_unsafe_to_show), "{cause:?}"),
            _ => {}
        }
    }
});

fn assert_reads_back(entry: &Entry, format: Format) {
    let mut text = Vec::new();
    let mut rest = &entry.digest[..];
    let squeeze = |piece: &mut [u8]| std::io::Read::read_exact(&mut rest, piece).unwrap();
    let length = entry.digest.len() as u64;
    let Entry { name, algorithm, modified, .. } = entry;
    let info = FileInfo { name, algorithm: *algorithm, bytes: Some(0), modified: *modified };
    format.write_entry(&mut text, info, length, squeeze).unwrap();
    let keyed = entry.algorithm.needs_key();
    let rules = Rules { algorithm: Some(entry.algorithm), length: Some(length), keyed };
    match &Reader::new(&text[..], rules, format.zero).collect::<Vec<_>>()[..] {
        [(1, Finding::Entry(again))] => {
            assert_eq!((&again.name, &again.digest), (&entry.name, &entry.digest));
        }
        other => panic!("{} gave {other:?}", text.escape_ascii()),
    }
}
