//! Judges a survey, for a check and an update alike. It reads no clock and no disk, and takes time
//! and memory in proportion to the files.

use super::facts::{Facts, Rounding};
use super::queues::Queues;
use super::survey::{Seen, Survey};
use std::collections::HashMap;
use std::hash::Hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrayVerdict {
    /// It has the content of this lost entry.
    Moved {
        from: usize,
    },
    /// It has the size and time of this lost entry, and other content.
    MovedAndDamaged {
        from: usize,
    },
    /// It has its entry's time.
    Damaged,
    /// It has another time than its entry.
    Edited,
    /// There are no facts to compare.
    Changed,
    New,
}

impl StrayVerdict {
    /// The entry that the file has come from.
    pub(crate) fn source(self) -> Option<usize> {
        match self {
            Self::Moved { from } | Self::MovedAndDamaged { from } => Some(from),
            _ => None,
        }
    }
}

/// What the strays show of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryFate {
    /// No file under another name has anything to do with it.
    Unrelated,
    Moved {
        to: usize,
    },
    /// A stray is judged to be this entry's file, moved and damaged. An intact copy may exist too.
    Damaged,
    /// It has the same size and time as an entry that is `Damaged`, so the damaged stray may really
    /// be this entry's file.
    Suspected,
}

impl EntryFate {
    /// Whether a stray's verdict names the entry, which then needs none of its own.
    pub(crate) fn is_named_elsewhere(self) -> bool {
        matches!(self, Self::Moved { .. } | Self::Damaged)
    }

    /// Whether the entry may be all that shows a file's damage.
    pub(crate) fn is_evidence(self) -> bool {
        matches!(self, Self::Damaged | Self::Suspected)
    }
}

pub(crate) struct Verdicts {
    pub(crate) strays: Vec<StrayVerdict>,
    pub(crate) entries: Vec<EntryFate>,
    /// Whether some file has given a listed digest, which proves the algorithm and the key.
    pub(crate) has_match: bool,
}

pub(crate) fn judge(survey: &Survey) -> Verdicts {
    let mut verdicts = Verdicts {
        strays: vec![StrayVerdict::New; survey.strays.len()],
        entries: vec![EntryFate::Unrelated; survey.entries.len()],
        has_match: survey.seen.contains(&Seen::Matching),
    };
    verdicts.find_moves(survey);

    let trusts_facts = survey.knows_parameters || verdicts.has_match;
    if trusts_facts {
        verdicts.find_damaged_moves(survey);
    }
    for (stray, verdict) in verdicts.strays.iter_mut().enumerate() {
        let Some(entry) = survey.owners[stray] else { continue };
        if *verdict != StrayVerdict::New {
            continue;
        }
        *verdict = match (survey.entries.row(entry).facts, survey.strays.row(stray).facts) {
            (Some(_), Some(_)) if !trusts_facts => StrayVerdict::Changed,
            (Some(listed), Some(seen)) if listed.has_time_of(seen) => StrayVerdict::Damaged,
            (Some(_), Some(_)) => StrayVerdict::Edited,
            _ => StrayVerdict::Changed,
        };
    }
    verdicts
}

impl Verdicts {
    /// Pairs lost entries with strays of the same content. Where several files have that content,
    /// those with the same time are paired first, and the rest in order.
    fn find_moves(&mut self, survey: &Survey) {
        let Survey { entries, strays, .. } = survey;
        for rounding in Rounding::all() {
            let stray_key = |stray| {
                let row = strays.row(stray);
                let time = row.facts?.modified;
                if rounding.can_give(time) { Some((row.content(), time)) } else { None }
            };
            let entry_key = |entry| {
                let row = entries.row(entry);
                Some((row.content(), rounding.apply(row.facts?.modified)))
            };
            self.pair(survey, stray_key, entry_key);
        }
        let stray_key = |stray| Some(strays.row(stray).content());
        let entry_key = |entry| Some(entries.row(entry).content());
        self.pair(survey, stray_key, entry_key);
    }

    /// Gives each lost entry that is still unrelated the first free stray with the same key.
    fn pair<Key: Hash + Eq>(
        &mut self,
        survey: &Survey,
        stray_key: impl Fn(usize) -> Option<Key>,
        entry_key: impl Fn(usize) -> Option<Key>,
    ) {
        let mut wanting = survey.lost_entries();
        if !wanting.any(|entry| self.entries[entry] == EntryFate::Unrelated) {
            return;
        }
        // Strays under a listed name end up at the front of each queue. Left unpaired, they would
        // be reported as edited or damaged, while any other stray would only be new.
        let mut free = Queues::new(survey.strays.len(), stray_key);
        for is_listed in [false, true] {
            for stray in (0..survey.strays.len()).rev() {
                let is_free = self.strays[stray] == StrayVerdict::New;
                let proves = !survey.is_empty_stray(stray);
                if is_free && proves && survey.owners[stray].is_some() == is_listed {
                    free.push_front(stray);
                }
            }
        }
        if free.is_empty() {
            return;
        }
        for entry in survey.lost_entries() {
            if self.entries[entry] == EntryFate::Unrelated
                && let Some(key) = entry_key(entry)
                && let Some(stray) = free.pop_front(key)
            {
                self.strays[stray] = StrayVerdict::Moved { from: entry };
                self.entries[entry] = EntryFate::Moved { to: stray };
                self.has_match = true;
            }
        }
    }

    /// Finds the strays that have the size and time of a lost entry, but not its content.
    ///
    /// Files with the same size and time are called twins, and nothing tells them apart. So every
    /// stray that fits is damaged, and every entry that fits and has not moved is at least
    /// suspected.
    fn find_damaged_moves(&mut self, survey: &Survey) {
        if !self.strays.contains(&StrayVerdict::New) || survey.lost_entries().next().is_none() {
            return;
        }
        // Entries that seem to have moved are tried last. The intact file may be a copy, and the
        // damaged one the original.
        for has_moved in [false, true] {
            for rounding in Rounding::all() {
                self.relate_twins(survey, rounding, has_moved);
            }
        }
    }

    fn relate_twins(&mut self, survey: &Survey, rounding: Rounding, has_moved: bool) {
        let mut groups = self.group_unexplained(survey, rounding);
        if groups.is_empty() {
            return;
        }
        for entry in survey.lost_entries() {
            let is_source = matches!(self.entries[entry], EntryFate::Moved { .. }) == has_moved;
            if is_source
                && !survey.differs_untouched(entry)
                && let Some(listed) = survey.entries.row(entry).facts
                && let Some(group) = groups.get_mut(&listed.rounded(rounding))
            {
                group.entries.push(entry);
            }
        }
        for Twins { strays, entries } in groups.into_values() {
            self.relate(&strays, &entries);
        }
    }

    fn group_unexplained(&self, survey: &Survey, rounding: Rounding) -> HashMap<Facts, Twins> {
        let mut groups: HashMap<Facts, Twins> = HashMap::new();
        for (stray, row) in survey.strays.rows().enumerate() {
            let is_in_place = survey.owners[stray].is_some_and(|own| survey.differs_untouched(own));
            if self.strays[stray] == StrayVerdict::New
                && !is_in_place
                && let Some(facts) = row.facts
                && facts.size > 0
                && rounding.can_give(facts.modified)
            {
                groups.entry(facts).or_default().strays.push(stray);
            }
        }
        groups
    }

    fn relate(&mut self, strays: &[usize], entries: &[usize]) {
        for &entry in entries {
            if self.entries[entry] == EntryFate::Unrelated {
                self.entries[entry] = EntryFate::Suspected;
            }
        }
        for (&stray, &entry) in strays.iter().zip(entries.iter().cycle()) {
            self.strays[stray] = StrayVerdict::MovedAndDamaged { from: entry };
            self.entries[entry] = EntryFate::Damaged;
        }
    }
}

/// Strays and lost entries of one size and time.
#[derive(Default)]
struct Twins {
    strays: Vec<usize>,
    entries: Vec<usize>,
}
