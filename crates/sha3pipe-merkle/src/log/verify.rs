//! Checks proofs without the tree.

use super::hashes::{empty_root, leaf, parent};
use super::shape::Path;
use sha3pipe::BatchHasher;
use std::iter::zip;

/// What a verifier knows of a [`LogTree`](crate::LogTree).
///
/// A root does not determine its size, so both must come from a source that the verifier trusts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeHead<'a> {
    /// The count of entries.
    pub size: u64,
    /// The root at that size.
    pub root: &'a [u8],
}

/// Whether the proof shows that the entry has this index in the tree.
///
/// The hasher must be like the tree's, with the same key, prefix and digest length. A malformed
/// proof, or an index beyond the tree, gives `false`.
#[must_use]
pub fn verify_inclusion(
    hasher: &impl BatchHasher,
    head: TreeHead<'_>,
    index: u64,
    entry: &[u8],
    proof: &[impl AsRef<[u8]>],
) -> bool {
    if index >= head.size || !are_digests(hasher, proof) {
        return false;
    }
    let path = Path::of_inclusion(index, head.size);
    if proof.len() != path.siblings.len() {
        return false;
    }
    let mut node = leaf(hasher, entry);
    for (sibling, digest) in zip(&path.siblings, proof) {
        node = if path.is_on_the_left(sibling) {
            parent(hasher, digest.as_ref(), &node)
        } else {
            parent(hasher, &node, digest.as_ref())
        };
    }
    node == head.root
}

/// Whether the proof shows that the new tree starts with all entries of the old one.
///
/// The hasher must be like the tree's, with the same key, prefix and digest length. A malformed
/// proof, or an old tree that is the larger, gives `false`.
#[must_use]
pub fn verify_consistency(
    hasher: &impl BatchHasher,
    old: TreeHead<'_>,
    new: TreeHead<'_>,
    proof: &[impl AsRef<[u8]>],
) -> bool {
    let are_all_digests = are_digests(hasher, proof) && are_digests(hasher, &[old.root, new.root]);
    if old.size > new.size || !are_all_digests {
        return false;
    }
    if old.size == 0 {
        let is_new_possible = new.size > 0 || new.root == old.root;
        return proof.is_empty() && old.root == empty_root(hasher) && is_new_possible;
    }
    let path = Path::of_consistency(old.size, new.size);
    let mut digests = proof;
    let start = if path.starts_at_old_root() {
        old.root
    } else if let Some(first) = digests.split_off_first() {
        first.as_ref()
    } else {
        return false;
    };
    if digests.len() != path.siblings.len() {
        return false;
    }
    let mut old_node = start.to_vec();
    let mut new_node = start.to_vec();
    for (sibling, digest) in zip(&path.siblings, digests) {
        if path.is_on_the_left(sibling) {
            old_node = parent(hasher, digest.as_ref(), &old_node);
            new_node = parent(hasher, digest.as_ref(), &new_node);
        } else {
            new_node = parent(hasher, &new_node, digest.as_ref());
        }
    }
    old_node == old.root && new_node == new.root
}

/// With nodes of other lengths, a proof could move the border between two children.
fn are_digests(hasher: &impl BatchHasher, nodes: &[impl AsRef<[u8]>]) -> bool {
    let len = hasher.digest_len();
    len > 0 && nodes.iter().all(|node| node.as_ref().len() == len)
}
