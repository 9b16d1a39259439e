//! A slip on the command line must not cost a file, or end in a false OK.

use crate::support::{Dir, line, sha3};

#[test]
fn an_empty_pattern_is_refused() {
    let dir = Dir::with(&["t/a"]);
    for pattern in ["", "/"] {
        let ran = dir.run_exactly(&["-r", "t", "--exclude", pattern]);
        ran.exits(2).says("--exclude: the pattern is empty");
    }
}

#[test]
fn a_whole_list_is_no_pasted_digest() {
    let dir = Dir::with(&["a", "b"]);
    for form in ["", "--tag", "--json"] {
        let list = dir.run(&format!("a b {form}")).succeeds().stdout;
        dir.run_exactly(&["--expect", &list, "a"]).exits(2).says("several digests; use --check");
    }
    let wrapped = format!("{}\n{}", &sha3("a")[..32], &sha3("a")[32..]);
    dir.run_exactly(&["--expect", &wrapped, "a"]).succeeds();
}

#[test]
fn standard_input_is_read_once_under_any_name() {
    let dir = Dir::with(&["a"]);
    for args in
        ["-a kmac128 --key-file /dev/stdin", "-j 1 /dev/stdin -", "- --files-from /dev/stdin"]
    {
        let ran = dir.shell(&format!("printf %s - | sha3pipe {args}")).exits(1);
        ran.says("standard input can be read only once");
    }
    dir.shell("printf key | sha3pipe -a kmac128 --key-file /dev/stdin a").succeeds();
}

#[test]
fn no_option_is_dropped_or_ignored() {
    let dir = Dir::with_photos();
    let digest = sha3("");
    for args in [
        "-C p -c ../S -C q -c ../S",
        &format!("--expect {digest} --expect {digest} S"),
        "-a keccak256 -a sha3-256 S",
        "-r -o S",
        "-c S --exclude a",
        "-c S -L",
        "--one-file-system S",
        "--force S",
        "S -o - --resume",
        "S -o /dev/null --force",
        &format!("--expect {digest} --strict"),
        "--man S",
    ] {
        dir.run(args).exits(2).prints("");
    }
    dir.run("-c S -c S --quiet --quiet").succeeds();
    dir.run("-c S -c S").succeeds().verifies(6);
    dir.write("n", "p/a/1.jpg");
    dir.feed("--files-from n --files-from -", "p/a/2.jpg\np/b/3.jpg")
        .succeeds()
        .prints(dir.read("S"));
    let tagged = dir.run("-r p --tag").stdout;
    for (option, value) in [("--algorithm", "kt128"), ("--length", "8"), ("--customization", "x")] {
        dir.feed(&format!("-c {option} {value}"), &tagged).says(&format!("{option} had no effect"));
    }
}

#[test]
fn a_listed_name_is_always_a_file() {
    let dir = Dir::with(&["-", "Фото.jpg"]);
    dir.write("n", "-\n");
    let list = dir.feed("--files-from n", "other").succeeds().prints(line("-", "./-")).stdout;
    dir.write("SUMS", list);
    dir.feed("-c SUMS", "other").succeeds();

    let wide: Vec<u8> = "\u{feff}Фото.jpg\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    dir.feed("--files-from -", &wide).succeeds().prints(line("Фото.jpg", "Фото.jpg"));
    dir.feed("--files-from -", &wide[2..]).exits(1).prints("").says("without a byte order mark");
}

#[test]
fn an_empty_key_is_refused() {
    let dir = Dir::with(&["a"]);
    dir.run("-a kmac256 --key-file /dev/null a").exits(1).prints("").says("the key is empty");
}
