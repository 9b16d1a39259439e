//! One digest three ways. `cargo xtask soc --run example` runs it on the simulated system.
#![no_std]
#![no_main]

use core::fmt::Write;
use sha3pipe_driver::{Device, Instructions, Peripheral, Port};
use soc::{Console, cycle};

const MESSAGE: &[u8] = b"abc";

/// The start of its SHA3-256 digest, which NIST publishes.
const DIGEST_START: [u8; 8] = [0x3a, 0x98, 0x5d, 0xa7, 0x4f, 0xe2, 0x25, 0xb2];

soc::entry!(run);

fn run(peripheral: Peripheral, instructions: Instructions) {
    // The library needs none of our hardware.
    show("software", || sha3pipe::sha3_256(MESSAGE));

    let mut device = Device::new(peripheral).unwrap();
    show("peripheral", || hash(&mut device, MESSAGE));

    let mut device = Device::new(instructions).unwrap();
    show("custom", || hash(&mut device, MESSAGE));
}

fn hash(device: &mut Device<impl Port>, message: &[u8]) -> [u8; 32] {
    let mut hasher = device.sha3_256();
    hasher.update(message);
    hasher.finalize()
}

fn show(method: &str, hash: impl FnOnce() -> [u8; 32]) {
    let start = cycle();
    let digest = hash();
    let cycles = cycle().wrapping_sub(start);
    for byte in digest {
        write!(Console, "{byte:02x}").unwrap();
    }
    writeln!(Console, "  {method}, {cycles} cycles").unwrap();
    assert!(digest.starts_with(&DIGEST_START), "that is not the digest of \"abc\"");
}
