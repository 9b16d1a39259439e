//! Writes the new list and its index.

use super::decide::{Change, Changes};
use super::old::OldList;
use super::read::Notes;
use crate::archive::{Facts, IndexKey, Row, Seen, Survey};
use crate::list::{Format, Layout, decode, entry_in, json};
use crate::pipeline::DigestType;
use crate::ui::{Output, about};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, BufReader, Read, Write};

/// A place in the new list.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Entry(usize),
    /// A stray that has no entry.
    New(usize),
}

pub(super) struct NewList<'a> {
    pub(super) old: &'a OldList,
    pub(super) survey: &'a Survey,
    pub(super) changes: &'a Changes,
    pub(super) notes: &'a Notes,
}

impl NewList<'_> {
    /// The old entries keep their order.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        let mut entries = (0..self.survey.entries.len()).peekable();
        let mut new_files = self.notes.places.iter().peekable();
        std::iter::from_fn(move || {
            let next_entry = entries.peek().copied().unwrap_or(usize::MAX);
            match new_files.next_if(|place| place.before <= next_entry) {
                Some(place) => Some(Slot::New(place.stray)),
                None => entries.next().map(Slot::Entry),
            }
        })
    }

    /// The algorithm and length of its first entry.
    pub(super) fn digest_type(&self) -> DigestType {
        let first = self.slots().find_map(|slot| self.row_in(slot));
        first.map_or(self.old.digest_type, Row::digest_type)
    }

    pub(super) fn has_other_lines(&self) -> bool {
        let has_facts_in_line = |&entry: &usize| self.old.lines[entry].is_json;
        !self.changes.is_empty() || self.notes.refreshed.iter().any(has_facts_in_line)
    }

    pub(super) fn has_other_facts(&self) -> bool {
        !self.changes.is_empty() || !self.notes.refreshed.is_empty()
    }

    /// The records of the index.
    pub(super) fn indexed_facts(&self) -> impl Iterator<Item = (IndexKey, Facts)> {
        self.slots().filter_map(|slot| {
            let row = self.row_in(slot)?;
            let key = match slot {
                Slot::Entry(entry) if self.old.lines[entry].is_json => return None,
                Slot::Entry(entry) => self.old.keys[entry].with_digest(row.digest),
                Slot::New(_) if self.old.format.layout == Layout::Json => return None,
                Slot::New(_) => IndexKey::new(row.name, row.digest),
            };
            Some((key, row.facts?))
        })
    }

    /// Lines that stay keep their bytes. Comments stay before the entry that followed them, and a
    /// title stays on top.
    pub(super) fn write(&self, output: &mut Output) -> Result<()> {
        let mut text = OldText::open(self.old)?;
        let title_len = self.old.lines.first().map_or(usize::MAX, |line| line.span.start);
        let title = text.take_until(title_len)?;
        self.write_whole_lines(output, title)?;
        for slot in self.slots() {
            match slot {
                Slot::New(stray) if self.changes.is_recorded[stray] => {
                    let row = self.survey.strays.row(stray);
                    let format = format_for(row, self.old.format, self.old.digest_type);
                    self.write_new_line(output, format.line(row.info(), row.digest))?;
                }
                Slot::New(_) => {}
                Slot::Entry(entry) => {
                    let span = &self.old.lines[entry].span;
                    output.write_all(text.take_until(span.start)?)?;
                    self.write_entry(output, entry, text.take_until(span.end)?)?;
                }
            }
        }
        output.write_all(text.take_until(usize::MAX)?)?;
        Ok(output.flush()?)
    }

    /// What the new list has in that place.
    fn row_in(&self, slot: Slot) -> Option<Row<'_>> {
        let stray = match slot {
            Slot::New(stray) => stray,
            Slot::Entry(entry) => match self.survey.seen[entry] {
                _ if self.changes.entries[entry] == Change::Stays => {
                    return Some(self.survey.entries.row(entry));
                }
                Seen::Differing(stray) => stray,
                _ => return None,
            },
        };
        if self.changes.is_recorded[stray] { Some(self.survey.strays.row(stray)) } else { None }
    }

    fn write_entry(&self, output: &mut Output, entry: usize, old_line: &[u8]) -> Result<()> {
        let Some(row) = self.row_in(Slot::Entry(entry)) else { return Ok(()) };
        let has_new_facts =
            self.old.lines[entry].is_json && self.notes.refreshed.binary_search(&entry).is_ok();
        if self.changes.entries[entry] == Change::Stays && !has_new_facts {
            return Ok(self.write_whole_lines(output, old_line)?);
        }
        let listed =
            entry_in(old_line, self.old.rules).context("the list changed during the run")?;
        let info = Row { name: &listed.name, ..row }.info();
        let format = format_for(row, listed.format, DigestType::of(&listed));
        let line = match format.layout {
            Layout::Json => format.json_line(info, row.digest, json::other_fields(old_line)),
            _ => format.line(info, row.digest),
        };
        Ok(self.write_new_line(output, line)?)
    }

    fn write_new_line(&self, output: &mut Output, mut line: Vec<u8>) -> io::Result<()> {
        if self.old.ends_in_crlf && line.ends_with(b"\n") {
            line.insert(line.len() - 1, b'\r');
        }
        output.write_all(&line)
    }

    /// The old list's last line may have had no end.
    fn write_whole_lines(&self, output: &mut Output, text: &[u8]) -> io::Result<()> {
        output.write_all(text)?;
        if matches!(text, [] | [.., b'\n' | b'\r' | 0]) {
            return Ok(());
        }
        self.write_new_line(output, vec![self.old.format.line_end()])
    }
}

/// A file that has moved keeps its algorithm and length. If those are not the usual ones, a plain
/// line would not show them, so the line is tagged.
fn format_for(row: Row<'_>, format: Format, usual: DigestType) -> Format {
    if row.digest_type() == usual || format.layout == Layout::Json {
        return format;
    }
    Format { layout: Layout::Tagged, ..format }
}

/// The old list as UTF-8, read once more from its start.
struct OldText {
    source: Box<dyn Read>,
    position: usize,
    piece: Vec<u8>,
}

impl OldText {
    fn open(old: &OldList) -> Result<Self> {
        let source: Box<dyn Read> = match old.status {
            Some(_) => {
                let file = File::open(&old.path).map_err(about(&old.path))?;
                Box::new(BufReader::with_capacity(64 << 10, decode(file)))
            }
            None => Box::new(io::empty()),
        };
        Ok(Self { source, position: 0, piece: Vec::new() })
    }

    fn take_until(&mut self, end: usize) -> io::Result<&[u8]> {
        self.piece.clear();
        let wanted = (end - self.position) as u64;
        self.position += self.source.by_ref().take(wanted).read_to_end(&mut self.piece)?;
        Ok(&self.piece)
    }
}
