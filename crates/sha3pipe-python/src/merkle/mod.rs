//! The classes `MerkleTree` and `MerkleLog`. `docs/merkle.md` is their manual.

mod log;
mod nodes;
mod proofs;
mod standard;
mod values;

pub(crate) use log::MerkleLog;
pub(crate) use standard::MerkleTree;
