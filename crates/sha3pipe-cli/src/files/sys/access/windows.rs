//! Windows: the access control list.

use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, OwnedHandle};
use std::path::Path;
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetKernelObjectSecurity, SetKernelObjectSecurity,
};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_SHARE_DELETE, FILE_SHARE_READ, FILE_SHARE_WRITE, READ_CONTROL, ReOpenFile, WRITE_DAC,
};

/// Opens or makes a file beside the model. Nobody else can open a new one until it has the model's
/// rights, because whoever opened it early could go on reading it later.
pub(crate) fn open_to_write(path: &Path, model: &Path) -> io::Result<File> {
    if model.exists() && !path.exists() {
        // With rights that keep us out, the file could be neither used nor removed.
        if let Err(error) = File::options().write(true).open(model)
            && error.kind() == io::ErrorKind::PermissionDenied
        {
            return Err(io::Error::new(
                error.kind(),
                "cannot be made, because you may not write its list",
            ));
        }
        let unshared = File::options().write(true).create_new(true).share_mode(0).open(path)?;
        copy_access(&unshared, model);
    }
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Gives the file the access control list of the model, as far as we may and the file system can.
/// It does nothing if the model does not exist.
pub(crate) fn copy_access(file: &File, model: &Path) {
    if let Some(mut descriptor) = read_acl(model) {
        write_acl(file, &mut descriptor);
    }
}

/// A security descriptor that holds only an access control list. Its words give it its alignment.
struct Descriptor(Vec<u32>);

#[allow(unsafe_code)]
fn read_acl(path: &Path) -> Option<Descriptor> {
    /// A list has less than 64 KiB, and the descriptor's header 20 bytes.
    const MOST_BYTES: u32 = 65 << 10;

    let file = File::options().access_mode(READ_CONTROL).open(path).ok()?;
    let mut words = vec![0; MOST_BYTES as usize / size_of::<u32>()];
    let mut needed = 0;
    // SAFETY: the handle is open, and the buffer has that many bytes.
    let is_read = unsafe {
        GetKernelObjectSecurity(
            file.as_raw_handle(),
            DACL_SECURITY_INFORMATION,
            words.as_mut_ptr().cast(),
            MOST_BYTES,
            &raw mut needed,
        )
    } != 0;
    if is_read { Some(Descriptor(words)) } else { None }
}

/// This writes the list as it is. Microsoft advises `SetSecurityInfo` for files, because it applies
/// inheritance. But that would add entries of the folder which the model may lack.
#[allow(unsafe_code)]
fn write_acl(file: &File, Descriptor(words): &mut Descriptor) {
    const SHARED: u32 = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    // SAFETY: the handle is open. The result is a new handle that we own, or the invalid one.
    let reopened = unsafe {
        HandleOrInvalid::from_raw_handle(ReOpenFile(file.as_raw_handle(), WRITE_DAC, SHARED, 0))
    };
    let Ok(handle) = OwnedHandle::try_from(reopened) else { return };

    let descriptor = words.as_mut_ptr().cast();
    // SAFETY: the handle is open, and `read_acl` has filled the buffer with a valid descriptor.
    unsafe {
        SetKernelObjectSecurity(handle.as_raw_handle(), DACL_SECURITY_INFORMATION, descriptor)
    };
}
