//! cSHAKE, KMAC, streams, records and hash chains, on the block's model.

extern crate std;

use super::super::{Cause, Error, FirstStep, Function, Hasher, Piece, Prefix, Steps};
use super::board::{Buffers, board_with};
use cshake::{CShake128, CShake256};
use sha3::digest::ExtendableOutput;
use sha3::{Digest, Sha3_256};
use sha3pipe::{Algorithm, AnyHasher, Kmac128, Kmac256};
use shake::{Shake128, Shake256};
use std::vec;
use std::vec::Vec;

const EVERY_FEATURE: &str = "1+raw-states+hash-chains";
const PLAIN: &str = "1";

const FUNCTIONS: [(Function, Algorithm); 7] = [
    (Function::Sha3_224, Algorithm::Sha3_224),
    (Function::Sha3_256, Algorithm::Sha3_256),
    (Function::Sha3_384, Algorithm::Sha3_384),
    (Function::Sha3_512, Algorithm::Sha3_512),
    (Function::Shake128, Algorithm::Shake128),
    (Function::Shake256, Algorithm::Shake256),
    (Function::Keccak256, Algorithm::Keccak256),
];

fn squeeze(mut hasher: impl ExtendableOutput, message: &[u8], len: usize) -> Vec<u8> {
    let mut output = vec![0; len];
    hasher.update(message);
    hasher.finalize_xof_into(&mut output);
    output
}

fn failure(cause: Cause) -> Result<(), Error> {
    Err(Error::Message { index: 0, cause })
}

/// With the prefix as it is, and then absorbed.
fn check_prefix<const N: usize>(mut prefix: Prefix, expected: impl Fn(&[u8]) -> Vec<u8>) {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let Buffers { ring, bytes, .. } = &mut *buffers;
    let mut dma = board.driver(ring).unwrap();
    let messages = [0, 1, 133, 135, 136, 165, 168, 1500].map(|len| &bytes[1..][..len]);
    for _ in 0..2 {
        let mut digests = [[0; N]; 8];
        dma.hash_many_after(&prefix, &messages, &mut digests).unwrap();
        assert_eq!(digests.map(Vec::from), messages.map(&expected));
        prefix.absorb(&mut dma).unwrap();
        prefix.absorb(&mut dma).unwrap();
    }
}

#[test]
fn cshake_equals_the_crate_for_strings_around_a_blocks_edge() {
    for (name, len) in [(&b""[..], 0), (b"N", 0), (b"", 5), (b"", 129), (b"", 161), (b"N", 300)] {
        let text = &[b'S'; 300][..len];
        check_prefix::<200>(Prefix::cshake128(name, text).unwrap(), |message| {
            squeeze(CShake128::new_with_function_name(name, text), message, 200)
        });
        check_prefix::<7>(Prefix::cshake256(name, text).unwrap(), |message| {
            squeeze(CShake256::new_with_function_name(name, text), message, 7)
        });
    }
}

/// The library passes NIST's samples, and shares no code with the driver.
#[test]
fn kmac_equals_the_library_for_keys_around_a_blocks_edge() {
    for len in [0, 31, 32, 131, 132, 163, 164, 256] {
        let key = &[b'K'; 256][..len];
        let text = &[b'S'; 256][..len];
        check_prefix::<31>(Prefix::kmac128(key, text).unwrap(), |message| {
            let mut tag = vec![0; 31];
            let mut mac = Kmac128::new(key, text);
            mac.update(message);
            mac.finalize_into(&mut tag);
            tag
        });
        check_prefix::<64>(Prefix::kmac256(key, text).unwrap(), |message| {
            let mut tag = vec![0; 64];
            let mut mac = Kmac256::new(key, text);
            mac.update(message);
            mac.finalize_into(&mut tag);
            tag
        });
    }
    assert_eq!(Prefix::kmac256(&[0; 600], b"").err(), Some(Error::Limit));
}

#[test]
fn a_state_that_is_saved_anywhere_resumes_in_the_driver_and_in_the_library() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let Buffers { ring, bytes, .. } = &mut *buffers;
    let dma = &mut board.driver(ring).unwrap();
    for (function, algorithm) in FUNCTIONS {
        let rate = algorithm.rate();
        let message = &bytes[3..][..5 * rate + 9];
        let library = || AnyHasher::builder(algorithm).build().unwrap();
        let mut whole = library();
        whole.update(message);

        for cut in (0..=5).flat_map(|blocks| [blocks * rate, blocks * rate + 1]).chain([rate - 1]) {
            let (before, after) = message.split_at(cut);
            let mut hasher = Hasher::new(function);
            hasher.update(dma, before).unwrap();
            let saved = hasher.save(dma).unwrap();

            let mut software = library();
            software.restore(saved.as_ref()).unwrap();
            software.update(after);
            assert_eq!(software.save().as_ref(), whole.save().as_ref(), "{algorithm} at {cut}");

            let mut software = library();
            software.update(before);
            let mut hasher = Hasher::resume(dma, function, software.save().as_ref()).unwrap();
            hasher.update(dma, after).unwrap();
            assert_eq!(hasher.save(dma).unwrap().as_ref(), whole.save().as_ref());
        }
    }
}

#[test]
fn a_damaged_or_foreign_saved_state_is_refused() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let dma = &mut board.driver(&mut buffers.ring).unwrap();
    let saved = Hasher::new(Function::Sha3_256).save(dma).unwrap();
    let saved = saved.as_ref();
    let mut resume = |function, bytes: &[u8]| Hasher::resume(dma, function, bytes).err();
    assert_eq!(resume(Function::Sha3_256, saved), None);
    assert_eq!(resume(Function::Sha3_512, saved), Some(Error::SavedState));
    for place in 0..saved.len() {
        let mut damaged = saved.to_vec();
        damaged[place] ^= 1;
        assert_eq!(resume(Function::Sha3_256, &damaged), Some(Error::SavedState));
        assert_eq!(resume(Function::Sha3_256, &saved[..place]), Some(Error::SavedState));
    }
}

#[test]
fn pieces_of_any_size_go_in_and_come_out() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let Buffers { ring, bytes, .. } = &mut *buffers;
    let dma = &mut board.driver(ring).unwrap();
    for piece in [1, 135, 136, 168, 1000] {
        let mut fixed = Hasher::new(Function::Sha3_256);
        let mut endless = Hasher::new(Function::Shake128);
        for input in bytes[..1223].chunks(piece) {
            fixed.update(dma, input).unwrap();
            endless.update(dma, input).unwrap();
        }
        let mut digest = [0; 32];
        fixed.finalize(dma, &mut digest).unwrap();
        assert_eq!(digest, Sha3_256::digest(&bytes[..1223]).0);
        assert_eq!(fixed.finalize(dma, &mut [0; 31]), Err(Error::DigestLength));
        assert_eq!(fixed.reader().err(), Some(Error::DigestLength));

        // The longest is more than one message of the block can give.
        let mut output = vec![0; if piece == 1000 { 70_000 } else { 700 }];
        let mut reader = endless.reader().unwrap();
        for part in output.chunks_mut(piece) {
            reader.read(dma, part).unwrap();
        }
        assert_eq!(output, squeeze(Shake128::default(), &bytes[..1223], output.len()));
    }
}

#[test]
fn a_stream_goes_on_rightly_after_a_call_has_failed() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let Buffers { ring, bytes, .. } = &mut *buffers;
    let dma = &mut board.driver(ring).unwrap();
    let mut hasher = Hasher::new(Function::Sha3_256);
    hasher.update(dma, &bytes[..10]).unwrap();
    let hole = board.range(&bytes[500]);
    board.system.borrow_mut().memory.unreadable.push(hole);
    assert_eq!(hasher.update(dma, &bytes[10..]), failure(Cause::SourceError));

    board.system.borrow_mut().memory.unreadable.clear();
    hasher.update(dma, &bytes[10..]).unwrap();
    let mut digest = [0; 32];
    hasher.finalize(dma, &mut digest).unwrap();
    assert_eq!(digest, Sha3_256::digest(bytes).0);
}

#[test]
fn records_make_a_level_of_a_tree() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let Buffers { ring, bytes, .. } = &mut *buffers;
    let mut dma = board.driver(ring).unwrap();
    for count in [0, 1, 2, 31] {
        let pairs = &bytes[1..].as_chunks::<64>().0[..count];
        let pieces = [Piece::same(&[1]), Piece::each(pairs)];
        let mut parents = vec![[0; 32]; count];
        dma.hash_records(Function::Sha3_256, &pieces, &mut parents).unwrap();
        let expected = pairs.iter().map(|pair| Sha3_256::digest([&[1], &pair[..]].concat()).0);
        assert!(expected.eq(parents));
    }
    let mut digests = [[0; 32]; 2];
    dma.hash_records(Function::Sha3_256, &[], &mut digests).unwrap();
    assert_eq!(digests, [Sha3_256::digest([]).0; 2]);
}

/// Winternitz chains as FIPS 205 writes them: the PRF under address type 5, and then type 0.
fn check_chains<const N: usize>() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let mut dma = board.driver(&mut buffers.ring).unwrap();
    let address = |kind: u8, chain: u8, index: u8| {
        let mut address = [0; 32];
        address[19] = kind;
        address[27] = chain;
        address[31] = index;
        address
    };
    let hash = |address: [u8; 32], value: &[u8]| {
        squeeze(Shake256::default(), &[&[7; N][..], &address, value].concat(), N)
    };
    let walk = |chain: u8, hashes: u8| {
        let secret = hash(address(5, chain, 0), &[9; N]);
        (0..hashes).fold(secret, |value, index| hash(address(0, chain, index), &value))
    };
    let digits = [0, 1, 14, 7];
    let chains = [0, 1, 2, 3];

    let mut values = [[0; N]; 4];
    let addresses = chains.map(|chain| address(5, chain, 0));
    let pieces = [Piece::same(&[7; N]), Piece::each(&addresses), Piece::same(&[9; N])];
    let steps = digits.map(|digit| Steps { first_index: 0, count: 1 + digit });
    dma.hash_chains(FirstStep::Prf, &steps, &pieces, &mut values).unwrap();
    assert_eq!(values.map(Vec::from), chains.map(|chain| walk(chain, digits[usize::from(chain)])));

    let mut ends = [[0; N]; 4];
    let addresses = chains.map(|chain| address(0, chain, 0));
    let pieces = [Piece::same(&[7; N]), Piece::each(&addresses), Piece::each(&values)];
    let steps = digits.map(|digit| Steps { first_index: digit, count: 15 - digit });
    dma.hash_chains(FirstStep::Hash, &steps, &pieces, &mut ends).unwrap();
    assert_eq!(ends.map(Vec::from), chains.map(|chain| walk(chain, 15)));

    let malformed = failure(Cause::BadHashChain);
    assert_eq!(dma.hash_chains(FirstStep::Hash, &steps, &pieces[1..], &mut ends), malformed);
    assert_eq!(ends, [[0; N]; 4]);
    assert_eq!(
        dma.hash_chains(FirstStep::Hash, &[Steps::default()], &pieces, &mut ends),
        malformed
    );
}

#[test]
fn hash_chains_of_each_size_follow_fips_205() {
    check_chains::<16>();
    check_chains::<24>();
    check_chains::<32>();
}

#[test]
fn a_feature_that_was_left_out_is_named_and_kmac_works_without_it() {
    let (board, mut buffers) = board_with(PLAIN, 64);
    let dma = &mut board.driver(&mut buffers.ring).unwrap();
    let left_out = failure(Cause::LeftOut);
    assert_eq!(Hasher::new(Function::Sha3_256).update(dma, &[0; 200]), left_out);
    assert_eq!(dma.hash_records(Function::Sha3_256, &[], &mut [[0; 32]; 2]), left_out);

    let mut key = Prefix::kmac128(b"key", b"").unwrap();
    assert_eq!(key.absorb(dma), left_out);
    let mut tags = [[0; 32]];
    dma.hash_many_after(&key, &[b""], &mut tags).unwrap();
    let mut expected = [0; 32];
    Kmac128::new(b"key", b"").finalize_into(&mut expected);
    assert_eq!(tags, [expected]);
}

#[test]
fn calls_past_a_limit_are_refused() {
    let (board, mut buffers) = board_with(EVERY_FEATURE, 64);
    let mut dma = board.driver(&mut buffers.ring).unwrap();
    let mut hash = |pieces: &[Piece], count| {
        dma.hash_records(Function::Shake128, pieces, &mut vec![[0; 1]; count])
    };
    assert_eq!(hash(&[], 65_536), Err(Error::Limit));
    assert_eq!(hash(&[Piece::same(&[0; 65_536])], 2), Err(Error::Limit));
    assert_eq!(hash(&[Piece::same(b""); 17], 2), Err(Error::Limit));
    assert_eq!(hash(&[Piece::same(b""); 9], 2), Err(Error::Ring));
    assert_eq!(hash(&[Piece::each(&[[0]; 3])], 2), Err(Error::DigestCount));
    let key = Prefix::kmac128(b"key", b"").unwrap();
    assert_eq!(dma.hash_many_after(&key, &[b""], &mut [[0; 3]]), Err(Error::DigestLength));
    let wrong_size = dma.hash_chains(FirstStep::Hash, &[Steps::default()], &[], &mut [[0; 20]]);
    assert_eq!(wrong_size, Err(Error::DigestLength));
}
