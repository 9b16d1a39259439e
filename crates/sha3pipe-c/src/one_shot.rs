//! One whole message. A call that is named for its algorithm is faster than `sha3pipe_hash`, which
//! must look up a name.

use crate::arguments::{self, Array};
use crate::error::code;
use crate::state::UNKEYED_WIPE;
use crate::stream::{Parameters, build};
use core::ffi::{c_char, c_int};
use sha3pipe::{AnyHasher, Shake128, Shake256};

/// Runs `absorb` on the message, and then `finish` on the digest, so the two may overlap.
///
/// # Safety
/// The pointers follow the header's contract.
unsafe fn hash<T>(
    message: *const u8,
    length: usize,
    digest: *mut u8,
    digest_length: usize,
    absorb: impl FnOnce(&[u8]) -> T,
    finish: impl FnOnce(T, &mut [u8]),
) -> c_int {
    code(|| {
        let message = Array::new(message, length)?;
        let digest = Array::new(digest, digest_length)?;
        // SAFETY: both are valid, and `T` cannot borrow the message.
        UNKEYED_WIPE.after(|| unsafe { finish(absorb(message.read()), digest.write()) });
        Ok(())
    })
}

fn copy<const N: usize>(digest: [u8; N], output: &mut [u8]) {
    output.copy_from_slice(&digest);
}

/// Makes the `absorb` argument of `hash` from a new hasher.
macro_rules! update {
    ($hasher:expr) => {
        |message: &[u8]| {
            let mut hasher = $hasher;
            hasher.update(message);
            hasher
        }
    };
}

/// Hashes one message with an algorithm that needs no key. Here and in the five functions that
/// follow, the digest may overlap the message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_hash(
    algorithm: *const c_char,
    message: *const u8,
    length: usize,
    digest: *mut u8,
    digest_length: usize,
) -> c_int {
    // SAFETY: the pointers follow the header's contract.
    unsafe {
        let algorithm = arguments::algorithm(algorithm);
        match algorithm.and_then(|known| build(known, Parameters::default(), digest_length)) {
            Ok(hasher) => hash(
                message,
                length,
                digest,
                digest_length,
                update!(hasher),
                AnyHasher::finalize_into,
            ),
            Err(error) => error,
        }
    }
}

/// Writes the 32 bytes of SHA3-256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_sha3_256(
    message: *const u8,
    length: usize,
    digest: *mut u8,
) -> c_int {
    // SAFETY: the pointers follow the header's contract.
    unsafe { hash(message, length, digest, 32, sha3pipe::sha3_256, copy) }
}

/// Writes the 64 bytes of SHA3-512.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_sha3_512(
    message: *const u8,
    length: usize,
    digest: *mut u8,
) -> c_int {
    // SAFETY: the pointers follow the header's contract.
    unsafe { hash(message, length, digest, 64, sha3pipe::sha3_512, copy) }
}

/// Writes the 32 bytes of Ethereum's Keccak-256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_keccak256(
    message: *const u8,
    length: usize,
    digest: *mut u8,
) -> c_int {
    // SAFETY: the pointers follow the header's contract.
    unsafe { hash(message, length, digest, 32, sha3pipe::keccak256, copy) }
}

/// Fills `output` with SHAKE128.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake128(
    message: *const u8,
    length: usize,
    output: *mut u8,
    output_length: usize,
) -> c_int {
    let absorb = update!(Shake128::new());
    // SAFETY: the pointers follow the header's contract.
    unsafe { hash(message, length, output, output_length, absorb, Shake128::finalize_into) }
}

/// Fills `output` with SHAKE256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake256(
    message: *const u8,
    length: usize,
    output: *mut u8,
    output_length: usize,
) -> c_int {
    let absorb = update!(Shake256::new());
    // SAFETY: the pointers follow the header's contract.
    unsafe { hash(message, length, output, output_length, absorb, Shake256::finalize_into) }
}
