//! `LogTree` against the RFC's algorithms, on the hashes of other crates.

use crate::rfc9162::{Digest, Rfc};
use sha3::Digest as _;
use sha3pipe::{AnyHasher, BatchHasher, Keccak512, Sha3_256};
use sha3pipe_merkle::{LogTree, TreeHead, verify_consistency, verify_inclusion};
use shake::ExtendableOutput as _;

const RFC: Rfc = Rfc(|message| sha3::Sha3_256::digest(message).to_vec());
const SIZES: u64 = 35;

/// All but the first differ in their first byte, and some take several blocks.
fn entries(count: u64) -> Vec<Vec<u8>> {
    (0..count as usize).map(|index| vec![index as u8; index * 37 % 301]).collect()
}

fn log_of(entries: &[Vec<u8>]) -> LogTree<Sha3_256> {
    let mut log = LogTree::new(Sha3_256::new()).unwrap();
    log.extend(entries);
    log
}

fn head((size, root): (u64, &[u8])) -> TreeHead<'_> {
    TreeHead { size, root }
}

/// The proof with each node changed, dropped or repeated, and with one more at its end.
fn alterations(proof: &[Digest]) -> Vec<Vec<Digest>> {
    let mut altered = vec![[proof, &[vec![0; 32]]].concat()];
    for index in 0..proof.len() {
        let mut changed = proof.to_vec();
        changed[index][index] ^= 1;
        altered.push(changed);
        altered.push([&proof[..index], &proof[index + 1..]].concat());
        altered.push([&proof[..=index], &proof[index..]].concat());
    }
    altered
}

fn check_roots(hasher: impl BatchHasher, rfc: &Rfc) {
    let entries = entries(1025);
    let mut log = LogTree::new(hasher).unwrap();
    let mut size = 0;
    for step in [0, 1, 1, 0, 3, 600, 2, 417, 1] {
        log.extend(&entries[size..size + step]);
        size += step;
        assert_eq!(log.root(), rfc.root(&entries[..size]), "{size} entries");
    }
    for size in (0..=40).chain([1000, 1025]) {
        assert_eq!(log.root_at(size).unwrap(), rfc.root(&entries[..size as usize]), "size {size}");
    }
}

#[test]
fn roots_are_the_rfcs_for_any_hasher_however_the_entries_arrive() {
    check_roots(Sha3_256::new(), &RFC);
    check_roots(Keccak512::new(), &Rfc(|message| sha3::Keccak512::digest(message).to_vec()));

    let builder = AnyHasher::builder("shake128".parse().unwrap());
    let mut prefixed = builder.output_len(21).build().unwrap();
    prefixed.update(b"my log");
    let shake = Rfc(|message| {
        let mut digest = vec![0; 21];
        shake::Shake128::digest_xof([b"my log", message].concat(), &mut digest);
        digest
    });
    check_roots(prefixed, &shake);
}

#[test]
fn inclusion_proofs_verify_and_altered_ones_do_not() {
    let entries = entries(SIZES);
    let log = log_of(&entries);
    let verdict = |tree: (u64, &[u8]), index, entry: &[u8], proof: &[Digest]| {
        let ours = verify_inclusion(&Sha3_256::new(), head(tree), index, entry, proof);
        assert_eq!(ours, RFC.includes(tree, index, entry, proof), "{index} of {}", tree.0);
        ours
    };
    for size in 1..=SIZES {
        let root = RFC.root(&entries[..size as usize]);
        for (index, entry) in (0..size).zip(&entries) {
            let proof = log.inclusion_proof(index, size).unwrap();
            assert!(verdict((size, &root), index, entry, &proof));
            assert!(!verdict((size, &root), index, b"another entry", &proof));
            assert!(!verdict((size, &root), index ^ 1, entry, &proof));
            assert!(!verdict((2 * size, &root), index, entry, &proof));
            assert!(!verdict((size, &[0; 32]), index, entry, &proof));
            for altered in alterations(&proof) {
                assert!(!verdict((size, &root), index, entry, &altered));
            }
            // A proof may have the same shape for another size, so these need only agree.
            for other_size in [0, size - 1, size + 1, u64::MAX] {
                verdict((other_size, &root), index, entry, &proof);
            }
        }
    }
}

#[test]
fn consistency_proofs_verify_and_altered_ones_do_not() {
    let entries = entries(SIZES);
    let log = log_of(&entries);
    let verdict = |old: (u64, &[u8]), new: (u64, &[u8]), proof: &[Digest]| {
        let ours = verify_consistency(&Sha3_256::new(), head(old), head(new), proof);
        assert_eq!(ours, RFC.extends(old, new, proof), "{} to {}", old.0, new.0);
        ours
    };
    for size in 2..=SIZES {
        let root = RFC.root(&entries[..size as usize]);
        for old_size in 1..size {
            let old_root = RFC.root(&entries[..old_size as usize]);
            let proof = log.consistency_proof(old_size, size).unwrap();
            assert!(verdict((old_size, &old_root), (size, &root), &proof));
            assert!(!verdict((old_size, &[0; 32]), (size, &root), &proof));
            assert!(!verdict((old_size, &old_root), (size, &[0; 32]), &proof));
            assert!(!verdict((old_size, &old_root), (2 * size, &root), &proof));
            for altered in alterations(&proof) {
                assert!(!verdict((old_size, &old_root), (size, &root), &altered));
            }
            verdict((old_size, &old_root), (size + 1, &root), &proof);
            verdict((old_size, &old_root), (u64::MAX, &root), &proof);
        }
    }
}

#[test]
fn a_tree_extends_itself_and_the_empty_tree_without_a_proof() {
    let log = log_of(&entries(6));
    let root = log.root();
    let empty = RFC.root(&[]);
    let verdict = |old, new, proof: &[Digest]| {
        verify_consistency(&Sha3_256::new(), head(old), head(new), proof)
    };
    for old_size in [0, 6] {
        assert!(log.consistency_proof(old_size, 6).unwrap().is_empty());
    }
    assert!(verdict((6, &root), (6, &root), &[]));
    assert!(verdict((0, &empty), (6, &root), &[]));
    assert!(verdict((0, &empty), (0, &empty), &[]));
    assert!(!verdict((6, &empty), (6, &root), &[]));
    assert!(!verdict((0, &root), (6, &root), &[]));
    assert!(!verdict((0, &empty), (0, &root), &[]));
    assert!(!verdict((7, &root), (6, &root), &[]));
    assert!(!verdict((0, &empty), (6, &root), std::slice::from_ref(&root)));
}

#[test]
fn a_proof_cannot_move_the_border_between_two_children() {
    let entries = entries(2);
    let children = [RFC.root(&entries[..1]), RFC.root(&entries[1..])].concat();
    let root = RFC.root(&entries);
    let (old_root, rest) = children.split_at(31);
    assert!(!verify_consistency(&Sha3_256::new(), head((1, old_root)), head((2, &root)), &[rest]));
}

#[test]
fn sizes_and_indices_beyond_the_tree_are_errors() {
    let log = log_of(&entries(6));
    assert_eq!(log.root_at(7).unwrap_err().to_string(), "size 7 is above the tree's, 6");
    assert!(log.inclusion_proof(5, 5).is_err());
    assert!(log.inclusion_proof(0, 7).is_err());
    assert!(log.consistency_proof(5, 4).is_err());
    assert!(log.consistency_proof(5, 7).is_err());
    let no_digests = AnyHasher::builder("shake128".parse().unwrap()).output_len(0).build();
    assert!(LogTree::new(no_digests.unwrap()).is_err());
}
