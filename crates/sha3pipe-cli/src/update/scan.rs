//! Finds each file's entry and each entry's file, without opening any.

use super::old::OldList;
use crate::changes::Verdicts;
use crate::check::{RealPaths, respell};
use crate::files::sys::{self, Kind, Status};
use crate::files::{Origin, Skipped, is_absent};
use crate::hash::inputs;
use crate::list::Entry;
use crate::list::escape::shown;
use crate::options::Settings;
use crate::ui::cause;
use anyhow::Result;
use std::collections::{BinaryHeap, HashMap};

/// How many unmodified files may be read to confirm the algorithm.
const SAMPLES: usize = 3;

/// A file that has to be read.
pub(super) struct Candidate {
    pub(super) name: Vec<u8>,
    pub(super) origin: Origin,
    pub(super) status: Status,
    /// Its entry and that entry's index, unless it is new.
    pub(super) old: Option<(usize, Entry)>,
    /// `None` until it is read, and if it changed meanwhile.
    pub(super) digest: Option<Vec<u8>>,
}

/// A line of the new list.
#[derive(Clone, Copy)]
pub(super) enum Row {
    Old(usize),
    /// Holds the candidate's index.
    New(usize),
}

#[derive(Default)]
pub(super) struct Scan {
    /// In the order of the inputs. Entries that the inputs do not reach keep their neighbours.
    pub(super) rows: Vec<Row>,
    pub(super) candidates: Vec<Candidate>,
    pub(super) missing: Vec<(usize, Entry)>,
    /// The smallest files that were not modified: the size, the entry's index and the name.
    pub(super) samples: BinaryHeap<(u64, usize, Vec<u8>)>,
}

pub(super) fn scan(
    settings: &'static Settings,
    old: &OldList,
    own_files: &[Status],
    verdicts: &mut Verdicts,
) -> Result<Scan> {
    let (mut scan, mut names, foreign_time) =
        (Scan::default(), sys::NameCache::default(), old.has_foreign_time());
    let (mut is_reached, args) = (vec![false; old.lines.len()], &settings.args);
    let is_own = |status: &Status| own_files.iter().any(|own| status.may_be(own));
    let has_inputs = !(args.paths.is_empty() && args.files_from.is_empty());
    for (name, origin) in inputs(settings).take_while(|_| has_inputs) {
        let index = old.find(&name);
        match origin.and_then(|origin| Ok((origin, names.status(&name)?))) {
            Ok((_, status)) if is_own(&status) || index.is_some_and(|it| is_reached[it]) => {}
            Ok((origin, status)) => {
                scan.rows.push(index.map_or(Row::New(scan.candidates.len()), Row::Old));
                index.inspect(|&index| is_reached[index] = true);
                scan.add(
                    old,
                    index,
                    Candidate { name, origin, status, old: None, digest: None },
                    foreign_time,
                )?;
            }
            Err(error) if Skipped::is(&error) => verdicts.note(&shown(&name), &cause(&error))?,
            // A listed file that is named and gone is missing, as it is in a walk.
            Err(error) if is_absent(&error) && index.is_some() => {}
            Err(error) => verdicts.add_fault(&name, 0, &cause(&error))?,
        }
    }
    // An entry that the inputs have not reached may be one of their files, spelt another way.
    let (mut real_paths, mut new_files, mut is_listed) =
        (RealPaths::default(), None, vec![false; scan.candidates.len()]);
    for index in (0..old.lines.len()).filter(|&index| !is_reached[index]) {
        let entry = old.entry(index)?;
        let name = respell(&entry.name, entry.ambiguities).unwrap_or_else(|| entry.name.clone());
        match names.status(&name) {
            _ if name == b"-" => {}
            Ok(status) if status.kind == Kind::File && !is_own(&status) => {
                let new_files: &HashMap<_, _> = new_files.get_or_insert_with(|| {
                    let new = scan.candidates.iter().enumerate().filter(|(_, it)| it.old.is_none());
                    new.map(|(at, file)| (real_paths.of(&file.name), at)).collect()
                });
                new_files.get(&real_paths.of(&name)).inspect(|&&at| is_listed[at] = true);
                let file =
                    Candidate { name, origin: Origin::List, status, old: None, digest: None };
                scan.add(old, Some(index), file, foreign_time)?;
            }
            Ok(status) if status.kind != Kind::Directory => {}
            Err(error) if !is_absent(&error) => verdicts.add_fault(&name, 0, &cause(&error))?,
            _ => scan.missing.push((index, entry)),
        }
    }
    scan.drop_candidates(&is_listed);
    scan.place_unreached(&is_reached);
    Ok(scan)
}

impl Scan {
    fn add(
        &mut self,
        old: &OldList,
        index: Option<usize>,
        mut file: Candidate,
        foreign_time: bool,
    ) -> Result<()> {
        let Some(index) = index else {
            self.candidates.push(file);
            return Ok(());
        };
        let is_small = self.samples.len() < SAMPLES
            || self.samples.peek().is_some_and(|it| file.status.size < it.0);
        if is_small && old.listed(index).is_some_and(|listed| file.status.modified <= listed) {
            self.samples.push((file.status.size, index, file.name.clone()));
            (self.samples.len() > SAMPLES).then(|| self.samples.pop());
        }
        if old.may_differ(index, &file.status, foreign_time) {
            file.old = Some((index, old.entry(index)?));
            self.candidates.push(file);
        }
        Ok(())
    }

    fn drop_candidates(&mut self, is_dropped: &[bool]) {
        let is_kept = |at: usize| is_dropped.get(at) != Some(&true);
        let new_index: Vec<_> = (0..is_dropped.len())
            .scan(0, |kept, at| Some(std::mem::replace(kept, *kept + usize::from(is_kept(at)))))
            .collect();
        self.rows.retain_mut(|row| match row {
            Row::New(at) => is_kept(std::mem::replace(at, new_index[*at])),
            Row::Old(_) => true,
        });
        let mut indices = 0..;
        self.candidates.retain(|_| indices.next().is_some_and(is_kept));
    }

    fn place_unreached(&mut self, is_reached: &[bool]) {
        let first = is_reached.iter().position(|&it| it).unwrap_or(is_reached.len());
        let run_before = |end: usize| {
            let start = is_reached[..end].iter().rposition(|&it| it).map_or(end, |at| at + 1);
            (start..end).map(Row::Old)
        };
        let mut rows: Vec<_> = (0..first).map(Row::Old).collect();
        for &row in &self.rows {
            if let Row::Old(index) = row {
                rows.extend(run_before(index));
            }
            rows.push(row);
        }
        rows.extend(run_before(is_reached.len()));
        self.rows = rows;
    }
}
