//! Comparing tags in constant time.

use crate::{Wipe, wipe_bytes};
use core::fmt;
use core::hint::black_box;

/// SP 800-185 allows no tag under 32 bits.
pub(crate) const SHORTEST_TAG: usize = 4;

/// The tag does not belong to this key and message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TagMismatch;

impl fmt::Display for TagMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the tag does not match")
    }
}

impl core::error::Error for TagMismatch {}

/// Looks at every byte. `black_box` keeps the compiler from stopping at the first difference.
pub(crate) fn equal(a: &[u8], b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let mut difference = 0u8;
    for (left, right) in a.iter().zip(b) {
        difference = black_box(difference | (left ^ right));
    }
    difference == 0
}

/// Compares a tag with the one that `compute` writes.
pub(crate) fn verify<const N: usize>(
    wipe: Wipe,
    tag: &[u8; N],
    compute: impl FnOnce(&mut [u8]),
) -> Result<(), TagMismatch> {
    const { assert!(N >= SHORTEST_TAG, "a tag under 32 bits is too easy to guess") };
    // A tag may be longer than the stack that `wipe` zeroes. So the expected one lies in this
    // frame, and is zeroed separately.
    let mut expected = [0; N];
    let is_equal = wipe.after(|| {
        compute(&mut expected);
        equal(&expected, tag)
    });
    wipe_bytes(&mut expected);
    if is_equal { Ok(()) } else { Err(TagMismatch) }
}
