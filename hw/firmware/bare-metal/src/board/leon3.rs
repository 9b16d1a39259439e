//! QEMU's generic LEON3, whose boot code turns the UART on.

use super::write_register;
use core::arch::{asm, global_asm};

const UART_DATA: usize = 0x8000_0100;

global_asm!(include_str!("leon3.s"), options(raw));

pub(crate) fn put(byte: u8) {
    // SAFETY: this is the UART's register. QEMU's is never busy.
    unsafe { write_register(UART_DATA, u32::from(byte)) };
}

pub fn power_off() -> ! {
    // SAFETY: the handler traps again, with traps off, and that ends QEMU.
    unsafe { asm!("ta 0", options(noreturn)) }
}

#[inline(always)]
pub(crate) fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: it only copies a register.
    unsafe { asm!("mov %sp, {}", out(reg) pointer, options(nomem)) };
    pointer
}
