//! What the program's own tests cannot reach from outside.

use super::work::fingerprint;
use crate::files::sys::{FileId, Kind, Status, Time};

/// The records of an interrupted run must mean the same to every later release.
#[test]
fn a_fingerprint_is_xxh3_of_the_status_seeded_with_xxh3_of_the_name() {
    let id = FileId { device: 9, number: 2 };
    let status = Status {
        kind: Kind::File,
        id,
        size: 1,
        modified: Time::from_nanos(3),
        changed: Time::from_nanos(4),
        has_name: true,
    };
    // From the reference implementation, through Python's `xxhash`.
    assert_eq!(fingerprint(b"abc", &status), 0xaad1_4da0_d190_aba9);
}
