//! `StandardTree` as a Rust program uses it.

use sha3::{Digest, Keccak256};
use sha3pipe_merkle::alloy_primitives::{Address, B256, I256, U256};
use sha3pipe_merkle::{Node, StandardTree, Value};

const TYPES: [&str; 2] = ["address", "uint256"];

fn row(index: usize) -> [Value<'static>; 2] {
    [Address::repeat_byte(index as u8).into(), index.into()]
}

/// OpenZeppelin's construction on the `sha3` crate, with the rows encoded by hand.
fn expected_root(count: usize) -> Node {
    let leaf = |index: usize| {
        let mut encoded = [0; 64];
        encoded[12..32].fill(index as u8);
        encoded[56..].copy_from_slice(&(index as u64).to_be_bytes());
        Node::from(Keccak256::digest(Keccak256::digest(encoded)))
    };
    let mut leaves: Vec<Node> = (0..count).map(leaf).collect();
    leaves.sort();
    let mut tree = vec![Node::default(); count - 1];
    tree.extend(leaves.iter().rev());
    for index in (0..count - 1).rev() {
        let mut children = [tree[2 * index + 1], tree[2 * index + 2]];
        children.sort();
        tree[index] = Keccak256::digest(children.as_flattened()).into();
    }
    tree[0]
}

#[test]
fn roots_are_those_of_the_plain_construction_and_every_proof_verifies() {
    for count in (1..=40).chain([256, 257, 1025]) {
        let tree = StandardTree::new((0..count).map(row), &TYPES).unwrap();
        let root = expected_root(count);
        assert_eq!(*tree.root(), root, "{count} rows");
        for index in 0..count {
            let proof = tree.proof(index).unwrap();
            assert!(StandardTree::verify(&root, &TYPES, &row(index), &proof).unwrap());
            assert!(!StandardTree::verify(&root, &TYPES, &row(index + 1), &proof).unwrap());
            assert_eq!(tree.find(&row(index)), Ok(Some(index)));
        }
        assert_eq!(tree.find(&row(count)), Ok(None));
    }
}

#[test]
fn every_subset_of_a_small_tree_has_a_multiproof_that_no_change_survives() {
    for count in 1..=7 {
        let tree = StandardTree::new((0..count).map(row), &TYPES).unwrap();
        let root = expected_root(count);
        for subset in 0..1 << count {
            let indices: Vec<usize> = (0..count).filter(|index| subset >> index & 1 == 1).collect();
            let multiproof = tree.multiproof(&indices).unwrap();
            assert_eq!(multiproof.leaves.len(), indices.len());
            assert_eq!(StandardTree::verify_multiproof(&root, &TYPES, &multiproof), Ok(true));

            let mut altered = vec![multiproof.clone(); 3 + multiproof.proof_flags.len()];
            altered[0].leaves.push(row(count).to_vec());
            altered[1].proof.push(root);
            altered[2].proof_flags.push(false);
            for (index, flipped) in altered[3..].iter_mut().enumerate() {
                flipped.proof_flags[index] ^= true;
            }
            for multiproof in &altered {
                assert_eq!(StandardTree::verify_multiproof(&root, &TYPES, multiproof), Ok(false));
            }
        }
    }
}

#[test]
fn rows_come_back_as_they_were_given_and_a_dump_loads() {
    let long = "ü".repeat(10_000);
    let word = B256::repeat_byte(9);
    let types = ["string", "bytes32", "uint256[]", "(int256,bool)[2]"];
    let row = [
        Value::from(&long),
        Value::from(&word),
        Value::List(vec![U256::MAX.into(), 0_u8.into(), "0x10".into()]),
        Value::List(vec![
            Value::List(vec![I256::MIN.into(), true.into()]),
            Value::List(vec![(-1).into(), false.into()]),
        ]),
    ];
    let tree = StandardTree::new([&row, &row], &types).unwrap();
    assert_eq!(tree.row(1).unwrap(), row);
    let loaded = StandardTree::load(&tree.dump()).unwrap();
    assert_eq!(loaded.root(), tree.root());
    assert_eq!(loaded.dump(), tree.dump());
}

#[test]
fn a_builder_names_a_bad_row_and_goes_on_without_it() {
    let mut builder = StandardTree::builder(&TYPES).unwrap();
    for index in 0..300 {
        let error = builder.push(&[Address::ZERO.into(), (-1).into()]).unwrap_err();
        assert_eq!(error.row(), Some(index));
        builder.push(&row(index)).unwrap();
    }
    let tree = builder.build().unwrap();
    assert_eq!(*tree.root(), expected_root(300));
    assert_eq!(tree.proof(300).unwrap_err().to_string(), "row 300: the tree's last row is 299");
}
