//! Many whole messages at once, in the lanes of a SIMD kernel.

use crate::arguments::{self, Array};
use crate::error::{Result, SHA3PIPE_ERROR_RECORD_LENGTH, code, ensure};
use crate::state;
use crate::stream::{Hasher, Parameters, build, ensure_digest_length};
use core::ffi::{c_char, c_int};
use sha3pipe::{AnyHasher, BatchHasher};

/// Hashes messages that are given as a list of pointers and a list of lengths.
///
/// # Safety
/// The pointers follow the header's contract, and `digests` is apart from the hasher.
unsafe fn hash_listed(
    hasher: &AnyHasher,
    messages: *const *const u8,
    lengths: *const usize,
    count: usize,
    digests: Array,
) -> Result {
    let messages = Array::new(messages, count)?;
    let lengths = Array::new(lengths, count)?;
    digests.apart_from(&messages)?;
    digests.apart_from(&lengths)?;
    // SAFETY: every array is valid, and no digest is written before all are known to be apart from it.
    unsafe {
        let messages = messages.read().iter().zip(lengths.read());
        let messages = messages.map(|(&start, &length)| Array::new(start, length));
        for message in messages.clone() {
            digests.apart_from(&message?)?;
        }
        // The loop above has returned if any message is an error.
        let messages = messages.map(|message| message.unwrap_unchecked().read());
        hasher.hash_iter(messages, digests.write());
    }
    Ok(())
}

/// Hashes `count` messages of any lengths, and writes their digests end to end. The algorithm is
/// one that needs no key. For speed, pass 16 messages or more, with the long ones first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_hash_many(
    algorithm: *const c_char,
    messages: *const *const u8,
    lengths: *const usize,
    count: usize,
    digests: *mut u8,
    digest_length: usize,
) -> c_int {
    // SAFETY: the pointers follow the header's contract.
    code(|| unsafe {
        let algorithm = arguments::algorithm(algorithm)?;
        let hasher = build(algorithm, Parameters::default(), digest_length)?;
        let digests = Array::of_records(digests, count, digest_length)?;
        hash_listed(&hasher, messages, lengths, count, digests)
    })
}

/// `sha3pipe_hash_many` for `count` records of one length that lie end to end, as in a layer of a
/// Merkle tree. A record has at least one byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_hash_chunks(
    algorithm: *const c_char,
    records: *const u8,
    record_length: usize,
    count: usize,
    digests: *mut u8,
    digest_length: usize,
) -> c_int {
    // SAFETY: the pointers follow the header's contract, and the digests are apart from the records.
    code(|| unsafe {
        let algorithm = arguments::algorithm(algorithm)?;
        let hasher = build(algorithm, Parameters::default(), digest_length)?;
        let records = Array::of_records(records, count, record_length)?;
        let digests = Array::of_records(digests, count, digest_length)?;
        digests.apart_from(&records)?;
        ensure(record_length > 0, SHA3PIPE_ERROR_RECORD_LENGTH)?;
        hasher.hash_records(records.read(), record_length, digests.write());
        Ok(())
    })
}

/// `sha3pipe_hash_many` under a key or after a prefix: digest i is of all that the hasher has
/// absorbed, followed by suffix i. The hasher is unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_hash_suffixes(
    hasher: *const Hasher,
    suffixes: *const *const u8,
    lengths: *const usize,
    count: usize,
    digests: *mut u8,
    digest_length: usize,
) -> c_int {
    // SAFETY: the pointers follow the header's contract, and the digests are apart from the hasher.
    code(|| unsafe {
        let digests = Array::of_records(digests, count, digest_length)?;
        digests.apart_from(&Array::new(hasher, 1)?)?;
        let hasher = &*state::value(hasher)?;
        ensure_digest_length(hasher, digest_length)?;
        hash_listed(hasher, suffixes, lengths, count, digests)
    })
}
