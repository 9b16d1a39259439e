//! Proofs of one row and of several, and their verification.

use super::leaves::{Leaves, leaf};
use super::nodes::{Node, ROOT, parent, path, sibling};
use super::tree::StandardTree;
use crate::abi::{Encoding, Value};
use crate::error::Error;
use std::cmp::Reverse;
use std::collections::VecDeque;

/// One proof of several rows: the arguments of Solidity's `MerkleProof.multiProofVerify`.
///
/// [`StandardTree::multiproof`] makes one, and [`StandardTree::verify_multiproof`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MultiProof<'a> {
    /// The rows, in the order in which the contract must get their leaves.
    pub leaves: Vec<Vec<Value<'a>>>,
    /// The nodes that cannot be computed from the leaves.
    pub proof: Vec<Node>,
    /// For each parent in turn: true if both children are computed, and false if one is in `proof`.
    pub proof_flags: Vec<bool>,
}

/// A row that a multiproof is asked for.
struct Chosen {
    index: usize,
    /// Of its leaf.
    position: usize,
}

impl StandardTree {
    /// The proof of the row of this index, for [`verify`](Self::verify) or Solidity's
    /// `MerkleProof.verify`.
    ///
    /// # Errors
    /// If there is no such row.
    pub fn proof(&self, index: usize) -> Result<Vec<Node>, Error> {
        Ok(path(self.position(index)?).map(|position| self.nodes[position]).collect())
    }

    /// The nodes of all proofs, for a binding that converts each node once.
    #[doc(hidden)]
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Each row's index, with its proof as indices of `nodes`.
    ///
    /// They come in the order of the leaves, in which neighbours share most of their nodes.
    #[doc(hidden)]
    pub fn paths(&self) -> impl Iterator<Item = (usize, impl ExactSizeIterator<Item = usize>)> {
        let rows = self.rows_by_leaf().iter().map(|&row| row as usize);
        rows.map(|row| (row, path(self.positions[row] as usize)))
    }

    /// One proof of the rows of these indices, which may be in any order.
    ///
    /// # Errors
    /// If there is no such row, or if an index is given twice.
    pub fn multiproof(&self, indices: &[usize]) -> Result<MultiProof<'_>, Error> {
        let mut chosen = Vec::with_capacity(indices.len());
        for &index in indices {
            chosen.push(Chosen { index, position: self.position(index)? });
        }
        chosen.sort_unstable_by_key(|row| Reverse(row.position));
        if let Some(twins) = chosen.windows(2).find(|pair| pair[0].index == pair[1].index) {
            return Err(Error::new("a multiproof takes each row only once").in_row(twins[0].index));
        }
        let leaves = chosen.iter().map(|row| self.row(row.index)).collect::<Result<_, _>>()?;

        let mut proof = Vec::new();
        let mut proof_flags = Vec::new();
        // The positions of the nodes that the verifier has, and has not yet hashed into a parent.
        let mut known: VecDeque<usize> = chosen.iter().map(|row| row.position).collect();
        while let Some(position) = known.pop_front()
            && position != ROOT
        {
            let is_sibling_known = known.front() == Some(&sibling(position));
            if is_sibling_known {
                known.pop_front();
            } else {
                proof.push(self.nodes[sibling(position)]);
            }
            proof_flags.push(is_sibling_known);
            known.push_back(position / 2);
        }
        if indices.is_empty() {
            proof.push(*self.root());
        }
        Ok(MultiProof { leaves, proof, proof_flags })
    }

    /// Whether the proof shows that the row is in the tree of this root.
    ///
    /// # Errors
    /// If a type is unknown, or if the row does not fit the types.
    pub fn verify(
        root: &Node,
        types: &[impl AsRef<str>],
        row: &[Value<'_>],
        proof: &[Node],
    ) -> Result<bool, Error> {
        let leaf = leaf(&Encoding::new(types)?, row)?;
        Ok(proof.iter().copied().fold(leaf, parent) == *root)
    }

    /// Whether the multiproof shows that all its rows are in the tree of this root.
    ///
    /// As in Solidity, a multiproof without rows can be valid, and shows nothing. One with too
    /// many or too few nodes or flags gives `Ok(false)`.
    ///
    /// # Errors
    /// If a type is unknown, or if a row does not fit the types.
    pub fn verify_multiproof(
        root: &Node,
        types: &[impl AsRef<str>],
        multiproof: &MultiProof<'_>,
    ) -> Result<bool, Error> {
        let encoding = Encoding::new(types)?;
        let mut leaves = Leaves::new();
        for row in &multiproof.leaves {
            leaves.push(&encoding, row)?;
        }
        Ok(implied_root(leaves.finish(), multiproof) == Some(*root))
    }
}

/// The root that the multiproof leads to. `None` if it has too many or too few nodes for its flags.
fn implied_root(leaves: Vec<Node>, multiproof: &MultiProof<'_>) -> Option<Node> {
    let mut known = VecDeque::from(leaves);
    let mut given = multiproof.proof.iter().copied();
    for &is_sibling_known in &multiproof.proof_flags {
        let node = known.pop_front()?;
        let sibling = if is_sibling_known { known.pop_front()? } else { given.next()? };
        known.push_back(parent(node, sibling));
    }
    let mut left_over = known.into_iter().chain(given);
    let root = left_over.next()?;
    if left_over.next().is_none() { Some(root) } else { None }
}
