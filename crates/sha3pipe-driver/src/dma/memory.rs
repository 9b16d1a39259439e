//! How the block's view of memory relates to the processor's.

/// The system's address translation, cache upkeep and fence. Each default suits a system in which
/// the block sees memory as the processor does.
///
/// The ranges have any alignment. Without coherent caches, the ring and the digests must share no
/// cache line with data that is written during a call.
pub trait Memory {
    /// The address at which the block finds this byte. The rest of its slice must follow it.
    fn bus_address(&mut self, byte: *const u8) -> u64 {
        byte.expose_provenance() as u64
    }

    /// Writes the range's dirty cache lines to memory, before the block reads or writes it.
    fn clean(&mut self, _range: *const [u8]) {}

    /// Drops the range's cache lines, after the block has written it.
    fn invalidate(&mut self, _range: *mut [u8]) {}

    /// Keeps all earlier accesses, to memory and to devices, ahead of all later ones.
    ///
    /// The default is `fence iorw, iorw` on RISC-V, and `dsb sy` on AArch64 and on the 32-bit
    /// Arm targets whose name gives a version that has it, such as `armv7a`. Elsewhere it is a
    /// sequentially consistent atomic fence, which is too weak for a Cortex-A under an `arm-` target.
    fn fence(&mut self) {
        // SAFETY: a fence changes no register and no memory.
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        unsafe {
            core::arch::asm!("fence iorw, iorw", options(nostack, preserves_flags));
        }
        // SAFETY: as above.
        #[cfg(any(target_arch = "aarch64", has_dsb))]
        unsafe {
            core::arch::asm!("dsb sy", options(nostack, preserves_flags));
        }
        #[cfg(not(any(target_arch = "riscv32", target_arch = "riscv64")))]
        core::sync::atomic::fence(core::sync::atomic::Ordering::SeqCst);
    }
}

/// A system without address translation, whose caches are coherent or absent.
///
/// A coherent port snoops only accesses with certain attributes, so the block's `AXI_CACHE` and
/// `AXI_PROT` must suit it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coherent;

impl Memory for Coherent {}

/// The steps of a hash chain, as the block reads them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(2))]
pub struct Steps {
    /// The index of its first hash, which counts up modulo 256. The block XORs the index into the
    /// last byte of the address.
    pub first_index: u8,
    /// How many steps there are, the PRF included. Zero is an error.
    pub count: u8,
}

impl Steps {
    pub(super) fn as_bytes(steps: &[Self]) -> &[u8] {
        // SAFETY: the type is two bytes without padding, and the borrow stays the same.
        unsafe { core::slice::from_raw_parts(steps.as_ptr().cast(), size_of_val(steps)) }
    }
}

/// Zeroes bytes that nothing will read again.
pub(super) fn wipe(bytes: &mut [u8]) {
    for byte in bytes {
        // SAFETY: the pointer comes from a reference.
        unsafe { core::ptr::write_volatile(byte, 0) };
    }
}
