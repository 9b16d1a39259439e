//! Hashes around the edges of blocks, at every alignment. The host checks each line, which is
//! the function, the message's start and length in a pattern, and the output.
#![no_std]
#![no_main]

use bare_metal::{print, print_hex, print_number};
use sha3pipe::*;

type Xof = fn(&[u8], &mut [u8]);

#[repr(align(8))]
struct Aligned([u8; 1024]);

static PATTERN: Aligned = {
    let mut bytes = [0; 1024];
    let mut index = 0;
    while index < bytes.len() {
        bytes[index] = (index % 251) as u8;
        index += 1;
    }
    Aligned(bytes)
};

fn each_message(name: &str, rate: usize, print_output: impl Fn(&[u8])) {
    for len in [0, 1, rate - 1, rate, rate + 1, 2 * rate, 3 * rate + 5, 1000] {
        for start in 0..=4 {
            print(name);
            print(" ");
            print_number(start);
            print_number(len);
            print_output(&PATTERN.0[start..][..len]);
            print("\n");
        }
    }
}

fn print_xof(xof: Xof, len: usize, message: &[u8]) {
    let output = &mut [0; 256][..len];
    xof(message, output);
    print_hex(output);
}

/// The library has two shortcuts for short outputs: it cuts the last round short for up to 40
/// bytes, and converts only eight words of the state for up to 64. These lengths lie on both sides
/// of each limit, and of the first limit again in the second block.
fn around_shortcuts(name: &str, xof: Xof) {
    for len in [40, 41, 64, 65, 168 + 40, 168 + 41] {
        each_message(name, 168, |message| print_xof(xof, len, message));
    }
}

fn shake256_in_pieces(message: &[u8], output: &mut [u8]) {
    let mut hasher = Shake256::new();
    for piece in message.chunks(301) {
        hasher.update(piece);
    }
    let mut reader = hasher.finalize_xof();
    for piece in output.chunks_mut(33) {
        reader.read(piece);
    }
}

fn cases() {
    each_message("sha3-224", 144, |message| print_hex(&sha3_224(message)));
    each_message("sha3-256", 136, |message| print_hex(&sha3_256(message)));
    each_message("sha3-384", 104, |message| print_hex(&sha3_384(message)));
    each_message("sha3-512", 72, |message| print_hex(&sha3_512(message)));
    each_message("shake256", 136, |message| print_xof(shake256_in_pieces, 150, message));
    around_shortcuts("shake128", shake128);
    around_shortcuts("turboshake128", turboshake128);
}

bare_metal::entry!(cases());
