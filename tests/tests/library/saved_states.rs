//! Saved states: round trips, damage, and the stored fixtures of each format version.

use crate::oracle::{Parameters, tiny};
use crate::pattern;
use sha3pipe::*;

/// The fixtures hold the first `SAVED` bytes of this message.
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

/// Resumes, adds the rest of the message, and compares with the oracle.
macro_rules! assert_resumes {
    ($name:ident, $finish:ident, $saved:expr, $split:expr) => {
        let (algorithm, mut hasher) = (Algorithm::$name, $name::resume($saved).unwrap());
        let mut parameters = Parameters::of(algorithm);
        if algorithm.takes_customization() && !algorithm.name().starts_with("kt") {
            parameters.customization = b"S".to_vec();
        }
        hasher.update(&message()[$split..]);
        assert_eq!(
            assert_resumes!($finish, hasher, parameters),
            parameters.expected(&message()),
            "{algorithm} at {}",
            $split
        );
    };
    (fixed, $hasher:ident, $parameters:ident) => {
        $hasher.finalize().to_vec()
    };
    (variable, $hasher:ident, $parameters:ident) => {{
        let mut output = vec![0; $parameters.output_len];
        $hasher.finalize_into(&mut output);
        output
    }};
}

#[test]
fn every_hasher_resumes_where_it_was_saved() {
    macro_rules! check {
        ($name:ident, $new:expr, $finish:ident) => {
            for split in [0, 1, 136, 8191, 8192, 8193, 16_384] {
                let mut hasher = $new;
                hasher.update(&message()[..split]);
                assert_resumes!($name, $finish, &hasher.save(), split);
            }
        };
    }
    each_hasher!(check);
}

fn fixture(name: &str) -> Vec<u8> {
    let mut rows = include_str!("../../fixtures/saved-states-v1.txt")
        .lines()
        .filter_map(|line| line.split_once(' '));
    hex::decode(rows.find(|row| row.0 == name).expect(name).1).unwrap()
}

#[test]
fn states_of_version_1_open_and_are_written_alike_on_every_cpu() {
    macro_rules! check {
        ($name:ident, $new:expr, $finish:ident) => {
            let (stored, mut hasher) = (fixture(Algorithm::$name.name()), $new);
            assert_resumes!($name, $finish, &stored, SAVED);
            hasher.update(&message()[..SAVED]);
            assert_eq!(hasher.save()[..], stored);
        };
    }
    each_hasher!(check);

    macro_rules! check_tuple {
        ($name:ident, $saved_name:literal, $oracle:ident) => {
            let (mut hasher, mut output) = ($name::resume(&fixture($saved_name)).unwrap(), [0; 32]);
            hasher.push(b"second");
            hasher.finalize_into(&mut output);
            assert_eq!(
                output[..],
                tiny(tiny_keccak::TupleHash::$oracle(b"S"), &["first", "second"], 32)
            );
        };
    }
    check_tuple!(TupleHash128, "tuplehash128", v128);
    check_tuple!(TupleHash256, "tuplehash256", v256);
}

#[test]
fn a_damaged_or_foreign_state_is_refused() {
    let saved = fixture("kt128");
    for index in 0..saved.len() {
        let mut changed = saved.clone();
        changed[index] ^= 2;
        let error = if index == 0 { ResumeError::UnknownVersion(3) } else { ResumeError::Damaged };
        assert_eq!(Kt128::resume(&changed).unwrap_err(), error);
        assert_eq!(Kt128::resume(&saved[..index]).unwrap_err(), ResumeError::Damaged);
    }
    assert_eq!(Kt128::resume(&[&saved[..], &[0]].concat()).unwrap_err(), ResumeError::Damaged);
    assert_eq!(Kt256::resume(&saved).unwrap_err(), ResumeError::OtherFunction);
    assert_eq!(Keccak256::resume(&fixture("sha3-256")).unwrap_err(), ResumeError::OtherFunction);
}

#[test]
fn impossible_fields_are_refused_even_with_a_valid_check() {
    let saved = fixture("kt128");
    let (suffix, cursor, leaf_size, len) = (7, 8, 7 + 2 * 202, 7 + 2 * 202 + 8);
    for (index, value) in [
        (suffix, 0),
        (suffix, 0x80),
        (cursor, 168),
        (leaf_size + 1, 0),
        (leaf_size, 1),
        (len + 7, 0x80),
    ] {
        let (mut forged, body_len) = (saved.clone(), saved.len() - 16);
        forged[index] = value;
        let (body, check) = forged.split_at_mut(body_len);
        shake128(body, check);
        assert_eq!(Kt128::resume(&forged).unwrap_err(), ResumeError::Damaged, "byte {index}");
    }
}
