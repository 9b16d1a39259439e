//! Decides what an update records. A digest leaves the list only with the user's consent.

use super::prune::{Pruning, Reprieve};
use crate::archive::{EntryFate, Seen, StrayVerdict, Survey, Verdicts};
use crate::files::Reach;
use std::collections::{BTreeSet, HashSet};

/// What the user has allowed.
pub(super) struct Consent<'a> {
    /// For each stray, how `--accept` takes it in.
    pub(super) accepts: &'a [Option<Reach>],
    pub(super) prunes: bool,
    pub(super) is_forced: bool,
    /// Whether an input, a folder or a new file could not be read.
    pub(super) has_fault: bool,
    /// The entries whose names hold a directory, a pipe or the like.
    pub(super) displaced: &'a [usize],
    /// Whether a disk could be missing at this folder.
    pub(super) may_be_mount_point: &'a dyn Fn(&[u8]) -> bool,
}

/// What becomes of an entry. If it goes and its name has a file, that file's line takes its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Stays,
    /// Its digest goes on under another name.
    Moves,
    /// It goes to the history.
    Retires,
}

pub(super) struct Changes {
    /// For each entry.
    pub(super) entries: Vec<Change>,
    /// For each stray, whether it gets a line with the digest that it has now.
    pub(super) is_recorded: Vec<bool>,
    /// Why `--prune` has spared entries.
    pub(super) reprieves: BTreeSet<Reprieve>,
}

impl Changes {
    pub(super) fn none(survey: &Survey) -> Self {
        Self {
            entries: vec![Change::Stays; survey.entries.len()],
            is_recorded: vec![false; survey.strays.len()],
            reprieves: BTreeSet::new(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.is_recorded.contains(&true)
            && self.entries.iter().all(|&change| change == Change::Stays)
    }
}

pub(super) fn decide(survey: &Survey, verdicts: &Verdicts, consent: &Consent<'_>) -> Changes {
    let mut changes = Changes::none(survey);
    let is_accepted = |stray| is_accepted(survey, verdicts, consent, stray);
    for (stray, verdict) in verdicts.strays.iter().enumerate() {
        let needs_no_consent = matches!(verdict, StrayVerdict::New | StrayVerdict::Moved { .. });
        changes.is_recorded[stray] = needs_no_consent || is_accepted(stray);
    }
    refuse_losing_moves(survey, verdicts, &is_accepted, &mut changes.is_recorded);

    // A damaged file that is not accepted keeps the entry that shows its damage.
    let mut is_needed = vec![false; survey.entries.len()];
    for (verdict, &is_recorded) in verdicts.strays.iter().zip(&changes.is_recorded) {
        if let StrayVerdict::MovedAndDamaged { from } = *verdict {
            is_needed[from] |= !is_recorded;
        }
    }

    for (entry, change) in changes.entries.iter_mut().enumerate() {
        let fate = verdicts.entries[entry];
        let has_moved = matches!(fate, EntryFate::Moved { to } if changes.is_recorded[to]);
        *change = match (survey.seen[entry], fate) {
            (Seen::Differing(stray), _) if !changes.is_recorded[stray] => Change::Stays,
            (Seen::Differing(_) | Seen::Absent, _) if has_moved => Change::Moves,
            (Seen::Differing(_), _) => Change::Retires,
            (Seen::Absent, EntryFate::Damaged) if !is_needed[entry] => Change::Retires,
            _ => Change::Stays,
        };
    }
    if consent.prunes {
        prune(survey, verdicts, consent, &mut changes);
    }
    changes
}

fn prune(survey: &Survey, verdicts: &Verdicts, consent: &Consent<'_>, changes: &mut Changes) {
    let missing = (0..survey.entries.len()).filter(|&entry| {
        survey.seen[entry] == Seen::Absent && verdicts.entries[entry] == EntryFate::Unrelated
    });
    if consent.is_forced {
        for entry in missing.chain(consent.displaced.iter().copied()) {
            changes.entries[entry] = Change::Retires;
        }
        return;
    }
    let pruning = Pruning::new(survey, verdicts, consent.has_fault, consent.may_be_mount_point);
    for entry in missing {
        match pruning.reprieve(survey.entries.row(entry)) {
            Some(reprieve) => _ = changes.reprieves.insert(reprieve),
            None => changes.entries[entry] = Change::Retires,
        }
    }
}

fn is_accepted(survey: &Survey, verdicts: &Verdicts, consent: &Consent<'_>, stray: usize) -> bool {
    match consent.accepts[stray] {
        None => false,
        Some(Reach::File) => true,
        Some(Reach::Folder) if consent.is_forced => true,
        Some(Reach::Folder) => {
            verdicts.strays[stray] == StrayVerdict::Edited
                && !survey.is_empty_stray(stray)
                && !survey.owners[stray].is_some_and(|own| verdicts.entries[own].is_evidence())
        }
    }
}

/// A move onto a listed name replaces that name's entry. This refuses such a move if no other entry
/// would keep the replaced digest, or if the replaced entry is the evidence of some damage.
fn refuse_losing_moves(
    survey: &Survey,
    verdicts: &Verdicts,
    is_accepted: &dyn Fn(usize) -> bool,
    is_recorded: &mut [bool],
) {
    // The stray that has moved onto the entry's name, and the entry that it came from.
    let intruder = |entry: usize| match survey.seen[entry] {
        Seen::Differing(stray) if !is_accepted(stray) => match verdicts.strays[stray] {
            StrayVerdict::Moved { from } => Some((stray, from)),
            _ => None,
        },
        _ => None,
    };
    let overwritten = || (0..survey.entries.len()).filter(|&entry| intruder(entry).is_some());
    let mut sole_copies: HashSet<_> =
        overwritten().map(|entry| survey.entries.row(entry).content()).collect();
    if sole_copies.is_empty() {
        return;
    }
    for (entry, seen) in survey.entries.rows().zip(&survey.seen) {
        if matches!(seen, Seen::Matching | Seen::Unread) {
            sole_copies.remove(&entry.content());
        }
    }
    let must_stay = |entry: usize| {
        verdicts.entries[entry].is_evidence()
            || sole_copies.contains(&survey.entries.row(entry).content())
    };

    for mut entry in overwritten() {
        if matches!(verdicts.entries[entry], EntryFate::Moved { .. }) {
            continue;
        }
        // If a move is refused, its entry stays where it is, and may block the move behind it.
        while must_stay(entry)
            && let Some((stray, from)) = intruder(entry)
        {
            is_recorded[stray] = false;
            entry = from;
        }
    }
}
