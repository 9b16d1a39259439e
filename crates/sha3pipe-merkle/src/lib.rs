//! Merkle trees with proofs, whose hashes run on the SIMD lanes of [`sha3pipe`].
//!
//! | Type | Tree |
//! |---|---|
//! | [`StandardTree`] | OpenZeppelin's `StandardMerkleTree`, whose proofs Ethereum contracts verify |
//! | [`LogTree`] | The append-only tree of RFC 9162, over any [`BatchHasher`](sha3pipe::BatchHasher) |
//!
//! ```
//! use sha3pipe_merkle::{StandardTree, Value};
//!
//! let types = ["address", "uint256"];
//! let rows = [
//!     [Value::from("0x1111111111111111111111111111111111111111"), Value::from(5)],
//!     [Value::from("0x2222222222222222222222222222222222222222"), Value::from("2500")],
//! ];
//! let tree = StandardTree::new(&rows, &types)?;
//! let proof = tree.proof(1)?;
//! assert!(StandardTree::verify(tree.root(), &types, &rows[1], &proof)?);
//! # Ok::<(), sha3pipe_merkle::Error>(())
//! ```
//!
//! Bad input gives an [`Error`], and a proof that does not hold gives `false`. Neither panics.
//! The trees are for public data: the code branches on digests, and wipes no row or entry.

mod abi;
mod error;
mod log;
mod standard;
mod tile;

pub use abi::Value;
/// The crate whose addresses and 256-bit numbers convert to a [`Value`].
pub use alloy_primitives;
pub use error::Error;
pub use log::{LogTree, TreeHead, verify_consistency, verify_inclusion};
pub use standard::{MultiProof, Node, StandardTree, StandardTreeBuilder};

/// The Rust code in the manual runs as doctests.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;
