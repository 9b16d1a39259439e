//! Windows. Names are UTF-8 with `/` between folders.

use super::status::{FileId, Kind, Status, Time};
use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::path::{Path, PathBuf};
use winapi_util::{Handle, file};

/// Windows shells leave this to the program. A pattern that matches nothing stays as it is.
pub(crate) fn expand_wildcards(path: OsString) -> Vec<OsString> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']));
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let found = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let found =
        found.into_iter().flatten().map(|it| it.unwrap_or_else(|error| error.path().into()));
    let found: Vec<OsString> = found.map(Into::into).collect();
    if found.is_empty() { vec![path] } else { found }
}

pub(crate) fn path(name: &[u8]) -> Cow<'_, Path> {
    let text = String::from_utf8_lossy(name);
    // A verbatim path takes no `/`.
    Cow::Owned(PathBuf::from(match text.starts_with("//?/") {
        true => text.replace('/', "\\"),
        false => text.into_owned(),
    }))
}

pub(crate) fn name(path: impl Into<OsString>) -> Vec<u8> {
    path.into().to_string_lossy().replace('\\', "/").into_bytes()
}

pub(crate) fn set_signals() {}

pub(crate) fn unbuffered(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

pub(crate) fn spare_descriptors(wanted: usize) -> usize {
    wanted
}

pub(crate) fn close_all(files: &mut Vec<File>) {
    files.clear();
}

pub(crate) fn most_threads() -> usize {
    usize::MAX
}

pub(crate) fn status(opened: &File) -> io::Result<Status> {
    if !file::typ(opened)?.is_disk() {
        let (id, modified, changed) = (FileId { device: 0, number: 0 }, Time(0), Time(0));
        return Ok(Status { kind: Kind::Other, id, size: 0, modified, changed, has_name: true });
    }
    let (facts, metadata) = (file::information(opened)?, opened.metadata()?);
    let modified = Time::of(metadata.modified()?);
    Ok(Status {
        kind: if metadata.is_dir() { Kind::Directory } else { Kind::File },
        id: FileId { device: facts.volume_serial_number(), number: facts.file_index() },
        size: facts.file_size(),
        modified,
        changed: modified,
        has_name: facts.number_of_links() != 0,
    })
}

pub(crate) fn status_of(path: &Path) -> io::Result<Status> {
    status(Handle::from_path_any(path)?.as_file())
}

pub(crate) fn leads_nowhere(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound
}

/// Windows has no call for this.
pub(crate) fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

#[derive(Default)]
pub(crate) struct NameCache {}

impl NameCache {
    pub(crate) fn status(&mut self, name: &[u8]) -> io::Result<Status> {
        status_of(&path(name))
    }

    pub(crate) fn open(&mut self, name: &[u8], _may_be_fifo: bool) -> io::Result<File> {
        let path = path(name);
        File::open(&path)
            .map_err(|error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error })
    }
}

pub(crate) fn await_writer(_: &File, _: Kind, _: bool) -> io::Result<()> {
    Ok(())
}

pub(crate) fn await_data(_: &File) -> io::Result<()> {
    Err(io::ErrorKind::WouldBlock.into())
}

pub(crate) fn is_spinning(_device: u64) -> bool {
    false
}

pub(crate) fn prefetch(_: &File, _: std::ops::Range<u64>) {}
