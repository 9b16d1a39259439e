//! Unix: the owner, the group and the mode.

use super::acl::{self, Copied};
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

/// Opens or makes a file beside the model, even if it has the model's read-only mode. If there is a
/// model, a new file's mode shuts others out: whoever opened it early could go on reading it.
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

/// Gives the file the owner, group, mode and access control list (ACL) of the model, as far as we may
/// and the file system can. It does nothing if the model does not exist.
pub(crate) fn copy_access(file: &File, model_path: &Path) {
    let Ok(model) = model_path.metadata() else { return };
    _ = fchown(file, Some(model.uid()), None);
    _ = fchown(file, None, Some(model.gid()));
    let keeps_group = file.metadata().is_ok_and(|own| own.gid() == model.gid());

    let mode = match acl::copy(file, model_path, keeps_group) {
        Ok(Copied::WithMode) => return,
        Ok(Copied::WithoutMode) if keeps_group => model.mode() & 0o777,
        Ok(Copied::WithoutMode) => for_another_group(model.mode()),
        // The ACL may keep out someone whom the mode lets in.
        Err(_) => model.mode() & 0o700,
    };
    _ = file.set_permissions(Permissions::from_mode(mode));
}

/// With another group, users move between the classes "group" and "others". So each class gets only
/// the rights that both had.
fn for_another_group(mode: u32) -> u32 {
    let owner = mode & 0o700;
    let shared = (mode >> 3) & mode & 0o7;
    owner | (shared << 3) | shared
}
