//! Finds the missing entries that `--prune` drops only with `--force`.

use crate::archive::{EntryFate, Row, Seen, StrayVerdict, Survey, Verdicts};
use std::collections::HashSet;
use std::iter::once;

/// Why a missing entry's file may still exist.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reprieve {
    /// A disk may be absent at this folder. The empty name stands for the whole list.
    Deserted(Vec<u8>),
    /// It may be among the files that could not be read.
    Unreadable,
    /// The entry has no size and time, so a moved and damaged copy of its file would look new.
    NoFacts,
}

pub(super) struct Pruning<'a> {
    /// The folders that may be unmounted disks, each with its final slash.
    deserted: HashSet<&'a [u8]>,
    has_unreadable: bool,
    has_new_file: bool,
}

impl<'a> Pruning<'a> {
    pub(super) fn new(
        survey: &'a Survey,
        verdicts: &Verdicts,
        has_fault: bool,
        may_be_mount_point: &dyn Fn(&[u8]) -> bool,
    ) -> Self {
        Self {
            deserted: find_deserted(survey, verdicts, may_be_mount_point),
            has_unreadable: has_fault || survey.seen.contains(&Seen::Unreadable),
            has_new_file: verdicts.strays.contains(&StrayVerdict::New),
        }
    }

    pub(super) fn reprieve(&self, entry: Row<'_>) -> Option<Reprieve> {
        let mut folders = folders_above(entry.name);
        if let Some(folder) = folders.find(|folder| self.deserted.contains(folder)) {
            return Some(Reprieve::Deserted(folder.to_vec()));
        }
        if self.has_unreadable {
            return Some(Reprieve::Unreadable);
        }
        if self.has_new_file && entry.facts.is_none() { Some(Reprieve::NoFacts) } else { None }
    }
}

/// A folder is deserted if it has missing entries, and no listed file is left under it. New files
/// do not count: a program may have written them into an empty mount point.
fn find_deserted<'a>(
    survey: &'a Survey,
    verdicts: &Verdicts,
    may_be_mount_point: &dyn Fn(&[u8]) -> bool,
) -> HashSet<&'a [u8]> {
    let mut deserted = HashSet::new();
    for (entry, row) in survey.entries.rows().enumerate() {
        if survey.seen[entry] == Seen::Absent && verdicts.entries[entry] == EntryFate::Unrelated {
            deserted.extend(folders_above(row.name));
        }
    }

    let entries = survey.entries.rows().zip(&survey.seen);
    let present = entries.filter(|(_, seen)| **seen != Seen::Absent);
    let strays = survey.strays.rows().zip(&verdicts.strays);
    let arrived = strays.filter(|(_, verdict)| **verdict != StrayVerdict::New);
    // A moved file shows that its new folders are there. It does not show that for the list as a
    // whole, the first of the folders, because a run in the wrong directory finds moves too.
    let of_arrived = arrived.flat_map(|(row, _)| folders_above(row.name).skip(1));
    for folder in present.flat_map(|(row, _)| folders_above(row.name)).chain(of_arrived) {
        if deserted.is_empty() {
            break;
        }
        deserted.remove(folder);
    }
    deserted.retain(|folder| folder.is_empty() || may_be_mount_point(folder));
    deserted
}

/// The outermost comes first. It has the empty name, and stands for the whole list.
fn folders_above(mut name: &[u8]) -> impl Iterator<Item = &[u8]> {
    while let Some(rest) = name.strip_prefix(b"./") {
        name = rest;
    }
    once(&name[..0]).chain(memchr::memchr_iter(b'/', name).map(move |slash| &name[..=slash]))
}
