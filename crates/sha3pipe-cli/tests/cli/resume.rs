//! `--resume` gives the list of an unbroken run started now, or refuses.

use crate::support::{Dir, line, wait_until};
use std::fs;

#[test]
fn a_kill_leaves_the_old_list_and_resume_hashes_only_what_is_left() {
    let dir = Dir::with(&["z"]);
    let tree = dir.tree(0..200);
    dir.shell("mkfifo slow; sha3pipe z -o SUMS").succeeds();
    let mut child = dir.spawn("-r tree slow z -o SUMS");
    wait_until("the finished lines are on disk", || dir.read("SUMS.partial") == tree);
    dir.run("z -o SUMS").exits(1).says("another run is writing it");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(dir.read("SUMS"), line("z", "z"));

    dir.run("-r tree z -o SUMS").exits(1).says("holds the work of an unfinished run");
    for other in ["-a keccak-256", "--tag", "--base64", "-z", "--json"] {
        dir.run(&format!("z -o SUMS --resume --force {other}")).exits(1).says("leave out --resume");
    }
    assert_eq!(dir.read("SUMS.partial"), tree);
    let ran = dir.shell("echo late > slow & sha3pipe -r tree slow z -o SUMS --resume");
    ran.exits(0).says("kept 200 lines");
    assert_eq!(dir.read("SUMS"), tree + &line("late\n", "slow") + &line("z", "z"));
    assert!(!dir.path("SUMS.partial").exists() && !dir.path("SUMS.partial.algorithm").exists());
}

#[test]
fn the_list_is_the_same_wherever_either_file_was_cut_or_damaged() {
    let dir = Dir::with(&["t/a", "t/b\nc", "t/d"]);
    for form in ["", "--tag --base64", "-z", "--json"] {
        let whole = dir.run(&format!("-r t {form}")).succeeds().raw;
        dir.run(&format!("-r t nope {form} -o T")).exits(1);
        let journal = fs::read(dir.path("T.partial.algorithm")).unwrap();
        for at in (0..whole.len()).step_by(23) {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for (partial, lost) in [(&whole[..at], 0), (&flipped, 0), (&whole, at % 99)] {
                dir.write("T.partial", partial);
                dir.write("T.partial.algorithm", &journal[..journal.len() - lost]);
                dir.run(&format!("-r t {form} -o T --resume")).exits(0);
                assert_eq!(fs::read(dir.path("T")).unwrap(), whole, "{form} at {at}");
            }
        }
    }
}

#[test]
fn files_that_came_went_or_changed_are_followed() {
    for (change, kept) in [
        ("echo new > p/a/1.jpg", 2),
        ("touch -r p/a/1.jpg time; printf P 1<> p/a/1.jpg; touch -r time p/a/1.jpg", 2),
        ("rm p/a/2.jpg; echo new > p/a/0.jpg", 2),
        ("mv p q; cp -a q p; printf P 1<> p/a/1.jpg; touch -r q/a/1.jpg p/a/1.jpg", 0),
    ] {
        let dir = Dir::with_photos();
        dir.run("-r p nope -o T").exits(1);
        let ran = dir.shell(&format!("{change}; sha3pipe -r p -o T --resume")).exits(0);
        ran.says(&format!("kept {kept} lines"));
        dir.run("-r p").prints(dir.read("T"));
    }
}

#[test]
fn an_older_copy_of_the_tree_is_read_for_itself() {
    let dir = Dir::with_photos();
    dir.shell(
        "mkdir copy; cp -a p copy; printf P 1<> copy/p/a/1.jpg; touch -r p/a/1.jpg copy/p/a/1.jpg",
    )
    .succeeds();
    dir.run("-r p nope -o T").exits(1);
    dir.run("-C copy -r p -o ../T --resume").exits(0);
    dir.run("-C copy -r p").prints(dir.read("T"));
}

#[test]
fn arguments_that_are_gone_fail_and_streams_are_read_again() {
    let dir = Dir::with(&["a"]);
    dir.run("a nope -o T").exits(1);
    dir.shell("rm a; sha3pipe a -o T --resume").exits(1).says("a: not found");
    assert!(!dir.path("T").exists());

    dir.feed("- nope -o U", "old").exits(1);
    dir.feed("- -o U --resume", "new").exits(0);
    assert_eq!(dir.read("U"), line("new", "-"));
}

#[test]
fn a_partial_list_of_unknown_options_is_refused() {
    let dir = Dir::with_photos();
    dir.run("-r p nope -o T").exits(1);
    dir.shell("rm T.partial.algorithm; sha3pipe -r p -o T --resume -a keccak-256").exits(1);
    assert_eq!(dir.read("T.partial"), dir.read("S"));
    assert!(!dir.path("T").exists());
}

#[test]
fn an_unfinished_run_is_thrown_away_only_by_force() {
    let dir = Dir::with_photos();
    dir.run("-r p nope -o T").exits(1);
    dir.shell("mv p q; mkdir p; sha3pipe -r p -o T --resume").exits(1).says("no file was hashed");
    dir.run("S -o T").exits(1).says("holds the work of an unfinished run");
    assert_eq!(dir.read("T.partial"), dir.read("S"));
    dir.run("S -o T --force").succeeds();
    assert_eq!(dir.read("T"), line(dir.read("S"), "S"));
}
