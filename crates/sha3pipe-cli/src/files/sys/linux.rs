//! What only Linux offers here.

use rustix::fs;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

const LABEL: &str = "user.sha3pipe.algorithm";

/// Makes the next reads of the file come from its device.
#[allow(unsafe_code)]
pub(crate) fn drop_from_cache(file: &File) -> io::Result<()> {
    // Pages that are not yet written out would stay. Unlike `fdatasync`, this costs nothing
    // if there are none.
    let flags = libc::SYNC_FILE_RANGE_WAIT_BEFORE
        | libc::SYNC_FILE_RANGE_WRITE
        | libc::SYNC_FILE_RANGE_WAIT_AFTER;
    // SAFETY: the call takes only numbers, and the descriptor is open.
    if unsafe { libc::sync_file_range(file.as_raw_fd(), 0, 0, flags) } != 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(fs::fadvise(file, 0, None, fs::Advice::DontNeed)?)
}

/// Attaches a short text to the file, where its file system has extended attributes.
pub(crate) fn set_label(file: &File, text: &[u8]) {
    _ = fs::fsetxattr(file, LABEL, text, fs::XattrFlags::empty());
}

pub(crate) fn has_label(path: &Path, text: &[u8]) -> bool {
    let mut label = [0; 256];
    fs::getxattr(path, LABEL, &mut label).is_ok_and(|len| label[..len] == *text)
}
