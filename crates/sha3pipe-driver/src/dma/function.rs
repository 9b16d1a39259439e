//! The functions that a descriptor can name.

use crate::registers::descriptor::*;

/// A hash function of the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Function {
    /// SHA3-224, with 28 bytes of output.
    Sha3_224,
    /// SHA3-256, with 32.
    Sha3_256,
    /// SHA3-384, with 48.
    Sha3_384,
    /// SHA3-512, with 64.
    Sha3_512,
    /// SHAKE128, with 1 to 65,535.
    Shake128,
    /// SHAKE256, with 1 to 65,535.
    Shake256,
    /// Keccak-256, with 32.
    Keccak256,
}

impl Function {
    /// The `CONTROL` of a message with one descriptor, if the function has outputs of this length.
    pub(super) fn control(self, len: usize) -> Option<u32> {
        let (code, lengths) = match self {
            Self::Sha3_224 => (CONTROL_FUNCTION_SHA3_224, 28..=28),
            Self::Sha3_256 => (CONTROL_FUNCTION_SHA3_256, 32..=32),
            Self::Sha3_384 => (CONTROL_FUNCTION_SHA3_384, 48..=48),
            Self::Sha3_512 => (CONTROL_FUNCTION_SHA3_512, 64..=64),
            Self::Shake128 => (CONTROL_FUNCTION_SHAKE128, 1..=0xffff),
            Self::Shake256 => (CONTROL_FUNCTION_SHAKE256, 1..=0xffff),
            Self::Keccak256 => (CONTROL_FUNCTION_KECCAK_256, 32..=32),
        };
        let len = u32::try_from(len).ok().filter(|len| lengths.contains(len))?;
        Some(code | CONTROL_FIRST | CONTROL_LAST | len << CONTROL_OUTPUT_LENGTH_SHIFT)
    }
}
