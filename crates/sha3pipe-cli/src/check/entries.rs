//! Turns the lists into what a check has to do.

use crate::archive::IndexKey;
use crate::files::{Origin, Subtrees, open_list, real_path, respell, sys};
use crate::list::{Ambiguities, Entry, Finding, Reader};
use crate::options::{Base, Lists};
use crate::pipeline::{DigestType, Request};
use crate::ui::{cause, quoted};
use std::iter::once;
use std::path::Path;

const ABSOLUTE: &str =
    "the name is absolute, and leads out of the folder that is meant; not checked";

pub(super) enum Task {
    Verify(Request, Expected),
    Tell(Event),
}

/// What a file is compared with.
pub(super) struct Expected {
    pub(super) line: u64,
    /// It keeps its name only if the file was found under another spelling.
    pub(super) entry: Entry,
    pub(super) key: IndexKey,
    /// The numbers of the paths of `--only` that it lies under.
    pub(super) chosen_by: Vec<usize>,
}

/// Line 0 stands for the whole list.
pub(super) enum Event {
    Start,
    /// An entry that `--only` leaves out.
    PassOver {
        name: Vec<u8>,
    },
    Note {
        line: u64,
        text: &'static str,
    },
    Fail {
        line: u64,
        cause: String,
    },
    End,
}

type Tasks = Box<dyn Iterator<Item = Task> + Send>;

/// The tasks of one list, or of the pasted digest for that name.
pub(super) fn tasks(lists: &Lists, name: &[u8]) -> impl Iterator<Item = Task> + Send + use<> {
    let tasks: Tasks = if let Some(entry) = lists.pasted.clone() {
        let key = IndexKey::of_entry(&entry);
        let expected = Expected { line: 0, entry, key, chosen_by: Vec::new() };
        Box::new(once(verify(expected, Some(name.into()), Origin::Argument)))
    } else {
        match open_list(name) {
            Ok(file) => {
                let mut list = List::new(lists, name);
                let findings = Reader::new(file, lists.rules, lists.end_in_nul);
                Box::new(findings.map(move |(line, finding)| list.task(line, finding)))
            }
            Err(error) => Box::new(once(Task::Tell(Event::Fail { line: 0, cause: cause(&error) }))),
        }
    };
    once(Task::Tell(Event::Start)).chain(tasks).chain(once(Task::Tell(Event::End)))
}

struct List {
    name: Vec<u8>,
    /// What is put before each relative name.
    folder: Vec<u8>,
    base: Base,
    refuses_prose: bool,
    /// `None` if all entries are wanted.
    only: Option<Subtrees>,
}

impl List {
    fn new(lists: &Lists, name: &[u8]) -> Self {
        let folder = match memchr::memrchr(b'/', name) {
            Some(slash) if lists.base == Base::FolderOfList => name[..=slash].to_vec(),
            _ => Vec::new(),
        };
        let mut only = Subtrees::default();
        for (number, path) in lists.only.iter().enumerate() {
            only.add(number, path);
            // The path may also be spelt as in the list.
            only.add(number, &sys::path(&folder).join(path));
        }
        Self {
            name: name.into(),
            folder,
            base: lists.base,
            refuses_prose: lists.refuse_prose,
            only: if lists.only.is_empty() { None } else { Some(only) },
        }
    }

    fn task(&mut self, line: u64, finding: Finding) -> Task {
        Task::Tell(match finding {
            Finding::Entry(entry) => return self.entry_task(line, entry),
            Finding::Nameless(digest) => Event::Fail { line, cause: nameless(&self.name, &digest) },
            Finding::Damaged(cause) => Event::Fail { line, cause },
            Finding::Signed => Event::Note { line: 0, text: "the PGP signature was not checked" },
            Finding::Skipped if self.refuses_prose => {
                Event::Fail { line, cause: "is not an entry".into() }
            }
            Finding::Skipped => Event::Note { line, text: "is not an entry and was skipped" },
        })
    }

    fn entry_task(&mut self, line: u64, mut entry: Entry) -> Task {
        let key = IndexKey::of_entry(&entry);
        let is_confined = self.base != Base::WorkingFolder;
        let is_absolute = is_confined && sys::path(&entry.name).has_root();
        if !is_absolute && !self.folder.is_empty() {
            entry.name = [&self.folder[..], &Ambiguities::default().normal(&entry.name)].concat();
        }
        let found_as = respell(&entry.name, entry.ambiguities);

        let mut chosen_by = Vec::new();
        if let Some(only) = &mut self.only {
            let listed = entry.ambiguities.normal(&entry.name);
            for name in once(&*listed).chain(found_as.as_deref()) {
                only.reach(name, |number| chosen_by.push(number));
            }
            if chosen_by.is_empty() {
                return Task::Tell(Event::PassOver { name: found_as.unwrap_or(entry.name) });
            }
        }
        if is_absolute && leads_out(&entry.name, &self.folder) {
            return Task::Tell(Event::Fail { line, cause: ABSOLUTE.into() });
        }
        verify(Expected { line, entry, key, chosen_by }, found_as, Origin::List)
    }
}

fn verify(mut expected: Expected, found_as: Option<Vec<u8>>, origin: Origin) -> Task {
    let name = found_as.unwrap_or_else(|| std::mem::take(&mut expected.entry.name));
    Task::Verify(Request { name, digest_type: DigestType::of(&expected.entry), origin }, expected)
}

/// Whether an absolute name lies outside the folder. With `-C` or `--relative-to-list` the user may
/// mean a copy, and such a name would verify the original instead.
fn leads_out(name: &[u8], folder: &[u8]) -> bool {
    let parent = real_path(sys::path(name).parent().unwrap_or(Path::new("/")));
    !parent.starts_with(real_path(&sys::path(folder)))
}

/// The message for a digest without a name. `a.bin.sha3-256` often holds just that of `a.bin`.
fn nameless(list: &[u8], digest: &[u8]) -> String {
    let meant = sys::name(sys::path(list).with_extension(""));
    let file = if meant != list && sys::exists(&meant) { quoted(&meant) } else { "FILE".into() };
    let digest = if digest.len() <= 256 { const_hex::encode(digest) } else { "DIGEST".into() };
    format!("has a digest but no file name; `sha3pipe --expect {digest} {file}` checks it")
}
