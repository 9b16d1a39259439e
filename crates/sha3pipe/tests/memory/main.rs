//! What the kernels may touch: no byte beyond their buffers, a small stack, no secret left behind.
#![cfg(unix)]
#![allow(unsafe_code)]

mod bounds;
mod stack;
#[cfg(target_os = "linux")]
mod unwinding;
#[cfg(feature = "zeroize")]
mod wiping;

fn pattern(len: usize, seed: usize) -> Vec<u8> {
    (0..len).map(|index| (index % 251 + seed) as u8).collect()
}

/// Usable memory between two pages that fault.
fn fenced(len: usize) -> &'static mut [u8] {
    // SAFETY: a new private mapping is ours alone and is never unmapped; the slice
    // covers only the part that was made usable.
    unsafe {
        let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let len = len.next_multiple_of(page);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let all = libc::mmap(std::ptr::null_mut(), len + 2 * page, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(all, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(all.add(page), len, libc::PROT_READ | libc::PROT_WRITE), 0);
        std::slice::from_raw_parts_mut(all.add(page).cast(), len)
    }
}
