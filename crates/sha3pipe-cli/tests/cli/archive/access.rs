//! Permissions and owners, and files that cannot be read or written.

use super::UPDATE;
use crate::support::{Dir, Ran, finish, has_tool};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;

const NOBODY: u32 = 65534;
#[cfg(target_os = "linux")]
const OWN: &str = "system.posix_acl_access";

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// Runs a script as a user whom permissions bind.
fn as_user(dir: &Dir, script: &str) -> Ran {
    if !is_root() {
        return dir.shell(script);
    }
    dir.change(&format!("cp \"$1\" .; chown -R {NOBODY}:{NOBODY} ."));
    let script = format!("PATH=$PWD:$PATH\n{script}");
    finish(dir.command("sh").args(["-c", &script]).uid(NOBODY).gid(NOBODY).spawn().unwrap(), b"")
}

fn mode(dir: &Dir, name: &str) -> u32 {
    fs::metadata(dir.path(name)).unwrap().mode() & 0o777
}

#[test]
fn an_unreadable_file_keeps_no_other_out_and_blocks_no_later_run() {
    let dir = Dir::archive("--update");
    dir.change("echo 4 > p/4; echo 5 > p/5; chmod 000 p/4");
    let ran = as_user(&dir, &format!("sha3pipe {UPDATE}")).exits(1);
    ran.prints("p/4: FAILED open or read\np/5: ADDED\n");
    assert!(!dir.path("S.partial").exists());
    as_user(&dir, &format!("chmod 644 p/4; sha3pipe {UPDATE}")).exits(0).prints("p/4: ADDED\n");
}

#[test]
fn the_entries_in_a_closed_folder_are_not_pruned() {
    let dir = Dir::archive("--update");
    let script = format!("chmod 000 p/a; sha3pipe {UPDATE} --prune --force; chmod 755 p/a");
    as_user(&dir, &script).says("3 unreadable");
    assert_eq!(dir.read("S").lines().count(), 3);
}

#[test]
fn a_read_only_list_blocks_no_run() {
    if !cfg!(target_os = "linux") || !has_tool("strace") {
        return;
    }
    let kill = "strace -o trace -e fsync -e inject=fsync:signal=KILL sha3pipe -r p -o S";
    for way_out in ["--resume", "--force", "--update"] {
        let dir = Dir::archive("");
        as_user(&dir, &format!("chmod 444 S; {kill}; sha3pipe -r p -o S {way_out}")).exits(0);
        for _ in 0..2 {
            as_user(&dir, &format!("echo >> p/a/1; sha3pipe {UPDATE} --accept p/a/1")).exits(0);
        }
        assert_eq!(["S", "S.index", "S.history"].map(|name| mode(&dir, name)), [0o444; 3]);
    }
}

#[test]
fn unfinished_files_are_as_private_as_their_list() {
    let dir = Dir::archive("");
    dir.shell("umask 022; chmod 600 S; sha3pipe -r p absent -o S").exits(1);
    assert_eq!(["S.partial", "S.partial.algorithm"].map(|name| mode(&dir, name)), [0o600; 2]);
}

#[test]
fn a_list_and_its_companions_keep_its_owner_and_group() {
    if !is_root() {
        return sha3pipe_tests::report("SKIPPED: only root can write another user's list");
    }
    let dir = Dir::archive("");
    dir.change(&format!("chown {NOBODY}:{NOBODY} S; chmod 640 S; rm p/a/1"));
    dir.update("--prune").exits(0);
    for name in ["S", "S.index", "S.history"] {
        let metadata = fs::metadata(dir.path(name)).unwrap();
        assert_eq!([metadata.uid(), metadata.gid(), mode(&dir, name)], [NOBODY, NOBODY, 0o640]);
    }
}

#[cfg(target_os = "linux")]
const READ: u16 = 0o4;

/// An access control list as Linux stores it, with rights for one named user, the group and others.
#[cfg(target_os = "linux")]
fn acl(user: u32, user_rights: u16, group_rights: u16, other_rights: u16) -> Vec<u8> {
    const VERSION: u32 = 2;
    const NO_ID: u32 = u32::MAX;
    let entry = |tag: u16, rights: u16, id: u32| {
        [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat()
    };
    let owner = entry(0x01, 0o6, NO_ID);
    let named = entry(0x02, user_rights, user);
    let group = entry(0x04, group_rights, NO_ID);
    let mask = entry(0x10, READ, NO_ID);
    let others = entry(0x20, other_rights, NO_ID);
    [VERSION.to_le_bytes().to_vec(), owner, named, group, mask, others].concat()
}

/// The kernel is asked, as each of these users, before and after an update that cannot keep the group.
#[cfg(target_os = "linux")]
#[test]
fn nobody_gains_a_right_when_the_group_cannot_be_kept() {
    use rustix::fs::{XattrFlags, setxattr};
    const OLD_GROUP: u32 = 60001;
    const NAMED: u32 = 60002;
    const STRANGER: u32 = 60003;
    if !is_root() {
        return sha3pipe_tests::report("SKIPPED: only root can read as other users");
    }

    let mut cases = Vec::new();
    for group_rights in [0, READ] {
        for other_rights in [0, READ] {
            let mode = format!("6{group_rights}{other_rights}");
            cases.push((mode.clone(), None));
            for user_rights in [0, READ] {
                let acl = acl(NAMED, user_rights, group_rights, other_rights);
                cases.push((mode.clone(), Some(acl)));
            }
        }
    }
    for (mode, acl) in cases {
        let dir = Dir::archive("");
        dir.change(&format!("cp \"$1\" .; chown -R {NOBODY}:{NOBODY} .; chmod 755 ."));
        dir.change(&format!("chgrp {OLD_GROUP} S; chmod {mode} S; rm p/a/1"));
        if let Some(acl) = &acl
            && setxattr(dir.path("S"), OWN, acl, XattrFlags::empty()).is_err()
        {
            return sha3pipe_tests::report("SKIPPED: temporary files have no access control lists");
        }
        let may_read = |name: &str, user: u32, group: u32| {
            dir.command("cat").arg(name).uid(user).gid(group).output().unwrap().status.success()
        };
        let readers = |name: &str| {
            let mut found = Vec::new();
            for user in [NAMED, STRANGER] {
                for group in [OLD_GROUP, NOBODY, STRANGER] {
                    if may_read(name, user, group) {
                        found.push((user, group));
                    }
                }
            }
            found
        };

        let before = readers("S");
        let named_could_read = acl.is_some() && may_read("S", NAMED, STRANGER);
        let script = format!("./sha3pipe {UPDATE} --prune");
        let update = dir.command("sh").args(["-c", &script]).uid(NOBODY).gid(NOBODY).spawn();
        finish(update.unwrap(), b"").exits(0);
        for name in ["S", "S.index", "S.history"] {
            for reader in readers(name) {
                assert!(before.contains(&reader), "{reader:?} reads {name}: {mode}, {acl:?}");
            }
            assert!(!named_could_read || may_read(name, NAMED, STRANGER), "{name}: {acl:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_and_its_companions_have_its_access_control_list_and_no_other() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    use rustix::io::Errno;
    const INHERITED: &str = "system.posix_acl_default";

    let acl = acl(NOBODY, READ, 0, 0);
    for (holder, attribute, expected) in
        [("S", OWN, Ok(&acl[..])), (".", INHERITED, Err(Errno::NODATA))]
    {
        let dir = Dir::archive("");
        dir.change("chmod 640 S; rm p/a/1");
        match setxattr(dir.path(holder), attribute, &acl, XattrFlags::empty()) {
            Err(Errno::OPNOTSUPP) => {
                return sha3pipe_tests::report(
                    "SKIPPED: temporary files have no access control lists",
                );
            }
            result => result.unwrap(),
        }
        dir.update("--prune").exits(0);
        for name in ["S", "S.index", "S.history"] {
            let mut found = [0; 100];
            let len = getxattr(dir.path(name), OWN, &mut found[..]);
            assert_eq!(len.map(|len| &found[..len]), expected, "{name}");
            assert_eq!(mode(&dir, name), 0o640);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_changes_unreported() {
    let dir = Dir::archive("--update");
    let before = dir.read("S");
    dir.change("rm p/a/1");
    for redirection in [">&-", "> /dev/full"] {
        let ran = dir.shell(&format!("sha3pipe {UPDATE} --prune {redirection}"));
        ran.exits(1).says("standard output");
        assert_eq!(dir.read("S"), before);
    }
    dir.update("--prune").exits(0).prints("p/a/1: REMOVED\n");
}
