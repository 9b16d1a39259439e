//! Writes the new list, and names each change.

use super::decide::Change;
use super::old::OldList;
use super::scan::{Candidate, Row, Scan};
use crate::changes::{Verdict, Verdicts};
use crate::list::{Entry, FileInfo, Format, Layout};
use crate::pipeline::Function;
use crate::ui::Output;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Write};

/// The scan's rows, with what became of each.
pub(super) struct NewList<'a> {
    old: &'a OldList,
    scan: &'a Scan,
    changes: &'a [Change],
    /// The candidate of each entry that has one.
    candidates: HashMap<usize, usize>,
    /// The entries whose files are gone, and whether they have moved.
    gone: HashMap<usize, (bool, &'a Entry)>,
}

impl<'a> NewList<'a> {
    pub(super) fn new(old: &'a OldList, scan: &'a Scan, changes: &'a [Change]) -> Self {
        let listed = scan.candidates.iter().enumerate();
        let candidates = listed.filter_map(|(at, file)| Some((file.old.as_ref()?.0, at))).collect();
        let moved: HashSet<_> = changes
            .iter()
            .filter_map(|change| match change {
                Change::MovedFrom(index, _) | Change::MovedAndDamaged(index, _) => Some(index),
                _ => None,
            })
            .collect();
        let gone =
            scan.missing.iter().map(|(index, entry)| (*index, (moved.contains(index), entry)));
        Self { old, scan, changes, candidates, gone: gone.collect() }
    }

    fn candidate(&self, row: Row) -> Option<(&'a Candidate, &'a Change)> {
        let at = match row {
            Row::Old(index) => *self.candidates.get(&index)?,
            Row::New(at) => at,
        };
        Some((&self.scan.candidates[at], &self.changes[at]))
    }

    /// Comments stay before the entry that followed them, and a title stays on top.
    pub(super) fn write(
        &self,
        output: &mut Output,
        function: Function,
        format: Format,
        prunes: bool,
    ) -> io::Result<()> {
        let OldList { text, lines, .. } = self.old;
        let first_line = lines.first().map_or(0..0, |(place, _)| place.clone());
        let end: &[u8] = if text[first_line.clone()].ends_with(b"\r\n") {
            b"\r\n"
        } else {
            &[format.line_end()]
        };
        output.write_all(&text[..first_line.start])?;
        for &row in &self.scan.rows {
            let mut line = Vec::new();
            if let Some((file, change)) = self.candidate(row) {
                write_line(&mut line, file, change, function, format)?;
            }
            let mut kept = &text[..0];
            if let Row::Old(index) = row {
                let place = lines[index].0.clone();
                output.write_all(
                    &text[lines[index.saturating_sub(1)].0.end.min(place.start)..place.start],
                )?;
                let goes = self.gone.get(&index).is_some_and(|(has_moved, _)| *has_moved || prunes);
                kept = if goes { kept } else { &text[place] };
            }
            if end == b"\r\n" && line.pop_if(|last| *last == b'\n').is_some() {
                line.extend(end);
            }
            output.write_all(if line.is_empty() { kept } else { &line })?;
            // The old list's last line may have had no end.
            if line.is_empty() && !matches!(kept, [] | [.., b'\n' | b'\r' | 0]) {
                output.write_all(end)?;
            }
        }
        output.write_all(&text[lines.last().map_or(0, |(place, _)| place.end)..])
    }

    pub(super) fn report(&self, verdicts: &mut Verdicts, names_all: bool) -> Result<()> {
        for &row in &self.scan.rows {
            match (self.candidate(row), row) {
                (Some((file, change)), _) => match change {
                    Change::Unread => {}
                    Change::Same => verdicts.add(Verdict::Ok, &file.name, b"")?,
                    Change::Edited => verdicts.add(Verdict::Edited, &file.name, b"")?,
                    Change::Damaged => verdicts.add(Verdict::Damaged, &file.name, b"")?,
                    Change::New => verdicts.add(Verdict::New, &file.name, b"")?,
                    Change::MovedFrom(_, from) => {
                        verdicts.add(Verdict::Moved, &from.name, &file.name)?
                    }
                    Change::MovedAndDamaged(_, from) => {
                        verdicts.add(Verdict::Moved, &from.name, &file.name)?;
                        verdicts.add(Verdict::Damaged, &file.name, b"")?;
                    }
                },
                (None, Row::Old(index)) => match self.gone.get(&index) {
                    Some((true, _)) => {}
                    Some((false, entry)) => verdicts.add(Verdict::Missing, &entry.name, b"")?,
                    None if names_all => {
                        verdicts.add(Verdict::Ok, &self.old.entry(index)?.name, b"")?
                    }
                    None => verdicts.add(Verdict::Ok, b"", b"")?,
                },
                (None, Row::New(_)) => {}
            }
        }
        Ok(())
    }
}

/// Writes nothing if the old line stays, or if there is to be none.
fn write_line(
    line: &mut Vec<u8>,
    file: &Candidate,
    change: &Change,
    function: Function,
    format: Format,
) -> io::Result<()> {
    let own = file.old.as_ref().map(|(_, entry)| entry);
    let (name, format) = own.map_or((&file.name, format), |entry| (&entry.name, entry.format));
    let (mut algorithm, mut modified) =
        (own.map_or(function.algorithm, |it| it.algorithm), Some(file.status.modified.0));
    let mut digest = match (change, &file.digest) {
        (Change::MovedAndDamaged(_, from), _) => {
            (algorithm, modified) = (from.algorithm, from.modified.max(modified));
            &from.digest[..]
        }
        (Change::Same, _) if format.layout != Layout::Json => return Ok(()),
        // Its time moves on as a whole list's does, so that the next update sees no edit in it.
        (Change::Damaged, _)
            if own.is_some_and(|it| it.modified.is_some() && it.modified < modified) =>
        {
            own.map_or(&[][..], |entry| &entry.digest)
        }
        (Change::Damaged, _) | (_, None) => return Ok(()),
        (_, Some(digest)) => digest,
    };
    let (info, len) =
        (FileInfo { name, algorithm, bytes: file.status.size, modified }, digest.len() as u64);
    format.write_entry(line, info, len, |piece| _ = digest.read(piece))
}
