//! Start-up, and the devices of `hw/soc/system/sha3pipe_system.sv`, for the programs in `bin`.
#![no_std]
#![allow(unsafe_code)]

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};
use core::sync::atomic::{AtomicBool, Ordering};
use sha3pipe_driver::dma::{Coherent, Descriptor, Dma};
use sha3pipe_driver::{Instructions, Peripheral};

const PERIPHERAL: *mut u32 = 0x1000_0000 as _;
const DMA: *mut u32 = 0x3000_0000 as _;
const HOST: *mut u32 = 0x2000_0000 as _;
const CONSOLE: *mut u32 = 0x2000_0004 as _;

/// The last word that the host gets from a program that returned, and neither panicked nor trapped.
const RETURNED: u32 = 0x600d_600d;

/// Makes a `fn(Peripheral, Instructions)` the program.
#[macro_export]
macro_rules! entry {
    ($program:path) => {
        #[allow(unsafe_code, reason = "the start-up code finds it by name")]
        #[unsafe(no_mangle)]
        static PROGRAM: fn(sha3pipe_driver::Peripheral, sha3pipe_driver::Instructions) = $program;
    };
}

// SAFETY: `entry!` defines it with this type, and nothing writes to it.
unsafe extern "Rust" {
    safe static PROGRAM: fn(Peripheral, Instructions);
}

global_asm!(
    ".section .text.start, \"ax\"",
    ".global _start",
    "_start: la sp, stack_top",
    "j {}",
    sym start,
);

/// # Safety
/// It runs once, after reset.
unsafe extern "C" fn start() -> ! {
    // SAFETY: the system has both devices, and nothing has used them yet.
    let (peripheral, instructions) = unsafe { (Peripheral::new(PERIPHERAL), Instructions::new()) };
    PROGRAM(peripheral, instructions);
    send(RETURNED);
    halt()
}

fn halt() -> ! {
    // SAFETY: the processor stops here, which ends the simulation.
    unsafe { asm!("ebreak", options(noreturn)) }
}

/// The DMA block, working on `ring`.
///
/// # Panics
/// If this is called twice, or the ring is empty.
pub fn dma(ring: &mut [Descriptor]) -> Dma<'_, Coherent> {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    assert!(!IS_TAKEN.load(Ordering::Relaxed), "the DMA block has been taken");
    IS_TAKEN.store(true, Ordering::Relaxed);
    // SAFETY: the block is at this address, and has no other user, since the system has one thread.
    // It shares the RAM with the processor, which has no cache.
    unsafe { Dma::new(Peripheral::new(DMA), ring, Coherent) }.unwrap()
}

/// Sleeps until an interrupt is pending. All stay masked, so no handler runs.
pub fn wait_for_interrupt() {
    // SAFETY: this is PicoRV32's `waitirq`, which changes nothing.
    unsafe { asm!(".insn r 0x0b, 4, 4, x0, x0, x0", options(nostack)) };
}

/// The host's next word, or zero after its last.
pub fn receive() -> u32 {
    // SAFETY: the host port is at this address.
    unsafe { HOST.read_volatile() }
}

/// Gives the host a word.
pub fn send(word: u32) {
    // SAFETY: as in `receive`.
    unsafe { HOST.write_volatile(word) }
}

/// Fills `bytes` from the host's next words, which are little-endian.
pub fn receive_bytes(bytes: &mut [u8]) {
    for chunk in bytes.chunks_mut(4) {
        chunk.copy_from_slice(&receive().to_le_bytes()[..chunk.len()]);
    }
}

/// Gives the host a word for each four bytes.
pub fn send_bytes(bytes: &[u8]) {
    for &word in bytes.as_chunks().0 {
        send(u32::from_le_bytes(word));
    }
}

/// Does the work, and gives the host the cycles that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> T {
    let start = cycle();
    let result = core::hint::black_box(work());
    send(cycle().wrapping_sub(start));
    result
}

/// The cycle counter. The compiler moves no memory access across this.
#[inline(always)]
pub fn cycle() -> u32 {
    let cycle;
    // SAFETY: it only reads the counter.
    unsafe { asm!("rdcycle {}", out(reg) cycle, options(nostack)) };
    cycle
}

/// Text for the host's standard output.
pub struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // SAFETY: the console is at this address.
            unsafe { CONSOLE.write_volatile(byte.into()) };
        }
        Ok(())
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    _ = writeln!(Console, "firmware {info}");
    halt()
}
