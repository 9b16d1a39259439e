//! Who may read and write a file that we make, on Unix.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

/// Opens or makes a file beside the model, even if it has the model's read-only mode. If there is a
/// model, a new file starts out closed to others: whoever opened it early could go on reading it.
pub(crate) fn open_to_write(path: &Path, model: &Path) -> io::Result<File> {
    const OWNER_WRITES: u32 = 0o200;
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    options.custom_flags(libc::O_NOFOLLOW);
    options.mode(if model.exists() { 0o600 } else { 0o666 });

    let denial = match options.open(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => error,
        opened => return opened,
    };
    let Ok(before) = path.metadata() else { return Err(denial) };
    let writable = Permissions::from_mode(before.mode() | OWNER_WRITES);
    if fs::set_permissions(path, writable).is_err() {
        return Err(denial);
    }
    let opened = options.open(path);
    _ = fs::set_permissions(path, before.permissions());
    opened
}

/// Gives the file the owner, group, mode and access control list of the model, as far as we may and
/// the file system can. It does nothing if the model does not exist.
pub(crate) fn copy_access(file: &File, model_path: &Path) {
    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;
    let Ok(model) = model_path.metadata() else { return };
    _ = fchown(file, Some(model.uid()), None);
    _ = fchown(file, None, Some(model.gid()));

    let has_other_group = file.metadata().is_ok_and(|own| own.gid() != model.gid());
    let mut mode = model.mode() & 0o777;
    if has_other_group || copy_acl(file, model_path).is_err() {
        // The group bits would let in users whom the model keeps out. They become those of
        // everyone.
        mode = (mode & !GROUP) | ((mode & OTHERS) << 3);
    }
    _ = file.set_permissions(Permissions::from_mode(mode));
}

/// Where a file has a POSIX access control list (ACL), the group bits of its mode are the most that
/// any entry of that list grants. So the mode alone would open the file to its whole group.
#[cfg(target_os = "linux")]
fn copy_acl(file: &File, model: &Path) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;
    const ATTRIBUTE: &str = "system.posix_acl_access";
    const LONGEST_ATTRIBUTE: usize = 64 << 10;

    let mut acl = vec![0; LONGEST_ATTRIBUTE];
    let copied = match getxattr(model, ATTRIBUTE, &mut acl[..]) {
        Ok(len) => return Ok(fsetxattr(file, ATTRIBUTE, &acl[..len], XattrFlags::empty())?),
        // The model has none, but a new file inherits its folder's.
        Err(Errno::NODATA) => fremovexattr(file, ATTRIBUTE),
        Err(error) => Err(error),
    };
    match copied {
        Ok(()) | Err(Errno::NODATA | Errno::OPNOTSUPP | Errno::NOSYS) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// On macOS an access control list can deny what the mode grants. The file keeps the entries that
/// it has inherited from its folder.
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
fn copy_acl(file: &File, model: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    use std::ptr::null_mut;

    let model = File::open(model)?;
    // SAFETY: both descriptors are open, and without a state the call makes and frees its own.
    let status = unsafe {
        libc::fcopyfile(model.as_raw_fd(), file.as_raw_fd(), null_mut(), libc::COPYFILE_ACL)
    };
    if status == 0 {
        return Ok(());
    }
    let error = io::Error::last_os_error();
    if error.raw_os_error() == Some(libc::ENOTSUP) { Ok(()) } else { Err(error) }
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn copy_acl(_file: &File, _model: &Path) -> io::Result<()> {
    Ok(())
}
