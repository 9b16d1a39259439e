//! SHAKE, TurboSHAKE and cSHAKE: sponges for which a shorter output is the start of a longer one.

use super::family::{CShake, Plain, Shake, TakesBytes, TurboShake, VariableOutput};
use super::typed::TypedHasher;
use crate::mode::sp800_185::cshake;
use crate::mode::streams;
use crate::sponge::{Function, Sponge};
use crate::{Kernel, ParameterError, lanes};
use core::ops::ControlFlow;

/// SHAKE128 (FIPS 202).
///
/// ```
/// use sha3pipe::Shake128;
///
/// let mut hasher = Shake128::new();
/// hasher.update(b"abc");
/// let mut output = [0; 100];
/// hasher.finalize_xof().read(&mut output);
///
/// let mut outputs = [[0; 100]; 2];
/// Shake128::hash_many(&["abc", "another"], &mut outputs);
/// assert_eq!(output, outputs[0]);
/// ```
pub type Shake128 = TypedHasher<Shake<128>>;
/// SHAKE256 (FIPS 202).
pub type Shake256 = TypedHasher<Shake<256>>;
/// TurboSHAKE128 (RFC 9861). The domain byte is `0x1f` unless you choose one.
pub type TurboShake128 = TypedHasher<TurboShake<128>>;
/// TurboSHAKE256 (RFC 9861). The domain byte is `0x1f` unless you choose one.
pub type TurboShake256 = TypedHasher<TurboShake<256>>;
/// cSHAKE128 (SP 800-185): SHAKE, told apart by a customization string.
///
/// ```
/// let mut hasher = sha3pipe::CShake128::new(b"Email Signature");
/// hasher.update(b"abc");
/// let mut digest = [0; 32];
/// hasher.finalize_into(&mut digest);
/// ```
pub type CShake128 = TypedHasher<CShake<128>>;
/// cSHAKE256 (SP 800-185): SHAKE, told apart by a customization string.
pub type CShake256 = TypedHasher<CShake<256>>;

impl<F: VariableOutput + TakesBytes<Mode = Sponge>> TypedHasher<F> {
    /// Makes a stream of output from the message so far followed by each suffix, as
    /// rejection sampling needs. `take` gets a stream's index and its next block, which
    /// has [`Algorithm::rate`](crate::Algorithm::rate) bytes, until it answers `Break`
    /// for that stream.
    ///
    /// Neighbouring suffixes of one length share lanes, and their states stay there from
    /// block to block. So the streams take turns, in an order that depends on the kernel.
    /// The time that this takes shows how many blocks each has had.
    pub fn squeeze_suffixes(
        &self,
        suffixes: &[impl AsRef<[u8]>],
        take: impl FnMut(usize, &[u8]) -> ControlFlow<()>,
    ) {
        Self::WIPE.on_lanes().after(|| streams::squeeze(&self.0, suffixes, take));
    }
}

impl<const BITS: usize> TypedHasher<TurboShake<BITS>> {
    /// Starts an empty message with a domain byte from `0x01` to `0x7f`.
    pub fn with_domain(domain: u8) -> Result<Self, ParameterError> {
        if !(0x01..=0x7f).contains(&domain) {
            return Err(ParameterError::DomainByte(domain));
        }
        Ok(Self(Sponge::new(Function { suffix: domain, ..Self::FUNCTION }, Kernel::detect())))
    }
}

impl<const BITS: usize> TypedHasher<CShake<BITS>> {
    /// Starts an empty message. To reuse a string, clone the hasher.
    pub fn new(customization: &[u8]) -> Self {
        Self::with_function_name(b"", customization)
    }

    /// Also sets the string N, which is reserved for functions that NIST defines.
    pub fn with_function_name(function_name: &[u8], customization: &[u8]) -> Self {
        let kernel = Kernel::detect();
        Self::WIPE.after(|| Self(cshake(Self::FUNCTION, kernel, function_name, customization)))
    }
}

impl<F: Plain + VariableOutput> TypedHasher<F> {
    #[inline(always)]
    fn output_of(message: &[u8], output: &mut [u8]) {
        let Function { shape, suffix } = Self::FUNCTION;
        Self::WIPE.after(|| lanes::hash_one(Kernel::detect(), shape, suffix, (message, output)));
    }
}

/// Fills `output` with [`Shake128`] of one message.
pub fn shake128(message: &[u8], output: &mut [u8]) {
    Shake128::output_of(message, output);
}

/// Fills `output` with [`Shake256`] of one message.
pub fn shake256(message: &[u8], output: &mut [u8]) {
    Shake256::output_of(message, output);
}

/// Fills `output` with [`TurboShake128`] of one message.
pub fn turboshake128(message: &[u8], output: &mut [u8]) {
    TurboShake128::output_of(message, output);
}

/// Fills `output` with [`TurboShake256`] of one message.
pub fn turboshake256(message: &[u8], output: &mut [u8]) {
    TurboShake256::output_of(message, output);
}
