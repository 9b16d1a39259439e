//! Planted faults, which show that the other tests can fail.

use crate::memcheck::{reports, secret};
use sha3pipe::{Kernel, Sha3_256};
use std::hint::black_box;

/// The last digest of a batch, which has come through the kernel's widest code.
fn secret_digest(kernel: Kernel) -> [u8; 32] {
    let mut digests = vec![[0; 32]; kernel.lanes()];
    Sha3_256::hash_chunks_with(kernel, &secret(200 * kernel.lanes()), 200, &mut digests);
    digests[kernel.lanes() - 1]
}

#[test]
#[ignore = "needs Valgrind"]
fn a_branch_on_a_secret_is_reported_each_time() {
    for digest in Kernel::available().map(secret_digest) {
        let branches = || {
            for byte in digest {
                if black_box(byte) > 0x80 {
                    black_box(());
                }
            }
        };
        assert_eq!(reports(branches), digest.len());
    }
}

#[test]
#[ignore = "needs Valgrind"]
fn an_address_from_a_secret_is_reported() {
    for digest in Kernel::available().map(secret_digest) {
        let look_up = || _ = black_box(black_box(&[0u8; 256])[usize::from(digest[0])]);
        assert_eq!(reports(look_up), 1);
    }
}

/// Valgrind hides some of the CPU's features, and must not hide more than is known.
#[test]
#[ignore = "needs Valgrind"]
fn the_expected_kernels_are_covered() {
    let names: Vec<_> = Kernel::available().map(Kernel::name).collect();
    let expected = std::env::var("SHA3PIPE_EXPECTED_KERNEL").expect("xtask names the kernel");
    assert!(names.contains(&expected.as_str()), "{expected} is not among {names:?}");
}
