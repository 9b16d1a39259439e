//! Each fault gets a message that names the file and the cause, and the other files go on.

use crate::support::{Dir, content, finish, has_tool, line, wait_until};
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

#[test]
fn a_read_error_is_named() {
    // The first page of a process is never mapped.
    let ran = Dir::with(&["a", "z"]).run("a /proc/self/mem z").exits(1);
    ran.prints(line("a", "a") + &line("z", "z")).says("/proc/self/mem: Input/output error");
}

fn has_read(child: &Child, bytes: u64) -> bool {
    let counts = fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap();
    counts.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() >= bytes
}

#[test]
fn a_file_that_changes_or_vanishes_while_it_is_read_gets_no_digest() {
    const LEN: u64 = 1 << 36;
    type Change = fn(&Dir, File);
    let changes: [(Change, &str); 5] = [
        (
            |_, mut file| {
                file.write_all(b"new").unwrap();
                file.set_modified(std::time::UNIX_EPOCH).unwrap();
            },
            "big: changed while it was read",
        ),
        (|_, file| file.set_len(1000).unwrap(), "big: changed size while it was read"),
        (|_, file| file.set_len(1 << 40).unwrap(), "big: changed size while it was read"),
        (|_, mut file| file.write_all(b"new").unwrap(), "big: changed while it was read"),
        (|dir, _| fs::remove_file(dir.path("big")).unwrap(), "big: vanished while it was read"),
    ];
    for (change, message) in changes {
        let dir = Dir::with(&["a", "z"]);
        let file = dir.sparse("big", LEN);
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        let child = dir.spawn("a big z");
        wait_until("reading", || has_read(&child, 200_000));
        change(&dir, file);
        finish(child, b"").exits(1).prints(line("a", "a") + &line("z", "z")).says(message);
    }
}

#[test]
fn a_file_that_vanishes_after_the_walk_saw_it_is_named() {
    let dir = Dir::with(&["t/a", "t/b", "t/c"]);
    let ran = dir.shell("mkfifo p; sha3pipe -j 1 -r p t & { rm t/b; } > p; wait $!").exits(1);
    ran.prints(line("", "p") + &line("t/a", "t/a") + &line("t/c", "t/c")).says("t/b: not found");
}

#[test]
fn a_write_error_is_named() {
    let dir = Dir::new();
    dir.write("SUMS", dir.tree(0..100));
    for args in ["-r tree", "-c SUMS", "--help", "--list-backends", "--man"] {
        let ran = dir.shell(&format!("sha3pipe {args} > /dev/full")).exits(1);
        ran.says("standard output: write error: No space left on device");
    }
    dir.shell("sha3pipe SUMS 1< /dev/null").exits(1).says("write error: Bad file descriptor");
    dir.run("SUMS -o /dev/full").exits(1).says("/dev/full: write error: No space left");
    dir.run("SUMS -o gone/out").exits(1).says("gone/out.partial.algorithm: not found");
    dir.shell("sha3pipe gone 2> /dev/full").exits(1);

    let ran = dir.shell("ulimit -f 2; sha3pipe -r tree -o out").exits(1);
    ran.says("out.partial").says("write error: File too large");
    assert!(!dir.path("out").exists());
    dir.run("-r tree -o out --resume").exits(0);
    assert_eq!(dir.read("out"), dir.read("SUMS"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Dir::new().spawn("-a shake128 -l 800000000000 /dev/null");
    drop(child.stdout.take());
    let ran = finish(child, b"");
    assert_eq!((ran.status.signal(), &ran.stderr[..]), (Some(libc::SIGPIPE), ""));
}

#[test]
fn a_walk_neither_loops_nor_blocks_and_says_what_it_skipped() {
    let dir = Dir::with(&["t/d/a", "out/b"]);
    dir.shell(
        "cd t; mkfifo fifo; ln -s .. d/up; ln -s self self; ln -s /dev/zero zero; ln -s ../out o",
    )
    .succeeds();
    let ran = dir.run("-r t").exits(0).prints(line("t/d/a", "t/d/a"));
    ran.says("t/fifo: skipped, not a regular file").says("t/d/up: skipped, a symbolic link");
    let ran = dir.run("-rL t").exits(0).prints(line("t/d/a", "t/d/a") + &line("out/b", "t/o/b"));
    ran.says("t/d/up: skipped, a loop").says("t/self: skipped").says("t/zero: skipped");
}

#[test]
fn a_listed_fifo_or_device_fails_and_does_not_block() {
    let dir = Dir::new();
    dir.shell("mkfifo fifo").succeeds();
    let ran = dir.feed("-c", line("", "fifo") + &line("", "/dev/zero")).exits(1);
    ran.says("fifo: is not a regular file").says("/dev/zero: is not a regular file");
}

#[test]
fn another_file_system_is_left_out_on_request() {
    let dir = Dir::with(&["t/a"]);
    dir.shell("ln -s /proc/sys/kernel/random t/mount").succeeds();
    assert!(dir.run("-rL t").stdout.contains("t/mount/boot_id"));
    let ran = dir.run("-rL t --one-file-system").exits(0).prints(line("t/a", "t/a"));
    ran.says("t/mount: skipped, on another file system");
    dir.run("-r /dev --one-file-system").says("/dev/pts: skipped, on another file system");
}

#[test]
fn the_list_being_written_is_left_out() {
    let dir = Dir::with(&["a"]);
    for script in ["sha3pipe -r . -o SUMS", "sha3pipe -r . -o SUMS", "sha3pipe -r . > SUMS"] {
        dir.shell(script).exits(0).says("skipped, it belongs to the list");
        assert_eq!(dir.read("SUMS"), line("a", "./a"));
        assert_eq!(fs::read_dir(dir.path("")).unwrap().count(), 2);
    }
}

#[test]
fn fifos_work_when_one_writer_fills_them_in_turn() {
    let dir = Dir::new();
    let data = content(200_000);
    dir.write("data", &data);
    let names: Vec<_> = (0..70).map(|index| format!("p{index}")).collect();
    let list: String = names.iter().map(|name| line(&data, name)).collect();
    let names = names.join(" ");
    dir.shell(&format!("mkfifo {names}")).succeeds();
    for threads in [1, 2, 8] {
        let script =
            format!("for p in {names}; do cat data > $p; done & sha3pipe -j {threads} {names}");
        dir.shell(&script).succeeds().prints(&list);
    }
    dir.feed("/dev/stdin", &data).succeeds().prints(line(&data, "/dev/stdin"));
    dir.feed("-j 1 - /dev/stdin", &data).exits(1).prints(line(&data, "-")).says("only once");
}

#[test]
fn a_file_whose_size_is_wrong_is_read_to_its_end() {
    // The first two report 0 bytes, and the last a page.
    let names = ["/proc/version", "/proc/filesystems", "/sys/devices/system/cpu/possible"];
    let list = names.map(|name| line(fs::read(name).unwrap(), name)).concat();
    Dir::new().run(&names.join(" ")).succeeds().prints(list);
}

#[test]
fn standard_input_is_read_from_where_it_stands() {
    let dir = Dir::new();
    dir.write("f", "head\nrest");
    dir.shell("{ read first; sha3pipe; } < f").succeeds().prints(line("rest", "-"));
}

#[test]
fn a_closed_standard_stream_is_an_error() {
    let dir = Dir::with(&["a"]);
    dir.shell("sha3pipe a >&-").exits(1).says("standard output: ");
    dir.shell("sha3pipe <&-").exits(1).prints("");
    dir.shell("sha3pipe a -o SUMS <&- >&-").succeeds();
}

#[test]
fn a_small_file_that_is_rewritten_while_it_is_read_gets_no_digest() {
    if !has_tool("strace") {
        return;
    }
    let dir = Dir::with(&["small"]);
    // The read is held up; the file is rewritten once it is open and its status is taken.
    let script = "strace -o trace -P small -e trace=read,fstat -e inject=read:delay_enter=1000000 sha3pipe small &
        until grep -qs '^read' trace; do :; done; printf other 1<> small; wait $!";
    dir.shell(script).exits(1).prints("").says("small: changed while it was read");
    // A walk reads before it takes the status. Here the read has ended, so its bytes are stale.
    let script = "mkdir d; mv small d; rm trace; sleep 1.1
        strace -o trace -P d/small -e trace=read -e inject=read:delay_exit=1000000:when=1 sha3pipe -r d &
        until grep -qs '^read' trace; do :; done; sleep 0.1; printf third 1<> d/small; wait $!";
    dir.shell(script).exits(0).prints(line("third", "d/small"));
}

#[test]
fn folders_that_share_an_inode_number_are_no_loop() {
    // In its own mount namespace, a folder is shown again inside itself.
    let dir = Dir::with(&["t/a", "t/sub/hidden"]);
    if !dir.shell("unshare -rm mount --bind t t/sub").status.success() {
        return sha3pipe_tests::report("SKIPPED: this system allows no mount namespace");
    }
    let ran = dir.shell("unshare -rm sh -c 'mount --bind t t/sub; sha3pipe -r t'").succeeds();
    ran.prints(
        line("t/a", "t/a") + &line("t/a", "t/sub/a") + &line("t/sub/hidden", "t/sub/sub/hidden"),
    );
}
