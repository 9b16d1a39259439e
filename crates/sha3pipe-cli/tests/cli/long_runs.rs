//! `-o`, `--resume` and spinning disks.

use crate::support::{Dir, line, wait_until};
use std::fs;

#[test]
fn a_kill_leaves_the_old_list_and_resume_hashes_only_what_is_left() {
    let dir = Dir::with(&["SUMS", "z"]);
    let tree = dir.tree(0..200);
    dir.shell("mkfifo slow").succeeds();
    let mut child = dir.spawn("-r tree slow z -o SUMS");
    wait_until("the finished lines are on disk", || dir.read("SUMS.partial") == tree);
    dir.run("z -o SUMS").exits(1).says("another run is writing it");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(dir.read("SUMS"), "SUMS");

    for other in ["-a keccak-256", "--tag", "--base64", "-z", "--json"] {
        dir.run(&format!("z -o SUMS --resume {other}")).exits(1).says("leave out --resume");
        assert_eq!(dir.read("SUMS.partial"), tree);
    }
    // A finished file is not read again, so a change to it does not show.
    dir.write("tree/000/00007", "changed");
    dir.shell("echo late > slow & sha3pipe -r tree slow z -o SUMS --resume").succeeds();
    assert_eq!(dir.read("SUMS"), tree + &line("late\n", "slow") + &line("z", "z"));
    assert!(!dir.path("SUMS.partial").exists() && !dir.path("SUMS.partial.algorithm").exists());
}

#[test]
fn resume_ends_with_the_same_list_wherever_the_kill_came() {
    let dir = Dir::with(&["t/a", "t/b\nc", "t/d"]);
    for form in ["", "--tag --base64", "-z", "--json"] {
        let whole = dir.run(&format!("-r t {form}")).succeeds().raw;
        for cut in (0..=whole.len()).rev().step_by(if form.is_empty() { 1 } else { 7 }) {
            dir.write("SUMS.partial", &whole[..cut]);
            dir.write("SUMS.partial.algorithm", "");
            dir.run(&format!("-r t {form} -o SUMS --resume")).succeeds();
            assert_eq!(fs::read(dir.path("SUMS")).unwrap(), whole, "{form} cut at {cut}");
        }
    }
}

#[test]
fn resume_follows_files_that_came_and_went() {
    let dir = Dir::with(&["t/a", "t/b", "t/d", "t/e"]);
    dir.write("SUMS.partial", line("old", "t/b") + &line("old", "t/c") + &line("old", "t/d"));
    dir.run("-r t -o SUMS --resume").succeeds();
    let list = line("t/a", "t/a") + &line("old", "t/b") + &line("old", "t/d") + &line("t/e", "t/e");
    assert_eq!(dir.read("SUMS"), list);
    assert_eq!(fs::read_dir(dir.path("")).unwrap().count(), 2);
}

#[test]
fn a_run_with_failures_does_not_replace_a_list() {
    let dir = Dir::with(&["a"]);
    dir.run("b a -o SUMS").exits(1).says("SUMS: not written");
    assert!(!dir.path("SUMS").exists());
    assert_eq!(dir.read("SUMS.partial"), line("a", "a"));
    dir.write("SUMS", "precious");
    dir.run("b a -o SUMS").exits(1).says("SUMS: left as it was");
    assert_eq!(dir.read("SUMS"), "precious");
    dir.run("--files-from /dev/null -o SUMS").exits(1).says("no file was hashed");
    assert_eq!(dir.read("SUMS"), "precious");
    dir.write("b", "b");
    dir.run("b a -o SUMS --resume").succeeds();
    assert_eq!(dir.read("SUMS"), line("b", "b") + &line("a", "a"));
}

#[cfg(target_os = "linux")]
#[test]
fn sequential_reads_one_file_at_a_time_in_order() {
    use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
    let dir = Dir::new();
    let list = dir.tree([900_000, 10, 800_000, 700_000]);
    let watch = inotify::init(CreateFlags::NONBLOCK).unwrap();
    inotify::add_watch(&watch, dir.path("tree/000"), WatchFlags::ACCESS).unwrap();
    dir.run("-r tree -j 4 --sequential").succeeds().prints(list);
    let (mut buffer, mut read) = ([std::mem::MaybeUninit::uninit(); 4096], Vec::new());
    let mut events = inotify::Reader::new(&watch, &mut buffer);
    while let Ok(event) = events.next() {
        read.extend(event.file_name().map(|name| name.to_str().unwrap().to_owned()));
    }
    read.dedup();
    assert_eq!(read, ["00000", "00001", "00002", "00003"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_spinning_disk_is_read_in_long_runs() {
    let dir = Dir::new();
    let list = dir.tree([9 << 20, 2 << 20, 100]);
    let reads = |spinning: u8| {
        // A shell's counts include those of the children that it has waited for.
        let script = format!(
            "SHA3PIPE_SPINNING_DISK={spinning} sha3pipe -j 1 -r tree > SUMS; grep syscr /proc/$$/io"
        );
        let counts = dir.shell(&script).succeeds().stdout;
        assert_eq!(dir.read("SUMS"), list);
        counts.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    // Each run ends with a read that waits for it: two for the first file, one for the second.
    assert_eq!(reads(1) - reads(0), 3);
}

#[test]
fn resuming_on_an_unmounted_archive_keeps_the_partial_list() {
    let dir = Dir::new();
    dir.write("SUMS.partial", line("old", "archive/a"));
    dir.run("-r archive -o SUMS --resume").exits(1).says("some inputs failed");
    dir.shell("mkdir archive; sha3pipe -r archive -o SUMS --resume")
        .exits(1)
        .says("no file was hashed");
    assert_eq!(dir.read("SUMS.partial"), line("old", "archive/a"));
    assert!(!dir.path("SUMS").exists());
}

#[test]
fn output_to_a_standard_stream_does_not_replace_the_file_behind_it() {
    let dir = Dir::with(&["a", "log"]);
    dir.shell("sha3pipe a -o /dev/stdout >> log && sha3pipe a -o /dev/stderr 2>> log").succeeds();
    assert_eq!(dir.read("log"), format!("log{}", line("a", "a").repeat(2)));
}

#[test]
fn exclude_keeps_a_folder_out_of_listed_names() {
    let dir = Dir::with(&["s/.snapshot/deep/x", "s/x"]);
    dir.shell("find s -type f | sha3pipe --exclude .snapshot --files-from -")
        .exits(0)
        .says("skipped, excluded")
        .prints(line("s/x", "s/x"));
}
