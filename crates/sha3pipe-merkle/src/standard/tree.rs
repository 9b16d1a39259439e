//! The finished tree, and its rows.

use super::leaves::leaf;
use super::nodes::{Node, ROOT};
use super::rows::Rows;
use crate::abi::{Encoding, Value};
use crate::error::Error;
use std::fmt;
use std::iter::zip;
use std::sync::OnceLock;

/// OpenZeppelin's `StandardMerkleTree`: rows of Solidity values, whose proofs `MerkleProof.sol` verifies.
///
/// Rows keep the indices of the order in which they were given. The leaves are sorted, so the root
/// does not depend on that order.
///
/// Make one with [`new`](Self::new), [`builder`](Self::builder) or [`load`](Self::load). It never
/// changes afterwards.
#[derive(Clone)]
pub struct StandardTree {
    pub(super) encoding: Encoding,
    pub(super) rows: Rows,
    pub(super) nodes: Vec<Node>,
    /// For each row, the position of its leaf in `nodes`.
    pub(super) positions: Vec<u32>,
    /// The indices of the rows, from the least leaf to the greatest. It is made on first use.
    pub(super) rows_by_leaf: OnceLock<Vec<u32>>,
}

impl StandardTree {
    /// The root: the digest that a contract stores, and checks proofs against.
    pub fn root(&self) -> &Node {
        &self.nodes[ROOT]
    }

    /// The count of rows, which is at least one.
    #[expect(clippy::len_without_is_empty, reason = "no tree is empty")]
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// The Solidity type of each value of a row.
    pub fn types(&self) -> &[String] {
        self.encoding.names()
    }

    /// The row of this index, with its values as they were given.
    ///
    /// # Errors
    /// If there is no such row.
    pub fn row(&self, index: usize) -> Result<Vec<Value<'_>>, Error> {
        self.rows.get(index).ok_or_else(|| self.no_such_row(index))
    }

    /// The index of a row with these values, or `None`. Of equal rows it finds the last.
    ///
    /// Rows are compared by their encoding, so `16` finds `"0x10"`. The first call takes linear
    /// time, or that of a sort after an unsorted dump, and each later one is a binary search.
    ///
    /// # Errors
    /// If the values do not fit the tree's types.
    pub fn find(&self, row: &[Value<'_>]) -> Result<Option<usize>, Error> {
        let wanted = leaf(&self.encoding, row)?;
        let rows = self.rows_by_leaf();
        let end = rows.partition_point(|&row| *self.leaf_of(row) <= wanted);
        let found = rows[..end].last().filter(|&&row| *self.leaf_of(row) == wanted);
        Ok(found.map(|&row| row as usize))
    }

    fn leaf_of(&self, row: u32) -> &Node {
        &self.nodes[self.positions[row as usize] as usize]
    }

    pub(super) fn rows_by_leaf(&self) -> &[u32] {
        self.rows_by_leaf.get_or_init(|| self.sort_rows())
    }

    fn sort_rows(&self) -> Vec<u32> {
        let mut rows = vec![0; self.len()];
        for (row, &position) in zip(0.., &self.positions) {
            rows[self.nodes.len() - 1 - position as usize] = row;
        }
        // They are in order already, unless the tree is from a dump with unsorted leaves.
        rows.sort_unstable_by_key(|&row| (self.leaf_of(row), row));
        rows
    }

    pub(super) fn position(&self, index: usize) -> Result<usize, Error> {
        let position = self.positions.get(index).ok_or_else(|| self.no_such_row(index))?;
        Ok(*position as usize)
    }

    fn no_such_row(&self, index: usize) -> Error {
        Error::new(format!("the tree's last row is {}", self.len() - 1)).in_row(index)
    }
}

impl fmt::Debug for StandardTree {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("StandardTree")
            .field("root", &const_hex::encode_prefixed(self.root()))
            .field("types", &self.types())
            .field("len", &self.len())
            .finish()
    }
}
