//! What the programs in `bin` share. Each prints its results on the serial port and powers off.
#![no_std]
#![cfg_attr(target_arch = "sparc", feature(asm_experimental_arch))]

mod board;
pub mod measure;

pub use board::power_off;

/// Makes an expression the whole program.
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
    for byte in text.bytes() {
        board::put(byte);
    }
}

/// Prints the bytes in hexadecimal, and a space.
pub fn print_hex(bytes: &[u8]) {
    for byte in bytes {
        board::put(b"0123456789abcdef"[usize::from(byte >> 4)]);
        board::put(b"0123456789abcdef"[usize::from(byte & 15)]);
    }
    board::put(b' ');
}

/// Prints eight digits, whatever the width of a `usize`.
pub fn print_number(number: usize) {
    print_hex(&(number as u32).to_be_bytes());
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    print("\npanic\n");
    power_off()
}
