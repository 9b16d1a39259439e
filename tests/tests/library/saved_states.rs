//! Saved states: round trips, damage, and the stored fixtures of each format version.

use crate::oracle::{Parameters, tiny, xof};
use crate::pattern;
use sha3pipe::*;
use std::collections::BTreeMap;

/// Each algorithm's fixture holds the first `SAVED` bytes of this message.
fn message() -> Vec<u8> {
    pattern(30_000, 0)
}
const SAVED: usize = 20_001;

/// Calls the macro with each hasher's type, its start and how it ends.
macro_rules! each_hasher {
    ($check:ident) => {
        each_hasher!($check, fixed, (): Sha3_224 Sha3_256 Sha3_384 Sha3_512 Keccak224 Keccak256 Keccak384 Keccak512);
        each_hasher!($check, fixed, (b"key"): HmacSha3_224 HmacSha3_256 HmacSha3_384 HmacSha3_512);
        each_hasher!($check, variable, (): Shake128 Shake256 TurboShake128 TurboShake256 Kt128 Kt256);
        each_hasher!($check, variable, (b"S"): CShake128 CShake256);
        each_hasher!($check, variable, (b"key", b"S"): Kmac128 Kmac256);
        $check!(ParallelHash128, ParallelHash128::new(8192, b"S").unwrap(), variable);
        $check!(ParallelHash256, ParallelHash256::new(8192, b"S").unwrap(), variable);
    };
    ($check:ident, $finish:ident, $arguments:tt: $($name:ident)*) => {
        $($check!($name, $name::new $arguments, $finish);)*
    };
}

/// The digest of the whole message, with the parameters that `each_hasher` gives.
fn expected(algorithm: Algorithm) -> Vec<u8> {
    let mut parameters = Parameters::of(algorithm);
    if algorithm.takes_customization() && !algorithm.name().starts_with("kt") {
        parameters.customization = b"S".to_vec();
    }
    parameters.expected(&message())
}

/// Saves a hasher within the message, resumes it, and checks its digest. Gives the saved state.
macro_rules! round_trip {
    ($name:ident, $new:expr, $finish:ident, $split:expr, $expected:expr) => {{
        let message = message();
        let mut hasher = $new;
        let expected = &$expected;
        hasher.update(&message[..$split]);
        let saved = hasher.save().to_vec();
        let mut hasher = $name::resume(&saved).unwrap();
        hasher.update(&message[$split..]);
        let digest = round_trip!($finish, hasher, expected.len());
        assert_eq!(&digest, expected, "{} at {}", stringify!($name), $split);
        saved
    }};
    (fixed, $hasher:ident, $len:expr) => {
        $hasher.finalize().to_vec()
    };
    (variable, $hasher:ident, $len:expr) => {{
        let mut output = vec![0; $len];
        $hasher.finalize_into(&mut output);
        output
    }};
}

#[test]
fn every_hasher_resumes_where_it_was_saved() {
    macro_rules! check {
        ($name:ident, $new:expr, $finish:ident) => {
            let expected = expected(Algorithm::$name);
            for split in [0, 1, 136, 8191, 8192, 8193, 16_384] {
                round_trip!($name, $new, $finish, split, expected);
            }
        };
    }
    each_hasher!(check);
}

fn fixtures() -> BTreeMap<&'static str, Vec<u8>> {
    let lines = include_str!("../../fixtures/saved-states-v1.txt").lines();
    let rows = lines.map(|line| line.split_once(' ').unwrap());
    rows.map(|(name, digits)| (name, hex::decode(digits).unwrap())).collect()
}

/// Every later format must open these rows, whatever it writes.
#[test]
fn states_of_version_1_open_and_are_written_alike_on_every_cpu() {
    let mut unread = fixtures();
    let mut assert_stored = |row: &str, saved: Vec<u8>| {
        assert_eq!(unread.remove(row), Some(saved), "{row}");
    };
    macro_rules! check {
        ($name:ident, $new:expr, $finish:ident) => {
            let algorithm = Algorithm::$name;
            check!(algorithm.name(), $name, $new, $finish, SAVED, expected(algorithm));
        };
        ($row:expr, $($arguments:tt)*) => {
            assert_stored($row, round_trip!($($arguments)*));
        };
    }
    each_hasher!(check);

    // States in which a suffix, a cursor or a leaf size differs in kind from the above.
    for (row, split) in [("empty", 0), ("whole-blocks", 272)] {
        check!(row, Sha3_256, Sha3_256::new(), fixed, split, expected(Algorithm::Sha3_256));
    }
    for (row, split) in
        [("kt-in-first-chunk", 200), ("kt-after-first-chunk", 8192), ("kt-between-leaves", 16_384)]
    {
        check!(row, Kt128, Kt128::new(), variable, split, expected(Algorithm::Kt128));
    }
    let hasher = CShake128::new(b"");
    let digest = expected(Algorithm::Shake128);
    check!("cshake-without-strings", CShake128, hasher, variable, 200, digest);

    let hasher = TurboShake128::with_domain(0x0b).unwrap();
    let digest = xof(turboshake::CTurboShake128::<0x0b>::default(), &message(), 32);
    check!("chosen-domain", TurboShake128, hasher, variable, 200, digest);

    let hasher = ParallelHash128::new(100, b"").unwrap();
    let parameters = Parameters { block_size: 100, ..Parameters::of(Algorithm::ParallelHash128) };
    let digest = parameters.expected(&message());
    check!("parallelhash-between-leaves", ParallelHash128, hasher, variable, 200, digest);

    macro_rules! check_tuple {
        ($row:literal, $name:ident, $oracle:ident) => {
            let mut hasher = $name::new(b"S");
            let mut output = [0; 32];
            hasher.push(b"first");
            assert_stored($row, hasher.save().to_vec());
            let mut hasher = $name::resume(&hasher.save()).unwrap();
            hasher.push(b"second");
            hasher.finalize_into(&mut output);
            let oracle = tiny_keccak::TupleHash::$oracle(b"S");
            assert_eq!(output[..], tiny(oracle, &["first", "second"], 32));
        };
    }
    check_tuple!("tuplehash128", TupleHash128, v128);
    check_tuple!("tuplehash256", TupleHash256, v256);

    assert!(unread.is_empty(), "no test reads {:?}", unread.keys());
    assert!(Algorithm::ALL.iter().all(|algorithm| fixtures().contains_key(algorithm.name())));
}

#[test]
fn a_damaged_or_foreign_state_is_refused() {
    let saved = &fixtures()["kt128"];
    for index in 0..saved.len() {
        let mut changed = saved.clone();
        changed[index] ^= 2;
        let error = if index == 0 { ResumeError::UnknownVersion(3) } else { ResumeError::Damaged };
        assert_eq!(Kt128::resume(&changed).unwrap_err(), error);
        assert_eq!(Kt128::resume(&saved[..index]).unwrap_err(), ResumeError::Damaged);
    }
    assert_eq!(Kt128::resume(&[&saved[..], &[0]].concat()).unwrap_err(), ResumeError::Damaged);
    assert_eq!(Kt256::resume(saved).unwrap_err(), ResumeError::OtherFunction);
    assert_eq!(Keccak256::resume(&fixtures()["sha3-256"]).unwrap_err(), ResumeError::OtherFunction);
}

#[test]
fn impossible_fields_are_refused_even_with_a_valid_check() {
    let saved = &fixtures()["kt128"];
    // The offsets of the fields. The version and the name take 7 bytes, and a sponge 202.
    let suffix = 7;
    let cursor = suffix + 1;
    let leaf_size = suffix + 2 * 202;
    let len = leaf_size + 8;
    for (index, value) in [
        (suffix, &[0][..]),
        (suffix, &[0x80]),
        (cursor, &[168]),
        (leaf_size, &0u64.to_le_bytes()),
        (leaf_size, &8193u64.to_le_bytes()),
        (len, &(1u64 << 63).to_le_bytes()),
    ] {
        let mut forged = saved.clone();
        let body_len = saved.len() - 16;
        forged[index..][..value.len()].copy_from_slice(value);
        let (body, check) = forged.split_at_mut(body_len);
        shake128(body, check);
        assert_eq!(Kt128::resume(&forged).unwrap_err(), ResumeError::Damaged, "byte {index}");
    }
}
