//! The traits of other crates.

use crate::oracle::Parameters;
use crate::pattern;
use digest::{Digest, ExtendableOutputReset, KeyInit, Mac};
use sha3pipe::*;
use std::io::Read;

#[test]
fn the_hmac_crate_accepts_our_types() {
    fn tag<M: Mac + KeyInit>(key: &[u8], message: &[u8]) -> Vec<u8> {
        M::new_from_slice(key).unwrap().chain_update(message).finalize().into_bytes().to_vec()
    }
    for len in [0, 72, 136, 137, 500] {
        let key = pattern(len, 1);
        let message = pattern(len + 3, 2);
        let expected = |algorithm| {
            Parameters { key: key.clone(), ..Parameters::of(algorithm) }.expected(&message)
        };
        assert_eq!(tag::<hmac::Hmac<Sha3_256>>(&key, &message), expected(Algorithm::HmacSha3_256));
        assert_eq!(
            tag::<hmac::SimpleHmac<Sha3_512>>(&key, &message),
            expected(Algorithm::HmacSha3_512)
        );
    }
}

#[test]
fn the_hkdf_crate_accepts_our_types() {
    let mut ours = [0; 100];
    let mut theirs = [0; 100];
    hkdf::Hkdf::<Sha3_384>::new(Some(b"salt"), b"secret").expand(b"info", &mut ours).unwrap();
    hkdf::SimpleHkdf::<sha3::Sha3_384>::new(Some(b"salt"), b"secret")
        .expand(b"info", &mut theirs)
        .unwrap();
    assert_eq!(ours, theirs);
}

#[test]
fn a_reset_keeps_the_kernel_and_the_domain() {
    let mut hasher = Keccak256::new().with_kernel(Kernel::PORTABLE);
    let mut xof = TurboShake128::with_domain(0x0b).unwrap();
    let mut expected = [0; 32];
    <turboshake::CTurboShake128<0x0b> as digest::ExtendableOutput>::digest_xof(
        b"abc",
        &mut expected,
    );
    for _ in 0..2 {
        Digest::update(&mut hasher, b"abc");
        assert_eq!(hasher.finalize_reset(), sha3::Keccak256::digest(b"abc"));
        let mut output = [0; 32];
        xof.update(b"abc");
        xof.finalize_xof_reset_into(&mut output);
        assert_eq!(output, expected);
    }
    assert_eq!(hasher.kernel(), Kernel::PORTABLE);
}

#[test]
fn hashers_are_writers_and_outputs_are_readers() {
    let message = pattern(20_000, 0);
    let mut hasher = Shake256::new();
    let mut output = Vec::new();
    std::io::copy(&mut &message[..], &mut hasher).unwrap();
    hasher.finalize_xof().take(1000).read_to_end(&mut output).unwrap();
    assert_eq!(
        output,
        Parameters { output_len: 1000, ..Parameters::of(Algorithm::Shake256) }.expected(&message)
    );
}

#[test]
fn hashers_cross_threads_and_debug_shows_no_state() {
    fn shown(value: impl Clone + Send + Sync + std::fmt::Debug) -> String {
        format!("{value:?}")
    }
    assert_eq!(shown(Kmac128::new(b"secret", b"")), "Kmac128 { .. }");
    assert_eq!(shown(Kt128::new().finalize_xof()), "XofReader { .. }");
    assert_eq!(shown(HmacSha3_256::new(b"secret").save()), "SavedState { .. }");
    let builder = AnyHasher::builder(Algorithm::Kmac128).key(b"secret");
    assert_eq!(shown(builder.clone()), "AnyHasherBuilder { algorithm: Kmac128, .. }");
    assert_eq!(shown(builder.build().unwrap()), "AnyHasher { algorithm: Kmac128, .. }");
}
