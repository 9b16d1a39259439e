//! `FILE.partial.algorithm`: the lock of a run, its options, and which of its lines still hold.
//!
//! `docs/cli.md` gives the format. A line is kept only if a record has its fingerprint together
//! with that of its file as it is now. So whatever a crash does to either file costs only time.

use crate::files::sys::{self, Status};
use crate::list::{Format, MAX_LINE};
use crate::pipeline::{Function, Plan};
use crate::ui::{Output, about, shown_path};
use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use twox_hash::XxHash3_64;

/// Where in the partial list the line of each finished file is, by the file's fingerprint.
pub(crate) type Finished = HashMap<u64, Range<u64>>;

/// The journal's first line, with all that decides a run's lines.
pub(crate) fn header(plan: &Plan, function: Function, format: Format) -> Result<String> {
    let (Function { algorithm, len }, mut hasher) = (function, plan.hasher(function)?);
    // This digest depends on the key and on every other parameter.
    let mut sample = vec![0; len.min(16) as usize];
    hasher.update(b"sha3pipe partial list");
    hasher.finalize_reader().read(&mut sample);
    Ok(format!("2 {algorithm} {} {} {format}\n", len * 8, const_hex::encode(sample)))
}

pub(super) fn open_or_create(path: &Path) -> Result<File> {
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
        .map_err(about(path))
}

pub(super) struct Journal {
    pub(super) path: PathBuf,
    pub(super) output: Output,
    /// Empty until a run has begun.
    pub(super) header: Vec<u8>,
}

impl Journal {
    /// The journal is made first and removed last, so its lock covers all of a run's files.
    pub(super) fn lock(path: PathBuf) -> Result<Self> {
        let (file, label, mut header) = (open_or_create(&path)?, shown_path(&path), Vec::new());
        // Some network file systems have no locks, which is no reason to refuse.
        let is_locked = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // The run that held the lock a moment ago may have removed the file that we opened.
        let ids = [sys::status(&file), sys::status_of(&path)].map(|it| it.ok().map(|it| it.id));
        ensure!(!is_locked && ids[0] == ids[1], "{label}: another run is writing it");
        BufReader::new((&file).take(1000)).read_until(b'\n', &mut header).map_err(about(&path))?;
        let is_known = matches!(header[..], [] | [b'1' | b'2', b' ', .., b'\n']);
        ensure!(is_known, "{label}: is not from a run of this or an earlier release; move it away");
        Ok(Self { output: Output::new(file, sys::name(&path)), path, header })
    }

    /// Version 1 has the first four words.
    pub(super) fn agrees_with(&self, header: &str) -> bool {
        let first_version =
            header.split(' ').skip(1).take(3).fold("1".into(), |a: String, b| a + " " + b);
        self.header == header.as_bytes() || self.header.trim_ascii_end() == first_version.as_bytes()
    }

    /// Reads what an earlier run has finished. Version 1 has no records, so it vouches for nothing.
    pub(super) fn finished(&self, partial: &File, line_end: u8) -> io::Result<Finished> {
        let (mut places, mut finished) = (HashMap::new(), Finished::new());
        each_line(partial, line_end, |line, place| _ = places.insert(xxh3(line), place))?;
        each_line(&self.output.file, b'\n', |record, _| {
            let both = const_hex::decode_to_array(record.trim_ascii_end()).map(u128::from_be_bytes);
            let place =
                |both: u128| Some(((both >> 64) as u64, places.get(&(both as u64))?.clone()));
            finished.extend(both.ok().and_then(place));
        })?;
        Ok(finished)
    }

    /// Writes the header to the disk, before the partial list has a line that needs it.
    pub(super) fn begin(&mut self, header: &str, keeps_records: bool) -> io::Result<()> {
        let mut file = &self.output.file;
        file.rewind()?;
        file.write_all(header.as_bytes())?;
        self.header = header.into();
        if !keeps_records {
            file.set_len(header.len() as u64)?;
        }
        end_torn_line(file, b'\n').and_then(|()| file.sync_data())
    }

    pub(super) fn record(&mut self, file: u64, line: &[u8]) -> io::Result<()> {
        writeln!(self.output, "{file:016x}{:016x}", xxh3(line))
    }
}

/// Changes if the file is written to, replaced, or is a copy in another tree.
pub(crate) fn fingerprint(name: &[u8], status: &Status) -> u64 {
    let info = [status.size, status.id.number, status.modified.0 as u64, status.changed.0 as u64];
    XxHash3_64::oneshot_with_seed(xxh3(name), info.map(u64::to_le_bytes).as_flattened())
}

pub(crate) fn xxh3(bytes: &[u8]) -> u64 {
    XxHash3_64::oneshot(bytes)
}

fn each_line(mut file: &File, end: u8, mut visit: impl FnMut(&[u8], Range<u64>)) -> io::Result<()> {
    file.rewind()?;
    let (mut source, mut line, mut start) = (BufReader::new(file), Vec::new(), 0);
    while source.by_ref().take(MAX_LINE as u64).read_until(end, &mut line)? > 0 {
        visit(&line, start..start + line.len() as u64);
        start += std::mem::take(&mut line).len() as u64;
    }
    Ok(())
}

/// Leaves the file at its end, which is the start of a line. It must not be empty.
pub(super) fn end_torn_line(mut file: &File, end: u8) -> io::Result<()> {
    let mut last = [end];
    file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    if last == [end] { Ok(()) } else { file.write_all(&[end]) }
}
