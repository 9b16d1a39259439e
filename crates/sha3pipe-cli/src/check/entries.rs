//! Turns the lists into what a check has to do.

use super::spelling::respell;
use crate::files::{Origin, open_list, sys};
use crate::list::{Entry, Finding, Reader};
use crate::options::Settings;
use crate::pipeline::{Function, Job};
use crate::ui::{cause, quoted};
use std::iter::once;

const ABSOLUTE: &str = "the name is absolute, and leads out of the directory of -C; not checked";

/// Each comes with its line's number, or with zero if it is about the whole list.
pub(super) enum Task {
    Start,
    /// The entry keeps its name only if the file was found under another spelling.
    Verify(Job, Entry),
    Note(&'static str),
    /// Something that fails the check, for this cause.
    Fail(String),
    End,
}

/// The tasks of one list, or of a pasted digest for that name.
pub(super) fn tasks(
    settings: &'static Settings,
    name: Vec<u8>,
    pasted: Option<Entry>,
) -> impl Iterator<Item = (u64, Task)> + Send {
    let (findings, first) = match pasted.ok_or_else(|| open_list(&name)) {
        Ok(entry) => (None, Some(verify(entry, Some(name.clone()), Origin::Argument))),
        Err(Ok(list)) => (Some(Reader::new(list, settings.rules(), settings.args.zero)), None),
        Err(Err(error)) => (None, Some(Task::Fail(cause(&error)))),
    };
    let tasks = findings.into_iter().flatten().map(move |(line, finding)| match finding {
        Finding::Entry(entry) if settings.args.directory.is_some() && leads_out(&entry.name) => {
            (line, Task::Fail(ABSOLUTE.into()))
        }
        Finding::Entry(entry) => {
            let found_as = respell(&entry.name, entry.doubts);
            (line, verify(entry, found_as, Origin::List))
        }
        Finding::Nameless(digest) => (line, Task::Fail(nameless(&name, &digest))),
        Finding::Damaged(cause) => (line, Task::Fail(cause)),
        Finding::Signed => (0, Task::Note("the PGP signature was not checked")),
        Finding::Skipped if settings.args.strict => (line, Task::Fail("is not an entry".into())),
        Finding::Skipped => (line, Task::Note("is not an entry and was skipped")),
    });
    once(Task::Start).chain(first).map(|task| (0, task)).chain(tasks).chain(once((0, Task::End)))
}

fn verify(mut entry: Entry, found_as: Option<Vec<u8>>, origin: Origin) -> Task {
    let function = Function { algorithm: entry.algorithm, len: entry.digest.len() as u64 };
    let name = found_as.unwrap_or_else(|| std::mem::take(&mut entry.name));
    Task::Verify(Job { name, function, origin }, entry)
}

/// With `-C` a copy is meant, and an absolute name may lead to the original.
fn leads_out(name: &[u8]) -> bool {
    let path = sys::path(name);
    let is_inside = || {
        let real = path.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok())?;
        Some(real.starts_with(std::fs::canonicalize(".").ok()?))
    };
    path.has_root() && is_inside() != Some(true)
}

/// `a.bin.sha3-256` often holds just the digest of `a.bin`.
fn nameless(list: &[u8], digest: &[u8]) -> String {
    let meant = sys::name(sys::path(list).with_extension(""));
    let file = if meant != list && sys::exists(&meant) { quoted(&meant) } else { "FILE".into() };
    let digest = if digest.len() <= 256 { const_hex::encode(digest) } else { "DIGEST".into() };
    format!("has a digest but no file name; `sha3pipe --expect {digest} {file}` checks it")
}
