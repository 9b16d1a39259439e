//! OpenZeppelin's `StandardMerkleTree`.

mod builder;
mod dump;
mod json;
mod leaves;
mod nodes;
mod proofs;
mod rows;
mod sort;
mod tree;

pub use builder::StandardTreeBuilder;
pub use nodes::Node;
pub use proofs::MultiProof;
pub use tree::StandardTree;
