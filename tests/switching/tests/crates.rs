//! Each test is written once, and run with `sha3` and with the module that stands in for it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

const MESSAGE: &[u8] = &[0x5a; 300];

macro_rules! assert_same {
    ($theirs:ident, $ours:ident, |$sha3:ident| $body:expr) => {{
        let theirs = {
            use $theirs as $sha3;
            $body
        };
        use sha3pipe::$ours as $sha3;
        assert_eq!($body, theirs);
    }};
}

#[test]
fn the_methods_of_digest_are_the_same_in_both_versions() {
    macro_rules! digests {
        ($sha3:ident: $($name:ident)*) => {{
            use $sha3::Digest;
            [$({
                let mut hasher = $sha3::$name::new_with_prefix("text");
                hasher.update(MESSAGE.to_vec());
                let first = hasher.finalize_reset();
                [first, hasher.chain_update([1, 2]).finalize()].concat()
            }),*]
        }};
        ($sha3:ident) => {
            digests!($sha3: Sha3_224 Sha3_256 Sha3_384 Sha3_512 Keccak224 Keccak256 Keccak384 Keccak512)
        };
    }
    assert_same!(sha3_0_10, digest_0_10, |sha3| digests!(sha3));
    assert_same!(sha3_0_12, digest_0_11, |sha3| digests!(sha3));
    assert_same!(sha3_0_10, digest_0_10, |sha3| {
        let mut output = [0; 200];
        <sha3::Shake128 as sha3::digest::ExtendableOutput>::digest_xof(MESSAGE, &mut output);
        output
    });
}

#[test]
fn hmac_and_hkdf_agree() {
    assert_same!(sha3_0_10, digest_0_10, |sha3| {
        use hmac::Mac;
        let mac = hmac::Hmac::<sha3::Sha3_256>::new_from_slice(MESSAGE).unwrap();
        let mut key = [0; 100];
        hkdf::Hkdf::<sha3::Sha3_384>::new(Some(b"salt"), MESSAGE).expand(b"", &mut key).unwrap();
        (mac.chain_update(MESSAGE).finalize().into_bytes(), key)
    });
}

#[test]
fn ed25519_and_k256_sign_alike() {
    assert_same!(sha3_0_10, digest_0_10, |sha3| {
        use k256::ecdsa::signature::DigestSigner;
        use sha3::Digest;
        let key = ed25519_dalek::SigningKey::from_bytes(&[7; 32]);
        let edwards = key.sign_prehashed(sha3::Sha3_512::new_with_prefix(MESSAGE), None).unwrap();
        let key = k256::ecdsa::SigningKey::from_slice(&[7; 32]).unwrap();
        let koblitz: k256::ecdsa::Signature =
            key.sign_digest(sha3::Keccak256::new_with_prefix(MESSAGE));
        (edwards, koblitz)
    });
}

#[test]
fn rsa_signs_alike_with_each_object_identifier() {
    use rsa::pkcs1v15::SigningKey;
    use rsa::signature::Signer;
    let key = rsa::RsaPrivateKey::new(&mut ChaCha8Rng::seed_from_u64(1), 1024).unwrap();
    macro_rules! each {
        ($($name:ident)*) => {$(
            assert_same!(sha3_0_10, digest_0_10, |sha3| SigningKey::<sha3::$name>::new(key.clone()).sign(MESSAGE));
            assert_same!(sha3_0_12, digest_0_11, |sha3| <sha3::$name as sha3::digest::const_oid::AssociatedOid>::OID);
            let direct = SigningKey::<sha3pipe::$name>::new(key.clone()).sign(MESSAGE);
            assert_eq!(direct, SigningKey::<sha3_0_10::$name>::new(key.clone()).sign(MESSAGE));
        )*};
    }
    each!(Sha3_224 Sha3_256 Sha3_384 Sha3_512);
}

#[test]
fn a_serialized_state_goes_on_in_either_crate() {
    use sha3_0_12::Digest;
    use sha3_0_12::digest::common::hazmat::SerializableState;
    let mut state = sha3_0_12::Sha3_256::new_with_prefix(MESSAGE).serialize();
    assert_eq!(sha3pipe::digest_0_11::Sha3_256::new_with_prefix(MESSAGE).serialize(), state);
    let resumed = sha3pipe::Sha3_256::deserialize(&state).unwrap();
    assert_eq!(resumed.finalize(), sha3_0_12::Sha3_256::digest(MESSAGE));
    state[200] = 136;
    assert!(sha3pipe::Sha3_256::deserialize(&state).is_err());
}

#[test]
fn our_macs_are_macs_in_both_versions() {
    use tiny_keccak::Hasher;
    fn tags<M>(key: &[u8]) -> [Vec<u8>; 2]
    where
        M: hmac::Mac
            + hmac::digest::KeyInit
            + hmac_0_13::Mac
            + hmac_0_13::KeyInit
            + zeroize::ZeroizeOnDrop,
    {
        let old = hmac::Mac::chain_update(<M as hmac::Mac>::new_from_slice(key).unwrap(), MESSAGE);
        let new = <M as hmac_0_13::KeyInit>::new_from_slice(key).unwrap();
        let new = hmac_0_13::Mac::finalize(hmac_0_13::Mac::chain_update(new, MESSAGE));
        [hmac::Mac::finalize(old).into_bytes().to_vec(), new.into_bytes().to_vec()]
    }
    let mac = <hmac::Hmac<sha3_0_10::Sha3_384> as hmac::Mac>::new_from_slice(b"key").unwrap();
    let expected = hmac::Mac::finalize(hmac::Mac::chain_update(mac, MESSAGE)).into_bytes();
    assert_eq!(tags::<sha3pipe::HmacSha3_384>(b"key"), [&expected[..]; 2]);

    let mut kmac = tiny_keccak::Kmac::v256(b"key", b"");
    let mut expected = [0; 64];
    kmac.update(MESSAGE);
    kmac.finalize(&mut expected);
    assert_eq!(tags::<sha3pipe::Kmac256>(b"key"), [expected; 2]);
}
