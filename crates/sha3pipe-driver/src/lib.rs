//! Driver for the sha3pipe bus peripheral (Avalon-MM or AXI4-Lite) and its RISC-V custom
//! instructions. It is `no_std`, allocates nothing, and takes data of any length and alignment.
//!
//! ```no_run
//! use sha3pipe_driver::{Device, Peripheral};
//!
//! // SAFETY: the registers are at this address, and nothing else uses them.
//! let port = unsafe { Peripheral::new(0x1000_0000 as *mut u32) };
//! let mut device = Device::new(port)?;
//!
//! let mut hasher = device.sha3_256();
//! hasher.update(b"ab");
//! hasher.update(b"c");
//! let digest: [u8; 32] = hasher.finalize();
//! # Ok::<(), sha3pipe_driver::UnknownDevice>(())
//! ```
//!
//! On 32-bit RISC-V, [`Instructions`] can stand in for [`Peripheral`]. The module [`dma`] drives the
//! block that hashes many messages straight from memory.
#![no_std]

pub mod dma;
#[allow(unsafe_code)]
mod port;
mod registers;
#[cfg(test)]
mod tests;

use core::{fmt, mem};
#[cfg(any(target_arch = "riscv32", doc))]
pub use port::Instructions;
use port::split_aligned;
pub use port::{Peripheral, Port};
use registers::peripheral::*;

/// Later versions only add to the registers, so they serve too.
const FIRST_IDENTITY: u32 = IDENTITY_DEVICE << IDENTITY_DEVICE_SHIFT | IDENTITY_VERSION;

/// One engine. It hashes one message at a time.
#[derive(Debug)]
pub struct Device<P: Port>(P);

macro_rules! fixed {
    ($($function:ident, $code:ident, $len:literal, $title:literal;)*) => {$(
        #[doc = concat!("Starts a ", $title, " message.")]
        #[inline]
        pub fn $function(&mut self) -> Hasher<'_, P, $len> {
            self.start($code)
        }
    )*};
}

impl<P: Port> Device<P> {
    /// Checks that `port` leads to the registers that this driver knows. It writes nothing.
    pub fn new(mut port: P) -> Result<Self, UnknownDevice> {
        let identity = port.read::<IDENTITY>();
        let is_known =
            (FIRST_IDENTITY..=FIRST_IDENTITY | IDENTITY_VERSION_MASK).contains(&identity);
        if is_known { Ok(Self(port)) } else { Err(UnknownDevice { identity }) }
    }

    fixed! {
        sha3_224, FUNCTION_CODE_SHA3_224, 28, "SHA3-224";
        sha3_256, FUNCTION_CODE_SHA3_256, 32, "SHA3-256";
        sha3_384, FUNCTION_CODE_SHA3_384, 48, "SHA3-384";
        sha3_512, FUNCTION_CODE_SHA3_512, 64, "SHA3-512";
        keccak256, FUNCTION_CODE_KECCAK_256, 32, "Keccak-256";
    }

    /// Starts a SHAKE128 message with `N` bytes of output. `N` outside 1 to 65,535 does not compile.
    #[inline]
    pub fn shake128<const N: usize>(&mut self) -> Hasher<'_, P, N> {
        self.start(FUNCTION_CODE_SHAKE128)
    }

    /// Starts a SHAKE256 message with `N` bytes of output. `N` outside 1 to 65,535 does not compile.
    #[inline]
    pub fn shake256<const N: usize>(&mut self) -> Hasher<'_, P, N> {
        self.start(FUNCTION_CODE_SHAKE256)
    }

    #[inline]
    fn start<const N: usize>(&mut self, code: u32) -> Hasher<'_, P, N> {
        const { assert!(N >= 1 && N <= 0xffff, "the engine gives 1 to 65,535 bytes of output") };
        // A boot loader, or a hasher that was never dropped, may have left a message open.
        self.0.fence();
        self.0.write::<CONTROL>(CONTROL_ABORT | CONTROL_CLEAR_ERROR);
        self.0.fence();
        self.0.write::<FUNCTION>(code | (N as u32) << FUNCTION_OUTPUT_LENGTH_SHIFT);
        self.0.fence();
        Hasher(&mut self.0)
    }
}

/// A message in the engine, whose digest has `N` bytes. Dropping it aborts the message.
#[derive(Debug)]
#[must_use]
pub struct Hasher<'a, P: Port, const N: usize>(&'a mut P);

impl<P: Port, const N: usize> Hasher<'_, P, N> {
    /// Appends bytes to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) {
        absorb(self.0, input);
    }

    /// Ends the message and returns its digest. The hardware holds the first read until it is there.
    ///
    /// # Panics
    /// If the device has refused an access, which means that other code used it during the message.
    #[inline(always)]
    pub fn finalize(self) -> [u8; N] {
        self.0.fence();
        self.0.write::<CONTROL>(CONTROL_FINISH);
        self.0.fence();
        let mut digest = [0; N];
        let (words, rest) = digest.as_chunks_mut::<4>();
        for word in words {
            *word = self.0.read::<DIGEST>().to_le_bytes();
        }
        if !rest.is_empty() {
            let word = self.0.read::<DIGEST>().to_le_bytes();
            rest.copy_from_slice(&word[..N % 4]);
        }
        self.0.fence();
        let status = self.0.read::<STATUS>();
        assert!(status & STATUS_ERROR == 0, "other code used the sha3pipe device during a message");
        // The device is idle again, so there is nothing to abort.
        mem::forget(self);
        digest
    }
}

impl<P: Port, const N: usize> Drop for Hasher<'_, P, N> {
    fn drop(&mut self) {
        self.0.fence();
        self.0.write::<CONTROL>(CONTROL_ABORT);
    }
}

/// The hardware joins pieces of any size, so the middle of any buffer goes as aligned words.
fn absorb(port: &mut impl Port, input: &[u8]) {
    let (head, words, tail) = split_aligned(input);
    head.iter().for_each(|&byte| port.absorb_byte(byte));
    // On a small processor a turn of the loop costs as much as a word, so each turn sends 16.
    let (runs, words) = words.as_chunks::<16>();
    for run in runs {
        for &[first, second] in run.as_chunks().0 {
            port.absorb_pair(u32::from_le(first), u32::from_le(second));
        }
    }
    words.iter().for_each(|&word| port.write::<DATA>(u32::from_le(word)));
    tail.iter().for_each(|&byte| port.absorb_byte(byte));
}

/// The identity register holds another value than this driver's hardware has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownDevice {
    /// What it holds.
    pub identity: u32,
}

impl fmt::Display for UnknownDevice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.identity;
        write!(
            f,
            "no sha3pipe device: IDENTITY reads {found:#010x}, not {FIRST_IDENTITY:#010x} or a later version"
        )
    }
}

impl core::error::Error for UnknownDevice {}
