//! A seed or a hash value. It is kept in words, which the processor copies far faster than bytes.

use bytemuck::{cast_ref, cast_slice, cast_slice_mut};

pub(crate) const NODE_BYTES: usize = 16;

pub(crate) type Node = [u32; NODE_BYTES / 4];

pub(crate) const ZERO: Node = [0; _];

pub(crate) fn bytes(node: &Node) -> &[u8; NODE_BYTES] {
    cast_ref(node)
}

/// The bytes of the nodes, `LEN` at a time.
#[inline(always)]
pub(crate) fn records<const LEN: usize>(nodes: &[Node]) -> &[[u8; LEN]] {
    cast_slice::<_, u8>(nodes).as_chunks().0
}

#[inline(always)]
pub(crate) fn outputs(nodes: &mut [Node]) -> &mut [[u8; NODE_BYTES]] {
    cast_slice_mut(nodes)
}
