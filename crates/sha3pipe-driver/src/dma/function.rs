//! The functions that a descriptor can name.

use crate::registers::descriptor::*;

pub(super) const STATE_BYTES: usize = 200;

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
    pub(super) fn code(self) -> u32 {
        match self {
            Self::Sha3_224 => CONTROL_FUNCTION_SHA3_224,
            Self::Sha3_256 => CONTROL_FUNCTION_SHA3_256,
            Self::Sha3_384 => CONTROL_FUNCTION_SHA3_384,
            Self::Sha3_512 => CONTROL_FUNCTION_SHA3_512,
            Self::Shake128 => CONTROL_FUNCTION_SHAKE128,
            Self::Shake256 => CONTROL_FUNCTION_SHAKE256,
            Self::Keccak256 => CONTROL_FUNCTION_KECCAK_256,
        }
    }

    /// Its name in a saved state.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Sha3_224 => "sha3-224",
            Self::Sha3_256 => "sha3-256",
            Self::Sha3_384 => "sha3-384",
            Self::Sha3_512 => "sha3-512",
            Self::Shake128 => "shake128",
            Self::Shake256 => "shake256",
            Self::Keccak256 => "keccak-256",
        }
    }

    /// The bytes of a block.
    pub(super) fn rate(self) -> usize {
        match self {
            Self::Shake128 => 168,
            Self::Sha3_224 => 144,
            Self::Sha3_256 | Self::Shake256 | Self::Keccak256 => 136,
            Self::Sha3_384 => 104,
            Self::Sha3_512 => 72,
        }
    }

    /// The domain bits, followed by the first bit of the padding.
    pub(super) fn suffix(self) -> u8 {
        match self {
            Self::Shake128 | Self::Shake256 => 0x1f,
            Self::Keccak256 => 0x01,
            _ => 0x06,
        }
    }

    /// The bytes of a digest. None for SHAKE, whose output has any length.
    #[inline]
    pub(super) fn digest_len(self) -> Option<usize> {
        match self {
            Self::Sha3_224 => Some(28),
            Self::Sha3_256 | Self::Keccak256 => Some(32),
            Self::Sha3_384 => Some(48),
            Self::Sha3_512 => Some(64),
            Self::Shake128 | Self::Shake256 => None,
        }
    }

    /// Its fields of a descriptor's `CONTROL`, if it has outputs of this length.
    #[inline]
    pub(super) fn control(self, len: usize) -> Option<u32> {
        let has_length = self.digest_len().is_none_or(|own| own == len);
        if has_length { xof_control(self.code(), len) } else { None }
    }
}

/// `control` with an output length, if a descriptor can hold that.
#[inline]
pub(super) fn xof_control(control: u32, len: usize) -> Option<u32> {
    if !(1..=0xffff).contains(&len) {
        return None;
    }
    Some(control | (len as u32) << CONTROL_OUTPUT_LENGTH_SHIFT)
}
