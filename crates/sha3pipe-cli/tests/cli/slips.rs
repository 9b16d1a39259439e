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
fn the_list_replaces_no_input_but_an_old_list() {
    let dir = Dir::with(&["a", "b"]);
    for args in ["-a kmac128 --key-file b a", "--files-from b", "a ./b"] {
        dir.run(&format!("{args} -o b")).exits(2).says("b: is an input, and -o would replace it");
        assert_eq!(dir.read("b"), "b");
    }
    dir.run("-a sha3-512 --tag -o SUMS b").succeeds();
    dir.run("-o SUMS a SUMS").exits(0);
    assert_eq!(dir.read("SUMS"), line("a", "a"));
}

#[test]
fn someone_elses_partial_file_is_left_alone() {
    let dir = Dir::with(&["a", "download.partial"]);
    for resume in ["", "--resume"] {
        let ran = dir.run(&format!("a -o download {resume}")).exits(1);
        ran.says("download.partial: is not from an interrupted run");
        assert_eq!(dir.read("download.partial"), "download.partial");
    }
    for link in ["S.partial", "S.partial.algorithm"] {
        let ran = dir.shell(&format!("rm -f S.*; ln -s a {link}; sha3pipe a -o S")).exits(1);
        ran.says(&format!("{link}: is not a regular file"));
        assert_eq!(dir.read("a"), "a");
    }
}

#[test]
fn starting_again_is_said() {
    let dir = Dir::with(&["a"]);
    dir.run("a gone -o SUMS").exits(1);
    dir.run("a -o SUMS").exits(0).says("SUMS.partial: starting again");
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
    for args in ["-a kmac128 --key-file /dev/stdin", "-j 1 /dev/stdin -", "--files-from /dev/stdin"]
    {
        let ran = dir.shell(&format!("printf %s - | sha3pipe {args}")).exits(1);
        ran.says("standard input can be read only once");
    }
    dir.shell("printf key | sha3pipe -a kmac128 --key-file /dev/stdin a").succeeds();
}
