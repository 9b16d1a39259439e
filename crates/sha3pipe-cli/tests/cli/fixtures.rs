//! What earlier releases have stored stays readable. The fixtures come from coreutils and Python.

use crate::support::{Dir, SAMPLE, in_package, sha3};
use std::fs;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_package("tests/fixtures").join(name)).unwrap()
}

#[test]
fn each_form_equals_its_fixture_and_checks() {
    let dir = Dir::with_backdated_sample();
    for (options, name) in [
        ("", "plain"),
        ("--tag", "tagged"),
        ("--base64", "base64"),
        ("--tag --base64", "tagged-base64"),
        ("-z", "zero"),
        ("--tag -z", "tagged-zero"),
        ("--json", "json-modified"),
    ] {
        let list = fixture(&format!("lists/{name}.txt"));
        assert_eq!(dir.run(&format!("-r abc d {options}")).succeeds().raw, list, "{name}");
        dir.feed("-c", list).succeeds().verifies(3);
    }
    dir.feed("-c", fixture("lists/json.txt")).succeeds().verifies(3);
}

#[cfg(target_os = "linux")]
#[test]
fn an_awkward_name_equals_its_fixture_in_each_form_and_checks() {
    use std::os::unix::ffi::OsStrExt;
    let dir = Dir::new();
    dir.write(std::ffi::OsStr::from_bytes(b"a\\b\nc\rd\x1b\xff"), "abc");
    dir.backdate(std::ffi::OsStr::from_bytes(b"a\\b\nc\rd\x1b\xff"));
    dir.feed("-c", fixture("lists/escaped-json.txt")).succeeds().verifies(1);
    let written = |options: &str| dir.run(&format!("-r . {options}")).succeeds().raw;
    for (list, name) in [
        (written(""), "escaped"),
        (written("--tag"), "escaped-tagged"),
        (written("-z"), "escaped-zero"),
        (written("--json"), "escaped-json-modified"),
        (crate::comfort::on_terminal(&dir, "-r .", |_| true), "escaped-terminal"),
    ] {
        assert_eq!(list, fixture(&format!("lists/{name}.txt")), "{name}");
        dir.feed("-c", list).succeeds().verifies(1);
    }
}

#[test]
fn an_interrupted_run_of_each_version_is_resumed() {
    for version in ["interrupted", "interrupted-v2"] {
        let dir = Dir::with(&SAMPLE);
        for name in ["SUMS.partial", "SUMS.partial.algorithm"] {
            dir.write(name, fixture(&format!("{version}/{name}")));
        }
        dir.run("-r abc d -o SUMS").exits(1).says("holds the work of an unfinished run");
        dir.run("-r abc d -o SUMS --resume -a keccak256").exits(1).says("another algorithm");
        // These are other files than the ones that were read then.
        dir.run("-r abc d -o SUMS --resume").exits(0).says("kept 0 lines");
        assert_eq!(dir.read("SUMS").as_bytes(), fixture("lists/plain.txt"));
    }
}

#[test]
fn an_index_equals_its_fixture_and_gives_its_facts() {
    let dir = Dir::with_backdated_sample();
    dir.run("-r abc d -o SUMS --update").exits(0);
    assert_eq!(fs::read(dir.path("SUMS")).unwrap(), fixture("lists/plain.txt"));
    assert_eq!(fs::read(dir.path("SUMS.index")).unwrap(), fixture("archive-v1/SUMS.index"));

    dir.write("SUMS.index", fixture("archive-v1/SUMS.index"));
    dir.write("abc", "ABC");
    dir.backdate("abc");
    dir.run("-c SUMS").exits(1).says("1 damaged, 2 ok");
}

#[test]
fn a_history_checks_and_grows() {
    let dir = Dir::with(&SAMPLE);
    let history = fixture("archive-v1/SUMS.history");
    dir.write("SUMS", fixture("lists/plain.txt"));
    dir.write("SUMS.history", &history);
    dir.write("abc", "old");
    dir.run("-c SUMS.history").succeeds().verifies(1);

    dir.run("-o SUMS --update --accept abc").exits(0);
    let grown = dir.read("SUMS.history");
    assert!(grown.as_bytes().starts_with(&history) && grown.contains(&sha3("abc")));
}

#[test]
fn an_update_takes_a_list_of_each_form_and_an_interrupted_run_of_each_version() {
    for name in ["plain", "tagged", "base64", "tagged-base64", "zero", "json", "json-modified"] {
        let dir = Dir::with(&SAMPLE);
        dir.write("SUMS", fixture(&format!("lists/{name}.txt")));
        dir.run("-r abc d -o SUMS --update").succeeds().prints("");
        dir.run("-c SUMS").succeeds().verifies(3);
    }
    for version in ["interrupted", "interrupted-v2"] {
        let dir = Dir::with(&SAMPLE);
        for name in ["SUMS.partial", "SUMS.partial.algorithm"] {
            dir.write(name, fixture(&format!("{version}/{name}")));
        }
        dir.run("-r abc d -o SUMS --update --resume").exits(0).says("kept 0 lines");
        assert_eq!(dir.read("SUMS").as_bytes(), fixture("lists/plain.txt"));
    }
}
