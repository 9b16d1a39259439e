//! SHA-3 and the Keccak family, fast on many messages at once.
#![no_std]

mod algorithm;
pub mod engine;

pub use algorithm::{Algorithm, UnknownAlgorithm};
