//! Arm's MPS2 board with the AN386 image.

use super::write_register;
use core::arch::{asm, global_asm};

const UART_DATA: usize = 0x4000_4000;
const UART_CONTROL: usize = 0x4000_4008;
const RESET_CONTROL: usize = 0xe000_ed0c;

// The vectors: the stack, reset, and two for faults.
global_asm!(
    ".pushsection .start, \"ax\"",
    ".word stack_top, start, {power_off}, {power_off}",
    ".global start",
    ".thumb_func",
    "start: bl main",
    ".popsection",
    power_off = sym power_off,
);

pub(crate) fn put(byte: u8) {
    // SAFETY: these are the UART's registers. QEMU's is never busy.
    unsafe {
        write_register(UART_CONTROL, 1u32);
        write_register(UART_DATA, u32::from(byte));
    }
}

pub fn power_off() -> ! {
    loop {
        // SAFETY: this asks for a reset, at which `-no-reboot` ends QEMU.
        unsafe { write_register(RESET_CONTROL, 0x05fa_0004u32) };
    }
}

#[inline(always)]
pub(crate) fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: it only copies a register.
    unsafe { asm!("mov {}, sp", out(reg) pointer, options(nomem)) };
    pointer
}
