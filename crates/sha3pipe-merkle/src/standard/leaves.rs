//! A leaf is Keccak-256, taken twice, of a row's encoding. So no leaf can pass for a parent.

use super::nodes::Node;
use crate::abi::{Encoding, Value};
use crate::error::Error;
use crate::tile::Tile;
use sha3pipe::{BatchHasher, Keccak256, keccak256};

pub(super) fn leaf(encoding: &Encoding, row: &[Value<'_>]) -> Result<Node, Error> {
    let mut encoded = Vec::new();
    encoding.encode(row, &mut encoded)?;
    Ok(keccak256(&keccak256(&encoded)))
}

/// The leaves of many rows, hashed on lanes.
pub(super) struct Leaves {
    waiting: Tile,
    first_digests: Vec<u8>,
    hashed: Vec<Node>,
}

impl Leaves {
    pub(super) fn new() -> Self {
        Self { waiting: Tile::new(), first_digests: Vec::new(), hashed: Vec::new() }
    }

    /// A row that gives an error is left out.
    #[inline]
    pub(super) fn push(&mut self, encoding: &Encoding, row: &[Value<'_>]) -> Result<(), Error> {
        let pushed = self.waiting.push_with(|encoded| encoding.encode(row, encoded));
        pushed.map_err(|error| error.in_row(self.hashed.len() + self.waiting.count()))?;
        if self.waiting.is_full() {
            self.hash_waiting();
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Vec<Node> {
        self.hash_waiting();
        self.hashed
    }

    fn hash_waiting(&mut self) {
        let hasher = Keccak256::new();
        let start = self.hashed.len();
        self.hashed.resize(start + self.waiting.count(), Node::default());
        self.first_digests.clear();
        self.waiting.drain(&hasher, &mut self.first_digests);
        let leaves = self.hashed[start..].as_flattened_mut();
        hasher.hash_records(&self.first_digests, size_of::<Node>(), leaves);
    }
}
