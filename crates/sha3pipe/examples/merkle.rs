//! The root of a Merkle tree of a million Keccak-256 leaves.
//!
//! ```sh
//! cargo run --release -p sha3pipe --example merkle
//! ```
//!
//! With the `rayon` feature, `par_hash_many` and `par_hash_chunks` take the same arguments
//! and use every core.

use sha3pipe::Keccak256;

type Node = [u8; 32];

/// A leaf is the digest of a record, and a parent that of its two children side by side.
/// A last node without a sibling moves up as it is. No records have no root.
///
/// Leaves and parents are hashed alike, so a record of 64 bytes could pass for two nodes.
/// Keep records to other lengths, as here, or hash each leaf twice.
fn merkle_root(records: &[impl AsRef<[u8]>]) -> Option<Node> {
    let mut layer = vec![Node::default(); records.len()];
    Keccak256::hash_many(records, &mut layer);

    while layer.len() > 1 {
        let (pairs, odd) = layer.split_at(layer.len() / 2 * 2);
        let mut parents = vec![Node::default(); pairs.len() / 2];
        Keccak256::hash_chunks(pairs.as_flattened(), 2 * size_of::<Node>(), &mut parents);
        parents.extend(odd);
        layer = parents;
    }
    layer.pop()
}

fn records(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("account {number}")).collect()
}

fn main() {
    let root = merkle_root(&records(1_000_000)).expect("there are records");
    println!("{}", root.map(|byte| format!("{byte:02x}")).concat());
}

#[test]
fn the_root_is_that_of_the_sha3_crate() {
    use sha3::{Digest, Keccak256};

    /// The same tree from the top: the left subtree is the largest full one.
    fn root(records: &[String]) -> Node {
        if let [record] = records {
            return Keccak256::digest(record).into();
        }
        let (left, right) = records.split_at(records.len().next_power_of_two() / 2);
        Keccak256::digest([root(left), root(right)].as_flattened()).into()
    }

    assert_eq!(merkle_root(&records(0)), None);
    for records in (1..70).chain([1_000_000]).map(records) {
        assert_eq!(merkle_root(&records), Some(root(&records)), "{} leaves", records.len());
    }
}
