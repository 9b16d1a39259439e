//! `-o` loses nothing.

use crate::support::{Dir, finish, has_tool, line};
use std::fs;

#[test]
fn a_file_that_is_no_list_is_refused_before_hashing() {
    let dir = Dir::with_photos();
    dir.write("notes", "Some words\n");
    dir.write("photo", b"\xff\xd8\xff\xe0\0\x10JFIF\0");
    dir.shell("sha3pipe -r p --tag -a keccak256 > KECCAK; sha3pipe -r p -a sha3-512 > LONG")
        .succeeds();
    // Hashing would wait for the FIFO's writer.
    dir.shell("mkfifo never").succeeds();
    for file in ["p/a/1.jpg", "notes", "photo", "KECCAK", "LONG"] {
        let before = fs::read(dir.path(file)).unwrap();
        dir.run(&format!("-r p never -o {file}")).exits(1).says("left as it was").says("--force");
        assert_eq!(fs::read(dir.path(file)).unwrap(), before);
        assert!(!dir.path(format!("{file}.partial.algorithm")).exists());
    }
    dir.shell("cd p/a; sha3pipe -o *.jpg").exits(1).says("1.jpg: left as it was");
    dir.run("-r p -o notes --force").succeeds();
    assert_eq!(dir.read("notes"), dir.read("S"));
}

#[test]
fn a_list_is_replaced_by_one_that_holds_all_its_entries() {
    let dir = Dir::with_photos();
    dir.write("p/new", "new");
    dir.write("empty", "");
    for options in ["-r p -o S", "-r ./p --tag --base64 -o S", "-r p -z -o S", "-r p -o empty"] {
        dir.run(options).succeeds();
    }
    dir.run("-c S empty").succeeds().verifies(8);
}

#[test]
fn a_list_that_would_lose_an_entry_is_kept_until_forced() {
    for (change, count) in [
        ("rm p/a/*", "2 entries would go"),
        ("echo rot > p/a/1.jpg", "1 entry would change (p/a/1.jpg)"),
        ("echo rot > p/a/1.jpg; chmod 444 S", "1 entry would change"),
    ] {
        let dir = Dir::with_photos();
        let old = dir.read("S");
        let ran = dir.shell(&format!("{change}; sha3pipe -r p -o S")).exits(1).says(count);
        let new = dir.run("-r p").succeeds().stdout;
        assert_eq!(dir.read("S"), old);
        assert_eq!(dir.read("S.partial"), new);
        dir.run("-r p -o S --resume").exits(1).says(count);
        assert_eq!(dir.read("S"), old);
        let way_out = dir.shell(ran.stderr.split('`').nth(1).unwrap()).exits(0);
        way_out.says(&format!("kept {} line", new.lines().count()));
        assert_eq!(dir.read("S"), new);
        dir.shell("ls").prints("S\nS.history\np\n");
    }
}

#[test]
fn no_input_makes_no_list() {
    let dir = Dir::with_photos();
    let old = dir.read("S");
    dir.shell("D=; sha3pipe -r $D -o S < /dev/null").exits(2).says("-r needs a path");
    dir.shell("D=; sha3pipe $D -o S < /dev/null").exits(1).says("3 entries would go");
    assert_eq!(dir.read("S"), old);
    dir.run("--files-from /dev/null -o NEW").exits(1).says("no file was hashed");
    assert!(dir.shell("ls NEW*").stdout.is_empty());
}

#[test]
fn a_link_is_followed_or_refused() {
    let dir = Dir::with_photos();
    dir.shell("ln -s $PWD/nas/S L; sha3pipe -r p -o L").exits(1).says("link that leads nowhere");
    dir.shell("mkdir nas; : > nas/S; sha3pipe -r p -o L").succeeds();
    assert!(dir.path("L").is_symlink());
    assert_eq!(dir.read("nas/S"), dir.read("S"));
}

#[test]
fn a_run_with_failures_does_not_replace_a_list() {
    let dir = Dir::with(&["a"]);
    dir.run("b a -o SUMS").exits(1).says("SUMS: not written");
    assert!(!dir.path("SUMS").exists());
    assert_eq!(dir.read("SUMS.partial"), line("a", "a"));
    dir.write("SUMS", "precious");
    dir.run("b a -o SUMS --force").exits(1).says("SUMS: left as it was");
    assert_eq!(dir.read("SUMS"), "precious");
}

#[test]
fn someone_elses_files_are_left_alone() {
    for name in ["S.partial", "S.partial.algorithm"] {
        let dir = Dir::with(&["a", name]);
        for option in ["", "--resume", "--force"] {
            dir.run(&format!("a -o S {option}")).exits(1).says(&format!("{name}: is not from"));
            assert_eq!(dir.read(name), name);
            assert_eq!(fs::read_dir(dir.path("")).unwrap().count(), 2);
        }
        let ran = dir.shell(&format!("ln -sf a {name}; sha3pipe a -o S")).exits(1);
        ran.says(&format!("{name}: is not a regular file"));
        assert_eq!(dir.read("a"), "a");
    }
}

#[test]
fn the_list_and_then_its_folder_reach_the_disk() {
    if !cfg!(target_os = "linux") || !has_tool("strace") {
        return;
    }
    let dir = Dir::with(&["d/a"]);
    dir.shell("strace -y -o trace -e 'trace=fsync,/^rename' sha3pipe d/a -o d/S").succeeds();
    let trace = dir.read("trace");
    let [list, rename, folder, _exit] = trace.lines().collect::<Vec<_>>()[..] else {
        panic!("{trace}")
    };
    assert!(list.contains("S.partial>") && rename.starts_with("rename") && folder.contains("/d>"));
}

#[test]
fn overlapping_runs_finish_or_say_that_another_is_writing() {
    let dir = Dir::with_photos();
    let list = dir.read("S");
    let run_often = || {
        for _ in 0..60 {
            let ran = finish(dir.spawn("-r p -o S"), b"");
            if !ran.status.success() {
                ran.says("another run is writing it");
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(run_often);
        }
    });
    assert_eq!(dir.read("S"), list);
}
