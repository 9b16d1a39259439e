//! The verdicts, which rest on facts alone.

use super::{CHECK, WITH_FACTS, json_rows, verdicts};
use crate::support::Dir;
use serde_json::json;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

#[test]
fn a_check_tells_each_kind_of_change() {
    for form in WITH_FACTS {
        let dir =
            Dir::archive_of(&["p/edited", "p/gone", "p/old name", "p/rotten", "p/same"], form);
        dir.change("echo >> p/edited; rm p/gone; mv p/old* p/moved; echo > p/new; rot p/rotten");
        let ran = dir.run(CHECK).exits(1).prints(
            "p/edited: FAILED\np/rotten: FAILED\np/same: OK\np/old name: MOVED to p/moved\n\
             p/gone: FAILED open or read\np/new: UNLISTED\n",
        );
        let summary =
            "damaged: p/rotten\nsha3pipe: 1 damaged, 1 edited, 1 moved, 1 new, 1 missing, 1 ok\n";
        assert!(ran.stderr.ends_with(summary), "{}", ran.stderr);

        let summary = json!({
            "damaged": 1, "changed": 0, "edited": 1, "moved": 1, "new": 1, "missing": 1,
            "unreadable": 0, "unread": 0, "ok": 1,
        });
        assert_eq!(
            json_rows(&dir.run(&format!("{CHECK} --json --quiet")).exits(1).stdout),
            [
                json!({"path": "p/edited", "status": "edited"}),
                json!({"path": "p/rotten", "status": "damaged"}),
                json!({"path": "p/old name", "status": "moved", "to": "p/moved"}),
                json!({"path": "p/gone", "status": "missing"}),
                json!({"path": "p/new", "status": "new"}),
                json!({"summary": summary}),
            ]
        );
    }
}

#[test]
fn without_facts_a_file_that_differs_is_changed_whatever_the_lists_time() {
    for lists_time in ["", "touch -d 2001-01-01 S", "touch -d tomorrow S"] {
        let dir = Dir::archive("");
        dir.change(&format!("rot p/a/1; echo >> p/a/2; {lists_time}"));
        dir.assert_verdicts(&["p/a/1 changed", "p/a/2 changed"]).exits(1);
    }
}

#[test]
fn a_file_that_an_update_did_not_read_is_never_ok() {
    for form in WITH_FACTS {
        let dir = Dir::archive(form);
        dir.change("rot p/a/1; touch p/a/2");
        let ran = dir.update("--json").exits(0);
        assert_eq!(verdicts(&ran), ["p/a/1 unread", "p/a/2 ok", "p/b/3 unread"]);
        dir.run("-c S --quiet").exits(1).says("damaged: p/a/1");
    }
}

#[test]
fn damage_is_never_recorded() {
    let cases: [(&str, &[&str]); 7] = [
        ("rot p/a/1; mv p/a q; cp -r q p/a", &["p/a/1 edited"]),
        ("rot p/a/1; mv p/a/1 p/a/9", &["p/a/9 damaged from p/a/1"]),
        ("rot p/a/2; swap p/a/1 p/a/2", &["p/a/1 damaged from p/a/2", "p/a/1 moved to p/a/2"]),
        (": > p/a/1", &["p/a/1 edited"]),
        ("touch -r p/a/1 t; : > p/a/1; touch -r t p/a/1", &["p/a/1 damaged"]),
        ("rot p/a/1; mv p/a/1 p/b/3", &["p/b/3 damaged from p/a/1"]),
        ("rot p/a/1; touch -d tomorrow p/a/1", &["p/a/1 edited"]),
    ];
    for form in WITH_FACTS {
        for (change, expected) in cases {
            let dir = Dir::archive(form);
            let digests = || dir.shell("grep -oE '[0-9a-f]{64}' S").stdout;
            let before = digests();
            dir.change(change);
            dir.assert_verdicts(expected).exits(1);
            dir.update("--prune").exits(1);
            assert_eq!(digests(), before, "{change}");
            assert!(!dir.path("S.history").exists());
        }
    }
}

#[test]
fn a_good_copy_does_not_excuse_its_rotten_original() {
    for form in WITH_FACTS {
        let dir = Dir::archive(form);
        dir.change("cp -p p/a/1 p/copy; rot p/a/1");
        dir.assert_verdicts(&["p/a/1 damaged", "p/a/1 moved to p/copy"]).exits(1);
        dir.run(CHECK).exits(1).verifies(3).says("damaged: p/a/1");
    }
}

#[test]
fn a_good_file_is_never_called_damaged() {
    let cases: [(&str, &[&str]); 6] = [
        ("swap p/a/1 p/a/2", &["p/a/1 moved to p/a/2", "p/a/2 moved to p/a/1"]),
        ("touch p/a/*; echo e > p/a/1", &["p/a/1 edited"]),
        ("echo e > e; touch -d 2001-01-01 e; cp -p e p/a/1", &["p/a/1 edited"]),
        ("mv p/a/1 p/a/2", &["p/a/1 moved to p/a/2"]),
        (
            "mv p/a/1 1; echo other > 1; touch -d 2001-01-01 1; mv 1 p/b",
            &["p/a/1 missing", "p/b/1 new"],
        ),
        (
            "mv p/a/2 p/a/3; mv p/a/1 p/a/2; echo old > p/a/1; touch -d 2001-01-01 p/a/1",
            &["p/a/1 edited", "p/a/1 moved to p/a/2", "p/a/2 moved to p/a/3"],
        ),
    ];
    for form in WITH_FACTS {
        for (change, expected) in cases {
            let dir = Dir::archive(form);
            dir.change(change);
            dir.assert_verdicts(expected);
            for ran in [dir.run(&format!("{CHECK} --json")), dir.update("--json")] {
                assert!(ran.stdout.contains(r#""damaged":0"#), "{change}: {}", ran.stdout);
            }
        }
    }
}

#[test]
fn swapped_names_are_found_without_facts_or_a_search_and_results_keep_their_order() {
    let dir = Dir::archive_of(&["p/1", "p/2", "p/3", "p/4"], "");
    dir.change("swap p/1 p/3");
    let expected = "p/3: MOVED to p/1\np/2: OK\np/1: MOVED to p/3\np/4: OK\n";
    dir.run("-c S").exits(1).prints(expected).says("0 damaged, 2 moved, 2 ok");
}

#[test]
fn an_empty_file_proves_no_move() {
    let dir = Dir::archive("--update");
    dir.change(": > p/empty; sha3pipe -r p -o S --update; mv p/empty p/a/1");
    dir.assert_verdicts(&["p/a/1 edited", "p/empty missing"]).exits(1);
}

#[test]
fn a_copy_with_coarser_times_is_still_judged_by_them() {
    for form in WITH_FACTS {
        // The listed time is 1,600,000,000.123456789.
        for rounded in ["0.1234567", "0.123456", "0.12", "0", "1", "2"] {
            let dir = Dir::archive(form);
            dir.change(&format!("touch -d @160000000{rounded} p/a/1"));
            assert_eq!(verdicts(&dir.update("--json"))[0], "p/a/1 unread");
            dir.change("rot p/a/1");
            dir.run("-c S --quiet").exits(1).says("damaged: p/a/1");
            dir.change("mv p/a/1 p/a/9");
            dir.assert_verdicts(&["p/a/9 damaged from p/a/1"]);
        }
        for other in ["0.123456788", "0.5", "3", "4"] {
            let dir = Dir::archive(form);
            dir.change(&format!("rot p/a/1; touch -d @160000000{other} p/a/1"));
            dir.assert_verdicts(&["p/a/1 edited"]);
        }
    }
}

#[test]
fn a_clock_that_is_ahead_hides_no_damage() {
    for form in WITH_FACTS {
        let dir = Dir::archive(form);
        dir.change("echo fresh > p/fresh; touch -d '+2 seconds' p/fresh");
        dir.update("").exits(0);
        let list = dir.read("S");
        dir.change("sleep 2.1; rot p/fresh");
        dir.update("");
        assert_eq!(dir.read("S"), list);
        dir.run("-c S --quiet").exits(1).says("damaged: p/fresh");
    }
}

#[test]
fn a_file_is_read_only_after_its_time_can_no_longer_be_given_again() {
    let dir = Dir::archive("--update");
    dir.write("p/fresh", "fresh");
    let second = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    dir.set_time("p/fresh", Duration::from_secs(second));
    dir.update("").exits(0);
    // An edit as a file system that counts whole seconds would record it.
    dir.change("echo later > p/fresh; touch -d @$(date +%s) p/fresh");
    dir.assert_verdicts(&["p/fresh edited"]);
}

#[test]
fn files_of_one_size_and_time_keep_their_digests() {
    let twins = || {
        let dir = Dir::with(&["p/1", "p/2", "p/3", "p/4"]);
        dir.change("touch -d 2001-01-01 p/*; sha3pipe -r p -o S --update");
        dir
    };
    let dir = twins();
    dir.change("mv p/4 p/5; mv p/3 p/4; mv p/2 p/3; mv p/1 p/2");
    let moves = ["p/1 moved to p/2", "p/2 moved to p/3", "p/3 moved to p/4", "p/4 moved to p/5"];
    dir.assert_verdicts(&moves).exits(0);

    let dir = twins();
    dir.change("mv p/1 p/2");
    dir.update("--prune").exits(1).prints("p/1: MOVED to p/2\n");

    let dir = twins();
    dir.change("rm p/1; rot p/2; mv p/2 p/9");
    dir.update("--prune").exits(1).says("damaged: p/9");
    assert_eq!(dir.read("S").lines().count(), 4);

    let dir = twins();
    dir.change("swap p/1 p/2");
    dir.update("--accept p/1").exits(0).says("2 moved");
    assert!(!dir.path("S.history").exists());
}

#[test]
fn what_is_not_a_regular_file_is_unreadable() {
    for maker in ["mkfifo", "mkdir"] {
        let dir = Dir::archive("--update");
        dir.change(&format!("rm p/a/1; {maker} p/a/1"));
        dir.assert_verdicts(&["p/a/1 unreadable"]).exits(1);
    }
}

#[test]
fn ignore_edits_leaves_only_what_needs_attention() {
    let dir = Dir::archive("--update");
    let cron = format!("{CHECK} --quiet --ignore-edits");
    dir.change("echo >> p/a/1; mv p/a/2 p/a/9; echo > p/new");
    dir.run(&cron).succeeds().prints("");
    dir.change("rot p/b/3");
    dir.run(&cron).exits(1).prints("p/b/3: FAILED\n");
    dir.change("rm p/b/3");
    dir.run(&cron).exits(1).prints("p/b/3: FAILED open or read\n");
    dir.change("rm S.index");
    dir.run(&cron).exits(1).says("1 changed");
}

#[test]
fn a_move_is_found_in_a_list_of_several_algorithms() {
    let dir = Dir::with(&["p/1", "p/2"]);
    dir.change("sha3pipe p/1 > S; sha3pipe --tag -a kt128 p/2 >> S; mv p/2 p/3");
    dir.assert_verdicts(&["p/2 moved to p/3"]).exits(0);
    dir.run(CHECK).succeeds().verifies(2);
    assert!(dir.read("S").contains("KT128 (p/3)"));
}
