//! Digests that the compiler computes.
//!
//! ```
//! const ID: [u8; 32] = sha3pipe::constant::keccak256(b"transfer(address,uint256)");
//! assert_eq!(ID[..4], [0xa9, 0x05, 0x9c, 0xbb]);
//! ```
//!
//! At run time these are many times slower than the functions of the same names at the crate's
//! root. A message of tens of kilobytes needs `#[allow(long_running_const_eval)]`.

use crate::sponge::Function;
use crate::{Algorithm, reference};

/// The Keccak-256 digest, as in Ethereum.
#[must_use]
pub const fn keccak256(message: &[u8]) -> [u8; 32] {
    digest(Algorithm::Keccak256, message)
}

/// The SHA3-256 digest.
#[must_use]
pub const fn sha3_256(message: &[u8]) -> [u8; 32] {
    digest(Algorithm::Sha3_256, message)
}

const fn digest(algorithm: Algorithm, message: &[u8]) -> [u8; 32] {
    let Function { shape, suffix } = Function::of(algorithm);
    let mut digest = [0; 32];
    reference::sponge_into(shape.rate(), shape.rounds as usize, message, suffix, &mut digest);
    digest
}
