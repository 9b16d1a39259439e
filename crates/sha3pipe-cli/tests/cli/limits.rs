//! Descriptors, threads and memory.

use crate::support::{Dir, finish, line, wait_until};
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Child;

/// A field of the process's status, such as its peak memory in KiB.
fn status(child: &Child, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    status.split(field).nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

#[track_caller]
fn assert_small(child: &Child) {
    let peak = status(child, "VmHWM:");
    assert!(peak < 64 << 10, "{peak} KiB");
}

/// Reads this many lines, and checks the memory while the program still waits on standard input.
#[track_caller]
fn assert_small_after(dir: &Dir, args: &str, lines: usize) {
    let mut child = dir.spawn(args);
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    assert_eq!(stdout.by_ref().split(b'\n').take(lines).count(), lines);
    assert_small(&child);
    finish(child, b"").succeeds();
}

#[test]
fn twenty_four_descriptors_are_enough_for_any_thread_count() {
    let dir = Dir::new();
    let deep = "d/".repeat(60) + "f";
    dir.write(&deep, "deep");
    let list = dir.tree((0..150).map(|i| 1000 + i % 3 * 200_000)) + &line("deep", &deep);
    for threads in [1, 2, 7, 1000] {
        let script = format!(
            "ulimit -n 24; exec 5<d 6<d 7<d; rm -f SUMS
             echo d | sha3pipe -j {threads} -r tree --files-from - -o SUMS &&
             sha3pipe -j {threads} -c SUMS --unlisted tree"
        );
        dir.shell(&script).succeeds().verifies(151);
        assert_eq!(dir.read("SUMS"), list);
    }
}

#[test]
fn no_thread_is_started_for_one_input_or_with_one_allowed() {
    let dir = Dir::new();
    dir.tree((0..200).map(|i| i * 1000));
    for (args, lines) in [("-j 8 tree/000/00001 -", 1), ("-j 1 -r tree -", 200)] {
        let mut child = dir.spawn(args);
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        assert_eq!(stdout.by_ref().lines().take(lines).count(), lines);
        assert_eq!(status(&child, "Threads:"), 1, "{args}");
        finish(child, b"").succeeds();
    }
}

#[test]
fn memory_is_bounded_for_a_large_file() {
    let dir = Dir::new();
    dir.sparse("big", 100 << 20);
    assert_small_after(&dir, "-j 2 big -", 1);
    assert_small_after(&dir, "-j 2 -a kt128 big big big -", 3);
}

#[test]
fn memory_is_bounded_for_a_tree_of_a_million_files() {
    // Links make a thousand directories of one.
    let dir = Dir::new();
    fs::create_dir(dir.path("tree")).unwrap();
    for index in 0..1000 {
        dir.write(format!("files/{index}"), "");
        std::os::unix::fs::symlink("../files", dir.path(format!("tree/{index}"))).unwrap();
    }
    assert_small_after(&dir, "-j 2 -rL tree -", 1_000_000);
}

#[test]
fn memory_is_bounded_for_a_million_lines_behind_a_slow_file() {
    let dir = Dir::with(&["a"]);
    dir.write("SUMS", line("", "-") + &line("a", "a").repeat(1_000_000));
    let mut child = dir.spawn("-j 2 -c SUMS");
    let asleep = |task: std::io::Result<fs::DirEntry>| {
        fs::read_to_string(task.unwrap().path().join("status")).unwrap().contains("State:\tS")
    };
    wait_until("the window is full", || {
        let mut tasks = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
        status(&child, "Threads:") == 2 && tasks.all(asleep)
    });
    drop(child.stdin.take());
    // The lines that we leave unread are more than a pipe holds, so the program is still there.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.by_ref().take(950_001).count(), 950_001);
    assert_small(&child);
    assert_eq!(lines.count(), 50_000);
    finish(child, b"").succeeds();
}

#[test]
fn output_of_any_length_is_streamed() {
    let mut child = Dir::new().spawn("-a shake128 -l 8000000000000 /dev/null");
    let mut stdout = child.stdout.take().unwrap();
    assert_eq!(
        std::io::copy(&mut stdout.by_ref().take(80 << 20), &mut std::io::sink()).unwrap(),
        80 << 20
    );
    assert_small(&child);
    drop(stdout);
    finish(child, b"");
}

#[test]
fn a_limit_on_address_space_costs_only_threads() {
    let dir = Dir::new();
    let list = dir.tree((0..3000).map(|i| i % 50 * 2000));
    dir.shell("ulimit -v 1000000; sha3pipe -j 64 -r tree").succeeds().prints(list);
}

#[test]
fn a_thousand_patterns_are_matched_at_once() {
    let dir = Dir::with(&["files/keep", "files/skip.x999", "files/{a}"]);
    for index in 0..200 {
        dir.write(format!("files/{index}.x1"), "");
    }
    fs::create_dir(dir.path("tree")).unwrap();
    for index in 0..250 {
        std::os::unix::fs::symlink("../files", dir.path(format!("tree/{index}"))).unwrap();
    }
    let patterns: String =
        (0..1000).rev().map(|n| format!(" --exclude '*.x{n}' --exclude 'tmp{n}*'")).collect();
    // The limit is on CPU time, and dozens of times what is needed.
    let ran = dir.shell(&format!("ulimit -t 10; sha3pipe -rL tree --exclude '{{a}}' {patterns}"));
    assert_eq!(ran.succeeds().stdout.lines().count(), 250);
}

#[test]
fn memory_is_bounded_for_empty_lines_and_for_an_endless_one() {
    let dir = Dir::new();
    dir.write("empty", "\n".repeat(2_000_000));
    assert_small_after(&dir, "-j 2 --lines empty -", 2_000_000);
    dir.sparse("endless", 100 << 20);
    assert_small_after(&dir, "-j 2 --lines -a kt128 endless -", 1);
}
