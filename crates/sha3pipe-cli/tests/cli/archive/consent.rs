//! A digest leaves the list only when the user says so, and then goes to the history.

use super::{CHECK, WITH_FACTS, json_rows};
use crate::support::{Dir, line, sha3};
use serde_json::json;

fn listed(name: &str) -> String {
    line(name, name)
}

#[test]
fn an_accepted_file_gets_its_new_digest_and_the_history_the_old_one() {
    for form in WITH_FACTS {
        let dir = Dir::archive(form);
        dir.change("rot p/a/1; echo >> p/a/2");
        dir.update("--accept p/a/1").exits(1).prints("p/a/1: UPDATED\np/a/2: FAILED\n");
        dir.shell("sha3pipe -o S --update --accept $PWD/p/b/../a/2").exits(0);
        dir.run(CHECK).succeeds().verifies(3);
        assert_eq!(dir.retired(), [listed("p/a/1"), listed("p/a/2")]);

        let mut row = json_rows(&dir.read("S.history")).remove(0);
        assert!(humantime::parse_rfc3339(row["retired"].take().as_str().unwrap()).is_ok());
        let expected = json!({
            "path": "p/a/1", "algorithm": "sha3-256", "digest": sha3("p/a/1"), "bytes": 5,
            "modified": "2020-09-13T12:26:40.123456789Z", "retired": null, "version": 1,
        });
        assert_eq!(row, expected);
        // A file that is restored from a backup can be verified against the history.
        dir.write("p/a/1", "p/a/1");
        dir.run("-c S.history --only p/a/1").succeeds().verifies(1);
    }
}

#[test]
fn a_folder_stands_for_its_edited_files_and_with_force_for_all() {
    let dir = Dir::archive_of(&["p/a/cut", "p/a/edit", "p/a/rot", "p/ab"], "--update");
    dir.change(": > p/a/cut; echo >> p/a/edit; rot p/a/rot; echo >> p/ab");
    dir.update("--accept p/a/").exits(1);
    assert_eq!(dir.retired(), [listed("p/a/edit")]);
    dir.update("--accept p/a --force").exits(1);
    assert_eq!(dir.retired(), ["p/a/edit", "p/a/cut", "p/a/rot"].map(listed));
    dir.run("-c S --quiet").exits(1).prints("p/ab: FAILED\n");

    let dir = Dir::archive("");
    dir.change("echo >> p/a/1");
    dir.update("--accept .").exits(1).says("1 changed");
    dir.update("--accept . --force").exits(0);
}

#[test]
fn a_path_that_accepts_nothing_is_named() {
    let dir = Dir::archive("--update");
    dir.update("--accept p/a --accept p/a/7").exits(1).says("--accept p/a/7: no listed file");
    dir.run("-r p -o S --accept p").exits(2);
}

#[test]
fn a_move_that_would_lose_a_digest_waits_for_consent() {
    let dir = Dir::archive("--update");
    let before = dir.read("S");
    dir.change("mv p/a/2 p/b/3; mv p/a/1 p/a/2");
    dir.update("--prune --force --accept p/a/1").exits(1).says("which the move would lose");
    assert_eq!(dir.read("S"), before);
    dir.update("--accept p/b/3").exits(0);
    assert_eq!(dir.retired(), [listed("p/b/3")]);
    dir.run("-r p").prints(dir.read("S"));
}

#[test]
fn a_move_onto_a_file_that_has_a_listed_copy_loses_nothing() {
    let dir = Dir::archive("--update");
    dir.change("cp p/a/2 p/copy; sha3pipe -r p -o S --update; mv p/a/1 p/a/2");
    dir.update("").exits(0).prints("p/a/1: MOVED to p/a/2\n");
    assert_eq!(dir.retired(), [listed("p/a/2")]);
}

#[test]
fn a_moved_and_damaged_file_can_be_accepted() {
    let dir = Dir::archive("--update");
    dir.change("rot p/a/1; mv p/a/1 p/a/9");
    dir.update("--accept p --prune").exits(1);
    dir.update("--accept p/a/9").exits(0);
    assert_eq!(dir.retired(), [listed("p/a/1")]);
    dir.run(CHECK).succeeds();
}

#[test]
fn prune_drops_missing_entries() {
    for (change, name) in [("rm p/a/1", "p/a/1"), ("rm -r p/b", "p/b/3")] {
        let dir = Dir::archive("--update");
        dir.change(change);
        dir.update("").exits(1).prints(format!("{name}: MISSING\n"));
        dir.update("--prune").exits(0).prints(format!("{name}: REMOVED\n"));
        assert_eq!(dir.retired(), [listed(name)]);
        dir.run("-r p").prints(dir.read("S"));
    }
}

#[test]
fn prune_needs_force_where_a_disk_may_be_absent() {
    for (change, paths, count) in [
        ("rm p/a/*", "p", 2),
        ("rm p/a/*; echo > p/a/stray", "p", 2),
        ("rm -r p/*", "p", 3),
        ("rm -r p", "p", 3),
        ("rm -r p/a", "p/a p/b", 2),
        ("rm -r p/a; ln -s ../disk p/a", "p", 2),
        ("mv p q; rm q/a/1", "q", 1),
    ] {
        let dir = Dir::archive("--update");
        dir.change(change);
        let prune = format!("-r {paths} -o S --update --prune");
        dir.run(&prune).exits(1).says("as when a disk is absent");
        assert!(dir.retired().is_empty() && dir.read("S").contains(&listed("p/a/1")), "{change}");
        dir.run(&format!("{prune} --force"));
        assert_eq!(dir.retired().len(), count, "{change}");
    }
}

#[test]
fn prune_needs_force_where_a_missing_file_may_have_moved_unseen() {
    for (options, paths, finding) in [
        ("", "p", "may be damaged under new names"),
        ("--update", "p/a p/b nowhere", "may be among those that could not be read"),
    ] {
        let dir = Dir::archive(options);
        dir.change("rot p/a/1; mv p/a/1 p/9");
        let prune = format!("-r {paths} -o S --update --prune");
        dir.run(&prune).exits(1).says(finding);
        assert!(dir.retired().is_empty() && dir.read("S").contains(&listed("p/a/1")), "{finding}");
        dir.run(&format!("{prune} --force"));
        assert_eq!(dir.retired(), [listed("p/a/1")]);
    }
}

#[test]
fn a_forced_prune_drops_an_entry_whose_name_holds_no_file() {
    for change in ["rm p/a/1; mkdir p/a/1", "rm p/a/1; mkfifo p/a/1"] {
        let dir = Dir::archive("--update");
        dir.change(change);
        dir.update("--prune").exits(1).prints("p/a/1: FAILED open or read\n");
        dir.update("--prune --force").exits(0).prints("p/a/1: REMOVED\n");
        assert_eq!(dir.retired(), [listed("p/a/1")]);
    }
}

#[test]
fn prune_proves_the_key_first() {
    let dir = Dir::archive("--json -a kmac128 --key-file p/b/3");
    dir.change("rm p/a/1");
    dir.update("--prune -a kmac128 --key-file p/a/2").exits(1).says("no entry matches");
    assert!(dir.retired().is_empty());
    dir.update("--prune -a kmac128 --key-file p/b/3").exits(0).prints("p/a/1: REMOVED\n");
}

#[test]
fn a_copy_does_not_hide_the_damage_of_a_file_that_has_moved() {
    let cases = WITH_FACTS.into_iter().flat_map(|form| [(form, "cp"), (form, "cp -p")]);
    for (options, copy) in cases {
        let dir = Dir::archive(options);
        dir.change(&format!("{copy} p/a/1 p/b/c; rot p/a/1; mv p/a/1 p/a/9"));
        dir.assert_verdicts(&["p/a/1 moved to p/b/c", "p/a/9 damaged from p/a/1"]).exits(1);
        dir.update("--prune --force").exits(1);
        dir.assert_verdicts(&["p/a/9 damaged from p/a/1"]).exits(1);
        dir.update("--accept p/a/9").exits(0);
        dir.assert_verdicts(&[]).exits(0);
    }
}

#[test]
fn a_list_that_has_lost_its_text_is_not_filled_again() {
    let dir = Dir::archive("--update");
    dir.change("rot p/a/1; : > S");
    dir.update("").exits(1).says("is empty, although its index shows that it had entries");
    assert_eq!(dir.read("S"), "");

    dir.change("rm S");
    dir.update("").exits(0);
    dir.change("rm -r p/*");
    dir.update("--prune --force").exits(0);
    dir.write("p/new", "p/new");
    dir.update("").exits(0).prints("p/new: ADDED\n");
}

#[test]
fn a_directory_in_place_of_the_index_is_refused_before_the_list_is_written() {
    let dir = Dir::archive("");
    let before = dir.read("S");
    dir.change("mkdir S.index; echo > p/new");
    dir.update("").exits(1).says("S.index: is a directory");
    assert_eq!(dir.read("S"), before);
}

#[test]
fn a_list_that_was_pruned_to_its_title_can_be_filled_again() {
    let dir = Dir::archive("");
    dir.change("{ echo My files; cat S; } > T; mv T S; rm -r p/*");
    dir.update("--prune --force").exits(0);
    dir.write("p/new", "p/new");
    dir.update("").exits(0);
    assert_eq!(dir.read("S"), format!("My files\n{}", listed("p/new")));
}

#[test]
fn a_forced_list_saves_what_it_replaces() {
    let dir = Dir::archive("");
    dir.change("rot p/a/1; rm p/a/2");
    dir.run("-r p -o S --force").succeeds();
    assert_eq!(dir.retired(), [listed("p/a/1"), listed("p/a/2")]);

    for (old, new, check) in [
        ("", "-a kt128", ""),
        ("-a keccak256 --update", "", ""),
        ("-a shake128 -l 160 --update", "", ""),
        ("-a kmac128 --tag --key-file p/a/1", "", "--key-file p/a/1"),
    ] {
        let dir = Dir::archive(old);
        dir.run(&format!("-r p -o S --force {new}")).succeeds();
        dir.run(&format!("-c S.history {check}")).succeeds().verifies(3);
    }
}

#[test]
fn a_history_stays_a_list_after_a_crash_and_another_file_of_its_name_is_left_alone() {
    let dir = Dir::archive("--update");
    dir.change("rm p/a/1; sha3pipe -r p -o S --update --prune; echo >> p/a/2");
    dir.change(r#"printf '{"path":"p/a/2","algo' >> S.history"#);
    dir.update("--accept p").exits(0);
    assert_eq!(dir.retired(), [listed("p/a/1"), listed("p/a/2")]);

    let before = dir.read("S");
    dir.change("echo My notes > S.history; echo >> p/a/2");
    dir.update("--accept p").exits(1).says("S.history: is not the history of a list");
    assert_eq!(dir.read("S"), before);
    assert_eq!(dir.read("S.history"), "My notes\n");
}
