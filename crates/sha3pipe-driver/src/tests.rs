//! The driver against a strict stand-in for the registers. `cargo xtask soc` runs it on the RTL.

extern crate std;

use crate::port::{Access, Port};
use crate::registers::peripheral as register;
use crate::{Device, Peripheral, UnknownDevice};
use sha3::{Digest, Sha3_224};
use std::collections::VecDeque;
use std::string::ToString;
use std::vec::Vec;

/// Knows SHA3-224 alone, and panics at an access that the hardware would refuse, or that a
/// relaxed bus could move ahead of the one before.
#[derive(Default)]
struct Registers {
    message: Vec<u8>,
    digest: VecDeque<u32>,
    status: u32,
    /// The register that has been accessed since the last fence.
    unfenced: Option<usize>,
}

impl Registers {
    fn access(&mut self, index: usize) {
        let before = self.unfenced.replace(index).unwrap_or(index);
        assert_eq!(before, index, "no fence between accesses to two registers");
    }
}

impl Port for &mut Registers {}

impl Access for &mut Registers {
    fn read<const INDEX: usize>(&mut self) -> u32 {
        self.access(INDEX);
        match INDEX {
            register::IDENTITY => 0x5333_0001,
            register::STATUS => self.status,
            register::DIGEST => self.digest.pop_front().expect("a digest word"),
            _ => panic!("read of register {INDEX}"),
        }
    }

    fn write<const INDEX: usize>(&mut self, value: u32) {
        self.access(INDEX);
        match (INDEX, value) {
            (register::FUNCTION, _) => assert!(self.message.is_empty() && value & 0xffff == 1),
            (register::DATA, _) => self.message.extend(value.to_le_bytes()),
            (register::CONTROL, 1) => {
                let digest = Sha3_224::digest(core::mem::take(&mut self.message));
                let words = digest.as_chunks().0.iter();
                self.digest = words.map(|&word| u32::from_le_bytes(word)).collect();
            }
            (register::CONTROL, 2) => self.message.clear(),
            (register::CONTROL, 6) => {
                **self = Registers { unfenced: self.unfenced, ..Registers::default() }
            }
            _ => panic!("write of {value:#x} to register {INDEX}"),
        }
    }

    fn absorb_byte(&mut self, byte: u8) {
        self.access(register::DATA);
        self.message.push(byte);
    }

    fn fence(&mut self) {
        self.unfenced = None;
    }
}

#[test]
fn any_length_and_alignment_gives_the_digest() {
    let bytes: Vec<u8> = (0..=255).collect();
    let mut registers = Registers::default();
    let mut device = Device::new(&mut registers).unwrap();
    for start in 0..4 {
        for len in 0..200 {
            let message = &bytes[start..][..len];
            let mut hasher = device.sha3_224();
            hasher.update(&message[..len / 5]);
            hasher.update(&message[len / 5..]);
            let digest = hasher.finalize();
            assert_eq!(digest[..], Sha3_224::digest(message)[..], "{len} bytes at {start}");
        }
    }
}

#[test]
fn what_an_earlier_user_left_does_not_reach_the_next_message() {
    let mut registers = Registers { message: b"old".into(), status: 8, ..Registers::default() };
    let digest = Device::new(&mut registers).unwrap().sha3_224().finalize();
    assert_eq!(digest[..], Sha3_224::digest(b"")[..]);
}

#[test]
fn dropping_a_hasher_aborts_its_message() {
    let mut registers = Registers::default();
    Device::new(&mut registers).unwrap().sha3_224().update(b"abc");
    assert!(registers.message.is_empty());
}

#[test]
#[should_panic = "other code used the sha3pipe device"]
fn a_refused_access_never_gives_a_digest() {
    let mut registers = Registers::default();
    let mut device = Device::new(&mut registers).unwrap();
    let hasher = device.sha3_224();
    hasher.port.status = 8;
    hasher.finalize();
}

#[allow(unsafe_code)]
fn identify(identity: u32) -> Result<(), UnknownDevice> {
    let mut memory = [identity; 16];
    // SAFETY: these are 64 aligned bytes that nothing else uses.
    let outcome = Device::new(unsafe { Peripheral::new(memory.as_mut_ptr()) }).map(drop);
    assert_eq!(memory, [identity; 16]);
    outcome
}

#[test]
fn another_device_is_named_and_left_alone() {
    for identity in [0, 0x5333_0000, 0x5334_0001, u32::MAX] {
        assert_eq!(identify(identity), Err(UnknownDevice { identity }));
    }
    assert!(identify(0x1234).unwrap_err().to_string().contains("0x00001234"));
}

#[test]
fn a_later_version_of_the_hardware_is_taken() {
    assert_eq!([0x5333_0001, 0x5333_0002, 0x5333_ffff].map(identify), [Ok(()); 3]);
}
