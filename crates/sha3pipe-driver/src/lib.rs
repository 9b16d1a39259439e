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
mod hasher;
#[allow(unsafe_code)]
mod port;
mod registers;
mod sp800_185;
#[cfg(test)]
mod tests;

use core::fmt;
pub use hasher::{Hasher, Mac, Reader};
#[cfg(any(target_arch = "riscv32", doc))]
pub use port::Instructions;
pub use port::{Peripheral, Port};
use registers::peripheral::*;
use sp800_185::{RATE_128, RATE_256, SHORTEST_TAG};

/// Later versions only add to the registers, so they serve too.
const FIRST_IDENTITY: u32 = IDENTITY_DEVICE << IDENTITY_DEVICE_SHIFT | IDENTITY_VERSION;

/// One engine. It hashes one message at a time.
#[derive(Debug)]
pub struct Device<P: Port> {
    port: P,
}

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
        if is_known { Ok(Self { port }) } else { Err(UnknownDevice { identity }) }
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

    /// Starts a cSHAKE128 message with `N` bytes of output. `name` is for functions that NIST
    /// defines, and is usually empty.
    pub fn cshake128<const N: usize>(
        &mut self,
        name: &[u8],
        customization: &[u8],
    ) -> Hasher<'_, P, N> {
        if sp800_185::is_shake(name, customization) {
            return self.shake128();
        }
        let mut hasher = self.start(FUNCTION_CODE_CSHAKE128);
        sp800_185::cshake_prefix(RATE_128, name, customization, |bytes| hasher.update(bytes));
        hasher
    }

    /// Starts a cSHAKE256 message with `N` bytes of output.
    pub fn cshake256<const N: usize>(
        &mut self,
        name: &[u8],
        customization: &[u8],
    ) -> Hasher<'_, P, N> {
        if sp800_185::is_shake(name, customization) {
            return self.shake256();
        }
        let mut hasher = self.start(FUNCTION_CODE_CSHAKE256);
        sp800_185::cshake_prefix(RATE_256, name, customization, |bytes| hasher.update(bytes));
        hasher
    }

    /// Starts a KMAC128 message with a tag of `N` bytes. `N` below 4 does not compile.
    pub fn kmac128<const N: usize>(&mut self, key: &[u8], customization: &[u8]) -> Mac<'_, P, N> {
        const { assert!(N >= SHORTEST_TAG, "a KMAC tag has at least 4 bytes") };
        let mut hasher = self.start(FUNCTION_CODE_CSHAKE128);
        sp800_185::kmac_prefix(RATE_128, key, customization, |bytes| hasher.update(bytes));
        Mac { hasher }
    }

    /// Starts a KMAC256 message with a tag of `N` bytes. `N` below 4 does not compile.
    pub fn kmac256<const N: usize>(&mut self, key: &[u8], customization: &[u8]) -> Mac<'_, P, N> {
        const { assert!(N >= SHORTEST_TAG, "a KMAC tag has at least 4 bytes") };
        let mut hasher = self.start(FUNCTION_CODE_CSHAKE256);
        sp800_185::kmac_prefix(RATE_256, key, customization, |bytes| hasher.update(bytes));
        Mac { hasher }
    }

    #[inline]
    fn start<const N: usize>(&mut self, code: u32) -> Hasher<'_, P, N> {
        const { assert!(N >= 1 && N <= 0xffff, "the engine gives 1 to 65,535 bytes of output") };
        // A boot loader, or a hasher that was never dropped, may have left a message open.
        self.port.fence();
        self.port.write::<CONTROL>(CONTROL_ABORT | CONTROL_CLEAR_ERROR);
        self.port.fence();
        self.port.write::<FUNCTION>(code | (N as u32) << FUNCTION_OUTPUT_LENGTH_SHIFT);
        self.port.fence();
        Hasher { port: &mut self.port }
    }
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
