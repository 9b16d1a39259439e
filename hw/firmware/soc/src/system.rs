//! Start-up, and the devices of `hw/soc/system/sha3pipe_system.sv`.

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};
use sha3pipe_driver::{Instructions, Peripheral};

const PERIPHERAL: *mut u32 = 0x1000_0000 as _;
const HOST: *mut u32 = 0x2000_0000 as _;
const CONSOLE: *mut u32 = 0x2000_0004 as _;

global_asm!(
    ".section .text.start, \"ax\"",
    ".global _start",
    "_start: la sp, stack_top",
    "j {}",
    sym start,
);

extern "C" fn start() -> ! {
    // SAFETY: the system has both devices, and this function runs once.
    let (peripheral, instructions) = unsafe { (Peripheral::new(PERIPHERAL), Instructions::new()) };
    crate::serve(peripheral, instructions);
    halt()
}

fn halt() -> ! {
    // SAFETY: the processor stops here, which ends the simulation.
    unsafe { asm!("ebreak", options(noreturn)) }
}

pub fn receive() -> u32 {
    // SAFETY: the host port is at this address.
    unsafe { HOST.read_volatile() }
}

pub fn send(word: u32) {
    // SAFETY: as in `receive`.
    unsafe { HOST.write_volatile(word) }
}

/// The compiler moves no memory access across this.
#[inline(always)]
pub fn cycle() -> u32 {
    let cycle;
    // SAFETY: it only reads the counter.
    unsafe { asm!("rdcycle {}", out(reg) cycle, options(nostack)) };
    cycle
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the console is at this address.
        text.bytes().for_each(|byte| unsafe { CONSOLE.write_volatile(byte.into()) });
        Ok(())
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    _ = writeln!(Console, "firmware {info}");
    halt()
}
