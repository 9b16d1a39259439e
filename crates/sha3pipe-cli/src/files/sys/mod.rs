//! All that differs between operating systems.

mod access;
#[cfg(unix)]
pub(crate) mod disk;
mod file_system;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod status;

pub(crate) use access::{copy_access, open_to_write};
#[cfg(unix)]
pub(crate) use disk::{is_spinning, prefetch};
pub(crate) use file_system::{drop_from_cache, has_lasting_file_numbers};
pub(crate) use os::*;
pub(crate) use status::{FileId, Kind, Status, Time};

/// Whether anything has this name, even a broken link.
pub(crate) fn exists(name: &[u8]) -> bool {
    // On Windows a backslash is in no name; the spelling with slashes finds the file.
    !(cfg!(windows) && name.contains(&b'\\')) && exact_path(name).symlink_metadata().is_ok()
}
