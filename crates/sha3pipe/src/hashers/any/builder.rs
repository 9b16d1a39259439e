//! Checks the parameters of a run-time hasher, and chooses its mode.

use super::customization::Customization;
use super::{AnyHasher, AnyMode};
use crate::algorithm::Family;
use crate::hashers::tree::parallel_hash;
use crate::mode::sp800_185::cshake;
use crate::mode::{Hmac, LengthBound, Tree};
use crate::sponge::{Function, Sponge};
use crate::tag::SHORTEST_TAG;
use crate::{Algorithm, Kernel, ParameterError, Wipe};
use core::fmt;

/// The parameters of an [`AnyHasher`]. One that the algorithm cannot use is an error.
#[derive(Clone)]
#[must_use]
pub struct AnyHasherBuilder<'a> {
    algorithm: Algorithm,
    kernel: Kernel,
    key: Option<&'a [u8]>,
    customization: &'a [u8],
    /// The same string, if it needs no copy.
    static_customization: Option<&'static [u8]>,
    block_size: Option<usize>,
    output_len: Option<u64>,
}

impl AnyHasher {
    /// Starts to set a hasher's parameters.
    pub fn builder<'a>(algorithm: Algorithm) -> AnyHasherBuilder<'a> {
        let kernel = Kernel::detect();
        AnyHasherBuilder {
            algorithm,
            kernel,
            key: None,
            customization: b"",
            static_customization: None,
            block_size: None,
            output_len: None,
        }
    }
}

impl<'a> AnyHasherBuilder<'a> {
    /// The key, which KMAC and HMAC need.
    pub fn key(self, key: &'a [u8]) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The customization string; empty by default.
    ///
    /// KT hashes it after the message, so its hasher keeps a copy. A string of over 64 bytes is
    /// copied to the heap, which needs the feature `std`.
    pub fn customization(self, customization: &'a [u8]) -> Self {
        Self { customization, static_customization: None, ..self }
    }

    /// A customization string that is never copied, and so may have any length without a heap.
    pub fn static_customization(self, customization: &'static [u8]) -> Self {
        Self { customization, static_customization: Some(customization), ..self }
    }

    /// ParallelHash's block size in bytes; 8192 by default.
    pub fn block_size(self, bytes: usize) -> Self {
        Self { block_size: Some(bytes), ..self }
    }

    /// The digest's length in bytes; [`Algorithm::default_output_len`] by default. With a key it
    /// must be at least 4.
    pub fn output_len(self, bytes: u64) -> Self {
        Self { output_len: Some(bytes), ..self }
    }

    /// The kernel; [`Kernel::detect`] by default.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Starts an empty message. For more with the same parameters, clone the hasher.
    pub fn build(self) -> Result<AnyHasher, ParameterError> {
        let wipe = Wipe::of(self.algorithm);
        wipe.after(|| self.start(wipe))
    }

    fn start(&self, wipe: Wipe) -> Result<AnyHasher, ParameterError> {
        let Self { algorithm, kernel, customization, .. } = *self;
        let default_len = algorithm.default_output_len() as u64;
        let output_len = self.output_len.unwrap_or(default_len);
        if algorithm.needs_key() && self.key.is_none() {
            return Err(ParameterError::MissingKey(algorithm));
        } else if !algorithm.needs_key() && self.key.is_some() {
            return Err(ParameterError::UnusedKey(algorithm));
        } else if !algorithm.takes_customization() && !customization.is_empty() {
            return Err(ParameterError::UnusedCustomization(algorithm));
        } else if !algorithm.takes_block_size() && self.block_size.is_some() {
            return Err(ParameterError::UnusedBlockSize(algorithm));
        } else if !algorithm.has_variable_output() && output_len != default_len {
            return Err(ParameterError::FixedOutputLen(algorithm));
        } else if algorithm.needs_key() && output_len < SHORTEST_TAG as u64 {
            return Err(ParameterError::ShortTag);
        }
        let kept_customization = if algorithm.family() != Family::Kt {
            Customization::Static(b"")
        } else if let Some(string) = self.static_customization {
            Customization::Static(string)
        } else {
            Customization::copy_of(customization)?
        };

        let function = Function::of(algorithm);
        let key = self.key.unwrap_or_default();
        let mode = match algorithm.family() {
            Family::Sha3 | Family::Shake | Family::Keccak | Family::TurboShake => {
                AnyMode::Sponge(Sponge::new(function, kernel))
            }
            Family::CShake => AnyMode::Sponge(cshake(function, kernel, b"", customization)),
            Family::Kmac => {
                AnyMode::LengthBound(LengthBound::kmac(function, kernel, key, customization))
            }
            Family::Hmac => AnyMode::Hmac(Hmac::new(function, kernel, key)),
            Family::Kt => AnyMode::Tree(Tree::kt(function, kernel)),
            Family::ParallelHash => {
                let block_size = self.block_size.unwrap_or(8192);
                AnyMode::Tree(parallel_hash(function, kernel, block_size, customization)?)
            }
        };
        Ok(AnyHasher { algorithm, mode, output_len, customization: kept_customization, wipe })
    }
}

impl fmt::Debug for AnyHasherBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyHasherBuilder")
            .field("algorithm", &self.algorithm)
            .finish_non_exhaustive()
    }
}
