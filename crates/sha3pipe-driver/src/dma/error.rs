//! What can go wrong.

use crate::registers::descriptor::*;
use core::fmt;

/// Why a call has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// `IDENTITY` holds this, which is not the block's.
    UnknownDevice(u32),
    /// The ring has too few places for one message, or the block cannot address it.
    Ring,
    /// The function has no output of the digests' length.
    DigestLength,
    /// There are not as many digests as messages.
    DigestCount,
    /// There are more pieces, messages or bytes than the call's documentation allows.
    Limit,
    /// The bytes are damaged, or are no saved state of this function in format version 1.
    SavedState,
    /// A message has failed. The digests before it are right, and the others are zero.
    Message {
        /// Its place among the messages.
        index: usize,
        /// Why it has failed.
        cause: Cause,
    },
}

/// Why a message has no digest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It has 4 GiB or more.
    TooLong,
    /// The bus answered the read of its descriptor with an error.
    DescriptorError,
    /// The bus answered a read of its bytes with an error.
    SourceError,
    /// The bus answered a write of its digest with an error.
    DestinationError,
    /// It, or its digest, lies beyond the block's addresses.
    BadAddress,
    /// It needs `RAW_STATES` or `HASH_CHAINS`, which the block was built without.
    LeftOut,
    /// It is a hash chain without steps, or its pieces are not a seed, an address and a value.
    BadHashChain,
    /// The block read another descriptor than was written, which points to faulty cache upkeep.
    BadDescriptor,
    /// Its status did not arrive, because of a bus error or faulty cache upkeep.
    StatusLost,
    /// The caller gave up waiting, or other code stopped the block.
    Stopped,
}

impl Cause {
    pub(super) fn of(status: u32) -> Option<Self> {
        Some(match status & STATUS_CODE_MASK {
            STATUS_CODE_DONE => return None,
            STATUS_CODE_PENDING => Self::StatusLost,
            STATUS_CODE_DESCRIPTOR_ERROR => Self::DescriptorError,
            STATUS_CODE_SOURCE_ERROR => Self::SourceError,
            STATUS_CODE_DESTINATION_ERROR => Self::DestinationError,
            STATUS_CODE_BAD_ADDRESS => Self::BadAddress,
            STATUS_CODE_LEFT_OUT => Self::LeftOut,
            STATUS_CODE_BAD_HASH_CHAIN => Self::BadHashChain,
            _ => Self::BadDescriptor,
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownDevice(found) => {
                write!(f, "no sha3pipe_dma: IDENTITY reads {found:#010x}")
            }
            Self::Ring => f.write_str("the ring is too short, or the block cannot address it"),
            Self::DigestLength => f.write_str("the function has no output of the digests' length"),
            Self::DigestCount => f.write_str("there are not as many digests as messages"),
            Self::Limit => f.write_str("there are too many pieces, messages or bytes for one call"),
            Self::SavedState => f.write_str("the bytes are no whole saved state of this function"),
            Self::Message { index, cause } => write!(f, "message {index} has no digest: {cause}"),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "it has 4 GiB or more",
            Self::DescriptorError => "bus error in reading its descriptor",
            Self::SourceError => "bus error in reading it",
            Self::DestinationError => "bus error in writing the digest",
            Self::BadAddress => "it or its digest lies beyond the block's addresses",
            Self::LeftOut => "it needs RAW_STATES or HASH_CHAINS, which the block lacks",
            Self::BadHashChain => "its hash chain has no steps, or the wrong length",
            Self::BadDescriptor => "the block read a wrong descriptor; check the cache upkeep",
            Self::StatusLost => "its status did not arrive; check the bus and the cache upkeep",
            Self::Stopped => "the block was stopped",
        })
    }
}

impl core::error::Error for Error {}
