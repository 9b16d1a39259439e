//! FIPS 205's hashes, as calls to the DMA block.

use crate::address::{Address, Word};
use crate::node::{NODE_BYTES, Node, outputs, records};
use bytemuck::cast_slice;
use sha3pipe_driver::dma::{Coherent, Dma, Error, Function, Piece};

pub(crate) type Hardware<'ring> = Dma<'ring, Coherent>;

/// SHAKE256 of one message for each of the `nodes`.
#[inline(always)]
pub(crate) fn hash_each(
    dma: &mut Hardware,
    pieces: &[Piece],
    nodes: &mut [Node],
) -> Result<(), Error> {
    dma.hash_records(Function::Shake256, pieces, outputs(nodes))
}

#[inline(always)]
pub(crate) fn hash(dma: &mut Hardware, pieces: &[Piece], node: &mut Node) -> Result<(), Error> {
    hash_each(dma, pieces, core::slice::from_mut(node))
}

/// The same nodes in every message.
#[inline(always)]
pub(crate) fn same(nodes: &[Node]) -> Piece<'_> {
    Piece::same(cast_slice(nodes))
}

/// The last word of each message's address.
#[inline(always)]
pub(crate) fn each_index(indices: &[u32]) -> Piece<'_> {
    Piece::each::<4>(cast_slice(indices))
}

/// Neighbouring nodes, for the messages of their parents.
#[inline(always)]
pub(crate) fn pairs(nodes: &[Node]) -> Piece<'_> {
    Piece::each(records::<{ 2 * NODE_BYTES }>(nodes))
}

/// A level of a tree, or of several side by side. The first of the `parents` has index `first`.
#[inline(never)]
pub(crate) fn hash_level(
    dma: &mut Hardware,
    address: &mut Address,
    height: usize,
    first: usize,
    children: &[Node],
    parents: &mut [Node],
) -> Result<(), Error> {
    address.set(Word::Height, height);
    let [shared, last_byte] = address.counting(first, parents.len());
    hash_each(dma, &[shared, last_byte, pairs(children)], parents)
}
