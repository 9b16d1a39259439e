//! What every hash of FIPS 205 starts with: the public seed, and an address of eight words.
//!
//! A call to the DMA takes the words that all its messages share from here, and the others from
//! a table.

use sha3pipe_driver::dma::Piece;

const SEED_BYTES: usize = 16;

/// The address's words, by their first byte.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    Layer = 0,
    TreeHigh = 8,
    TreeLow = 12,
    Type = 16,
    KeyPair = 20,
    /// Or a Winternitz chain's number.
    Height = 24,
    Index = 28,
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

#[repr(align(4))]
pub(crate) struct Address([u8; SEED_BYTES + 32]);

impl Address {
    pub(crate) fn new(public_seed: &[u8; SEED_BYTES]) -> Self {
        let mut bytes = [0; SEED_BYTES + 32];
        bytes[..SEED_BYTES].copy_from_slice(public_seed);
        Self(bytes)
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, word: Word, value: usize) {
        let start = SEED_BYTES + word as usize;
        self.0[start..][..4].copy_from_slice(&(value as u32).to_be_bytes());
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
        Piece::same(&self.0[..SEED_BYTES + word as usize])
    }

    #[inline(always)]
    pub(crate) fn whole(&self) -> Piece<'_> {
        Piece::same(&self.0)
    }
}

/// Each number as an address's last word, up to the count of FORS's leaves.
pub(crate) static INDICES: [[u8; 4]; 33 << 6] = {
    let mut indices = [[0; 4]; _];
    let mut index = 0;
    while index < indices.len() {
        indices[index] = (index as u32).to_be_bytes();
        index += 1;
    }
    indices
};
