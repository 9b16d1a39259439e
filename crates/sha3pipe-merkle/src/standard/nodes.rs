//! The nodes of a tree lie in one array, as in a binary heap.
//!
//! The root has position 1, and the children of position `p` are `2p` and `2p + 1`. The `n` leaves
//! fill the second half, from position `n`. A dump's index of a node is its position less one.

use crate::tile::TILE_MESSAGES;
use sha3pipe::{Keccak256, keccak256};
use std::iter::zip;

/// A root, a leaf or a step of a proof: Solidity's `bytes32`.
pub type Node = [u8; 32];

pub(super) const ROOT: usize = 1;
/// With more leaves, a position would not fit 32 bits.
pub(super) const MAX_LEAVES: usize = 1 << 31;

pub(super) fn sibling(position: usize) -> usize {
    position ^ 1
}

/// The positions of the proof of a node, from its sibling up.
pub(super) fn path(position: usize) -> impl ExactSizeIterator<Item = usize> {
    (0..position.ilog2()).map(move |level| sibling(position >> level))
}

/// The first bytes as a number, which sorts as the node does.
pub(super) fn prefix(node: &Node) -> u64 {
    u64::from_be_bytes(node.as_chunks().0[0])
}

/// A parent hashes its lesser child first, so that a proof needs no directions.
#[inline]
fn in_order(children: &[Node; 2]) -> [Node; 2] {
    let [left, right] = children;
    // An index does the swap, because the CPU could not predict a branch on random digests.
    let mut is_swapped = prefix(left) > prefix(right);
    if prefix(left) == prefix(right) {
        is_swapped = left > right;
    }
    let lesser = usize::from(is_swapped);
    let greater = usize::from(!is_swapped);
    [children[lesser], children[greater]]
}

pub(super) fn parent(one: Node, other: Node) -> Node {
    keccak256(in_order(&[one, other]).as_flattened())
}

/// Computes the first half of the array from the second.
pub(super) fn hash_parents(nodes: &mut [Node]) {
    let mut tile = [[Node::default(); 2]; TILE_MESSAGES];
    let mut end = nodes.len() / 2;
    while end > ROOT {
        // No parent in a tile may be the child of another.
        let start = end.div_ceil(2).max(end.saturating_sub(TILE_MESSAGES));
        let pairs = &mut tile[..end - start];
        let (children, _) = nodes[2 * start..2 * end].as_chunks();
        for (pair, children) in zip(&mut *pairs, children) {
            *pair = in_order(children);
        }
        let records = pairs.as_flattened().as_flattened();
        Keccak256::hash_chunks(records, size_of::<[Node; 2]>(), &mut nodes[start..end]);
        end = start;
    }
}
