//! Turns the lists into what a check has to do.

use super::spelling::respell;
use crate::files::{Origin, open_list, sys};
use crate::list::{Ambiguities, Entry, Finding, Reader};
use crate::options::Settings;
use crate::pipeline::{Function, Job};
use crate::ui::{cause, quoted};
use std::iter::once;
use std::path::Path;

const ABSOLUTE: &str =
    "the name is absolute, and leads out of the folder that is meant; not checked";

/// Each comes with its line's number, or with zero if it is about the whole list.
pub(super) enum Task {
    Start,
    /// The entry keeps its name only if the file was found under another spelling. Its time is the
    /// list's, unless it has its own.
    Verify(Job, Entry),
    /// Holds the name of an entry that `--only` leaves out.
    PassOver(Vec<u8>),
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
    let (args, mut listed) = (&settings.args, None);
    let (findings, first) = match pasted.ok_or_else(|| open_list(&name)) {
        Ok(entry) => (None, Some(verify(entry, Some(name.clone()), Origin::Argument))),
        Err(Ok(list)) => {
            listed = sys::status(&list)
                .ok()
                .filter(|it| it.kind == sys::Kind::File)
                .map(|it| it.modified.0);
            (Some(Reader::new(list, settings.rules(), args.zero)), None)
        }
        Err(Err(error)) => (None, Some(Task::Fail(cause(&error)))),
    };
    let folder_len =
        memchr::memrchr(b'/', &name).filter(|_| args.relative_to_list).map_or(0, |at| at + 1);
    let (folder, has_root) =
        (name[..folder_len].to_vec(), args.directory.is_some() || args.relative_to_list);
    let entry_task = move |mut entry: Entry| {
        let is_absolute = (has_root || !args.only.is_empty()) && sys::path(&entry.name).has_root();
        let is_chosen =
            |name: &[u8]| args.only.iter().any(|path| is_under(name, entry.ambiguities, path));
        let mut is_wanted = args.only.is_empty() || is_chosen(&entry.name);
        if !is_absolute && !folder.is_empty() {
            entry.name = [&folder[..], &Ambiguities::default().normal(&entry.name)].concat();
            is_wanted |= is_chosen(&entry.name);
        }
        let found_as = respell(&entry.name, entry.ambiguities);
        if !is_wanted && !found_as.as_deref().is_some_and(is_chosen) {
            return Task::PassOver(found_as.unwrap_or(entry.name));
        } else if has_root && is_absolute && leads_out(&entry.name, &folder) {
            return Task::Fail(ABSOLUTE.into());
        }
        verify(Entry { modified: entry.modified.or(listed), ..entry }, found_as, Origin::List)
    };
    let tasks = findings.into_iter().flatten().map(move |(line, finding)| match finding {
        Finding::Entry(entry) => (line, entry_task(entry)),
        Finding::Nameless(digest) => (line, Task::Fail(nameless(&name, &digest))),
        Finding::Damaged(cause) => (line, Task::Fail(cause)),
        Finding::Signed => (0, Task::Note("the PGP signature was not checked")),
        Finding::Skipped if args.strict => (line, Task::Fail("is not an entry".into())),
        Finding::Skipped => (line, Task::Note("is not an entry and was skipped")),
    });
    once(Task::Start).chain(first).map(|task| (0, task)).chain(tasks).chain(once((0, Task::End)))
}

fn verify(mut entry: Entry, found_as: Option<Vec<u8>>, origin: Origin) -> Task {
    let name = found_as.unwrap_or_else(|| std::mem::take(&mut entry.name));
    Task::Verify(Job { name, function: Function::of(&entry), origin }, entry)
}

pub(super) fn is_under(name: &[u8], ambiguities: Ambiguities, folder: &Path) -> bool {
    sys::path(&ambiguities.normal(name)).starts_with(folder.strip_prefix(".").unwrap_or(folder))
}

/// With `-C` or `--relative-to-list` a copy may be meant, and an absolute name lead to the original.
fn leads_out(name: &[u8], folder: &[u8]) -> bool {
    let real = sys::path(name).ancestors().skip(1).find_map(|above| above.canonicalize().ok());
    let root = Path::new(".").join(sys::path(folder)).canonicalize().ok();
    real.zip(root).is_none_or(|(real, root)| !real.starts_with(root))
}

/// `a.bin.sha3-256` often holds just the digest of `a.bin`.
fn nameless(list: &[u8], digest: &[u8]) -> String {
    let meant = sys::name(sys::path(list).with_extension(""));
    let file = if meant != list && sys::exists(&meant) { quoted(&meant) } else { "FILE".into() };
    let digest = if digest.len() <= 256 { const_hex::encode(digest) } else { "DIGEST".into() };
    format!("has a digest but no file name; `sha3pipe --expect {digest} {file}` checks it")
}
