//! Windows. Names are UTF-8 with `/` between folders.

use super::status::{FileId, Kind, Status, Time};
use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::{Path, PathBuf};
use winapi_util::{Handle, file};
use windows_sys::Win32::Storage::FileSystem as win32;

/// Windows shells leave this to the program. A pattern that matches nothing stays as it is.
pub(crate) fn expand_wildcards(path: OsString) -> Vec<OsString> {
    let Some(pattern) = path.to_str() else { return vec![path] };
    if !pattern.contains(['*', '?']) {
        return vec![path];
    }
    // A bracket is an ordinary character in a Windows name.
    let pattern = pattern.replace('[', "[[]");
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let Ok(matches) = glob::glob_with(&pattern, options) else { return vec![path] };
    let mut found: Vec<OsString> = Vec::new();
    for result in matches {
        match result {
            Ok(name) => found.push(name.into()),
            // A folder that cannot be read stays among the paths, and so gets its message.
            Err(error) => found.push(error.path().into()),
        }
    }
    if found.is_empty() { vec![path] } else { found }
}

pub(crate) fn path(name: &[u8]) -> Cow<'_, Path> {
    let text = String::from_utf8_lossy(name);
    // A verbatim path takes no `/`.
    let text = if text.starts_with("//?/") { text.replace('/', "\\") } else { text.into_owned() };
    Cow::Owned(PathBuf::from(text))
}

/// The path that opens this very name. Without a verbatim one, Windows would open `a` for `a.` or
/// `a `, and a device for `src/aux.c`; other systems and WSL make such files.
pub(crate) fn exact_path(name: &[u8]) -> Cow<'_, Path> {
    let path = path(name);
    let is_altered = |above: &&Path| {
        let Some(base) = above.file_name().and_then(|base| base.to_str()) else { return false };
        // A bare `NUL` or `CON` does mean the device.
        base.ends_with(['.', ' ']) || (is_device(base) && name.contains(&b'/'))
    };
    let outermost_altered = path.ancestors().filter(is_altered).last();
    let verbatim = outermost_altered.and_then(|altered| verbatim_path(&path, altered.parent()?));
    verbatim.map_or(path, Cow::Owned)
}

/// The path with the verbatim form of `folder`, which lies above it, as its start.
fn verbatim_path(path: &Path, folder: &Path) -> Option<PathBuf> {
    let verbatim_folder = Path::new(".").join(folder).canonicalize().ok()?;
    Some(verbatim_folder.join(path.strip_prefix(folder).ok()?))
}

fn is_device(base: &str) -> bool {
    let stem = base.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|number| number.chars().count() == 1)
}

pub(crate) fn name(path: impl Into<OsString>) -> Vec<u8> {
    let name = path.into().to_string_lossy().replace('\\', "/").into_bytes();
    // `D:` is that drive's working directory, and `D:/file` would be in its root.
    if let [drive, b':'] = name[..] { vec![drive, b':', b'.'] } else { name }
}

/// A name that a user or another program has written.
pub(crate) fn with_own_separators(name: Vec<u8>) -> Vec<u8> {
    self::name(&*path(&name))
}

/// A word as `cmd` and PowerShell need it.
pub(crate) fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || r"-_.:/\*?".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    // Backslashes before the closing quote would escape it.
    let last_backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{last_backslashes}\"", word.replace('"', "\"\""))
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
        return Ok(Status {
            kind: Kind::Other,
            id: FileId { device: 0, number: 0 },
            size: 0,
            modified: Time::from_nanos(0),
            changed: Time::from_nanos(0),
            has_name: true,
        });
    }
    let facts = file::information(opened)?;
    let metadata = opened.metadata()?;
    let modified = Time::of(metadata.modified()?);
    Ok(Status {
        kind: if metadata.is_dir() { Kind::Directory } else { Kind::File },
        id: FileId { device: facts.volume_serial_number(), number: facts.file_index() },
        size: facts.file_size(),
        modified,
        changed: change_time(opened).unwrap_or(modified),
        has_name: facts.number_of_links() != 0,
    })
}

/// `std` does not give the change time. It is `None` on FAT, which keeps none.
#[allow(unsafe_code)]
fn change_time(opened: &File) -> Option<Time> {
    /// Windows counts tenths of microseconds from 1601.
    const YEAR_1970: i64 = 116_444_736_000_000_000;
    let mut info = win32::FILE_BASIC_INFO::default();
    let handle = opened.as_raw_handle();
    let size = size_of_val(&info) as u32;
    // SAFETY: the handle is open, and the buffer has the type and size that this class fills.
    let is_known = unsafe {
        win32::GetFileInformationByHandleEx(
            handle,
            win32::FileBasicInfo,
            (&raw mut info).cast(),
            size,
        )
    } != 0;
    if !is_known || info.ChangeTime <= YEAR_1970 {
        return None;
    }
    Some(Time::from_nanos((info.ChangeTime - YEAR_1970).saturating_mul(100)))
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
        status_of(&exact_path(name))
    }

    pub(crate) fn open(&mut self, name: &[u8], _may_be_fifo: bool) -> io::Result<File> {
        let path = exact_path(name);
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
