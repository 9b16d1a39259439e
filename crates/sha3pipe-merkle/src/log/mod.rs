//! The Merkle tree of RFC 9162, section 2.1.

mod hashes;
mod shape;
mod tree;
mod verify;

pub use tree::LogTree;
pub use verify::{TreeHead, verify_consistency, verify_inclusion};
