//! The methods of a plain sponge without parameters, which can hash a batch without a hasher
//! from the caller.

use super::family::{Fixed, Plain, VariableOutput};
use super::typed::TypedHasher;
use crate::Kernel;
use crate::batch::HashesPairs;
use crate::sponge::Sponge;

impl<F: Plain> TypedHasher<F> {
    /// Starts an empty message.
    #[inline]
    pub fn new() -> Self {
        Self(Sponge::new(Self::FUNCTION, Kernel::detect()))
    }

    #[inline]
    fn on(kernel: Kernel) -> Self {
        Self(Sponge::new(Self::FUNCTION, kernel))
    }
}

impl<F: Plain> Default for TypedHasher<F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F, const BYTES: usize> TypedHasher<Fixed<F, BYTES>>
where
    Fixed<F, BYTES>: Plain,
{
    /// [`BatchHasher::hash_each`](crate::BatchHasher::hash_each) of a new hasher, to a slice of digests.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn hash_many(messages: &[impl AsRef<[u8]>], digests: &mut [[u8; BYTES]]) {
        Self::hash_many_with(Kernel::detect(), messages, digests);
    }

    /// [`hash_many`](Self::hash_many) on a chosen kernel.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn hash_many_with(
        kernel: Kernel,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [[u8; BYTES]],
    ) {
        Self::on(kernel).hash_slices(messages, digests);
    }

    /// [`BatchHasher::hash_records`](crate::BatchHasher::hash_records) of a new hasher, to a slice of
    /// digests. `as_flattened` turns such a slice into the next layer's records.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[track_caller]
    pub fn hash_chunks(records: &[u8], record_len: usize, digests: &mut [[u8; BYTES]]) {
        Self::hash_chunks_with(Kernel::detect(), records, record_len, digests);
    }

    /// [`hash_chunks`](Self::hash_chunks) on a chosen kernel.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[track_caller]
    pub fn hash_chunks_with(
        kernel: Kernel,
        records: &[u8],
        record_len: usize,
        digests: &mut [[u8; BYTES]],
    ) {
        Self::on(kernel).hash_chunks_to_slices(records, record_len, digests);
    }

    /// [`hash_many`](Self::hash_many) on the threads of the current rayon pool.
    ///
    /// # Panics
    /// If the counts differ.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_many(messages: &[impl AsRef<[u8]> + Sync], digests: &mut [[u8; BYTES]]) {
        Self::par_hash_many_with(Kernel::detect(), messages, digests);
    }

    /// [`par_hash_many`](Self::par_hash_many) on a chosen kernel.
    ///
    /// # Panics
    /// If the counts differ.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_many_with(
        kernel: Kernel,
        messages: &[impl AsRef<[u8]> + Sync],
        digests: &mut [[u8; BYTES]],
    ) {
        Self::on(kernel).par_hash_slices(messages, digests);
    }

    /// [`hash_chunks`](Self::hash_chunks) on the threads of the current rayon pool.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_chunks(records: &[u8], record_len: usize, digests: &mut [[u8; BYTES]]) {
        Self::par_hash_chunks_with(Kernel::detect(), records, record_len, digests);
    }

    /// [`par_hash_chunks`](Self::par_hash_chunks) on a chosen kernel.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_chunks_with(
        kernel: Kernel,
        records: &[u8],
        record_len: usize,
        digests: &mut [[u8; BYTES]],
    ) {
        Self::on(kernel).par_hash_chunks_to_slices(records, record_len, digests);
    }
}

impl<F: Plain + VariableOutput> TypedHasher<F> {
    /// [`BatchHasher::hash_each`](crate::BatchHasher::hash_each) of a new hasher, to a slice of digests.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn hash_many(messages: &[impl AsRef<[u8]>], digests: &mut [impl AsMut<[u8]>]) {
        Self::hash_many_with(Kernel::detect(), messages, digests);
    }

    /// [`hash_many`](Self::hash_many) on a chosen kernel.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn hash_many_with(
        kernel: Kernel,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [impl AsMut<[u8]>],
    ) {
        Self::on(kernel).hash_slices(messages, digests);
    }

    /// [`BatchHasher::hash_records`](crate::BatchHasher::hash_records) of a new hasher, to a slice of
    /// digests. `as_flattened` turns such a slice into the next layer's records.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[track_caller]
    pub fn hash_chunks(records: &[u8], record_len: usize, digests: &mut [impl AsMut<[u8]>]) {
        Self::hash_chunks_with(Kernel::detect(), records, record_len, digests);
    }

    /// [`hash_chunks`](Self::hash_chunks) on a chosen kernel.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[track_caller]
    pub fn hash_chunks_with(
        kernel: Kernel,
        records: &[u8],
        record_len: usize,
        digests: &mut [impl AsMut<[u8]>],
    ) {
        Self::on(kernel).hash_chunks_to_slices(records, record_len, digests);
    }

    /// [`hash_many`](Self::hash_many) on the threads of the current rayon pool.
    ///
    /// # Panics
    /// If the counts differ.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_many(
        messages: &[impl AsRef<[u8]> + Sync],
        digests: &mut [impl AsMut<[u8]> + Send],
    ) {
        Self::par_hash_many_with(Kernel::detect(), messages, digests);
    }

    /// [`par_hash_many`](Self::par_hash_many) on a chosen kernel.
    ///
    /// # Panics
    /// If the counts differ.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_many_with(
        kernel: Kernel,
        messages: &[impl AsRef<[u8]> + Sync],
        digests: &mut [impl AsMut<[u8]> + Send],
    ) {
        Self::on(kernel).par_hash_slices(messages, digests);
    }

    /// [`hash_chunks`](Self::hash_chunks) on the threads of the current rayon pool.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_chunks(
        records: &[u8],
        record_len: usize,
        digests: &mut [impl AsMut<[u8]> + Send],
    ) {
        Self::par_hash_chunks_with(Kernel::detect(), records, record_len, digests);
    }

    /// [`par_hash_chunks`](Self::par_hash_chunks) on a chosen kernel.
    ///
    /// # Panics
    /// If `records` is not exactly one record for each digest.
    #[cfg(feature = "rayon")]
    #[track_caller]
    pub fn par_hash_chunks_with(
        kernel: Kernel,
        records: &[u8],
        record_len: usize,
        digests: &mut [impl AsMut<[u8]> + Send],
    ) {
        Self::on(kernel).par_hash_chunks_to_slices(records, record_len, digests);
    }
}
