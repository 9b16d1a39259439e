//! What every hash of FIPS 205 starts with: the public seed, and an address of eight words.
//!
//! A call to the DMA takes the words that all its messages share from here, and the others from
//! a table.

use crate::node::Node;
use bytemuck::cast_slice;
use sha3pipe_driver::dma::Piece;

const SEED_WORDS: usize = 4;

/// The address's words, by their places.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    Layer = 0,
    TreeHigh = 2,
    TreeLow = 3,
    Type = 4,
    KeyPair = 5,
    /// Or a Winternitz chain's number.
    Height = 6,
    Index = 7,
}

#[derive(Clone, Copy)]
pub(crate) enum Type {
    WotsHash = 0,
    WotsPublicKey = 1,
    Tree = 2,
    ForsTree = 3,
    ForsRoots = 4,
    WotsPrf = 5,
    ForsPrf = 6,
}

pub(crate) struct Address([u32; SEED_WORDS + 8]);

impl Address {
    pub(crate) fn new(public_seed: &Node) -> Self {
        let mut words = [0; _];
        words[..SEED_WORDS].copy_from_slice(public_seed);
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, word: Word, value: usize) {
        self.0[SEED_WORDS + word as usize] = (value as u32).to_be();
    }

    pub(crate) fn set_tree(&mut self, layer: usize, tree: u64) {
        self.set(Word::Layer, layer);
        self.set(Word::TreeHigh, (tree >> 32) as usize);
        self.set(Word::TreeLow, tree as usize);
    }

    /// Sets the type and the key pair, and clears the words after them.
    #[inline(always)]
    pub(crate) fn set_type(&mut self, kind: Type, key_pair: usize) {
        self.set(Word::Type, kind as usize);
        self.set(Word::KeyPair, key_pair);
        self.set(Word::Height, 0);
        self.set(Word::Index, 0);
    }

    /// The seed, and the address up to `word`.
    #[inline(always)]
    pub(crate) fn before(&self, word: Word) -> Piece<'_> {
        Piece::same(cast_slice(&self.0[..SEED_WORDS + word as usize]))
    }

    /// The addresses of `count` messages, whose indices count up from `first`. They may differ
    /// only in their last byte.
    #[inline(always)]
    pub(crate) fn counting(&mut self, first: usize, count: usize) -> [Piece<'_>; 2] {
        self.set(Word::Index, first);
        let bytes: &[u8] = cast_slice(&self.0);
        [Piece::same(&bytes[..bytes.len() - 1]), Piece::each(&LAST_BYTES[first % 256..][..count])]
    }

    #[inline(always)]
    pub(crate) fn whole(&self) -> Piece<'_> {
        Piece::same(cast_slice(&self.0))
    }
}

/// Each value of an address's last byte.
static LAST_BYTES: [[u8; 1]; 256] = {
    let mut bytes = [[0]; _];
    let mut value = 0;
    while value < bytes.len() {
        bytes[value] = [value as u8];
        value += 1;
    }
    bytes
};
