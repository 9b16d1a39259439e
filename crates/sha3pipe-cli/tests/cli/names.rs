//! Any name survives, and none can forge a line or command a terminal.

use crate::comfort::on_terminal;
use crate::support::{Dir, line, sha3};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

const FORMS: [&str; 8] =
    ["", "--tag", "--base64", "--tag --base64", "-z", "-z --tag", "--json", "--json --base64 -z"];

/// A directory `t` of files with awkward names, and their count.
fn awkward() -> (Dir, usize) {
    let mut names: Vec<Vec<u8>> =
        (1..=255).filter(|byte| !b"/.-".contains(byte)).map(|byte| vec![byte]).collect();
    let forged = format!("\n{}", line("", "forged"));
    let digest_first = format!("{}  x", sha3(""));
    let others = [
        " a",
        "a ",
        "*a",
        "a\\nb",
        "a\r\n",
        "a) = b",
        "x\ny: OK",
        "\x1b[2J",
        "\u{9b}2J",
        "\u{202e}x",
    ];
    names.extend(others.into_iter().chain([&forged[..], &digest_first]).map(Vec::from));
    let dir = Dir::new();
    for name in &names {
        dir.write(dir.path("t").join(OsStr::from_bytes(name)), name);
    }
    dir.write("names", names.join(&0));
    (dir, names.len())
}

#[test]
fn any_name_survives_every_form() {
    let (dir, count) = awkward();
    for form in FORMS {
        let list = dir.run(&format!("-C t --files-from ../names {form}")).succeeds().raw;
        let end = if form.contains("-z") { 0 } else { b'\n' };
        assert_eq!(list.iter().filter(|&&byte| byte == end).count(), count, "{form}");
        let ran = dir.feed("-C t -c --unlisted .", list).succeeds().verifies(count);
        assert_eq!(ran.stdout.lines().count(), count, "{form}");
    }
}

#[test]
fn no_control_code_reaches_a_terminal() {
    let (dir, count) = awkward();
    let assert_safe = |shown: Vec<u8>| {
        let text = String::from_utf8(shown).unwrap().replace("\r\n", "\n");
        assert!(!text.contains(|c: char| c.is_control() && !"\n\0".contains(c) || c == '\u{202e}'));
        text
    };
    for form in FORMS {
        // What the terminal shows is still a list.
        let list = assert_safe(on_terminal(&dir, &format!("-r t {form}"), |_| true));
        dir.feed("-c", list).succeeds().verifies(count);
    }
    dir.run("-r t -o SUMS").exits(0);
    assert_eq!(assert_safe(on_terminal(&dir, "-c SUMS", |_| true)).lines().count(), count);
    let missing = assert_safe(dir.run("--files-from names").exits(1).stderr.into());
    assert_eq!(missing.lines().count(), count);
    assert_safe(dir.run_exactly(&["--\x1b]0;title\x07"]).exits(2).stderr.into());
}
