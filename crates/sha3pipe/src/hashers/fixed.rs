//! SHA-3 and the original Keccak, and the methods of a hasher whose digests have one size.

use super::family::{Definition, Fixed, Keccak, Plain, Sha3};
use super::typed::TypedHasher;
use crate::batch::HashesPairs;
use crate::mode::{Ending, Mode};
use crate::sponge::{Bits, Function};
use crate::{Kernel, lanes};
use core::borrow::Borrow;

/// SHA3-224 (FIPS 202).
pub type Sha3_224 = TypedHasher<Fixed<Sha3, 28>>;
/// SHA3-256 (FIPS 202).
///
/// ```
/// use sha3pipe::Sha3_256;
///
/// let mut hasher = Sha3_256::new();
/// hasher.update(b"ab");
/// hasher.update(b"c");
///
/// let mut digests = [[0; 32]; 3];
/// Sha3_256::hash_many(&["", "abc", "any lengths"], &mut digests);
/// assert_eq!(hasher.finalize(), digests[1]);
/// ```
pub type Sha3_256 = TypedHasher<Fixed<Sha3, 32>>;
/// SHA3-384 (FIPS 202).
pub type Sha3_384 = TypedHasher<Fixed<Sha3, 48>>;
/// SHA3-512 (FIPS 202).
pub type Sha3_512 = TypedHasher<Fixed<Sha3, 64>>;
/// Keccak-224, with the padding from before FIPS 202.
pub type Keccak224 = TypedHasher<Fixed<Keccak, 28>>;
/// Keccak-256, with the padding from before FIPS 202, as in Ethereum.
pub type Keccak256 = TypedHasher<Fixed<Keccak, 32>>;
/// Keccak-384, with the padding from before FIPS 202.
pub type Keccak384 = TypedHasher<Fixed<Keccak, 48>>;
/// Keccak-512, with the padding from before FIPS 202.
pub type Keccak512 = TypedHasher<Fixed<Keccak, 64>>;

impl<F, const BYTES: usize> TypedHasher<Fixed<F, BYTES>>
where
    Fixed<F, BYTES>: Definition,
{
    /// Ends the message and returns its digest.
    #[inline]
    #[must_use]
    pub fn finalize(mut self) -> [u8; BYTES] {
        self.digest_at(Ending::default())
    }

    /// Ends a message that has `bits` more bits. They are the **low** bits of
    /// `last`, the first one lowest, as in FIPS 202; the others are ignored.
    ///
    /// # Panics
    /// If `bits` is over 7.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn finalize_bits(mut self, last: u8, bits: u32) -> [u8; BYTES] {
        self.digest_at(Ending { last: Bits::new(last, bits), ..Ending::default() })
    }

    /// Writes the digest of each hasher's message so far, on lanes. The hashers are unchanged.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn finalize_many(hashers: &[impl Borrow<Self>], digests: &mut [[u8; BYTES]]) {
        Self::finalize_each(hashers, digests);
    }

    /// [`BatchHasher::hash_each`](crate::BatchHasher::hash_each) to a slice of digests.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn hash_suffixes(&self, suffixes: &[impl AsRef<[u8]>], digests: &mut [[u8; BYTES]]) {
        self.hash_slices(suffixes, digests);
    }

    #[inline]
    fn digest_at(&mut self, ending: Ending<'_>) -> [u8; BYTES] {
        Self::WIPE.after(|| {
            let mut digest = [0; BYTES];
            self.0.finalize(ending, &mut digest);
            digest
        })
    }
}

impl<F, const BYTES: usize> TypedHasher<Fixed<F, BYTES>>
where
    Fixed<F, BYTES>: Plain,
{
    // If this were not inlined, firmware would need more code and more stack.
    #[inline(always)]
    fn digest_of(message: &[u8]) -> [u8; BYTES] {
        Self::WIPE.after(
            #[inline(always)]
            || {
                let Function { shape, suffix } = Self::FUNCTION;
                let mut digest = [0; BYTES];
                lanes::hash_one(Kernel::detect(), shape, suffix, (message, &mut digest));
                digest
            },
        )
    }
}

/// The [`Sha3_224`] digest of one message.
#[must_use]
pub fn sha3_224(message: &[u8]) -> [u8; 28] {
    Sha3_224::digest_of(message)
}

/// The [`Sha3_256`] digest of one message.
#[must_use]
pub fn sha3_256(message: &[u8]) -> [u8; 32] {
    Sha3_256::digest_of(message)
}

/// The [`Sha3_384`] digest of one message.
#[must_use]
pub fn sha3_384(message: &[u8]) -> [u8; 48] {
    Sha3_384::digest_of(message)
}

/// The [`Sha3_512`] digest of one message.
#[must_use]
pub fn sha3_512(message: &[u8]) -> [u8; 64] {
    Sha3_512::digest_of(message)
}

/// The [`Keccak224`] digest of one message.
#[must_use]
pub fn keccak224(message: &[u8]) -> [u8; 28] {
    Keccak224::digest_of(message)
}

/// The [`Keccak256`] digest of one message.
#[must_use]
pub fn keccak256(message: &[u8]) -> [u8; 32] {
    Keccak256::digest_of(message)
}

/// The [`Keccak384`] digest of one message.
#[must_use]
pub fn keccak384(message: &[u8]) -> [u8; 48] {
    Keccak384::digest_of(message)
}

/// The [`Keccak512`] digest of one message.
#[must_use]
pub fn keccak512(message: &[u8]) -> [u8; 64] {
    Keccak512::digest_of(message)
}
