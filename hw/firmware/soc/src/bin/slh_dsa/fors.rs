//! FORS: 33 trees of 64 secret leaves, side by side, of which a signature opens one leaf each.

use crate::address::{Address, Type, Word};
use crate::hashes::{Hardware, each_index, hash, hash_each, hash_level, pairs, same};
use crate::node::{NODE_BYTES, Node, ZERO, bytes, outputs, records};
use core::ops::Range;
use sha3pipe_driver::dma::{Error, FirstStep, Piece, Steps};

const TREES: usize = 33;
const HEIGHT: usize = 6;
pub(crate) const MESSAGE_BYTES: usize = (TREES * HEIGHT).div_ceil(8);
/// The indices of their leaves differ in one byte. All trees at once would need 50 KB.
const TREES_AT_ONCE: usize = 4;

/// A leaf's secret, and then the path to its root.
type Opening = [Node; 1 + HEIGHT];
pub(crate) const SIGNATURE_NODES: usize = TREES * (1 + HEIGHT);

/// One FORS key, and the leaves that a message opens.
pub(crate) struct Fors {
    key_pair: usize,
    /// Counted across all trees.
    leaves: [u16; TREES],
}

impl Fors {
    pub(crate) fn new(key_pair: usize, message: &[u8; MESSAGE_BYTES]) -> Self {
        let leaves = core::array::from_fn(|tree| {
            let first_bit = HEIGHT * tree;
            let next = message.get(first_bit / 8 + 1).copied().unwrap_or(0);
            let window = usize::from(u16::from_be_bytes([message[first_bit / 8], next]));
            let leaf = (window >> (16 - HEIGHT - first_bit % 8)) % (1 << HEIGHT);
            ((tree << HEIGHT) + leaf) as u16
        });
        Self { key_pair, leaves }
    }

    /// For each tree, the index of the opened leaf's ancestor, as an address's last word.
    #[inline(never)]
    fn indices(&self, height: usize) -> [u32; TREES] {
        let mut indices = [0; TREES];
        for (index, leaf) in indices.iter_mut().zip(&self.leaves) {
            *index = u32::from(leaf >> height).to_be();
        }
        indices
    }

    /// Returns the public key.
    #[inline(never)]
    pub(crate) fn sign(
        &self,
        dma: &mut Hardware,
        address: &mut Address,
        secret_seed: &Node,
        signature: &mut [Node],
    ) -> Result<Node, Error> {
        let openings: &mut [Opening] = signature.as_chunks_mut().0;
        let mut secrets = [ZERO; TREES];
        address.set_type(Type::ForsPrf, self.key_pair);
        let indices = self.indices(0);
        let pieces =
            [address.before(Word::Index), each_index(&indices), Piece::same(bytes(secret_seed))];
        hash_each(dma, &pieces, &mut secrets)?;
        for (opening, secret) in openings.iter_mut().zip(&secrets) {
            opening[0] = *secret;
        }

        let mut roots = [ZERO; TREES];
        let mut even_levels = [ZERO; TREES_AT_ONCE << HEIGHT];
        let mut odd_levels = [ZERO; TREES_AT_ONCE << (HEIGHT - 1)];
        for first in (0..TREES).step_by(TREES_AT_ONCE) {
            let trees = first..TREES.min(first + TREES_AT_ONCE);
            let mut level = &mut even_levels[..trees.len() << HEIGHT];
            let mut spare = &mut odd_levels[..];
            self.hash_leaves(dma, address, secret_seed, &trees, level)?;

            address.set_type(Type::ForsTree, self.key_pair);
            for height in 0..HEIGHT {
                let first_index = first << (HEIGHT - height);
                for tree in trees.clone() {
                    let sibling = usize::from(self.leaves[tree]) >> height ^ 1;
                    openings[tree][1 + height] = level[sibling - first_index];
                }
                let parents = &mut spare[..level.len() / 2];
                hash_level(dma, address, height + 1, first_index / 2, level, parents)?;
                spare = level;
                level = parents;
            }
            roots[trees].copy_from_slice(level);
        }
        self.public_key(dma, address, &roots)
    }

    /// A leaf is a hash chain of two steps: the PRF, and a hash of its secret.
    fn hash_leaves(
        &self,
        dma: &mut Hardware,
        address: &mut Address,
        secret_seed: &Node,
        trees: &Range<usize>,
        leaves: &mut [Node],
    ) -> Result<(), Error> {
        address.set_type(Type::ForsPrf, self.key_pair);
        let [shared, last_byte] = address.counting(trees.start << HEIGHT, leaves.len());
        let pieces = [shared, last_byte, Piece::same(bytes(secret_seed))];
        dma.hash_chains(
            FirstStep::Prf,
            &[Steps { first_index: 0, count: 2 }],
            &pieces,
            outputs(leaves),
        )
    }

    /// The public key that a signature leads to.
    #[inline(always)]
    pub(crate) fn climb(
        &self,
        dma: &mut Hardware,
        address: &mut Address,
        signature: &[Node],
    ) -> Result<Node, Error> {
        let openings: &[Opening] = signature.as_chunks().0;
        let mut nodes = [ZERO; TREES];
        let mut children = [ZERO; 2 * TREES];
        address.set_type(Type::ForsTree, self.key_pair);

        for tree in 0..TREES {
            children[tree] = openings[tree][0];
        }
        let indices = self.indices(0);
        let secrets = Piece::each(records::<NODE_BYTES>(&children[..TREES]));
        hash_each(dma, &[address.before(Word::Index), each_index(&indices), secrets], &mut nodes)?;

        for height in 0..HEIGHT {
            for (tree, leaf) in self.leaves.iter().enumerate() {
                let side = usize::from(leaf >> height & 1);
                children[2 * tree + side] = nodes[tree];
                children[2 * tree + 1 - side] = openings[tree][1 + height];
            }
            address.set(Word::Height, height + 1);
            let indices = self.indices(height + 1);
            let pieces = [address.before(Word::Index), each_index(&indices), pairs(&children)];
            hash_each(dma, &pieces, &mut nodes)?;
        }
        self.public_key(dma, address, &nodes)
    }

    fn public_key(
        &self,
        dma: &mut Hardware,
        address: &mut Address,
        roots: &[Node; TREES],
    ) -> Result<Node, Error> {
        let mut key = ZERO;
        address.set_type(Type::ForsRoots, self.key_pair);
        hash(dma, &[address.whole(), same(roots)], &mut key)?;
        Ok(key)
    }
}
