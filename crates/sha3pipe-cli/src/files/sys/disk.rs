//! Spinning disks.

use rustix::fs;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// Whether the device is a spinning disk.
pub(crate) fn is_spinning(device: u64) -> bool {
    let major = fs::major(device as _);
    let minor = fs::minor(device as _);
    spins(format!("/sys/dev/block/{major}:{minor}").as_ref())
}

/// Virtual disks often claim to spin, and are not believed.
pub(crate) fn spins(folder: &Path) -> bool {
    let Ok(mut disk) = folder.canonicalize() else { return false };
    if disk.join("partition").exists() {
        disk.pop();
    }
    // LVM, LUKS and RAID repeat the claim of the disks below them.
    let mut below = disk.join("slaves").read_dir().into_iter().flatten().flatten().peekable();
    if below.peek().is_some() {
        return below.any(|entry| spins(&entry.path()));
    }
    let name = disk.file_name().unwrap_or_default().as_bytes();
    let fact = |file: &str| std::fs::read_to_string(disk.join(file)).unwrap_or_default();
    let maker = fact("device/vendor") + &fact("device/model");
    let has_virtual_name =
        [&b"vd"[..], b"xvd", b"loop"].iter().any(|start| name.starts_with(start));
    let has_virtual_maker =
        ["QEMU", "Google", "Msft", "VMware", "VBOX"].iter().any(|host| maker.contains(host));
    !has_virtual_name && !has_virtual_maker && fact("queue/rotational") == "1\n"
}

/// Brings a stretch of a file into the page cache, and waits until it is there.
pub(crate) fn prefetch(file: &File, stretch: std::ops::Range<u64>) {
    // The kernel cuts each request to its read-ahead window, by default of this size.
    #[cfg(target_os = "linux")]
    for offset in stretch.clone().step_by(128 << 10) {
        _ = fs::fadvise(file, offset, std::num::NonZero::new(128 << 10), fs::Advice::WillNeed);
    }
    // An error here comes again, and is reported, when the bytes are read for hashing.
    _ = rustix::io::pread(file, &mut [0], stretch.end.saturating_sub(1));
}
