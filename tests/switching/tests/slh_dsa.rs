//! The library's SLH-DSA example gives the keys and signatures of `fips205`.

#[path = "../../../crates/sha3pipe/examples/slh_dsa/scheme.rs"]
mod scheme;

use fips205::slh_dsa_shake_128f::KG;
use fips205::traits::{KeyGen, SerDes, Signer};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use scheme::{Node, SecretKey};

#[test]
fn keys_and_signatures_are_those_of_fips205() {
    let mut generator = ChaCha8Rng::seed_from_u64(1);
    for len in [0, 1, 86, 1000] {
        let mut seeds = [Node::default(); 3];
        let mut message = vec![0; len];
        generator.fill_bytes(seeds.as_flattened_mut());
        generator.fill_bytes(&mut message);
        let ours = SecretKey::from_seeds(seeds[0], seeds[1], seeds[2]);
        let (public, secret) = KG::keygen_from_seed(&seeds[0], &seeds[1], &seeds[2]);
        assert_eq!([ours.public.seed, ours.public.root].as_flattened(), public.into_bytes());

        let deterministic = secret.try_sign_with_rng(&mut generator, &message, b"", false).unwrap();
        assert!(ours.sign(&message) == deterministic, "the signatures of {len} bytes differ");
        let hedged = secret.try_sign_with_rng(&mut generator, &message, b"", true).unwrap();
        assert!(ours.public.verify(&message, &hedged));
    }
}

#[test]
fn an_altered_signature_or_message_does_not_verify() {
    let key = SecretKey::from_seeds([1; 16], [2; 16], [3; 16]);
    let signature = key.sign(b"message");
    assert!(key.public.verify(b"message", &signature));
    assert!(!key.public.verify(b"massage", &signature));
    assert!(!key.public.verify(b"message", &signature[1..]));
    assert!(!key.public.verify(b"message", &[&signature[..], &[0]].concat()));
    for at in (0..signature.len()).step_by(241).chain([signature.len() - 1]) {
        let mut altered = signature.clone();
        altered[at] ^= 1;
        assert!(!key.public.verify(b"message", &altered), "byte {at} does not count");
    }
}
