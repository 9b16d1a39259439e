//! The two ways to reach the registers.

use crate::registers::peripheral as register;

/// A way to reach the registers. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals the trait and hides its methods")]
pub trait Port: Access {}

pub(crate) trait Access {
    fn read<const INDEX: usize>(&mut self) -> u32;

    fn write<const INDEX: usize>(&mut self, value: u32);

    fn absorb_byte(&mut self, byte: u8);

    /// Keeps the accesses before it ahead of those after it. Only accesses to one register are
    /// ordered without it.
    fn fence(&mut self);

    #[inline(always)]
    fn absorb_pair(&mut self, first: u32, second: u32) {
        self.write::<{ register::DATA }>(first);
        self.write::<{ register::DATA }>(second);
    }
}

/// The registers in memory, on a little-endian bus that carries byte writes.
#[derive(Debug)]
pub struct Peripheral(*mut u32);

impl Peripheral {
    /// The registers that start at `base`.
    ///
    /// # Safety
    /// `base` must be aligned and lead to 64 bytes of uncached device memory, which nothing else
    /// uses while this value exists. On RISC-V the driver orders its accesses with `fence io, io`.
    /// Elsewhere the memory's type must keep them in order, as Arm's Device-nGnRE does.
    pub const unsafe fn new(base: *mut u32) -> Self {
        Self(base)
    }
}

// SAFETY: the value is the registers' only user, and they belong to no thread.
unsafe impl Send for Peripheral {}

impl Port for Peripheral {}

impl Access for Peripheral {
    #[inline(always)]
    fn read<const INDEX: usize>(&mut self) -> u32 {
        const { assert!(INDEX < 16) };
        // SAFETY: the register lies in the 64 bytes that the caller of `new` has vouched for.
        // `add` is only for memory that Rust has allocated, hence `wrapping_add`.
        unsafe { self.0.wrapping_add(INDEX).read_volatile() }
    }

    #[inline(always)]
    fn write<const INDEX: usize>(&mut self, value: u32) {
        const { assert!(INDEX < 16) };
        // SAFETY: as in `read`.
        unsafe { self.0.wrapping_add(INDEX).write_volatile(value) }
    }

    #[inline(always)]
    fn absorb_byte(&mut self, byte: u8) {
        // SAFETY: as in `read`.
        unsafe { self.0.wrapping_add(register::DATA).cast::<u8>().write_volatile(byte) }
    }

    #[inline(always)]
    fn fence(&mut self) {
        // SAFETY: a fence changes no register and no memory.
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        unsafe {
            core::arch::asm!("fence io, io", options(nostack, preserves_flags));
        }
    }
}

#[cfg(any(target_arch = "riscv32", doc))]
pub use instructions::Instructions;

#[cfg(any(target_arch = "riscv32", doc))]
mod instructions {
    use super::{Access, Port};

    /// The registers behind the custom instructions. It exists on 32-bit RISC-V alone.
    #[derive(Debug)]
    pub struct Instructions(());

    impl Instructions {
        /// The unit of the processor that runs this code.
        ///
        /// # Safety
        /// Every processor that uses this value must reach the same `sha3pipe_pcpi`, and nothing
        /// else may use that unit while the value exists.
        pub const unsafe fn new() -> Self {
            Self(())
        }
    }

    /// `$fields` are funct3, funct7, rd, rs1 and rs2.
    macro_rules! custom_1 {
        ($fields:literal, $($operands:tt)*) => {
            // SAFETY: the caller of `new` has vouched that the unit is there, and its
// instructions write nothing but rd.
            unsafe {
                core::arch::asm!(concat!(".insn r 0x2b, ", $fields), $($operands)*, options(nomem, nostack))
            }
        };
    }

    impl Port for Instructions {}

    impl Access for Instructions {
        #[inline(always)]
        fn read<const INDEX: usize>(&mut self) -> u32 {
            let value;
            custom_1!("2, {}, {}, x0, x0", const INDEX, out(reg) value);
            value
        }

        #[inline(always)]
        fn write<const INDEX: usize>(&mut self, value: u32) {
            custom_1!("1, {}, x0, {}, x0", const INDEX, in(reg) value);
        }

        #[inline(always)]
        fn absorb_byte(&mut self, byte: u8) {
            custom_1!("0, 0, x0, {}, x0", in(reg) byte);
        }

        /// The unit runs instructions in the program's order.
        #[inline(always)]
        fn fence(&mut self) {}

        #[inline(always)]
        fn absorb_pair(&mut self, first: u32, second: u32) {
            custom_1!("0, 7, x0, {}, {}", in(reg) first, in(reg) second);
        }
    }
}

/// The aligned words of `input`, between the bytes before and after them.
#[inline(always)]
pub(crate) fn split_aligned(input: &[u8]) -> (&[u8], &[u32], &[u8]) {
    // SAFETY: any four bytes are a `u32`.
    unsafe { input.align_to() }
}
