//! Makes a tree from rows.

use super::leaves::Leaves;
use super::nodes::{MAX_LEAVES, Node, hash_parents};
use super::rows::Rows;
use super::sort::append_sorted;
use super::tree::StandardTree;
use crate::abi::{Encoding, Value};
use crate::error::Error;
use std::fmt;
use std::sync::OnceLock;

impl StandardTree {
    /// The tree of rows whose values have these Solidity types, such as `["address", "uint256"]`.
    ///
    /// # Errors
    /// If there is no type or an unknown one, if a row does not fit the types, or if there are no
    /// rows or more than 2^31.
    pub fn new<'a>(
        rows: impl IntoIterator<Item = impl AsRef<[Value<'a>]>>,
        types: &[impl AsRef<str>],
    ) -> Result<Self, Error> {
        let mut builder = Self::builder(types)?;
        for row in rows {
            builder.push(row.as_ref())?;
        }
        builder.build()
    }

    /// Starts a tree whose rows come one by one, as from a file.
    ///
    /// # Errors
    /// If there is no type or an unknown one.
    pub fn builder(types: &[impl AsRef<str>]) -> Result<StandardTreeBuilder, Error> {
        let encoding = Encoding::new(types)?;
        Ok(StandardTreeBuilder { encoding, rows: Rows::new(types.len()), leaves: Leaves::new() })
    }
}

/// Takes the rows of a [`StandardTree`] one by one. [`StandardTree::builder`] makes one.
pub struct StandardTreeBuilder {
    encoding: Encoding,
    rows: Rows,
    leaves: Leaves,
}

impl StandardTreeBuilder {
    /// Copies a row into the tree.
    ///
    /// # Errors
    /// If the row does not fit the types, or if the tree has 2^31 rows already. The row is then left
    /// out, and the builder can still be used.
    pub fn push(&mut self, row: &[Value<'_>]) -> Result<(), Error> {
        if self.rows.len() == MAX_LEAVES {
            return Err(Error::new("a tree holds at most 2^31 rows").in_row(MAX_LEAVES));
        }
        self.leaves.push(&self.encoding, row)?;
        self.rows.push(row);
        Ok(())
    }

    /// Makes the tree: sorts the leaves, and hashes the levels above them.
    ///
    /// # Errors
    /// If there is no row.
    pub fn build(self) -> Result<StandardTree, Error> {
        self.build_with(|leaves| Ok(append_sorted(leaves)))
    }

    /// `place` gets the rows' leaves, appends them in the tree's order, and returns their positions.
    pub(super) fn build_with(
        self,
        place: impl FnOnce(&mut Vec<Node>) -> Result<Vec<u32>, Error>,
    ) -> Result<StandardTree, Error> {
        let Self { encoding, rows, leaves } = self;
        let mut nodes = leaves.finish();
        if nodes.is_empty() {
            return Err(Error::new("no rows; a tree needs at least one leaf"));
        }
        let positions = place(&mut nodes)?;
        // The parents overwrite the leaves that lie in the order of the rows.
        hash_parents(&mut nodes);
        Ok(StandardTree { encoding, rows, nodes, positions, rows_by_leaf: OnceLock::new() })
    }
}

impl fmt::Debug for StandardTreeBuilder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("StandardTreeBuilder")
            .field("types", &self.encoding.names())
            .field("len", &self.rows.len())
            .finish()
    }
}
