//! Many whole messages in one call, for every hasher.

#[cfg(feature = "rayon")]
mod threads;

use crate::lanes::Message;
use crate::{Algorithm, Kernel};

/// The calls that hash many whole messages on lanes, for code that works with any hasher.
///
/// Digest `i` is of all that the hasher has absorbed, followed by message `i`. So the hasher carries
/// the key, the common prefix and the kernel, and it is unchanged by the call. The digests lie end
/// to end, and the length of one is that of the output divided by the count of messages.
///
/// ```
/// use sha3pipe::{AnyHasher, BatchHasher, Keccak256, Kmac128};
///
/// /// The root over a power of two of leaves.
/// fn merkle_root(hasher: &impl BatchHasher, leaves: &[&str]) -> Vec<u8> {
///     let len = hasher.digest_len();
///     let mut nodes = vec![0; len * leaves.len()];
///     hasher.hash_each(leaves, &mut nodes);
///     while nodes.len() > len {
///         let mut parents = vec![0; nodes.len() / 2];
///         hasher.hash_records(&nodes, 2 * len, &mut parents);
///         nodes = parents;
///     }
///     nodes
/// }
///
/// let leaves = ["a", "b", "c", "d"];
/// let chosen = AnyHasher::builder("keccak-256".parse()?).build()?;
/// assert_eq!(merkle_root(&chosen, &leaves), merkle_root(&Keccak256::new(), &leaves));
/// assert_eq!(merkle_root(&Kmac128::new(b"a key", b""), &leaves).len(), 32);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Every hasher of this crate implements it but TupleHash, whose message is a list. No other type can.
pub trait BatchHasher: HashesPairs + Sync {
    /// The usual length of a digest in bytes. Where the function has a choice, a call may take another.
    fn digest_len(&self) -> usize;

    /// Hashes messages of any lengths. Those of more than about 2 KiB should come first.
    ///
    /// # Panics
    /// If `digests` is not a whole digest for each message. For a function of fixed size, a digest
    /// must have that size. For an [`AnyHasher`](crate::AnyHasher) with a key, it needs 4 bytes.
    #[track_caller]
    fn hash_each(&self, messages: &[impl AsRef<[u8]>], digests: &mut [u8]) {
        self.hash_iter(messages.iter().map(AsRef::as_ref), digests);
    }

    /// Hashes records of `record_size` bytes that lie end to end, as in a layer of a Merkle tree.
    ///
    /// # Panics
    /// If `record_size` is zero, or `records` is not whole records, and as
    /// [`hash_each`](Self::hash_each) does.
    #[track_caller]
    fn hash_records(&self, records: &[u8], record_size: usize, digests: &mut [u8]) {
        count_records(records, record_size);
        self.hash_iter(records.chunks_exact(record_size), digests);
    }

    /// [`hash_each`](Self::hash_each) for messages that lie in no slice, such as those of a column.
    ///
    /// # Panics
    /// If the iterator has fewer messages than it says, and as `hash_each` does.
    #[track_caller]
    fn hash_iter<'m>(&self, messages: impl ExactSizeIterator<Item = &'m [u8]>, digests: &mut [u8]) {
        let Some(len) = digest_len_in(self, messages.len(), digests) else { return };
        let mut messages = messages;
        let pairs = digests.chunks_exact_mut(len).map(|digest| {
            let message = messages.next().expect("the iterator has as many messages as it says");
            (message, digest)
        });
        self.hash_pairs(pairs);
    }

    /// [`hash_each`](Self::hash_each) on the threads of the current rayon pool.
    ///
    /// # Panics
    /// As `hash_each` does.
    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_hash_each(&self, messages: &[impl AsRef<[u8]> + Sync], digests: &mut [u8]) {
        let Some(len) = digest_len_in(self, messages.len(), digests) else { return };
        let message_len = |index: usize| messages[index].as_ref().len();
        threads::spread(self.batch_kernel(), digests, len, message_len, |task, digests| {
            self.hash_each(&messages[task], digests);
        });
    }

    /// [`hash_records`](Self::hash_records) on the threads of the current rayon pool.
    ///
    /// # Panics
    /// As `hash_records` does.
    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_hash_records(&self, records: &[u8], record_size: usize, digests: &mut [u8]) {
        let count = count_records(records, record_size);
        let Some(len) = digest_len_in(self, count, digests) else { return };
        let hash = |task: core::ops::Range<usize>, digests: &mut [u8]| {
            let records = &records[task.start * record_size..task.end * record_size];
            self.hash_records(records, record_size, digests);
        };
        threads::spread(self.batch_kernel(), digests, len, |_| record_size, hash);
    }
}

/// What a hasher provides, so that one implementation of every batch call serves them all.
pub(crate) trait HashesPairs {
    /// Writes each message's digest, within the boundary that wipes.
    fn hash_pairs<'a>(&self, messages: impl Iterator<Item = Message<'a>>);

    /// Panics unless the hasher gives digests of this length.
    #[track_caller]
    fn assert_digest_len(&self, len: usize);

    #[cfg_attr(not(feature = "rayon"), expect(dead_code))]
    fn batch_kernel(&self) -> Kernel;

    /// [`BatchHasher::hash_each`] for the calls that take a slice of digests.
    #[track_caller]
    #[inline]
    fn hash_slices(&self, messages: &[impl AsRef<[u8]>], digests: &mut [impl AsMut<[u8]>]) {
        assert_same_count(messages.len(), digests.len());
        let pairs = messages.iter().zip(digests);
        self.hash_pairs(pairs.map(|(message, digest)| (message.as_ref(), digest.as_mut())));
    }

    /// [`BatchHasher::hash_records`] for those calls. The slice of digests gives the count of
    /// records, so a record may be empty.
    #[track_caller]
    #[inline]
    fn hash_chunks_to_slices(&self, records: &[u8], len: usize, digests: &mut [impl AsMut<[u8]>]) {
        assert_whole_records(records.len(), len, digests.len());
        let record = |index: usize| &records[index * len..][..len];
        let pairs = digests.iter_mut().enumerate();
        self.hash_pairs(pairs.map(|(index, digest)| (record(index), digest.as_mut())));
    }

    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_hash_slices(
        &self,
        messages: &[impl AsRef<[u8]> + Sync],
        digests: &mut [impl AsMut<[u8]> + Send],
    ) where
        Self: Sync,
    {
        assert_same_count(messages.len(), digests.len());
        let message_len = |index: usize| messages[index].as_ref().len();
        threads::spread(self.batch_kernel(), digests, 1, message_len, |task, digests| {
            self.hash_slices(&messages[task], digests);
        });
    }

    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_hash_chunks_to_slices(
        &self,
        records: &[u8],
        len: usize,
        digests: &mut [impl AsMut<[u8]> + Send],
    ) where
        Self: Sync,
    {
        assert_whole_records(records.len(), len, digests.len());
        let hash = |task: core::ops::Range<usize>, digests: &mut [_]| {
            self.hash_chunks_to_slices(&records[task.start * len..task.end * len], len, digests);
        };
        threads::spread(self.batch_kernel(), digests, 1, |_| len, hash);
    }
}

/// The bytes of each digest, or `None` if there is nothing to write.
#[track_caller]
#[inline]
fn digest_len_in(
    hasher: &(impl HashesPairs + ?Sized),
    count: usize,
    digests: &[u8],
) -> Option<usize> {
    let bytes = digests.len();
    assert!(bytes.is_multiple_of(count), "{bytes} bytes are not {count} digests of one length");
    let len = bytes.checked_div(count)?;
    hasher.assert_digest_len(len);
    if len == 0 { None } else { Some(len) }
}

#[track_caller]
#[inline]
pub(crate) fn assert_fixed_len(algorithm: Algorithm, len: usize) {
    let own = algorithm.default_output_len();
    assert!(
        algorithm.has_variable_output() || len == own,
        "a digest of {algorithm} has {own} bytes, not {len}"
    );
}

#[track_caller]
#[inline]
fn count_records(records: &[u8], record_size: usize) -> usize {
    let bytes = records.len();
    assert!(record_size > 0, "a record must have at least one byte");
    assert!(
        bytes.is_multiple_of(record_size),
        "{bytes} bytes are not whole records of {record_size}"
    );
    bytes / record_size
}

#[track_caller]
#[inline]
pub(crate) fn assert_same_count(inputs: usize, outputs: usize) {
    assert!(
        inputs == outputs,
        "a batch needs slices of the same count, not {inputs} and {outputs}"
    );
}

#[track_caller]
fn assert_whole_records(bytes: usize, record_len: usize, count: usize) {
    let is_whole = record_len.checked_mul(count) == Some(bytes);
    assert!(is_whole, "{bytes} bytes are not {count} records of {record_len} bytes");
}
