//! What the program prints, compared with the transcripts in `tests/snapshots`.
//!
//! In a transcript, `$` marks a command, `!` standard error and `?` a status other than 0.
//! `SHA3PIPE_UPDATE_SNAPSHOTS=1 cargo test` writes them anew from their commands.

use crate::support::{Dir, in_package};
use std::fs;

fn transcribe(dir: &Dir, command: &str) -> String {
    let ran = dir.shell(command);
    let mut text = format!("$ {command}\n{}", ran.stdout.replace('\0', "<NUL>\n"));
    text.extend(ran.stderr.lines().map(|line| format!("! {line}").trim_end().to_owned() + "\n"));
    if !ran.status.success() {
        text += &format!("? {}\n", ran.status.code().unwrap());
    }
    text
}

fn assert_snapshot(name: &str) {
    let path = in_package(&format!("tests/snapshots/{name}.txt"));
    let expected = fs::read_to_string(&path).unwrap();
    let dir = Dir::with_backdated_sample();
    let commands = expected.lines().filter_map(|line| line.strip_prefix("$ "));
    let got = commands.map(|command| transcribe(&dir, command)).collect::<Vec<_>>().join("\n");
    if std::env::var_os("SHA3PIPE_UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, &got).unwrap();
    } else {
        assert!(!got.is_empty() && got == expected, "{} is now\n{got}", path.display());
    }
}

#[test]
fn the_options_are_those_of_the_snapshot() {
    assert_snapshot("options");
}

#[test]
fn hashing_prints_its_snapshot() {
    assert_snapshot("hashing");
}

#[test]
fn checking_prints_its_snapshot() {
    assert_snapshot("checking");
}

#[test]
fn wrong_usage_prints_its_snapshot() {
    assert_snapshot("usage");
}
