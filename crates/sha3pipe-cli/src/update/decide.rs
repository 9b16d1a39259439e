//! Decides what became of each file. No entry gets a new digest unless its file was edited, or
//! its content is that of another entry.

use super::old::OldList;
use super::scan::{Candidate, Scan};
use crate::changes::{base_name, pair_moves, was_edited};
use crate::list::Entry;
use std::collections::HashSet;

/// What became of a candidate.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Change {
    Unread,
    Same,
    Edited,
    Damaged,
    New,
    /// It is the file of this entry, under another name.
    MovedFrom(usize, Entry),
    /// It has this missing entry's base name and is no newer, but differs. It takes that digest.
    MovedAndDamaged(usize, Entry),
}

/// Also returns whether the files' times were not believed.
pub(super) fn decide(old: &OldList, scan: &Scan) -> (Vec<Change>, bool) {
    let files = &scan.candidates;
    let is_newer = |file: &Candidate| {
        file.old.as_ref().is_some_and(|(index, _)| was_edited(&file.status, old.listed(*index)))
    };
    let change = |file: &Candidate| match (&file.old, &file.digest) {
        (_, None) => Change::Unread,
        (None, _) => Change::New,
        (Some((_, entry)), Some(digest)) if entry.digest == *digest => Change::Same,
        _ if is_newer(file) => Change::Edited,
        _ => Change::Damaged,
    };
    let mut changes: Vec<_> = files.iter().map(change).collect();

    // A copy without times makes files look edited. It shows in those that are newer and the same.
    let edited = changes.iter().filter(|&change| *change == Change::Edited).count();
    let only_newer = files.iter().filter(|file| is_newer(file)).count().saturating_sub(edited);
    let is_whole_copy =
        only_newer > edited.max(1) && only_newer + edited + scan.missing.len() == old.lines.len();
    let is_copy = edited > 0 && (is_whole_copy || (only_newer > 0 && old.has_foreign_time()));
    if is_copy {
        changes
            .iter_mut()
            .filter(|change| **change == Change::Edited)
            .for_each(|change| *change = Change::Damaged);
    }
    let mut missing: Vec<_> = scan.missing.iter().collect();
    let is_rewritten =
        |&at: &usize| matches!(changes[at], Change::Edited | Change::Same) && is_newer(&files[at]);
    let rewritten: Vec<_> = (0..files.len()).filter(is_rewritten).collect();
    find_swaps(files, &rewritten, &mut changes, &mut missing);
    let listed: HashSet<_> =
        files.iter().filter_map(|file| Some(&file.old.as_ref()?.1.digest[..])).collect();
    let may_be_damaged = |file: &Candidate| {
        old.status.is_some_and(|list| file.status.modified <= list.modified)
            && !listed.contains(digest(file))
    };
    for is_exact in [true, false] {
        let new: Vec<_> = (0..files.len())
            .filter(|&at| changes[at] == Change::New && (is_exact || may_be_damaged(&files[at])))
            .collect();
        let pairs = pair(&missing, &new, files, is_exact);
        let mut pairs = pairs.into_iter();
        missing.retain(|(index, entry)| {
            let change = if is_exact { Change::MovedFrom } else { Change::MovedAndDamaged };
            pairs.next().flatten().map(|at| changes[at] = change(*index, entry.clone())).is_none()
        });
    }
    (changes, is_copy)
}

/// For each entry, the candidate among `arrived` that has its digest, or else its base name.
fn pair(
    left: &[&(usize, Entry)],
    arrived: &[usize],
    files: &[Candidate],
    by_digest: bool,
) -> Vec<Option<usize>> {
    fn key<'a>(name: &'a [u8], digest: &'a [u8], by_digest: bool) -> (&'a [u8], &'a [u8]) {
        (name, if by_digest { digest } else { base_name(name) })
    }
    let left: Vec<_> = left.iter().map(|(_, it)| key(&it.name, &it.digest, by_digest)).collect();
    let new: Vec<_> =
        arrived.iter().map(|&at| key(&files[at].name, digest(&files[at]), by_digest)).collect();
    pair_moves(&left, &new).into_iter().map(|pair| pair.map(|at| arrived[at])).collect()
}

fn digest(file: &Candidate) -> &[u8] {
    file.digest.as_deref().unwrap_or_default()
}

/// A file that looks damaged may be another, which has left its name and taken this one.
/// The names of `rewritten` hold newer files, so the listed ones may have left too.
fn find_swaps(
    files: &[Candidate],
    rewritten: &[usize],
    changes: &mut [Change],
    missing: &mut Vec<&(usize, Entry)>,
) {
    // A file that was cut to nothing is no move of an empty one, unless its own content lives on.
    let read: HashSet<_> = files.iter().map(digest).collect();
    let lives_on =
        |file: &Candidate| file.old.as_ref().is_some_and(|(_, it)| read.contains(&it.digest[..]));
    let is_suspect = |&at: &usize| {
        changes[at] == Change::Damaged && (files[at].status.size > 0 || lives_on(&files[at]))
    };
    let mut suspects: Vec<_> = (0..files.len()).filter(is_suspect).collect();
    // A suspect that is not explained has not left its name, and so explains no other.
    let (left, pairs) = loop {
        let replaced = suspects.iter().chain(rewritten).filter_map(|&at| files[at].old.as_ref());
        let left: Vec<_> = missing.iter().copied().chain(replaced).collect();
        let pairs = pair(&left, &suspects, files, true);
        let explained: Vec<_> = pairs.iter().flatten().copied().collect();
        if explained.len() == suspects.len() {
            break (left, pairs);
        }
        suspects = explained;
    };
    for ((index, entry), at) in
        left.into_iter().zip(&pairs).filter_map(|(left, at)| Some((left, (*at)?)))
    {
        changes[at] = Change::MovedFrom(*index, entry.clone());
    }
    let mut pairs = pairs.into_iter();
    missing.retain(|_| pairs.next().flatten().is_none());
}
