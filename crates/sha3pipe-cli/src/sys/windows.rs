//! Windows. Names are UTF-8 with `/` between folders.

use super::{FileId, Kind, Status};
use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::path::{Path, PathBuf};
use winapi_util::{Handle, file};

/// With wildcards expanded, which Windows shells leave to the program.
pub(crate) fn arguments() -> impl Iterator<Item = OsString> {
    wild::args_os()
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

pub(crate) fn status(opened: &File) -> io::Result<Status> {
    if !file::typ(opened)?.is_disk() {
        let id = FileId { device: 0, number: 0 };
        return Ok(Status { kind: Kind::Other, id, size: 0, modified: 0, has_name: true });
    }
    let facts = file::information(opened)?;
    Ok(Status {
        kind: Kind::File,
        id: id(&facts),
        size: facts.file_size(),
        modified: facts.last_write_time().unwrap_or(0).into(),
        has_name: facts.number_of_links() != 0,
    })
}

pub(crate) fn identify(path: &Path) -> io::Result<FileId> {
    Ok(id(&file::information(Handle::from_path_any(path)?)?))
}

fn id(facts: &file::Information) -> FileId {
    FileId { device: facts.volume_serial_number(), number: facts.file_index() }
}

#[derive(Default)]
pub(crate) struct Opener {}

impl Opener {
    pub(crate) fn open(&mut self, name: &[u8], _may_be_fifo: bool) -> io::Result<File> {
        let path = path(name);
        File::open(&path)
            .map_err(|error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error })
    }
}

pub(crate) fn await_writer(_: &File, _: Kind) -> io::Result<()> {
    Ok(())
}

pub(crate) fn widen_pipe(_: &File) {}

pub(crate) fn await_data(_: &File) -> io::Result<()> {
    Err(io::ErrorKind::WouldBlock.into())
}

pub(crate) fn is_spinning(_device: u64) -> bool {
    false
}

pub(crate) fn prefetch(_: &File, _: std::ops::Range<u64>) {}
