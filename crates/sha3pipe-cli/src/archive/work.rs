//! The work of an unfinished run: its lines in `LIST.partial`, and their records in the journal.
//!
//! `docs/reference/archive-files.md` gives the format. A record holds a hash of a line, and a
//! fingerprint of that line's file. A later run keeps the line only if both still fit. So whatever
//! a crash does to the partial list or the journal, the worst result is that files are read again.

use super::draft::Draft;
use crate::files::sys::{self, Status, Time};
use crate::list::{Format, MAX_LINE, entry_in};
use crate::pipeline::{DigestType, Hashed, Request};
use crate::ui::{Output, counted, say, shown_path};
use std::collections::HashMap;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use twox_hash::XxHash3_64;

pub(crate) struct Work {
    partial: Draft,
    records: Output,
    format: Format,
    /// The last line that was added or kept.
    line: Vec<u8>,
    /// When the run began. A file that has changed since then gets no record, because a second
    /// change within one tick of the clock would not alter its fingerprint.
    start: Time,
    last_device: Option<Device>,
    /// How many lines of an earlier run are kept, if there was one.
    kept: Option<u64>,
}

#[derive(Clone, Copy)]
struct Device {
    number: u64,
    /// Whether its files keep their inode numbers from one mount to the next.
    has_lasting_numbers: bool,
}

impl Work {
    pub(super) fn new(
        partial: Draft,
        records: Output,
        format: Format,
        start: Time,
        resumes: bool,
    ) -> Self {
        let kept = if resumes { Some(0) } else { None };
        Self { partial, records, format, line: Vec::new(), start, last_device: None, kept }
    }

    /// Appends a file's line and returns it. The line gets a record only if any later change to the
    /// file would alter its fingerprint.
    pub(crate) fn add(&mut self, request: &Request, hashed: &mut Hashed) -> io::Result<&[u8]> {
        self.line.clear();
        hashed.write(request, self.format, &mut self.line)?;
        self.partial.output.write_all(&self.line)?;

        let mut status = hashed.status;
        if hashed.modified(request).is_some() && status.changed.at_latest() <= self.start {
            if !self.has_lasting_number(&request.name, &status) {
                status.id.number = 0;
            }
            let file = fingerprint(&request.name, &status);
            writeln!(self.records, "{file:016x}{:016x}", xxh3(&self.line))?;
        }
        Ok(&self.line)
    }

    /// A line that an earlier run has written.
    pub(crate) fn keep(&mut self, place: Range<u64>) -> io::Result<&[u8]> {
        self.line.resize((place.end - place.start) as usize, 0);
        let mut file = self.partial.output.file();
        file.seek(SeekFrom::Start(place.start))?;
        file.read_exact(&mut self.line)?;
        file.seek(SeekFrom::End(0))?;
        self.kept = self.kept.map(|kept| kept + 1);
        Ok(&self.line)
    }

    pub(crate) fn output(&mut self) -> &mut Output {
        &mut self.partial.output
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.records.flush()?;
        self.partial.output.flush()
    }

    pub(crate) fn say_what_was_kept(&self) {
        if let Some(kept) = self.kept {
            let lines = counted(kept, "line", "lines");
            say(format!("{}: kept {lines}", shown_path(&self.partial.path)));
        }
    }

    /// The partial list, which is the whole one if the run has kept no earlier lines.
    pub(crate) fn into_draft(self) -> Draft {
        self.partial
    }

    fn has_lasting_number(&mut self, name: &[u8], status: &Status) -> bool {
        let number = status.id.device;
        let device = match self.last_device {
            Some(last) if last.number == number => last,
            _ => {
                let has_lasting_numbers = sys::has_lasting_file_numbers(&sys::path(name));
                Device { number, has_lasting_numbers }
            }
        };
        self.last_device = Some(device);
        device.has_lasting_numbers
    }
}

/// Where in the partial list the line of each finished file is.
#[derive(Default)]
pub(crate) struct Finished {
    places: HashMap<FileKey, Range<u64>>,
    name_hasher: RandomState,
}

#[derive(PartialEq, Eq, Hash)]
struct FileKey {
    fingerprint: u64,
    /// Two names can be chosen to have the same fingerprint. This hash has a random key, so it
    /// tells them apart.
    name_hash: u64,
}

/// The line of a file that has not changed since an earlier run wrote it.
pub(crate) struct FinishedLine {
    pub(crate) place: Range<u64>,
    pub(crate) status: Status,
}

impl Finished {
    /// Takes the file's status, unless there is no line to keep.
    pub(crate) fn find(&self, name: &[u8], names: &mut sys::NameCache) -> Option<FinishedLine> {
        if self.places.is_empty() {
            return None;
        }
        let status = names.status(name).ok()?;
        let mut unnumbered = status;
        unnumbered.id.number = 0;
        let name_hash = self.name_hasher.hash_one(name);
        let find = |status| {
            self.places.get(&FileKey { fingerprint: fingerprint(name, status), name_hash })
        };
        let place = find(&status).or_else(|| find(&unnumbered))?;
        Some(FinishedLine { place: place.clone(), status })
    }

    /// Takes in each line of the partial list that has a record in the journal.
    pub(super) fn read(
        &mut self,
        partial: &File,
        journal: &File,
        digest_type: DigestType,
        format: Format,
    ) -> io::Result<()> {
        let mut lines = HashMap::new();
        each_line(partial, format.line_end(), |line, place| {
            if let Some(entry) = entry_in(line, digest_type.rules()) {
                let name_hash = self.name_hasher.hash_one(&entry.name[..]);
                lines.insert(xxh3(line), (name_hash, place));
            }
        })?;
        each_line(journal, b'\n', |record, _| {
            let Ok(bytes) = const_hex::decode_to_array(record.trim_ascii_end()) else { return };
            let both = u128::from_be_bytes(bytes);
            let fingerprint = (both >> 64) as u64;
            let line_hash = both as u64;
            if let Some((name_hash, place)) = lines.get(&line_hash) {
                self.places.insert(FileKey { fingerprint, name_hash: *name_hash }, place.clone());
            }
        })
    }
}

/// Changes if the file is written to, replaced, or is a copy in another tree.
pub(super) fn fingerprint(name: &[u8], status: &Status) -> u64 {
    let info = [
        status.size,
        status.id.number,
        status.modified.nanoseconds as u64,
        status.changed.nanoseconds as u64,
    ];
    XxHash3_64::oneshot_with_seed(xxh3(name), info.map(u64::to_le_bytes).as_flattened())
}

fn xxh3(bytes: &[u8]) -> u64 {
    XxHash3_64::oneshot(bytes)
}

fn each_line(mut file: &File, end: u8, mut visit: impl FnMut(&[u8], Range<u64>)) -> io::Result<()> {
    file.rewind()?;
    let mut source = BufReader::new(file);
    let mut line = Vec::new();
    let mut start = 0;
    while source.by_ref().take(MAX_LINE as u64).read_until(end, &mut line)? > 0 {
        let next = start + line.len() as u64;
        visit(&line, start..next);
        start = next;
        line.clear();
    }
    Ok(())
}
