//! The types that make a [`TypedHasher`](crate::TypedHasher) one function or another.
//!
//! You need not name them: each function has an alias, such as [`Sha3_256`](crate::Sha3_256).
//! `BITS` is the number in the function's name.

use crate::Algorithm;
use crate::algorithm::Family;
use crate::mode::{self, LengthBound, Mode, Tree};
use crate::sponge::Sponge;
use core::fmt;
use core::marker::PhantomData;

/// All that tells one hasher from another.
pub(crate) trait Definition {
    type Mode: Mode + Sync;
    /// It gives the rate, the suffix and the round count.
    const ALGORITHM: Algorithm;
    /// The function's name in a saved state.
    const NAME: &'static str = Self::ALGORITHM.name();

    /// Writes the name of the hasher's alias, such as `Sha3_256`.
    fn write_type_name(formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", Self::ALGORITHM)
    }
}

/// Its message is a stream of bytes.
pub(crate) trait TakesBytes: Definition {}
/// It is a sponge and no more, so it can start without parameters.
pub(crate) trait Plain: TakesBytes<Mode = Sponge> {}
/// The caller chooses the length of its output.
pub(crate) trait VariableOutput: Definition {}
/// Its endless output is defined on bit strings too.
pub(crate) trait XofOfBits: VariableOutput {}
/// It also has digests of bit strings, which depend on their length.
pub(crate) trait LengthBoundOfBits: XofOfBits {}

/// A function whose digests have `BYTES` bytes.
pub struct Fixed<Function, const BYTES: usize>(PhantomData<Function>);
/// SHA-3 (FIPS 202).
pub enum Sha3 {}
/// Keccak, with the padding from before FIPS 202.
pub enum Keccak {}
/// HMAC (FIPS 198-1) over SHA-3.
pub enum Hmac {}
/// SHAKE (FIPS 202).
pub enum Shake<const BITS: usize> {}
/// TurboSHAKE (RFC 9861).
pub enum TurboShake<const BITS: usize> {}
/// cSHAKE (SP 800-185).
pub enum CShake<const BITS: usize> {}
/// KMAC (SP 800-185).
pub enum Kmac<const BITS: usize> {}
/// TupleHash (SP 800-185).
pub enum TupleHash<const BITS: usize> {}
/// ParallelHash (SP 800-185).
pub enum ParallelHash<const BITS: usize> {}
/// KT (RFC 9861).
pub enum Kt<const BITS: usize> {}

impl<const BYTES: usize> Definition for Fixed<Sha3, BYTES> {
    type Mode = Sponge;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Sha3, 8 * BYTES);
}
impl<const BYTES: usize> Plain for Fixed<Sha3, BYTES> {}

impl<const BYTES: usize> Definition for Fixed<Keccak, BYTES> {
    type Mode = Sponge;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Keccak, 8 * BYTES);
}
impl<const BYTES: usize> Plain for Fixed<Keccak, BYTES> {}

impl<const BYTES: usize> Definition for Fixed<Hmac, BYTES> {
    type Mode = mode::Hmac;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Hmac, 8 * BYTES);
}

impl<Function, const BYTES: usize> TakesBytes for Fixed<Function, BYTES> where Self: Definition {}

impl<const BITS: usize> Definition for Shake<BITS> {
    type Mode = Sponge;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Shake, BITS);
}
impl<const BITS: usize> TakesBytes for Shake<BITS> {}
impl<const BITS: usize> Plain for Shake<BITS> {}
impl<const BITS: usize> VariableOutput for Shake<BITS> {}
impl<const BITS: usize> XofOfBits for Shake<BITS> {}

impl<const BITS: usize> Definition for TurboShake<BITS> {
    type Mode = Sponge;
    const ALGORITHM: Algorithm = Algorithm::of(Family::TurboShake, BITS);
}
impl<const BITS: usize> TakesBytes for TurboShake<BITS> {}
impl<const BITS: usize> Plain for TurboShake<BITS> {}
impl<const BITS: usize> VariableOutput for TurboShake<BITS> {}

impl<const BITS: usize> Definition for CShake<BITS> {
    type Mode = Sponge;
    const ALGORITHM: Algorithm = Algorithm::of(Family::CShake, BITS);
}
impl<const BITS: usize> TakesBytes for CShake<BITS> {}
impl<const BITS: usize> VariableOutput for CShake<BITS> {}
impl<const BITS: usize> XofOfBits for CShake<BITS> {}

impl<const BITS: usize> Definition for Kmac<BITS> {
    type Mode = LengthBound;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Kmac, BITS);
}
impl<const BITS: usize> TakesBytes for Kmac<BITS> {}
impl<const BITS: usize> VariableOutput for Kmac<BITS> {}
impl<const BITS: usize> XofOfBits for Kmac<BITS> {}
impl<const BITS: usize> LengthBoundOfBits for Kmac<BITS> {}

/// It is no [`Algorithm`], since its message is a list. Its sponge is that of SHAKE.
impl<const BITS: usize> Definition for TupleHash<BITS> {
    type Mode = LengthBound;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Shake, BITS);
    const NAME: &'static str = if BITS == 128 { "tuplehash128" } else { "tuplehash256" };

    fn write_type_name(formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "TupleHash{BITS}")
    }
}
impl<const BITS: usize> VariableOutput for TupleHash<BITS> {}

impl<const BITS: usize> Definition for ParallelHash<BITS> {
    type Mode = Tree;
    const ALGORITHM: Algorithm = Algorithm::of(Family::ParallelHash, BITS);
}
impl<const BITS: usize> TakesBytes for ParallelHash<BITS> {}
impl<const BITS: usize> VariableOutput for ParallelHash<BITS> {}
impl<const BITS: usize> XofOfBits for ParallelHash<BITS> {}
impl<const BITS: usize> LengthBoundOfBits for ParallelHash<BITS> {}

impl<const BITS: usize> Definition for Kt<BITS> {
    type Mode = Tree;
    const ALGORITHM: Algorithm = Algorithm::of(Family::Kt, BITS);
}
impl<const BITS: usize> TakesBytes for Kt<BITS> {}
impl<const BITS: usize> VariableOutput for Kt<BITS> {}
