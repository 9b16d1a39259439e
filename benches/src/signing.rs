//! A whole signature scheme: the library's SLH-DSA example.

#[path = "../../crates/sha3pipe/examples/slh_dsa/scheme.rs"]
mod scheme;

use crate::Case;
use sha3pipe_bench_peers::pqclean::{self, SIGNATURE_BYTES};
use std::hint::black_box;

/// A signature takes about 105,000 hashes, most of them of 64 bytes.
const HASHED_BYTES: usize = 105_000 * 64;
const MESSAGE: &[u8] = &[7; 32];

/// `None` if the CPU cannot run the peer.
pub(crate) fn signing_case() -> Option<Case> {
    let theirs = pqclean::SecretKey::from_seeds(&[1; 48])?;
    let ours = scheme::SecretKey::from_seeds([1; 16], [1; 16], [1; 16]);
    assert!(ours.public.verify(MESSAGE, &ours.sign(MESSAGE)));
    let name = "SLH-DSA-SHAKE-128f, signing".into();
    let case = Case::new(name, HASHED_BYTES, SIGNATURE_BYTES, move |output| {
        output.copy_from_slice(&ours.sign(black_box(MESSAGE)));
    });
    let case = case.against("PQClean", move |output| {
        theirs.sign(black_box(MESSAGE), output.try_into().expect("the output is one signature"));
    });
    Some(case.with_other_digests())
}
