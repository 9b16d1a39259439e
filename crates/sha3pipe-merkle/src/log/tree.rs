//! The growing tree, and its proofs.

use super::hashes::{self, LEAF, PARENT, hash_tagged};
use super::shape::{Path, Subtree, split};
use crate::error::Error;
use sha3pipe::BatchHasher;
use std::fmt;

/// The append-only Merkle tree of RFC 9162. It keeps the hashes of its entries, and not the entries.
///
/// It gives roots and proofs for its present size, and for each earlier one.
///
/// ```
/// use sha3pipe::Sha3_256;
/// use sha3pipe_merkle::{LogTree, TreeHead, verify_inclusion};
///
/// let mut log = LogTree::new(Sha3_256::new())?;
/// log.extend(["first", "second", "third"]);
/// let proof = log.inclusion_proof(1, log.len())?;
/// let head = TreeHead { size: log.len(), root: &log.root() };
/// assert!(verify_inclusion(&Sha3_256::new(), head, 1, b"second", &proof));
/// # Ok::<(), sha3pipe_merkle::Error>(())
/// ```
#[derive(Clone)]
pub struct LogTree<H> {
    hasher: H,
    /// Level `k` has the roots of the full subtrees of 2^k leaves, end to end. They never change.
    levels: Vec<Vec<u8>>,
}

impl<H: BatchHasher> LogTree<H> {
    /// An empty tree. Its nodes have the hasher's `digest_len`, and share its key and prefix.
    ///
    /// # Errors
    /// If the hasher's digests have no bytes.
    pub fn new(hasher: H) -> Result<Self, Error> {
        if hasher.digest_len() == 0 {
            return Err(Error::new("a tree needs digests of at least one byte"));
        }
        Ok(Self { hasher, levels: vec![Vec::new()] })
    }

    /// The count of entries: the RFC's tree size.
    pub fn len(&self) -> u64 {
        (self.levels[0].len() / self.hasher.digest_len()) as u64
    }

    /// Whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.levels[0].is_empty()
    }

    /// Appends entries. Many in one call are faster, because they are hashed side by side.
    pub fn extend(&mut self, entries: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        self.append_leaves(self.hash_leaves(entries));
    }

    /// The first half of `extend`, for a binding whose entries can fail.
    #[doc(hidden)]
    pub fn hash_leaves(&self, entries: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
        let mut leaves = Vec::new();
        hash_tagged(&self.hasher, LEAF, entries, &mut leaves);
        leaves
    }

    /// The second half of `extend`.
    #[doc(hidden)]
    pub fn append_leaves(&mut self, mut leaves: Vec<u8>) {
        if self.is_empty() {
            self.levels[0] = leaves;
        } else {
            self.levels[0].append(&mut leaves);
        }
        let height = self.len().checked_ilog2().unwrap_or(0) as usize;
        self.levels.resize(height + 1, Vec::new());
        for level in 1..=height {
            let (below, above) = self.levels.split_at_mut(level);
            let parents = &mut above[0];
            let new_children = &below[level - 1][2 * parents.len()..];
            let pairs = new_children.chunks_exact(2 * self.hasher.digest_len());
            hash_tagged(&self.hasher, PARENT, pairs, parents);
        }
    }

    /// The root of all entries. An empty tree's is the digest of the empty message, as the RFC says.
    pub fn root(&self) -> Vec<u8> {
        self.hash_of(&(0..self.len()))
    }

    /// The root that the tree had with `size` entries.
    ///
    /// # Errors
    /// If `size` is above `self.len()`.
    pub fn root_at(&self, size: u64) -> Result<Vec<u8>, Error> {
        self.check_size(size)?;
        Ok(self.hash_of(&(0..size)))
    }

    /// The proof that the entry of this index is in the tree of the first `size` entries.
    ///
    /// [`verify_inclusion`](crate::verify_inclusion) checks it.
    ///
    /// # Errors
    /// Unless `index < size <= self.len()`.
    pub fn inclusion_proof(&self, index: u64, size: u64) -> Result<Vec<Vec<u8>>, Error> {
        self.check_size(size)?;
        if index >= size {
            return Err(Error::new(format!("entry {index} is not in a tree of size {size}")));
        }
        let path = Path::of_inclusion(index, size);
        Ok(path.siblings.iter().map(|sibling| self.hash_of(sibling)).collect())
    }

    /// The proof that the tree of `size` entries extends that of `old_size`.
    ///
    /// [`verify_consistency`](crate::verify_consistency) checks it. It is empty if `old_size` is
    /// zero, or if the sizes are equal.
    ///
    /// # Errors
    /// Unless `old_size <= size <= self.len()`.
    pub fn consistency_proof(&self, old_size: u64, size: u64) -> Result<Vec<Vec<u8>>, Error> {
        self.check_size(size)?;
        if old_size > size {
            return Err(Error::new(format!("the old size {old_size} is above the new, {size}")));
        }
        if old_size == 0 {
            return Ok(Vec::new());
        }
        let path = Path::of_consistency(old_size, size);
        let mut proof = Vec::new();
        if !path.starts_at_old_root() {
            proof.push(self.hash_of(&path.start));
        }
        proof.extend(path.siblings.iter().map(|sibling| self.hash_of(sibling)));
        Ok(proof)
    }

    fn check_size(&self, size: u64) -> Result<(), Error> {
        if size > self.len() {
            return Err(Error::new(format!("size {size} is above the tree's, {}", self.len())));
        }
        Ok(())
    }

    fn hash_of(&self, subtree: &Subtree) -> Vec<u8> {
        let count = subtree.end - subtree.start;
        if count == 0 {
            return hashes::empty_root(&self.hasher);
        }
        if count.is_power_of_two() {
            let len = self.hasher.digest_len();
            let level = &self.levels[count.ilog2() as usize];
            let index = (subtree.start / count) as usize;
            return level[index * len..][..len].to_vec();
        }
        let (left, right) = split(subtree);
        hashes::parent(&self.hasher, &self.hash_of(&left), &self.hash_of(&right))
    }
}

impl<H: BatchHasher> fmt::Debug for LogTree<H> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("LogTree").field("len", &self.len()).finish_non_exhaustive()
    }
}
