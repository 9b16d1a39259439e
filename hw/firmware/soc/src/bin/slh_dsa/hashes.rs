//! FIPS 205's hashes, as calls to the DMA block.

use crate::address::{Address, INDICES, Word};
use sha3pipe_driver::dma::{Coherent, Dma, Error, Function, Piece};

pub(crate) type Hardware<'ring> = Dma<'ring, Coherent>;

pub(crate) const NODE_BYTES: usize = 16;
pub(crate) type Node = [u8; NODE_BYTES];

/// The processor copies aligned nodes a word at a time.
#[repr(align(4))]
pub(crate) struct Nodes<const COUNT: usize>(pub(crate) [Node; COUNT]);

impl<const COUNT: usize> Nodes<COUNT> {
    pub(crate) const ZERO: Self = Self([[0; NODE_BYTES]; COUNT]);
}

/// SHAKE256 of one message for each of the `nodes`.
#[inline(never)]
pub(crate) fn hash_each(
    dma: &mut Hardware,
    pieces: &[Piece],
    nodes: &mut [Node],
) -> Result<(), Error> {
    dma.hash_records(Function::Shake256, pieces, nodes)
}

pub(crate) fn hash(dma: &mut Hardware, pieces: &[Piece], node: &mut Node) -> Result<(), Error> {
    hash_each(dma, pieces, core::slice::from_mut(node))
}

/// Neighbouring nodes, as the records of the level above them.
pub(crate) fn pairs(nodes: &[Node]) -> Piece<'_> {
    Piece::each(nodes.as_flattened().as_chunks::<{ 2 * NODE_BYTES }>().0)
}

/// A level of a tree, or of several side by side. The first of the `parents` has index `first`.
pub(crate) fn hash_level(
    dma: &mut Hardware,
    address: &mut Address,
    height: usize,
    first: usize,
    children: &[Node],
    parents: &mut [Node],
) -> Result<(), Error> {
    address.set(Word::Height, height);
    let indices = Piece::each(&INDICES[first..][..parents.len()]);
    hash_each(dma, &[address.before(Word::Index), indices, pairs(children)], parents)
}
