//! One test for each rule of `docs/reference/checksum-lists.md`, and the shared sample lists.

use crate::support::{Dir, PROGRAM, finish, line, sha3};
use sha3::Digest;

const ALL_OK: &str = "a: OK\nd/b c: OK\nd/é: OK\n";

/// Three files, and their clean list.
fn sample() -> (Dir, String) {
    let names = ["a", "d/b c", "d/é"];
    (Dir::with(&names), names.map(|name| line(name, name)).concat())
}

#[track_caller]
fn assert_ordinary(dir: &Dir, list: impl AsRef<[u8]>) {
    dir.feed("-c", list).succeeds().prints(ALL_OK);
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(order).collect()
}

#[test]
fn every_shared_case_holds() {
    let Some(folder) = sha3pipe_tests::shared("checksum-lists") else { return };
    let cases = std::fs::read_to_string(folder.join("cases.tsv")).unwrap();
    for row in cases.lines().skip(1) {
        let [list, exit, ok, about] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let child = Dir::new().command(PROGRAM).current_dir(&folder).args(["-c", list]).spawn();
        let ran =
            finish(child.unwrap(), b"").exits(exit.parse().unwrap()).verifies(ok.parse().unwrap());
        // The table has our messages with other punctuation, and with `line 3` for `LIST:3:`.
        let words = |text: &str| {
            text.replace([':', ';'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        if about == "-" {
            ran.succeeds();
        } else {
            let about = words(&about.replace("note: ", "").replace("line ", ""));
            assert!(words(&ran.stderr).contains(&about), "{list}: {}", ran.stderr);
        }
    }
    sha3pipe_tests::report(&format!("checksum lists: {} cases", cases.lines().count() - 1));
}

#[test]
fn success_means_every_entry_was_verified() {
    let (dir, list) = sample();
    let bad = format!("{}{list}{}0123abcd  a\n", line("wrong", "a"), line("", "gone"));
    let ran = dir.feed("-c", &bad).exits(1);
    let ran = ran.prints(format!("a: FAILED\n{ALL_OK}gone: FAILED open or read\n"));
    ran.says("1 changed, 1 missing, 1 unreadable, 3 ok");
    dir.feed("-c --quiet", &bad).exits(1).prints("a: FAILED\ngone: FAILED open or read\n");
    assert_eq!(dir.feed("-c --status", line("wrong", "a")).exits(1).prints("").stderr, "");
    dir.feed("-c --status", &list).succeeds().prints("");
    dir.feed("-c --ignore-missing", line("", "gone") + &list).succeeds().prints(ALL_OK);
    dir.feed("-c --ignore-missing", line("", "gone")).exits(1).says("no listed file was found");
    dir.feed("-c --ignore-missing", line("", "d") + &list).exits(1).says("d: is a directory");
    dir.write("empty", "# nothing\n");
    dir.feed("-c - empty", &list).exits(1).verifies(3).says("empty: the list has no entries");
    dir.feed("-c gone -", &list).exits(1).verifies(3).says("gone: not found");
}

#[test]
fn an_entry_is_plain_tagged_or_json() {
    let (dir, _) = sample();
    let colons = |hex: &str| hex.as_bytes().chunks(2).collect::<Vec<_>>().join(&b':');
    for form in [
        "HEX NAME",
        "HEX\tNAME",
        "HEX *NAME",
        "HEX UNAME",
        "HEX     NAME",
        "HEX  NAME  ",
        " \t HEX  NAME",
        "HEX\u{a0} NAME",
        "UPPER  NAME",
        "0xHEX  NAME",
        "SHA3-256(NAME)= HEX",
        "sha3_256   (NAME) = UPPER ",
        "SHA3-256(NAME)= COLONS",
        r#"{"digest": "HEX", "path": "NAME", "algorithm": "sha3-256", "new": 1}"#,
    ] {
        let entry = |name: &str| {
            let text = form.replace("NAME", name).replace("UPPER", &sha3(name).to_uppercase());
            let text = text.replace("COLONS", str::from_utf8(&colons(&sha3(name))).unwrap());
            text.replace("HEX", &sha3(name)) + "\n"
        };
        assert_ordinary(&dir, ["a", "d/b c", "d/é"].map(entry).concat());
    }
}

#[test]
fn the_tag_or_the_length_names_the_algorithm() {
    let (dir, _) = sample();
    let keccak = const_hex::encode(sha3::Keccak256::digest("d/é"));
    let short = const_hex::encode(sha3::Sha3_224::digest("a"));
    let long = const_hex::encode(sha3::Sha3_512::digest("d/b c"));
    assert_ordinary(&dir, format!("{short}  a\n{long}  d/b c\nKeccak-256 (d/é) = {keccak}\n"));
    let untagged = format!("{keccak}  d/é\n");
    dir.feed("-c -a keccak256", &untagged).succeeds().verifies(1);
    dir.feed("-c", &untagged)
        .exits(1)
        .verifies(0)
        .says("may be Keccak-256 (try `sha3pipe -a keccak-256 -c`)");
    let sha2 = const_hex::encode(sha2::Sha512::digest("a"));
    dir.feed("-c", format!("{sha2}  a\n")).exits(1).says("may be SHA-512");
    dir.feed("-c", format!("SHA2-512(a)= {sha2}\n")).exits(1).says("SHA-2, not SHA-3");
    dir.feed("-c", format!("BLAKE2b (a) = {sha2}\n")).exits(1).says("BLAKE2b is not an algorithm");
    dir.feed("-c -a sha3-256", format!("{short}  a\n")).exits(1).says("SHA3-256 needs 64");
}

#[test]
fn a_weaker_entry_never_passes() {
    let (dir, list) = sample();
    let shake = dir.run("-a shake256 --tag a").succeeds().stdout;
    let cut = |digits: usize| &shake[..shake.find("= ").unwrap() + 2 + digits];
    dir.feed("-c", cut(128)).succeeds().verifies(1);
    dir.feed("-c", cut(64)).exits(1).says("may be cut short");
    dir.feed("-c", format!("{}\n", cut(8))).exits(1).says("only 32 bits");
    dir.write("a.bin", "abc");
    let sized = "SHAKE128-160 (a.bin) = 5881092dd818bf5cf8a3ddb793fbcba74097d5c5";
    dir.feed("-c", sized).succeeds().verifies(1);
    dir.feed("-c", &sized[..sized.len() - 2]).exits(1).says("SHAKE128 needs 40");
    dir.feed("-c -l 32", cut(8)).succeeds().verifies(1);
    dir.feed("-c -l 512", format!("{}\n", cut(64))).exits(1).says("SHAKE256 needs 128");

    let keyed = dir.run("-a kmac128 --key-file d/é --tag a").succeeds().stdout;
    dir.feed("-c", &keyed).exits(1).says("KMAC128 needs --key-file");
    dir.feed("-c --key-file a", &keyed).exits(1).prints("a: FAILED\n");
    dir.feed("-c --key-file d/é", keyed + &list).exits(1).verifies(1).says("does not use the key");
}

#[test]
fn a_leading_backslash_marks_an_escaped_name() {
    let (dir, _) = sample();
    dir.feed("-c", format!("\\{}", line("a", "\\x61"))).succeeds().prints("a: OK\n");
    dir.feed("-c", format!("\\{}", line("a", "\\a")))
        .exits(1)
        .says("-:1: the name has an unknown escape");
}

#[test]
fn any_line_end_will_do() {
    let (dir, list) = sample();
    let ends = ["\n", "\r\n", "\r", "\r\r\n", "\0"];
    for end in ends {
        assert_ordinary(&dir, list.replace('\n', end).trim_end_matches(end));
        for (mark, other_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\0")] {
            let joined = list.replace('\n', end) + mark + &list.replace('\n', other_end);
            dir.feed("-c", joined).succeeds().prints(ALL_OK.repeat(2));
        }
    }
}

#[test]
fn a_byte_order_mark_decides_the_encoding() {
    let (dir, list) = sample();
    assert_ordinary(&dir, format!("\u{feff}{list}"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = utf16(&list.replace('\n', "\r\n"), order);
        assert_ordinary(&dir, &wide);
        dir.feed("-c", &wide[2..]).exits(1).says("UTF-16 without a byte order mark");
        dir.feed("-c", [&wide, list.as_bytes()].concat()).exits(1).says("-:4:");
    }
    let utf32 = format!("\u{feff}{list}")
        .chars()
        .flat_map(|c| u32::from(c).to_le_bytes())
        .collect::<Vec<_>>();
    dir.feed("-c", utf32).exits(1).says("is UTF-32");
    let latin1: Vec<u8> = list.chars().map(|c| c as u8).collect();
    dir.feed("-c", latin1).exits(1).verifies(2).says("the name is not UTF-8");
}

#[test]
fn comments_and_prose_are_not_entries() {
    let (dir, list) = sample();
    assert_ordinary(&dir, format!("# {}\n \n; by RHash\n{list}\n\x1a", sha3("")));
    let prose = "SHA3-256 sums (v1.0)\n=====\nCommit 3a38219f3a38219f3a38219f3a38219f3a38219f\n\
                 See https://example.org/Downloads/Release/Notes/2024\n2024  was the year\n";
    let titled = format!("{prose}{list}Thanks");
    dir.feed("-c", &titled).exits(0).prints(ALL_OK).says("-:1: is not an entry and was skipped");
    dir.feed("-c --strict", &titled).exits(1).prints(ALL_OK).says("-:1: is not an entry");
    let wordy = "some words\n".repeat(50) + &list;
    assert_eq!(dir.feed("-c", &wordy).exits(0).stderr.lines().count(), 2);
    assert_eq!(dir.feed("-c -w", &wordy).exits(0).stderr.lines().count(), 50);
}

#[test]
fn a_damaged_line_fails() {
    let (dir, list) = sample();
    let hex = sha3("a");
    for (damaged, cause) in [
        (format!("{}  a\n", &hex[1..]), "digest has 63 hex digits"),
        (format!("{hex}0  a\n"), "digest has 65 hex digits"),
        (format!("{}  a\n", &hex[58..]), "digest has 6 hex digits"),
        (format!("O{}  a\n", &hex[1..]), "digest holds"),
        (format!("{} {}  a\n", &hex[..3], &hex[3..]), "holds a digest, but not as"),
        (format!("> {hex}  a\n"), "holds a digest, but not as"),
        (format!("a  {hex}\n"), "holds a digest, but not as"),
        (format!("{hex}\n"), "cut short, no file name"),
        (format!("{hex}  \n"), "cut short, no file name"),
        (hex[..5].to_owned(), "cut short"),
        ("SHA3-256 (a) =\n".into(), "cut short, no digest"),
        (format!("SHA3-256 (a) = {}\n", &hex[..56]), "digest has 56 hex digits; SHA3-256 needs 64"),
        ("Ophdp0/iJbIEXBcta9OQvYVfCG4+nVJbRr/iRRFDFT=  a\n".into(), "digest is neither"),
        (format!("{hex}  a{hex}  a\n"), "holds two entries"),
        (format!("SHA3-256 (a) = {hex}SHA3-256 (a) = {hex}\n"), "holds two entries"),
        ("MD5 (a) = 0cc175b9c0f1b6a831c399e269772661\n".into(), "MD5 is not an algorithm"),
        ("{\"path\":\"a\",\n".into(), "damaged JSON"),
        ("\0".repeat(4096), "holds binary data"),
    ] {
        let ran = dir.feed("-c --ignore-missing", list.clone() + &damaged);
        ran.exits(1).prints(ALL_OK).says(&format!("-:4: {cause}"));
    }
    let wordlike = "abcdefghijklmnopqrstuvwxyz".repeat(3)[..64].to_owned();
    dir.feed("-c", format!("{list}{wordlike}  a\n")).exits(1).says("a: does not match");
    // A lost sector must not hide entries, wherever in a line it starts.
    for at in 0..list.len() {
        let holed = [&list.as_bytes()[..at], &[0; 512], list.as_bytes()].concat();
        dir.feed("-c --ignore-missing", holed).exits(1);
    }
}

#[test]
fn only_signed_text_counts() {
    let (dir, list) = sample();
    let head = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n";
    let signature = "-----BEGIN PGP SIGNATURE-----\n\niQIzBAEBCgAdFiEEabcdEFGHijklMNOPqrstUVWXyz012345\n\
                     =AAAA\n-----END PGP SIGNATURE-----\n";
    let signed = format!("{head}- {list}{signature}");
    let extra = line("a", "a");
    for good in [signed.clone().into(), utf16(&signed.replace('\n', "\r\n"), u16::to_le_bytes)] {
        dir.feed("-c --strict", good).exits(0).prints(ALL_OK).says("PGP signature was not checked");
    }
    for bad in [
        format!("{extra}{signed}"),
        format!("{signed}{extra}"),
        signed.replace("Hash:", &format!("{extra}Hash:")),
        signed.replace("=AAAA", &extra),
    ] {
        dir.feed("-c", bad).exits(1).prints(ALL_OK).says("outside the signed text");
    }
    let far = format!("{extra}{}{signed}", "# padding\n".repeat(20_000));
    dir.feed("-c", far).exits(1).says("-:1: is an entry outside the signed text");
    dir.feed("-c", format!("{head}{list}")).exits(1).says("cut short inside the PGP wrapper");
}

#[test]
fn the_literal_name_comes_first() {
    let (dir, list) = sample();
    assert_ordinary(&dir, list.replace('/', "\\"));
    dir.feed("-c", list.replace('é', "e\u{301}")).succeeds().verifies(3);
    dir.write("data/50%.txt", "bag");
    dir.feed("-c", line("bag", "data/50%25.txt")).succeeds().prints("data/50%.txt: OK\n");
    dir.feed("-c", line("a", "           1  a")).succeeds().prints("a: OK\n");
    dir.write("e\u{301}/\u{fc}", "mixed");
    dir.feed("-c", line("mixed", "\u{e9}\\u\u{308}")).succeeds().verifies(1);
    if cfg!(target_os = "linux") {
        for similar in ["d\\b c", "d/e\u{301}", "a "] {
            dir.write(similar, "similar");
            dir.feed("-c", line("similar", similar)).succeeds().verifies(1);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn one_file_passes_for_one_spelling() {
    let similar_names =
        [("a", "a "), ("a", " a"), ("d/a", "d\\a"), ("é", "e\u{301}"), ("./a", "a\t")];
    for (kept, deleted) in similar_names {
        let dir = Dir::with(&["other"]);
        for (names, form) in
            [([kept, deleted], "-j1"), ([deleted, kept], "-j1"), ([kept, deleted], "-z")]
        {
            for name in names {
                dir.write(name, "same");
            }
            dir.run_exactly(&[names[0], "other", names[1], form, "-o", "SUMS", "--force"])
                .succeeds();
            dir.run("-c SUMS").succeeds().verifies(3);
            std::fs::remove_file(dir.path(deleted)).unwrap();
            let ran = dir.run("-c SUMS").exits(1).verifies(2).says("has its own entry");
            let failed = format!("{}: FAILED open or read", deleted.replace('\\', "\\\\"));
            assert!(ran.stdout.contains(&failed), "{}", ran.stdout);
            dir.feed("-c", dir.read("SUMS")).exits(1).verifies(2).says("nearly this name");
            dir.run("-c SUMS --ignore-missing").succeeds().verifies(2);
        }
    }

    let (dir, list) = sample();
    let check = |list: String, options: &str, status, verified| {
        dir.write("SUMS", &list);
        dir.run(&format!("-c SUMS {options}")).exits(status).verifies(verified);
        dir.feed(&format!("-c {options}"), list).exits(status).verifies(verified);
    };
    check(line("a", "a ") + &line("a", "a  "), "", 1, 1);
    check(line("a", "a ").repeat(2), "", 0, 2);
    check(line("a", "a") + &line("other", "a "), "--ignore-missing", 0, 1);
    check(list.replace('/', "\\") + &list, "", 0, 6);
    check(list.replace('/', "\\") + &line("d/b c", "d\\b c "), "", 1, 3);
    dir.feed("-c --ignore-missing", line("a", "a ") + &line("old", "a")).exits(1);
    dir.write("SUMS", line("a", "a "));
    for lists in ["- SUMS", "SUMS -"] {
        dir.feed(&format!("-c {lists}"), &list).exits(1).verifies(3).says("a : not found");
    }
}

#[test]
fn a_line_over_one_mebibyte_is_refused() {
    let (dir, list) = sample();
    assert_ordinary(&dir, format!("#{}\n{list}", "x".repeat((1 << 20) - 1)));
    let ran = dir.feed("-c", format!("{list}#{}\n{list}", "x".repeat(1 << 20)));
    ran.exits(1).verifies(3).says("-:4: line is longer than 1 MiB");
    if cfg!(unix) {
        dir.run("-c /dev/zero").exits(1).says("longer than 1 MiB");
        dir.run("-c /dev/urandom").exits(1).says("the rest is not read");
        dir.shell("yes | tr -d '\\n' | sha3pipe -c").exits(1).says("longer than 1 MiB");
        dir.shell("yes | tr -d '\\n' | sha3pipe --files-from -").exits(1).says("longer than 1 MiB");
        dir.run("--files-from /dev/zero").exits(1).says("the rest is not read");
    }
}

#[test]
fn an_entry_cannot_hide_in_a_comment_or_in_prose() {
    let dir = Dir::with(&["a", "b"]);
    let written = |options: &str| dir.run(&format!("b {options}")).succeeds().stdout;
    let plain = written("");
    let tagged = written("--tag");
    let base64 = written("--base64");
    let check = |second: String, options: &str| {
        dir.write("SUMS", written(options) + &second);
        dir.run(&format!("-c SUMS {options}"))
    };
    for hidden in [
        format!("# end of list{plain}"),
        format!("# done{plain}"),
        format!("# end of list.{tagged}"),
        format!("# end of list{base64}"),
        format!("# 12:30:45{plain}"),
        format!("# end of list{}", written("--json")),
        format!(";{}", &plain[1..]),
        format!("{}\t{}", &base64[..2], &base64[3..]),
    ] {
        check(hidden, "").exits(1).says("SUMS:2:");
    }
    let short = "-a shake128 -l 128";
    check(format!("> {}", written(short)), short).exits(1).says("SUMS:2:");
    for comment in [
        format!("#{plain}"),
        format!("# was: {plain}"),
        format!("#{base64}"),
        format!("#{tagged}"),
        format!("; {tagged}"),
    ] {
        check(comment, "").succeeds().prints("b: OK\n");
    }
}

#[test]
#[cfg(unix)]
fn a_pasted_line_may_have_a_name_that_looks_like_more_digest() {
    let dir = Dir::with(&["file", "20241225"]);
    for (options, name) in
        [("-a shake128", "file"), ("-a kt128", "20241225"), ("-a sha3-224", "20241225")]
    {
        let line = dir.run(&format!("{options} {name}")).succeeds().stdout;
        let options = options.replace("-a sha3-224", "");
        dir.shell(&format!("sha3pipe {options} --expect '{line}' {name}")).succeeds();
    }
}

#[test]
fn damage_that_looks_like_prose_or_a_comment_fails() {
    let dir = Dir::new();
    let mut list = dir.tree(0..100).into_bytes();
    list[..512].fill(0xff);
    dir.feed("-c", list).exits(1).says("-:1: holds binary data");
    let json = dir.run("-r tree --json").succeeds().stdout;
    dir.feed("-c", json.replacen('{', ";", 1)).exits(1).verifies(99).says("-:1: an entry has");

    // As `gpg --print-md` writes it, on one line or wrapped.
    let groups: Vec<_> =
        (0..8).map(|at| sha3("x").to_uppercase()[8 * at..][..8].to_owned()).collect();
    for end in [" ", "\n      "] {
        let gpg = format!("x: {}{end}{}\n", groups[..5].join(" "), groups[5..].join(" "));
        dir.feed("-c", json.clone() + &gpg).exits(1).verifies(100).says("holds a digest");
    }
}

#[cfg(unix)]
#[test]
fn an_absolute_name_must_stay_in_the_directory_that_is_named() {
    let dir = Dir::with_photos();
    dir.shell("sha3pipe -r $PWD/p > ABSOLUTE; mkdir copy; cp -r p copy").succeeds();
    dir.run("-c ABSOLUTE").succeeds().verifies(3);
    dir.run("-C p -c ../ABSOLUTE").succeeds().verifies(3);
    dir.run("-C copy -c ../ABSOLUTE").exits(1).verifies(0).says("the name is absolute");
}

#[test]
fn a_digest_without_a_name_gets_the_command_that_checks_it() {
    let dir = Dir::with(&["a b.bin"]);
    dir.write("a b.bin.sha3-256", sha3("a b.bin") + "\n");
    let ran = dir.run_exactly(&["-c", "a b.bin.sha3-256"]).exits(1);
    dir.shell(ran.stderr.split('`').nth(1).unwrap()).succeeds().prints("a b.bin: OK\n");
}

#[test]
fn one_cause_gives_one_message() {
    let (dir, list) = sample();
    let ran = dir.feed("-c", "0cc175b9c0f1b6a831c399e269772661  a\n".repeat(5000)).exits(1);
    assert_eq!(ran.says("MD5").says("and 4994 more").stderr.lines().count(), 3);

    if cfg!(unix) {
        dir.shell("for n in $(seq 80); do ln -s ../a d/link$n; done").succeeds();
        assert_eq!(dir.run("-r d").exits(0).stderr.lines().count(), 2);
        assert_eq!(dir.run("-r d --warn").exits(0).stderr.lines().count(), 80);
    }
    dir.feed("-c --quiet --unlisted d", format!("A title\n{list}")).succeeds().prints("");
}
