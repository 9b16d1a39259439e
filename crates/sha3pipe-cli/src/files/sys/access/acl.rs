//! Access control lists (ACLs) on Unix, where each system has its own kind.

use std::fs::File;
use std::io;
use std::path::Path;

/// Whether copying an ACL has settled the file's mode too.
pub(super) enum Copied {
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    WithMode,
    WithoutMode,
}

/// A POSIX ACL includes the mode. The mode's group bits are then the most that any entry grants, so
/// the mode alone would open the file to its whole group.
#[cfg(target_os = "linux")]
pub(super) fn copy(file: &File, model: &Path, keeps_group: bool) -> io::Result<Copied> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;
    const ATTRIBUTE: &str = "system.posix_acl_access";
    const LONGEST_ATTRIBUTE: usize = 64 << 10;

    let mut buffer = vec![0; LONGEST_ATTRIBUTE];
    let cleared = match getxattr(model, ATTRIBUTE, &mut buffer[..]) {
        Ok(len) => {
            let acl = &mut buffer[..len];
            if !keeps_group {
                adapt_to_another_group(acl);
            }
            fsetxattr(file, ATTRIBUTE, acl, XattrFlags::empty())?;
            return Ok(Copied::WithMode);
        }
        // The model has none, but a new file inherits its folder's.
        Err(Errno::NODATA) => fremovexattr(file, ATTRIBUTE),
        Err(error) => Err(error),
    };
    match cleared {
        Ok(()) | Err(Errno::NODATA | Errno::OPNOTSUPP | Errno::NOSYS) => Ok(Copied::WithoutMode),
        Err(error) => Err(error.into()),
    }
}

/// The file's new group gets no rights. The members of the old one become "others", so others get no
/// more than that group had. The entries that name a user or a group stay.
#[cfg(target_os = "linux")]
fn adapt_to_another_group(acl: &mut [u8]) {
    // After the version, each entry has a tag, rights and an id, all little-endian.
    const VERSION_BYTES: usize = 4;
    const ENTRY_BYTES: usize = 8;
    const OWNING_GROUP: u8 = 0x04;
    const MASK: u8 = 0x10;
    const OTHERS: u8 = 0x20;

    let entries = acl.get_mut(VERSION_BYTES..).unwrap_or_default();
    let mut old_group_rights = 0o7;
    // Linux keeps the entries in the order of their tags.
    for [tag, _, rights, ..] in entries.as_chunks_mut::<ENTRY_BYTES>().0 {
        match *tag {
            OWNING_GROUP => {
                old_group_rights &= *rights;
                *rights = 0;
            }
            MASK => old_group_rights &= *rights,
            OTHERS => *rights &= old_group_rights,
            _ => {}
        }
    }
}

/// On macOS an ACL stands beside the mode, and can deny what that grants. The file keeps the entries
/// that it has inherited from its folder.
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
pub(super) fn copy(file: &File, model: &Path, _keeps_group: bool) -> io::Result<Copied> {
    use std::os::fd::AsRawFd;
    use std::ptr::null_mut;

    let model = File::open(model)?;
    // SAFETY: both descriptors are open, and without a state the call makes and frees its own.
    let status = unsafe {
        libc::fcopyfile(model.as_raw_fd(), file.as_raw_fd(), null_mut(), libc::COPYFILE_ACL)
    };
    let error = io::Error::last_os_error();
    if status != 0 && error.raw_os_error() != Some(libc::ENOTSUP) {
        return Err(error);
    }
    Ok(Copied::WithoutMode)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn copy(_file: &File, _model: &Path, _keeps_group: bool) -> io::Result<Copied> {
    Ok(Copied::WithoutMode)
}
