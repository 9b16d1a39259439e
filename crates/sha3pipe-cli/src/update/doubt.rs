//! Finds the reasons to read a file whose size and time are as listed.

use super::decide::{Change, Changes};
use crate::archive::{Rounding, Seen, StrayVerdict, Survey, Verdicts};
use std::collections::HashSet;

/// The unread entries whose files may have been replaced by others of the same size and time.
pub(super) fn entries_in_doubt(
    survey: &Survey,
    verdicts: &Verdicts,
    changes: &Changes,
) -> Vec<usize> {
    if !survey.seen.contains(&Seen::Unread) {
        return Vec::new();
    }
    // If an entry's content turns up elsewhere, only its own file tells a copy from a move.
    let mut turned_up = HashSet::new();
    for (stray, verdict) in verdicts.strays.iter().enumerate() {
        if !matches!(verdict, StrayVerdict::Moved { .. }) && !survey.is_empty_stray(stray) {
            turned_up.insert(survey.strays.row(stray).content());
        }
    }
    // A twin is a file with the same size and time as another. If one file has taken a twin's place
    // unnoticed, others may have. And the file of an entry that is about to be dropped may lie
    // under a twin's name.
    let mut twins = HashSet::new();
    for entry in survey.lost_entries() {
        let is_suspect =
            changes.entries[entry] == Change::Retires || survey.differs_untouched(entry);
        if is_suspect
            && let Some(facts) = survey.entries.row(entry).facts
            && facts.size > 0
        {
            twins.extend(Rounding::all().map(|rounding| facts.rounded(rounding)));
        }
    }
    if turned_up.is_empty() && twins.is_empty() {
        return Vec::new();
    }
    let is_in_doubt = |&entry: &usize| {
        let row = survey.entries.row(entry);
        turned_up.contains(&row.content()) || row.facts.is_some_and(|facts| twins.contains(&facts))
    };
    unread_entries(survey).filter(is_in_doubt).collect()
}

/// The smallest unread files. If one of them matches, that proves the algorithm and the key.
pub(super) fn witnesses(survey: &Survey, count: usize) -> Vec<usize> {
    let mut entries: Vec<usize> = unread_entries(survey).collect();
    if entries.len() > count {
        let size = |&entry: &usize| survey.entries.row(entry).facts.map(|facts| facts.size);
        entries.select_nth_unstable_by_key(count, size);
        entries.truncate(count);
    }
    entries
}

/// Standard input cannot be read again.
pub(super) fn unread_entries(survey: &Survey) -> impl Iterator<Item = usize> {
    (0..survey.entries.len()).filter(|&entry| {
        survey.seen[entry] == Seen::Unread && survey.entries.row(entry).name != b"-"
    })
}
