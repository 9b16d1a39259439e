//! Checking and updating an archive that changes.

use crate::support::{Dir, Ran, has_tool, line, wait_until};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use std::fs;

/// Changes a byte, and leaves the size and the time.
fn rot(name: &str) -> String {
    format!("touch -r {name} .time; printf X 1<> {name}; touch -r .time {name}; rm .time")
}

fn rows(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[test]
fn a_check_tells_each_kind_of_change() {
    for form in ["", "--json"] {
        let dir = Dir::with(&["p/edited", "p/gone", "p/old name", "p/rotten", "p/same"]);
        dir.run(&format!("-r p -o S {form}")).succeeds();
        let changes = "echo >> p/edited; rm p/gone; mv p/old* p/moved; echo > p/new";
        dir.shell(&format!("{changes}; {}", rot("p/rotten"))).succeeds();
        let ran = dir.run("-c S --unlisted p").exits(1).prints(
            "p/edited: FAILED\np/rotten: FAILED\np/same: OK\np/old name: MOVED to p/moved\n\
             p/gone: FAILED open or read\np/new: UNLISTED\n",
        );
        let summary =
            "damaged: p/rotten\nsha3pipe: 1 damaged, 1 edited, 1 moved, 1 new, 1 missing, 1 ok\n";
        assert!(ran.stderr.ends_with(summary), "{}", ran.stderr);
        let summary = json!({"damaged": 1, "edited": 1, "moved": 1, "new": 1, "missing": 1, "unreadable": 0, "ok": 1});
        assert_eq!(
            rows(&dir.run("-c S --unlisted p --json --quiet").exits(1)),
            [
                json!({"path": "p/edited", "status": "edited"}),
                json!({"path": "p/rotten", "status": "damaged"}),
                json!({"path": "p/old name", "status": "moved", "to": "p/moved"}),
                json!({"path": "p/gone", "status": "missing"}),
                json!({"path": "p/new", "status": "new"}),
                json!({"summary": summary}),
            ]
        );
        // A JSON list has its own times. Any other loses them in a copy.
        let edited = u8::from(!form.is_empty());
        let ran = dir.shell("sleep 0.02; cp S T; sha3pipe -c T --json").exits(1);
        assert_eq!(rows(&ran).last().unwrap()["summary"]["edited"], edited);

        dir.run("-r p -o S --update").exits(1).prints(
            "p/edited: UPDATED\np/old name: MOVED to p/moved\np/new: ADDED\np/gone: MISSING\np/rotten: FAILED\n",
        );
        dir.run("-r p -o S --update --prune").exits(0).prints("p/gone: REMOVED\n");
        dir.run("-c S --unlisted p --quiet")
            .exits(1)
            .prints("p/rotten: FAILED\n")
            .says("1 damaged");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..Default::default()
    })]

    /// Contents come from a few, so that many files are equal. None is empty: an empty file that
    /// takes a listed name looks like one cut to nothing, and counts as damaged.
    #[test]
    fn without_rot_an_update_gives_the_list_of_a_fresh_run(
        form in prop::sample::select(&["", "--tag -a kt128", "--json", "-z --base64", "-b -a keccak256"][..]),
        rounds in prop::collection::vec(prop::collection::vec((0..5, 0..12, 0..12, 1..6usize), 1..8), 1..4),
    ) {
        let dir = Dir::with(&["t/stays"]);
        let path = |index: i32| dir.path(format!("t/{}/{}", index % 3, index / 3));
        (0..8).for_each(|index| dir.write(path(index), "x".repeat(1 + index as usize % 5)));
        dir.run(&format!("-r t -o S {form}")).succeeds();
        for changes in rounds {
            for (kind, a, b, len) in changes {
                let (a, b, spare) = (path(a), path(b), dir.path("spare"));
                match (kind, a.exists(), b.exists()) {
                    (0, true, _) => fs::remove_file(a).unwrap(),
                    (1, true, false) => fs::rename(a, b).unwrap(),
                    (1 | 2, true, true) if a != b => {
                        [(&a, &spare), (&b, &a), (&spare, &b)].iter().for_each(|(from, to)| fs::rename(from, to).unwrap());
                    }
                    _ => dir.write(a, "x".repeat(len)),
                }
            }
            let algorithm = form.strip_prefix("-b").unwrap_or_default();
            dir.run(&format!("-r t -o S --update --prune {algorithm}")).exits(0);
            prop_assert_eq!(fs::read(dir.path("S")).unwrap(), dir.run(&format!("-r t {form}")).raw);
        }
    }
}

#[test]
fn an_update_opens_only_what_is_new_or_modified() {
    if !cfg!(target_os = "linux") || !has_tool("strace") {
        return;
    }
    let dir = Dir::with(&["p/a/1.jpg", "p/a/2.jpg", "p/b/3.jpg"]);
    dir.run("-r p -o S --tag").succeeds();
    let opened = |change: &str| {
        dir.shell(&format!("{change}; strace -f -o trace -e /^open sha3pipe -r p -o S --update"))
            .exits(0);
        dir.read("trace").matches(".jpg").count()
    };
    assert_eq!([opened(":"), opened("echo >> p/a/1.jpg; echo > p/4.jpg"), opened(":")], [0, 2, 0]);
}

#[test]
fn where_times_prove_nothing_the_old_digest_stays() {
    for form in ["", "--json"] {
        for (change, name) in [
            ("echo > p/a/1.jpg; touch -d tomorrow p/a/1.jpg", "p/a/1.jpg"),
            (
                "echo > p/a/1.jpg; touch -d @$(date +%s) S; touch -d @$(($(date +%s) + 1)) p/a/1.jpg",
                "p/a/1.jpg",
            ),
            (&format!("{}; mv p q; cp -r q p", rot("p/a/1.jpg")), "p/a/1.jpg"),
            (&format!("{}; mv p/a/1.jpg p/b", rot("p/a/1.jpg")), "p/b/1.jpg"),
            ("touch -r p/a/1.jpg t; : > p/a/1.jpg; touch -r t p/a/1.jpg; rm p/empty", "p/a/1.jpg"),
            (&format!("cp p/a/1.jpg p/copy; {}", rot("p/a/1.jpg")), "p/a/1.jpg"),
        ] {
            let dir = Dir::with(&["p/a/1.jpg", "p/a/2.jpg", "p/b/3.jpg"]);
            dir.write("p/empty", "");
            dir.run(&format!("-r p -o S {form}")).succeeds();
            dir.shell(&format!("{change}; sha3pipe -r p -o S --update --prune"))
                .exits(1)
                .says(&format!("damaged: {name}"));
            dir.run("-r p -o S --update --prune");
            dir.run("-c S --quiet").exits(1).prints(format!("{name}: FAILED\n"));
        }
    }
}

#[test]
fn damage_in_one_folder_that_was_copied_without_its_times_is_not_taken_as_an_edit() {
    for form in ["", "--json"] {
        let dir = Dir::with(&["p/a/1.jpg", "p/a/2.jpg", "p/a/deep/3.jpg", "p/b/4", "p/b/5"]);
        dir.run(&format!("-r p -o S {form}")).succeeds();
        let changes = format!("{}; mv p/a q; cp -r q p/a; echo >> p/b/4", rot("p/a/1.jpg"));
        let ran = dir.shell(&format!("{changes}; sha3pipe -r p -o S --update")).exits(1);
        ran.prints("p/a/1.jpg: FAILED\np/b/4: UPDATED\n").says("copies with new times");
        dir.run("-c S --quiet").exits(1).prints("p/a/1.jpg: FAILED\n");
    }
}

#[test]
fn an_update_follows_folders_that_swap_names() {
    for (form, paths) in [("", "-r p"), ("--json", "-r p"), ("--tag", "")] {
        let dir = Dir::with(&["p/a/1.jpg", "p/a/deep/2.jpg", "p/b/1.jpg", "p/b/deep/2.jpg"]);
        dir.run(&format!("-r p -o S {form}")).succeeds();
        dir.shell("mv p/a p/x; mv p/b p/a; mv p/x p/b").succeeds();
        dir.run(&format!("{paths} -o S --update")).exits(0).says("0 damaged, 4 moved");
        dir.run(&format!("-r p {form}")).prints(dir.read("S"));
    }
}

#[test]
fn an_edit_from_before_the_list_was_copied_is_reported_and_taken_after_a_touch() {
    let dir = Dir::with_photos();
    let ran = dir.shell("echo > p/a/1.jpg; cp S T; sha3pipe -r p -o T --update").exits(1);
    ran.prints("p/a/1.jpg: FAILED\n").says("`touch` it");
    assert_eq!(dir.read("T"), dir.read("S"));
    dir.shell("touch p/a/1.jpg; sha3pipe -r p -o T --update")
        .exits(0)
        .prints("p/a/1.jpg: UPDATED\n");
}

#[test]
fn an_update_keeps_the_lists_form_comments_and_other_entries() {
    let dir = Dir::with(&["p/b", "p/d", "other"]);
    let old = |name: &str| line(name, &format!("./{name}")).replace("\n", "\r\n");
    let last = old("p/d");
    let list = ["My photos\r\n", &old("other"), &old("p/b"), "# d\r\n", last.trim_end()];
    dir.write("S", list.concat());
    ["p/a", "p/e"].iter().for_each(|name| dir.write(name, name));
    dir.run("-r p -o S --update").exits(0).prints("p/a: ADDED\np/e: ADDED\n");
    let new = |name: &str| old(name).replace("./", "");
    let list = [list[0], list[1], &new("p/a"), list[2], list[3], &old("p/d"), &new("p/e")];
    assert_eq!(dir.read("S"), list.concat());
    dir.shell("echo >> other; sha3pipe -o S --update").exits(0).prints("./other: UPDATED\n");
    dir.shell("sha3pipe -r $PWD/p -o S --update --quiet").succeeds().prints("");
}

#[test]
fn an_update_never_mixes_algorithms_or_keys() {
    for (listed, given, cause) in [
        ("-a keccak256", "", "may be Keccak-256"),
        ("-a kmac128 --tag --key-file p/a/1.jpg", "--key-file p/a/2.jpg", "with this key"),
        ("--tag", "-a keccak256", "--algorithm contradicts"),
        ("", "--tag", "--tag contradicts"),
    ] {
        let dir = Dir::with_photos();
        let old = dir.shell(&format!("sha3pipe -r p -o T {listed}; echo > p/new; cat T")).stdout;
        assert!(!dir.run(&format!("-r p -o T --update {given}")).says(cause).status.success());
        assert_eq!(dir.read("T"), old);
        dir.run(&format!("-r p -o T --update {listed}")).exits(0).prints("p/new: ADDED\n");
    }
}

#[test]
fn an_update_loses_nothing() {
    let dir = Dir::with_photos();
    let old = dir.read("S");
    dir.run("-r p -o p/a/1.jpg --update").exits(1).says("left as it was");
    dir.shell("{ echo 0123abcd; cat S; } > T; sha3pipe -r p -o T --update").exits(1).says("T:1:");
    dir.shell("mv p q; sha3pipe -r p -o S --update --prune").exits(1).says("some inputs failed");
    dir.shell("mkdir p; sha3pipe -r p -o S --update --prune").exits(1).says("no file was hashed");
    assert_eq!((dir.read("S"), dir.read("q/a/1.jpg")), (old.clone(), "p/a/1.jpg".into()));
    dir.shell("rmdir p; mv q p; sha3pipe -r p -o NEW --update").exits(0);
    assert_eq!(dir.read("NEW"), old);
}

#[test]
fn a_kill_at_any_system_call_leaves_the_old_list_or_the_new_one() {
    if !cfg!(target_os = "linux") || !has_tool("strace") {
        return;
    }
    let calls = "/^(open|write|rename|unlink|f(data)?sync|ftruncate|utimensat|fchmod)";
    for call in
        ["openat", "write", "fsync", "fdatasync", "ftruncate", "utimensat", "/^rename", "/^unlink"]
    {
        for nth in 1.. {
            let dir = Dir::with_photos();
            let old = dir.read("S");
            dir.shell("echo >> p/a/1.jpg; mv p/b p/c; echo > p/new").succeeds();
            let new = dir.run("-r p").stdout;
            let kill = format!(
                "strace -o trace -e 'trace={calls}' -e inject={call}:signal=KILL:when={nth}"
            );
            let ran = dir.shell(&format!("{kill} sha3pipe -j 1 -r p -o S --update"));
            assert!([&old, &new].contains(&&dir.read("S")), "{call} {nth}");
            dir.run("-r p -o S --update --resume").exits(0);
            assert_eq!(dir.read("S"), new, "{call} {nth}");
            if ran.status.success() {
                assert!(nth > 1, "{call} is never called");
                break;
            }
        }
    }
}

#[test]
fn an_interrupted_update_is_resumed_and_a_change_during_it_is_taken_by_the_next() {
    let dir = Dir::with_photos();
    dir.shell("mkfifo slow; echo >> p/a/1.jpg; echo > p/new").succeeds();
    let mut child = dir.spawn("-r p slow -o S --update");
    wait_until("two lines are on disk", || dir.read("S.partial").lines().count() == 2);
    child.kill().and_then(|()| child.wait()).unwrap();
    let script = "sha3pipe -r p slow -o S --update --resume & (echo >> p/b/3.jpg) > slow; wait $!";
    dir.shell(script).exits(0).says("kept 2 lines");
    dir.shell("rm slow; sha3pipe -r p -o S --update --prune")
        .exits(0)
        .prints("p/b/3.jpg: UPDATED\nslow: REMOVED\n");
    dir.run("-r p").prints(dir.read("S"));
}

#[test]
fn only_some_entries_are_checked_on_request() {
    let dir = Dir::with_photos();
    dir.shell("echo > p/b/3.jpg").succeeds();
    for path in ["p/a", "./p/a/", "p/a/1.jpg --only p/a/2.jpg"] {
        dir.run(&format!("-c S --unlisted p --only {path}")).succeeds().verifies(2);
    }
    dir.run("-c S --only p/a --only p/a/1").exits(1).says("--only p/a/1: no entry");
    dir.run("-c S --only .").exits(1).verifies(2);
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
