//! `LIST.history`: each entry that has been replaced or dropped, as a JSON checksum list.

use super::companions::Companions;
use super::table::Row;
use crate::files::sys::{self, Time};
use crate::list::{Format, MAX_LINE, json};
use crate::ui::{Output, about, shown_path};
use anyhow::{Result, ensure};
use serde::Serialize;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

const VERSION: u32 = 1;

/// The fields that follow those of an entry.
#[derive(Serialize)]
struct Retirement {
    retired: String,
    version: u32,
}

/// Makes no file until an entry is added.
pub(crate) struct History<'a> {
    files: &'a Companions,
    retirement: Retirement,
    output: Option<Output>,
}

impl<'a> History<'a> {
    pub(super) fn new(files: &'a Companions) -> Self {
        let retired = json::time(Time::now().nanoseconds).unwrap_or_default();
        Self { files, retirement: Retirement { retired, version: VERSION }, output: None }
    }

    pub(crate) fn add(&mut self, entry: Row<'_>) -> Result<()> {
        let output = match &mut self.output {
            Some(output) => output,
            unopened => unopened.insert(open(self.files)?),
        };
        let line = Format::default().json_line(entry.info(), entry.digest, &self.retirement);
        Ok(output.write_all(&line)?)
    }

    /// Returns when the entries are on the disk, under the file's name.
    pub(super) fn sync(self) -> Result<()> {
        let Some(mut output) = self.output else { return Ok(()) };
        output.flush()?;
        output.file().sync_all().map_err(about(&self.files.history))?;
        self.files.sync_folder()
    }
}

fn open(files: &Companions) -> Result<Output> {
    let path = &files.history;
    let mut file = files.open(path)?;
    let mut start = Vec::new();
    (&file).take(1000).read_to_end(&mut start).map_err(about(path))?;
    let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start).trim_ascii_start();
    // A crash can leave zeros, and a user a comment.
    let is_history = matches!(text, [] | [b'{' | b'#' | 0, ..]);
    ensure!(is_history, "{}: is not the history of a list; move it away", shown_path(path));

    files.give_access_of_list(&file);
    end_last_line(&mut file).map_err(about(path))?;
    Ok(Output::new(file, sys::name(path)))
}

/// Moves to the end of the file, and makes that the start of a line. An entry that a crash has cut
/// short is removed, which loses nothing: that run never got to replace the list.
fn end_last_line(file: &mut File) -> io::Result<()> {
    let len = file.seek(SeekFrom::End(0))?;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(len.saturating_sub(2 * MAX_LINE as u64)))?;
    file.read_to_end(&mut tail)?;
    let last_line = tail.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();

    let parsed = serde_json::from_slice::<serde::de::IgnoredAny>(last_line);
    if parsed.is_err_and(|error| error.is_eof()) {
        let whole_len = len - last_line.len() as u64;
        file.set_len(whole_len)?;
        file.seek(SeekFrom::Start(whole_len))?;
        return Ok(());
    }
    file.write_all(b"\n")
}
