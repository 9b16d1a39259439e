//! FORS: 33 trees of 64 secret leaves, side by side, of which a signature opens one leaf each.

use crate::address::{Address, INDICES, Type, Word};
use crate::hashes::{Hardware, Node, Nodes, hash, hash_each, hash_level, pairs};
use core::ops::Range;
use sha3pipe_driver::dma::{Error, FirstStep, Piece, Steps};

const TREES: usize = 33;
const HEIGHT: usize = 6;
pub(crate) const MESSAGE_BYTES: usize = (TREES * HEIGHT).div_ceil(8);
/// All trees at once would need 50 KB.
const TREES_AT_ONCE: usize = 7;

/// A leaf's secret, and then the path to its root.
type Opening = [Node; 1 + HEIGHT];
pub(crate) const SIGNATURE_NODES: usize = TREES * (1 + HEIGHT);

/// One FORS key, and the leaves that a message opens.
pub(crate) struct Fors {
    key_pair: usize,
    /// Counted across all trees.
    leaves: [usize; TREES],
}

impl Fors {
    pub(crate) fn new(key_pair: usize, message: &[u8; MESSAGE_BYTES]) -> Self {
        let leaves = core::array::from_fn(|tree| {
            let first_bit = HEIGHT * tree;
            let next = message.get(first_bit / 8 + 1).copied().unwrap_or(0);
            let window = usize::from(u16::from_be_bytes([message[first_bit / 8], next]));
            let leaf = (window >> (16 - HEIGHT - first_bit % 8)) % (1 << HEIGHT);
            (tree << HEIGHT) + leaf
        });
        Self { key_pair, leaves }
    }

    /// For each tree, the index of the opened leaf's ancestor, as an address's last word.
    fn indices(&self, height: usize) -> [[u8; 4]; TREES] {
        self.leaves.map(|leaf| INDICES[leaf >> height])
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
        let openings = signature.as_chunks_mut().0;
        let mut secrets = Nodes::<TREES>::ZERO;
        address.set_type(Type::ForsPrf, self.key_pair);
        let indices = self.indices(0);
        let pieces = [address.before(Word::Index), Piece::each(&indices), Piece::same(secret_seed)];
        hash_each(dma, &pieces, &mut secrets.0)?;
        for (opening, secret) in openings.iter_mut().zip(&secrets.0) {
            let opening: &mut Opening = opening;
            opening[0] = *secret;
        }

        let mut roots = Nodes::<TREES>::ZERO;
        let mut even_levels = Nodes::<{ TREES_AT_ONCE << HEIGHT }>::ZERO;
        let mut odd_levels = Nodes::<{ TREES_AT_ONCE << (HEIGHT - 1) }>::ZERO;
        for first in (0..TREES).step_by(TREES_AT_ONCE) {
            let trees = first..TREES.min(first + TREES_AT_ONCE);
            let mut level = &mut even_levels.0[..trees.len() << HEIGHT];
            let mut spare = &mut odd_levels.0[..];
            self.hash_leaves(dma, address, secret_seed, &trees, level)?;

            address.set_type(Type::ForsTree, self.key_pair);
            for height in 0..HEIGHT {
                let first_index = first << (HEIGHT - height);
                for tree in trees.clone() {
                    let sibling = self.leaves[tree] >> height ^ 1;
                    openings[tree][1 + height] = level[sibling - first_index];
                }
                let parents = &mut spare[..level.len() / 2];
                hash_level(dma, address, height + 1, first_index / 2, level, parents)?;
                spare = level;
                level = parents;
            }
            roots.0[trees].copy_from_slice(level);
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
        let indices = Piece::each(&INDICES[trees.start << HEIGHT..trees.end << HEIGHT]);
        let pieces = [address.before(Word::Index), indices, Piece::same(secret_seed)];
        dma.hash_chains(FirstStep::Prf, &[Steps { first_index: 0, count: 2 }], &pieces, leaves)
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
        let mut nodes = Nodes::<TREES>::ZERO;
        let mut children = Nodes::<{ 2 * TREES }>::ZERO;
        address.set_type(Type::ForsTree, self.key_pair);

        for tree in 0..TREES {
            children.0[tree] = openings[tree][0];
        }
        let indices = self.indices(0);
        let secrets = Piece::each(&children.0[..TREES]);
        hash_each(
            dma,
            &[address.before(Word::Index), Piece::each(&indices), secrets],
            &mut nodes.0,
        )?;

        for height in 0..HEIGHT {
            for (tree, leaf) in self.leaves.iter().enumerate() {
                let side = leaf >> height & 1;
                children.0[2 * tree + side] = nodes.0[tree];
                children.0[2 * tree + 1 - side] = openings[tree][1 + height];
            }
            address.set(Word::Height, height + 1);
            let indices = self.indices(height + 1);
            let pieces = [address.before(Word::Index), Piece::each(&indices), pairs(&children.0)];
            hash_each(dma, &pieces, &mut nodes.0)?;
        }
        self.public_key(dma, address, &nodes)
    }

    fn public_key(
        &self,
        dma: &mut Hardware,
        address: &mut Address,
        roots: &Nodes<TREES>,
    ) -> Result<Node, Error> {
        let mut key = Node::default();
        address.set_type(Type::ForsRoots, self.key_pair);
        hash(dma, &[address.whole(), Piece::same(roots.0.as_flattened())], &mut key)?;
        Ok(key)
    }
}
