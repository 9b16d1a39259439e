//! What the programs in `bin` share. Each prints its results on the serial port and powers off.
#![no_std]
#![cfg_attr(target_arch = "sparc", feature(asm_experimental_arch))]

mod board;

pub use board::power_off;
use core::hint::black_box;

/// The message of Karmani et al.
const MESSAGE: &[u8] = b"Mouna_Noura_ATSIP_2020";

/// Makes the function the program.
#[macro_export]
macro_rules! entry {
    ($program:expr) => {
        #[allow(unsafe_code, reason = "the start-up code calls it by name")]
        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            $program;
            $crate::power_off()
        }
    };
}

pub fn print(text: &str) {
    text.bytes().for_each(board::put);
}

/// Prints the bytes in hexadecimal, and a space.
pub fn print_hex(bytes: &[u8]) {
    for byte in bytes {
        board::put(b"0123456789abcdef"[usize::from(byte >> 4)]);
        board::put(b"0123456789abcdef"[usize::from(byte & 15)]);
    }
    board::put(b' ');
}

pub fn print_number(number: usize) {
    print_hex(&number.to_be_bytes());
}

/// Prints the size of the image, the digest, and the bytes of stack that the call used.
/// The host finds the call in QEMU's trace by the names `measure` and `measured_hash`.
#[inline(never)]
pub fn measure(hash: fn(&[u8]) -> [u8; 64]) {
    print_number(board::image_size());
    // Any real firmware can report a bad index. With this, the baseline links that code too.
    let message = &MESSAGE[..black_box(MESSAGE.len())];
    black_box(message[black_box(0)]);
    let top = board::stack_pointer();
    let digest = black_box(hash)(message);
    let used = top.saturating_sub(board::lowest_written_stack_address());
    print_hex(&digest);
    print_number(used);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    print("\npanic\n");
    power_off()
}
