//! One message in pieces.

use crate::arguments::{self, Array};
use crate::error::*;
use crate::state::{self, Opaque, sha3pipe_wipe};
use crate::xof::Xof;
use core::ffi::{c_char, c_int};
use sha3pipe::{Algorithm, AnyHasher, ParameterError, Wipe};

/// The state of one message. `sha3pipe_init` starts it.
#[repr(C)]
pub struct Hasher {
    opaque: [u64; 80],
}

impl Opaque for Hasher {
    type Value = AnyHasher;
    const TAG: u64 = u64::from_le_bytes(*b"s3p hash");
}

/// What only some algorithms take. Set the other fields to zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Parameters {
    /// The key of KMAC or HMAC. A null pointer is no key, and any other a key, even of length zero.
    pub key: *const u8,
    /// Its length.
    pub key_length: usize,
    /// The customization string of cSHAKE, KMAC, ParallelHash or KT. It must stay valid and
    /// unchanged while the hasher or a copy of it is in use.
    pub customization: *const u8,
    /// Its length.
    pub customization_length: usize,
    /// ParallelHash's block size. Zero stands for 8192.
    pub block_size: usize,
}

/// # Safety
/// The pointers in `parameters` are valid for their lengths, and the customization string outlives
/// the hasher.
pub(crate) unsafe fn build(
    algorithm: Algorithm,
    parameters: Parameters,
    digest_length: usize,
) -> Result<AnyHasher> {
    let Parameters { key, key_length, customization, customization_length, block_size } =
        parameters;
    // SAFETY: the caller vouches for it.
    let key_bytes = unsafe { Array::new(key, key_length)?.read() };
    // SAFETY: the caller vouches for it.
    let customization = unsafe { Array::new(customization, customization_length)?.read() };
    // The string is borrowed. A copy of a long one would need the heap, and a state must own no
    // memory, because C may copy or abandon it.
    let mut builder = AnyHasher::builder(algorithm)
        .static_customization(customization)
        .output_len(digest_length as u64);
    if !key.is_null() {
        builder = builder.key(key_bytes);
    }
    if block_size != 0 {
        builder = builder.block_size(block_size);
    }
    builder.build().map_err(|error| match error {
        ParameterError::FixedOutputLen(_) | ParameterError::ShortTag => {
            SHA3PIPE_ERROR_DIGEST_LENGTH
        }
        ParameterError::MissingKey(_) => SHA3PIPE_ERROR_KEY,
        _ => SHA3PIPE_ERROR_PARAMETER,
    })
}

pub(crate) fn ensure_digest_length(hasher: &AnyHasher, length: usize) -> Result {
    ensure(hasher.output_len() == length as u64, SHA3PIPE_ERROR_DIGEST_LENGTH)
}

/// Starts an empty message. `parameters` may be null.
///
/// For SHA-3, Keccak and HMAC, `digest_length` is the algorithm's own, such as 32 for SHA3-256. For
/// KMAC it is 4 or more. The other algorithms take any, and `sha3pipe_final_xof` ignores it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_init(
    hasher: *mut Hasher,
    algorithm: *const c_char,
    parameters: *const Parameters,
    digest_length: usize,
) -> c_int {
    // SAFETY: each pointer is null or valid, by the header's contract.
    code(|| unsafe {
        let parameters = parameters.as_ref().copied().unwrap_or_default();
        let algorithm = arguments::algorithm(algorithm)?;
        Wipe::of(algorithm)
            .after(|| state::start(hasher, build(algorithm, parameters, digest_length)?))
    })
}

/// Appends bytes to the message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_update(
    hasher: *mut Hasher,
    input: *const u8,
    length: usize,
) -> c_int {
    code(|| {
        let input = Array::new(input, length)?;
        Array::new(hasher, 1)?.apart_from(&input)?;
        // SAFETY: both are valid by the header's contract, and they are apart.
        unsafe { (*state::value(hasher)?).update(input.read()) };
        Ok(())
    })
}

/// Writes the digest, whose length is the one given to `sha3pipe_init`, and wipes the hasher.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_final(
    hasher: *mut Hasher,
    digest: *mut u8,
    digest_length: usize,
) -> c_int {
    code(|| {
        let digest = Array::new(digest, digest_length)?;
        Array::new(hasher, 1)?.apart_from(&digest)?;
        // SAFETY: both are valid by the header's contract, and they are apart.
        unsafe {
            ensure_digest_length(&*state::value(hasher)?, digest_length)?;
            finish(hasher, |value| {
                value.finalize_into(digest.write());
                Ok(())
            })
        }
    })
}

/// Ends a message of SHAKE, cSHAKE, TurboSHAKE or KT, starts `xof` on its endless output, and
/// wipes the hasher. Other algorithms give `SHA3PIPE_ERROR_NOT_XOF`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_final_xof(hasher: *mut Hasher, xof: *mut Xof) -> c_int {
    // SAFETY: each pointer is null or valid, by the header's contract.
    code(|| unsafe {
        ensure(!xof.is_null(), SHA3PIPE_ERROR_NULL)?;
        ensure((*state::value(hasher)?).algorithm().is_xof(), SHA3PIPE_ERROR_NOT_XOF)?;
        finish(hasher, |value| state::start(xof, value.finalize_reader()))
    })
}

/// Moves the value out to `end`, and wipes both the hasher and the copies that this makes.
///
/// # Safety
/// `hasher` is null or writable.
unsafe fn finish(hasher: *mut Hasher, end: impl FnOnce(AnyHasher) -> Result) -> Result {
    // SAFETY: the wipe clears the tag, so the value is not read again.
    unsafe {
        let place = state::value(hasher)?;
        Wipe::of((*place).algorithm()).after(|| {
            let value = place.read();
            sha3pipe_wipe(hasher.cast(), size_of::<Hasher>());
            end(value)
        })
    }
}
