//! Which entries a check takes, and from where it reads them.

use crate::support::{Dir, has_tool, line};

#[test]
fn only_some_entries_are_checked_on_request() {
    let dir = Dir::archive("");
    dir.change("echo > p/b/3");
    for path in ["p/a", "./p/a/", "p/a/1 --only p/a/2", "$PWD/p/a", "p/b/../a"] {
        dir.shell(&format!("sha3pipe -c S --unlisted p --only {path}")).succeeds().verifies(2);
    }
    dir.run("-c S --only p/a --only p/a/7").exits(1).says("--only p/a/7: no entry");
    dir.run("-c S --only .").exits(1).verifies(2);
}

#[test]
fn only_takes_in_absolute_names() {
    let dir = Dir::archive("--update");
    dir.change("echo new > p/a/4; sha3pipe -r $PWD/p -o S --update; rot p/a/4");
    dir.run("-c S --only p/a").exits(1).verifies(2).says("1 damaged");
}

#[test]
fn a_size_before_a_name_gets_a_hint() {
    let dir = Dir::with(&["p/a/1"]);
    let list = line("p/a/1", "5 p/a/1").replace("  ", " ");
    dir.feed("-c", list).exits(1).says("is a size");
}

/// These names collide in XXH3. Each has 32 bytes and starts with the first eight of XXH3's secret,
/// so the next eight are multiplied by zero.
#[test]
fn names_with_one_hash_are_told_apart() {
    use std::os::unix::ffi::OsStrExt;
    const SECRET: &[u8] = b"\xb8\xfe\x6c\x39\x23\xa4\x4b\xbe";
    let names = [b"aaaaaaaa", b"bbbbbbbb"].map(|middle| [SECRET, middle, &[b'z'; 16]].concat());
    let [first, second] = names.each_ref().map(|name| twox_hash::XxHash3_64::oneshot(name));
    assert_eq!(first, second);
    if !cfg!(target_os = "linux") {
        return sha3pipe_tests::report("SKIPPED: names must be UTF-8 here");
    }

    let dir = Dir::new();
    let [first, second] = names.each_ref().map(|name| std::ffi::OsStr::from_bytes(name));
    dir.write(first, "one");
    dir.run("-r . -o S --update").exits(0);
    dir.write(second, "one");
    dir.run("-r . -o S --update").exits(0).says("1 new");
    std::fs::remove_file(dir.path(first)).unwrap();
    dir.run("-r . -o S").exits(1).says("1 entry would go");
}

#[cfg(target_os = "linux")]
#[test]
fn uncached_files_are_written_out_first_and_a_fuse_drive_is_refused() {
    if !has_tool("strace") {
        return;
    }
    let dir = Dir::archive("");
    // Unlike `sync_file_range`, it reaches the file below an overlay.
    dir.shell("strace -f -o trace -e fdatasync sha3pipe -c S --uncached").exits(0);
    assert_eq!(dir.read("trace").matches("fdatasync(").count(), 3);

    // The answer of `fstatfs` starts with the kind of file system, here the number of FUSE.
    let as_fuse = "-e fstatfs -e inject=fstatfs:poke_exit=@arg2=46557365";
    let ran = dir.shell(&format!("strace -f -o trace {as_fuse} sha3pipe -c S --uncached"));
    ran.exits(1).verifies(0).says("remount");
}

#[test]
fn names_can_be_relative_to_each_list() {
    let dir = Dir::with_photos();
    dir.shell("sha3pipe -C p/a -r . -o S; sha3pipe -C p/b 3.jpg -o S; sha3pipe $PWD/S > p/OUT")
        .exits(0);
    let ran = dir.run("-c p/a/S p/b/S").exits(1).verifies(0);
    let way_out = dir.shell(ran.stderr.split('`').nth(1).unwrap()).succeeds();
    way_out.prints("p/a/1.jpg: OK\np/a/2.jpg: OK\np/b/3.jpg: OK\n");
    for only in ["3.jpg", "p/b"] {
        dir.run(&format!("-c p/a/S p/b/S --relative-to-list --only {only}")).succeeds().verifies(1);
    }
    dir.run("-c p/OUT --relative-to-list").exits(1).says("the name is absolute");
    dir.run("-c --relative-to-list").exits(2);
}

#[cfg(target_os = "linux")]
#[test]
fn uncached_files_are_read_from_the_device() {
    let dir = Dir::new();
    dir.write("S", dir.tree([1 << 20]));
    if ["tmpfs\n", "zfs\n"].contains(&&dir.shell("stat -f -c %T .").stdout[..]) {
        return sha3pipe_tests::report("SKIPPED: temporary files do not go through the page cache");
    }
    let read = |option: &str| {
        let counts =
            dir.shell(&format!("sha3pipe -c S --quiet {option}; grep ^read_bytes /proc/$$/io"));
        counts.succeeds().stdout.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    assert!(read("--uncached") >= 1 << 20 && read("") < 1 << 20);
}
