//! `--lines`, `--record-size`, and output without names.

use crate::support::{Dir, content, line, sha3};

fn digests<T: AsRef<[u8]>>(messages: impl IntoIterator<Item = T>) -> String {
    messages.into_iter().map(|message| sha3(message) + "\n").collect()
}

#[test]
fn lines_are_the_same_however_the_file_is_saved() {
    let dir = Dir::new();
    let clean = "één\n\n two \nthree\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [clean.as_bytes(), clean.trim_end().as_bytes(), windows.as_bytes(), &wide] {
        dir.feed("--lines", text).succeeds().prints(digests(clean.lines()));
    }
    dir.feed("--lines", &wide[2..]).exits(1).prints("").says("without a byte order mark");
    dir.feed("--lines", "").succeeds().prints("");
    dir.feed("--lines", b"\xff\ra\n").succeeds().prints(digests([b"\xff\ra"]));
}

#[test]
fn only_a_mark_at_the_start_is_an_encoding() {
    let ran = Dir::new().feed("--lines", "\u{feff}a\n\u{feff}a\n");
    ran.succeeds().prints(digests(["a", "\u{feff}a"]));
}

#[test]
fn broken_utf16_ends_the_run_at_its_line() {
    let dir = Dir::new();
    let good: Vec<u16> = "\u{feff}\u{fffd}\u{1f980}\n".encode_utf16().collect();
    let first = digests(["\u{fffd}\u{1f980}"]);
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let text =
            |rest: &[u16]| Vec::from_iter(good.iter().chain(rest).flat_map(|&unit| encode(unit)));
        dir.feed("--lines", text(&[])).succeeds().prints(&first);
        let half_unit = [text(&[]), vec![b'a']].concat();
        for bad in [text(&[0xd800, 10]), text(&[0xdc00, 10]), text(&[0xd800]), half_unit] {
            dir.feed("--lines", bad).exits(1).prints(&first).says("-:2: is not valid UTF-16");
        }
    }
}

#[test]
fn lines_that_end_in_a_carriage_return_are_refused() {
    let dir = Dir::new();
    for text in ["a\rb\r", "a\rb", &format!("a\r{}", "b".repeat(17 << 20))] {
        dir.feed("--lines", text).exits(1).prints("").says("-:1: has CR as its line ends");
    }
}

#[test]
fn many_lines_and_very_long_ones_keep_their_order() {
    let dir = Dir::new();
    let mut lines: Vec<_> =
        (0..30_000).map(|index| format!("{index:04x}").repeat(index % 40)).collect();
    // The carriage return of this one is the last byte of the largest buffer.
    lines.insert(0, "f".repeat((16 << 20) - 1));
    lines.insert(20_000, "ab".repeat(9 << 20));
    dir.write("text", lines.join("\r\n"));
    for threads in [1, 3] {
        dir.run(&format!("--lines text -j {threads}")).succeeds().prints(digests(&lines));
    }
    lines.retain(|line| !line.is_empty());
    let bytes = lines[1..].iter().map(|line| const_hex::decode(line).unwrap());
    dir.feed("--lines --hex -j 3", lines[1..].join("\n")).succeeds().prints(digests(bytes));
}

#[test]
fn bad_hex_ends_the_run_at_its_line() {
    let dir = Dir::new();
    let good = digests([&b"\xab"[..], b"", b"", b"\x01\xff"]);
    dir.feed("--lines --hex", "0xAB\n0X\n0x\n 01ff \n\n \r\n").succeeds().prints(&good);
    for (bad, cause) in [("abc", "has an odd number"), ("0xzz", "holds 'z'"), (" ", "is blank")] {
        let text = "ab\n".repeat(5000) + bad + &"\nab".repeat(5000);
        let ran = dir.feed("--lines --hex -j 4", text).exits(1);
        ran.prints(digests([[0xab]; 5000])).says(&format!("-:5001: {cause}"));
    }
}

#[test]
fn records_of_any_size_are_hashed_and_a_short_last_one_fails() {
    let dir = Dir::new();
    let data = content(35_000_000);
    for (size, len) in [(1, 3000), (64, 640_000), (100_003, 2_000_060), (17_500_000, 35_000_000)] {
        let records = &data[..len];
        dir.feed(&format!("--record-size {size}"), records)
            .succeeds()
            .prints(digests(records.chunks(size)));
    }
    dir.write("short", &data[..130]);
    let ran =
        dir.run("--record-size 64 short short").exits(1).prints(digests(data[..128].chunks(64)));
    ran.says("short: record 3 has only 2 of 64 bytes");
    dir.run("--lines gone short").exits(1).prints("").says("gone: not found");
}

#[test]
fn every_algorithm_gives_a_record_the_digest_of_a_file() {
    let dir = Dir::new();
    let message: Vec<u8> = (0..20_000).map(|index| (index % 251) as u8).collect();
    dir.write("key", "a key of 32 bytes, never trimmed\n");
    for row in include_str!("../fixtures/algorithms.txt").lines() {
        let (options, digest) = row.rsplit_once(' ').unwrap();
        let ran = dir.feed(&format!("{options} --record-size 20000 --raw"), message.repeat(5));
        assert_eq!(const_hex::encode(ran.succeeds().raw), digest.repeat(5), "{options}");
    }
}

#[test]
fn the_spellings_of_other_tools_and_bare_digests_work() {
    let dir = Dir::with(&["a", "b"]);
    dir.run("a b --no-names").succeeds().prints(digests(["a", "b"]));
    assert_eq!(const_hex::encode(dir.run("a b --raw").succeeds().raw), sha3("a") + &sha3("b"));
    for options in ["-a sha3 -l 256 --untagged", "-a 256 -t"] {
        dir.run(&format!("{options} a")).succeeds().prints(line("a", "a"));
    }
    dir.run("-b a").succeeds().prints(format!("{} *a\n", sha3("a")));
    dir.shell("sha3pipe -a 512 a | sha3pipe -c -a sha3").succeeds();
    for args in [
        "-a sha3 a",
        "--raw a -o S",
        "--lines --tag",
        "--hex a",
        "--lines --record-size 1",
        "--prune a -o S",
    ] {
        dir.run(args).exits(2).prints("");
    }
}
