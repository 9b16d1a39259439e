//! What earlier releases have stored stays readable. The fixtures come from coreutils and Python.

use crate::support::{Dir, SAMPLE, in_package};
use std::fs;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_package("tests/fixtures").join(name)).unwrap()
}

#[test]
fn each_form_equals_its_fixture_and_checks() {
    let dir = Dir::with(&SAMPLE);
    SAMPLE.iter().for_each(|name| dir.backdate(name));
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
