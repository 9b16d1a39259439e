//! A digest, and which algorithm and length it is to have.

use crate::list::{Entry, Rules};
use sha3pipe::{Algorithm, XofReader};
use std::io;
use subtle::ConstantTimeEq;

/// A longer digest is squeezed while it is written.
pub(super) const LONGEST_HELD: u64 = 64;

/// An algorithm and its digest's length in bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DigestType {
    pub(crate) algorithm: Algorithm,
    pub(crate) len: u64,
}

impl DigestType {
    pub(crate) fn of(entry: &Entry) -> Self {
        Self { algorithm: entry.algorithm, len: entry.digest.len() as u64 }
    }

    /// Whether its digests depend on something that no line shows.
    pub(crate) fn has_parameters(self) -> bool {
        let algorithm = self.algorithm;
        algorithm.needs_key() || algorithm.takes_customization() || algorithm.takes_block_size()
    }

    /// The rules for reading a list in which every entry is of this type.
    pub(crate) fn rules(self) -> Rules {
        let Self { algorithm, len } = self;
        Rules { algorithm: Some(algorithm), length: Some(len), keyed: algorithm.needs_key() }
    }
}

/// A digest, to be read once from its start.
pub(crate) enum Digest {
    Held(io::Cursor<Vec<u8>>),
    /// Squeezed as it is read, so its length costs no memory.
    Streamed(Box<XofReader>),
}

impl Digest {
    pub(super) fn held(bytes: Vec<u8>) -> Self {
        Self::Held(io::Cursor::new(bytes))
    }

    pub(crate) fn read(&mut self, piece: &mut [u8]) {
        match self {
            Self::Held(bytes) => {
                io::Read::read_exact(bytes, piece)
                    .expect("the digest has the digest_type's length");
            }
            Self::Streamed(reader) => reader.read(piece),
        }
    }

    /// The whole digest, which stays in memory and can still be read from its start.
    pub(crate) fn hold(&mut self, digest_type: DigestType) -> &[u8] {
        if let Self::Streamed(reader) = self {
            let mut bytes = vec![0; digest_type.len as usize];
            reader.read(&mut bytes);
            *self = Self::held(bytes);
        }
        match self {
            Self::Held(bytes) => bytes.get_ref(),
            Self::Streamed(_) => unreachable!("it has just been squeezed"),
        }
    }

    /// Takes the same time wherever they differ, as the digest may be a MAC.
    pub(crate) fn equals(digest: &[u8], expected: &[u8]) -> bool {
        digest.ct_eq(expected).into()
    }
}
