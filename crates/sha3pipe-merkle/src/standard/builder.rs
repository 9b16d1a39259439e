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
    /// If a type is unknown, if a row does not fit the types, or if there is no row.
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
    /// If a type is unknown.
    pub fn builder(types: &[impl AsRef<str>]) -> Result<StandardTreeBuilder, Error> {
        let encoding = Encoding::new(types)?;
        Ok(StandardTreeBuilder { encoding, rows: Rows::new(types.len()), leaves: Leaves::new() })
    }
}

/// Takes the rows of a [`StandardTree`] one by one.
pub struct StandardTreeBuilder {
    encoding: Encoding,
    rows: Rows,
    leaves: Leaves,
}

impl StandardTreeBuilder {
    /// Copies a row into the tree.
    ///
    /// # Errors
    /// If the row does not fit the types. It is then left out, and more rows may follow.
    pub fn push(&mut self, row: &[Value<'_>]) -> Result<(), Error> {
        if self.rows.len() == MAX_LEAVES {
            return Err(Error::new("a tree holds at most 2^31 rows").in_row(MAX_LEAVES));
        }
        self.leaves.push(&self.encoding, row)?;
        self.rows.push(row);
        Ok(())
    }

    /// Sorts the leaves, and hashes the levels above them.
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
