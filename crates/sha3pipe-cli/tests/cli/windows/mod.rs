//! What differs on Windows, and one pass over the commands that write files.

mod access;

use crate::support::{Dir, content, line};
use std::fs;

fn lines(names: &[&str]) -> String {
    names.iter().map(|name| line(name, name)).collect()
}

/// A name through which Windows leaves the rest as it is.
fn verbatim(dir: &Dir, name: &str) -> String {
    format!(r"{}\{name}", dir.path("").canonicalize().unwrap().display())
}

/// Windows has another calling convention, and keeps vector registers across calls.
#[test]
fn every_kernel_hashes_files_of_all_lengths() {
    let dir = Dir::new();
    let list = dir.tree((0..40).map(|index| index * 97).chain([1000; 20]));
    for kernel in sha3pipe::Kernel::available() {
        dir.run(&format!("-r tree --backend {kernel}")).succeeds().prints(&list);
    }
}

#[test]
fn wildcards_are_expanded_in_paths_and_nowhere_else() {
    let dir = Dir::with(&["a.tmp", "B.TMP", "[c].txt", "d/e.tmp", "d/f.txt"]);
    dir.run("*.tmp").succeeds().prints(lines(&["B.TMP", "a.tmp"]));
    dir.run(r"[c].* d\?.txt").succeeds().prints(lines(&["[c].txt", "d/f.txt"]));
    dir.run("*.none").exits(1).prints("").says("*.none");
    dir.run("-r d --exclude *.tmp").succeeds().prints(lines(&["d/f.txt"]));
}

#[test]
fn backslashes_separate_folders_and_lists_have_slashes() {
    let dir = Dir::with_photos();
    let first = lines(&["p/a/1.jpg"]);
    let third = lines(&["p/b/3.jpg"]);
    dir.run(r"-r p\b\").succeeds().prints(&third);
    dir.run(r"-r p --exclude p\a").succeeds().prints(&third);
    dir.feed("--files-from -", "p\\a\\1.jpg\r\n").succeeds().prints(first);
    dir.run(r"-c S --only p\b").succeeds().prints("p/b/3.jpg: OK\n");
    dir.write("T", dir.read("S").replace('/', "\\").replace('\n', "\r\n"));
    dir.run("-c T --unlisted p").succeeds().prints("p/a/1.jpg: OK\np/a/2.jpg: OK\np/b/3.jpg: OK\n");
}

#[test]
fn drives_and_verbatim_paths_lead_to_their_files() {
    let dir = Dir::with(&["d/a"]);
    for root in [dir.path("d").display().to_string(), verbatim(&dir, "d")] {
        let list = dir.run_exactly(&["-r", &root]).succeeds().stdout;
        assert_eq!(list, line("d/a", &(root.replace('\\', "/") + "/a")));
        dir.feed("-c", &list).succeeds().verifies(1);
        fs::create_dir_all(dir.path("copy")).unwrap();
        dir.feed("-C copy -c", &list).exits(1).says("absolute");
    }
    let drive = &dir.path("").display().to_string()[..2];
    dir.run(&format!("-r {drive}")).succeeds().prints(line("d/a", &format!("{drive}./d/a")));
}

#[test]
fn a_name_that_windows_would_alter_gets_its_own_digest() {
    let names = ["d/a", "d/a ", "d/a.", "d/aux.c", "d/e/f", "d/e./g", "d/nul"];
    let dir = Dir::new();
    for name in names {
        dir.write(verbatim(&dir, &name.replace('/', "\\")), name);
    }
    dir.run("-r d").succeeds().prints(lines(&names));
    dir.feed("-c", lines(&names)).succeeds().verifies(names.len());
    dir.feed("-c", line("d/e/f", "d/e/f.")).exits(1).verifies(0);
}

#[test]
fn devices_pipes_and_folders_are_told_from_files() {
    let dir = Dir::with(&["d/a"]);
    dir.run("NUL").succeeds().prints(line("", "NUL"));
    dir.run("d/a -o NUL").succeeds().prints("");
    dir.feed("", content(300_000)).succeeds().prints(line(content(300_000), "-"));
    dir.run("d").exits(1).says("is a directory");
    dir.run("d/a --uncached").exits(2).says("only on Linux");
}

#[test]
fn a_list_is_replaced_updated_and_kept_from_harm() {
    let dir = Dir::with_photos();
    dir.write("p/c", "p/c");
    dir.run("-r p -o S").succeeds();
    dir.write("p/d", "p/d");
    dir.run("-r p -o S --update").exits(0);
    let all = lines(&["p/a/1.jpg", "p/a/2.jpg", "p/b/3.jpg", "p/c", "p/d"]);
    assert_eq!(dir.read("S"), all);

    dir.write("p/c", "rot");
    dir.backdate("p/c");
    dir.run("-r p -o S").exits(1);
    dir.run(r"-r p -o p\a\1.jpg").exits(1);
    dir.run("-c S").exits(1).verifies(4).says("1 edited");
    assert_eq!(dir.read("S"), all);
    assert_eq!(dir.read("p/a/1.jpg"), "p/a/1.jpg");

    // A list inside the tree leaves out itself, and its locked journal.
    dir.run(r"-r p\b -o p\b\T").exits(0);
    assert_eq!(dir.read("p/b/T"), lines(&["p/b/3.jpg"]));
    assert_eq!(fs::read_dir(dir.path("p/b")).unwrap().count(), 2);
}

#[test]
fn a_resumed_run_notices_a_change_whose_time_was_put_back() {
    let dir = Dir::with(&["my files/a", "my files/b"]);
    dir.backdate("my files/a");
    dir.backdate("my files/b");
    let ran = dir.run_exactly(&["-r", r"my files\", "late", "-o", "S"]).exits(1);
    dir.write("late", "late");
    dir.write("my files/a", "MY FILES/A");
    dir.backdate("my files/a");
    // The message gives the command, which must work as it stands.
    dir.shell(ran.stderr.split('`').nth(1).unwrap()).exits(0).says("kept 1 line");
    assert_eq!(dir.read("S"), line("MY FILES/A", "my files/a") + &lines(&["my files/b", "late"]));
    assert_eq!(fs::read_dir(dir.path("")).unwrap().count(), 3);
}

#[test]
fn the_time_of_a_list_that_another_program_wrote_proves_nothing() {
    let dir = Dir::with_photos();
    dir.write("p/a/1.jpg", "other");
    dir.write("T", dir.read("S"));
    dir.run("-r p -o T --update").exits(1).prints("p/a/1.jpg: FAILED\n");
}
