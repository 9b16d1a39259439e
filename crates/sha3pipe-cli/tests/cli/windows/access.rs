//! Access control lists, which are written here in Windows's text form, SDDL. Wine keeps of them
//! only what a Unix mode can say, which is enough to tell a private file from a shared one.

#![allow(unsafe_code)]

use crate::support::Dir;
use std::fs;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null_mut;
use std::slice;
use windows_sys::Win32::Security::Authorization::{
    ConvertSecurityDescriptorToStringSecurityDescriptorW,
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetFileSecurityW, OWNER_SECURITY_INFORMATION, SetFileSecurityW,
};

fn wide(text: impl AsRef<Path>) -> Vec<u16> {
    text.as_ref().as_os_str().encode_wide().chain([0]).collect()
}

/// One part of a file's security descriptor.
fn security(path: &Path, part: u32) -> String {
    let mut buffer = [0u64; 512];
    let size = size_of_val(&buffer) as u32;
    let descriptor = buffer.as_mut_ptr().cast();
    let mut text = null_mut();
    let mut len = 0;
    // SAFETY: the path ends in a zero, and the buffer has that size. The second call gives a text
    // that ends in a zero, which is left for the end of the process to free.
    let letters = unsafe {
        assert_ne!(GetFileSecurityW(wide(path).as_ptr(), part, descriptor, size, &raw mut len), 0);
        let is_converted = ConvertSecurityDescriptorToStringSecurityDescriptorW(
            descriptor,
            SDDL_REVISION_1,
            part,
            &raw mut text,
            &raw mut len,
        );
        assert_ne!(is_converted, 0);
        slice::from_raw_parts(text, len as usize)
    };
    String::from_utf16_lossy(letters).trim_end_matches('\0').into()
}

/// The entries, without the flags in front of them.
fn acl(path: &Path) -> String {
    let text = security(path, DACL_SECURITY_INFORMATION);
    text[text.find('(').unwrap()..].into()
}

fn close_to_all_but_its_owner(path: &Path) {
    let owner = security(path, OWNER_SECURITY_INFORMATION);
    let rights = wide(format!("D:P(A;;FA;;;{})", owner.strip_prefix("O:").unwrap()));
    let mut descriptor = null_mut();
    // SAFETY: both texts end in a zero, and the first call makes the descriptor.
    unsafe {
        let is_converted = ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rights.as_ptr(),
            SDDL_REVISION_1,
            &raw mut descriptor,
            null_mut(),
        );
        assert_ne!(is_converted, 0);
        assert_ne!(SetFileSecurityW(wide(path).as_ptr(), DACL_SECURITY_INFORMATION, descriptor), 0);
    }
}

#[test]
fn a_list_and_its_companions_are_as_private_as_it_was() {
    let dir = Dir::with_photos();
    // The history exists before the list is closed, and the index is made anew each time.
    fs::remove_file(dir.path("p/a/1.jpg")).unwrap();
    dir.run("-r p -o S --update --prune --force").exits(0);
    let shared = acl(&dir.path("S"));
    close_to_all_but_its_owner(&dir.path("S"));
    let private = acl(&dir.path("S"));
    assert_ne!(private, shared, "new files must start out shared, or this test shows nothing");

    fs::remove_file(dir.path("p/a/2.jpg")).unwrap();
    dir.run("-r p -o S --update --prune --force").exits(0);
    dir.run("-r p absent -o S").exits(1);
    for name in ["S", "S.index", "S.history", "S.partial", "S.partial.algorithm"] {
        assert_eq!(acl(&dir.path(name)), private, "{name}");
    }
}

#[test]
fn a_list_that_may_not_be_written_is_refused_and_nothing_is_left() {
    let dir = Dir::with_photos();
    dir.shell("attrib +r S").exits(0);
    if fs::File::options().write(true).open(dir.path("S")).is_ok() {
        return sha3pipe_tests::report("SKIPPED: under Wine, root may write a read-only file");
    }
    dir.run("-r p -o S --update").exits(1).says("may not write its list");
    assert_eq!(fs::read_dir(dir.path("")).unwrap().count(), 2);
    dir.shell("attrib -r S").exits(0);
    dir.run("-r p -o S --update").exits(0);
}
