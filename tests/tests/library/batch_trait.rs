//! `BatchHasher`: every implementor against its own digests of one message at a time, which the other
//! tests hold to independent implementations.

use crate::oracle::{Parameters, digest};
use crate::pattern;
use sha3pipe::*;
use sha3pipe_tests::kernels;
use std::io::Write;

const MOST_MESSAGES: usize = 40;

/// How a hasher ends one message.
type Finish<H> = fn(H, &mut [u8]);

fn one_by_one<H: Write + Clone>(
    hasher: &H,
    finish: Finish<H>,
    messages: &[impl AsRef<[u8]>],
    len: usize,
) -> Vec<u8> {
    let mut digests = vec![0; len * messages.len()];
    for (message, digest) in messages.iter().zip(digests.chunks_mut(len)) {
        let mut copy = hasher.clone();
        copy.write_all(message.as_ref()).unwrap();
        finish(copy, digest);
    }
    digests
}

/// Sets of lengths that end in one block, that straddle an edge, and that have nothing in common.
fn length_sets(room: usize, rate: usize) -> [Vec<usize>; 5] {
    let set = |len: &dyn Fn(usize) -> usize| (0..MOST_MESSAGES).map(len).collect();
    let edges = [room, room + rate, 0, room + 16 * rate];
    [
        set(&|index| index * 7 % 39),
        set(&|index| room.saturating_sub(4 + index * 5 % 13)),
        set(&|index| (room + index % 8).saturating_sub(5)),
        set(&|index| room + 8 + index * 29 % (rate - 12)),
        set(&|index| (edges[index % 7 % 4] + index % 5).saturating_sub(3)),
    ]
}

fn assert_batches<H>(new: impl Fn(Kernel) -> H, finish: Finish<H>, rate: usize)
where
    H: BatchHasher + Write + Clone + std::fmt::Debug,
{
    for kernel in kernels() {
        for prefix_len in [0, 18, rate - 3] {
            let mut hasher = new(kernel);
            hasher.write_all(&pattern(prefix_len, 9)).unwrap();
            let len = hasher.digest_len();
            let room = rate - prefix_len;

            for lens in length_sets(room, rate) {
                let messages: Vec<_> =
                    lens.iter().zip(0..).map(|(&len, seed)| pattern(len, seed)).collect();
                let expected = one_by_one(&hasher, finish, &messages, len);
                for count in counts(kernel) {
                    let mut digests = vec![0xee; count * len];
                    hasher.hash_each(&messages[..count], &mut digests);
                    assert!(
                        digests == expected[..count * len],
                        "{hasher:?}, {kernel}, {:?}",
                        &lens[..count]
                    );
                }
            }
            for size in [1, room - 1, room, room + 1] {
                let records = pattern(MOST_MESSAGES * size, 1);
                let expected =
                    one_by_one(&hasher, finish, &Vec::from_iter(records.chunks(size)), len);
                for count in counts(kernel) {
                    let mut digests = vec![0xee; count * len];
                    hasher.hash_records(&records[..count * size], size, &mut digests);
                    assert!(
                        digests == expected[..count * len],
                        "{hasher:?}, {kernel}, {count} × {size}"
                    );
                }
            }
        }
    }
}

/// An emulator that is asked for one kernel is too slow for every count.
fn counts(kernel: Kernel) -> Vec<usize> {
    if std::env::var_os("SHA3PIPE_ONLY_KERNEL").is_some() {
        return vec![0, 1, 3, kernel.lanes() + 5];
    }
    (0..=MOST_MESSAGES).collect()
}

macro_rules! fixed {
    ($rate:literal, $hasher:expr) => {
        assert_batches(
            |kernel| $hasher.with_kernel(kernel),
            |hasher, digest| digest.copy_from_slice(&hasher.finalize()),
            $rate,
        )
    };
}

macro_rules! variable {
    ($rate:literal, $hasher:expr) => {
        assert_batches(
            |kernel| $hasher.with_kernel(kernel),
            |hasher, digest| hasher.finalize_into(digest),
            $rate,
        )
    };
}

#[test]
fn every_typed_hasher_gives_its_one_by_one_digests() {
    fixed!(144, Sha3_224::new());
    fixed!(136, Sha3_256::new());
    fixed!(104, Sha3_384::new());
    fixed!(72, Sha3_512::new());
    fixed!(144, Keccak224::new());
    fixed!(136, Keccak256::new());
    fixed!(104, Keccak384::new());
    fixed!(72, Keccak512::new());
    fixed!(144, HmacSha3_224::new(b"key"));
    fixed!(136, HmacSha3_256::new(b"key"));
    fixed!(104, HmacSha3_384::new(b"key"));
    fixed!(72, HmacSha3_512::new(b"key"));
    variable!(168, Shake128::new());
    variable!(136, Shake256::new());
    variable!(168, TurboShake128::new());
    variable!(136, TurboShake256::with_domain(0x7f).unwrap());
    variable!(168, CShake128::new(b"a protocol"));
    variable!(136, CShake256::new(b""));
    variable!(168, Kmac128::new(b"key", b"a protocol"));
    variable!(136, Kmac256::new(b"key", b""));
    variable!(168, ParallelHash128::new(8192, b"").unwrap());
    variable!(136, ParallelHash256::new(500, b"a protocol").unwrap());
    variable!(168, Kt128::new());
    variable!(136, Kt256::new());
}

#[test]
fn a_hasher_of_any_algorithm_gives_its_one_by_one_digests() {
    for &algorithm in Algorithm::ALL {
        let mut parameters = Parameters::of(algorithm);
        if algorithm.takes_customization() {
            parameters.customization = pattern(21, 3);
        }
        assert_batches(
            |kernel| parameters.hasher(kernel),
            AnyHasher::finalize_into,
            algorithm.rate(),
        );
    }
}

fn assert_matches_oracle(parameters: &Parameters, prefix: &[u8], lens: &[usize]) {
    let messages: Vec<_> = lens.iter().zip(0..).map(|(&len, seed)| pattern(len, seed)).collect();
    let whole = messages.iter().map(|message| [prefix, message].concat());
    let expected: Vec<u8> = whole.flat_map(|message| parameters.expected(&message)).collect();
    for kernel in kernels() {
        let mut hasher = parameters.hasher(kernel);
        hasher.update(prefix);
        let mut digests = vec![0; expected.len()];
        hasher.hash_each(&messages, &mut digests);
        assert!(digests == expected, "{parameters:?}, {kernel}");
    }
}

#[test]
fn kt_is_right_where_a_message_and_its_customization_leave_the_first_chunk() {
    for customization_len in [0, 1, 63, 64, 65, 69, 70, 9000] {
        let customization = pattern(customization_len, 5);
        let parameters = Parameters { customization, ..Parameters::of(Algorithm::Kt128) };
        let last_fit = 8192usize.saturating_sub(customization_len + 8000);
        // Some of these fit in the first chunk, and more than a tile of them do not.
        let len = |index: usize| {
            let around_the_chunks_end = (last_fit + index % 6).saturating_sub(4);
            if index % 3 == 1 { around_the_chunks_end } else { index }
        };
        let lens: Vec<_> = (0..60).map(len).collect();
        assert_matches_oracle(&parameters, &pattern(8000, 1), &lens);
        assert_matches_oracle(&parameters, &[], &lens);
    }
    for prefix_len in [8191, 8192, 8193] {
        assert_matches_oracle(
            &Parameters::of(Algorithm::Kt256),
            &pattern(prefix_len, 1),
            &[0, 1, 2],
        );
    }
}

#[test]
fn long_messages_among_many_short_ones_lose_none() {
    let len = |index: usize| if index % 701 < 2 { 2800 + index } else { index * 37 % 200 };
    let lens: Vec<_> = (0..1500).map(len).collect();
    for algorithm in [Algorithm::Kmac128, Algorithm::HmacSha3_512] {
        assert_matches_oracle(&Parameters::of(algorithm), b"a prefix!", &lens);
    }
}

#[test]
fn the_output_gives_the_length_of_a_digest_where_there_is_a_choice() {
    for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.has_variable_output()) {
        for output_len in [4, 41, 300] {
            let mut digests = vec![0; 3 * output_len];
            let usual = Parameters::of(*algorithm);
            usual.hasher(Kernel::detect()).hash_each(&["abc"; 3], &mut digests);
            assert_eq!(digests, Parameters { output_len, ..usual }.expected(b"abc").repeat(3));
        }
    }
}

#[test]
#[cfg(not(target_family = "wasm"))]
fn threads_give_the_same_digests() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let records = pattern(100 * 3001, 0);
    let messages: Vec<_> = records.chunks(100).collect();
    for algorithm in [Algorithm::Kmac256, Algorithm::HmacSha3_224, Algorithm::Kt128] {
        let hasher = Parameters::of(algorithm).hasher(Kernel::detect());
        let expected =
            one_by_one(&hasher, AnyHasher::finalize_into, &messages, hasher.digest_len());
        let mut digests = [vec![0; expected.len()], vec![0; expected.len()]];
        pool.install(|| {
            hasher.par_hash_each(&messages, &mut digests[0]);
            hasher.par_hash_records(&records, 100, &mut digests[1]);
            hasher.par_hash_records(&[], 100, &mut []);
        });
        assert!(digests.iter().all(|digests| *digests == expected), "{algorithm}");
    }
}

#[test]
#[cfg(panic = "unwind")]
fn a_wrong_size_panics_and_names_the_cause() {
    fn any(algorithm: Algorithm) -> AnyHasher {
        Parameters::of(algorithm).hasher(Kernel::detect())
    }
    let calls: [(fn(), &str); 8] = [
        (|| Shake128::new().hash_each(&["a", "b"], &mut [0; 63]), "not 2 digests of one length"),
        (|| Shake128::new().hash_each(&[""; 0], &mut [0; 32]), "not 0 digests"),
        (|| Sha3_256::new().hash_each(&["a", "b"], &mut [0; 62]), "has 32 bytes, not 31"),
        (|| Sha3_256::new().hash_each(&["a"], &mut []), "has 32 bytes, not 0"),
        (|| any(Algorithm::HmacSha3_256).hash_each(&["a"], &mut [0; 16]), "has 32 bytes"),
        (|| any(Algorithm::Kmac128).hash_each(&["a"], &mut [0; 3]), "too easy to guess"),
        (|| Sha3_256::new().hash_records(&[], 0, &mut []), "at least one byte"),
        (|| Sha3_256::new().par_hash_records(&[0; 5], 4, &mut [0; 32]), "not whole records of 4"),
    ];
    for (call, cause) in calls {
        let panic = std::panic::catch_unwind(call).unwrap_err();
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap();
        assert!(text.contains(cause), "{text}");
    }
}

#[test]
fn a_hasher_outlives_the_configuration_that_it_was_built_from() {
    fn configured(customization_len: usize) -> AnyHasher {
        let customization = pattern(customization_len, 2);
        AnyHasher::builder(Algorithm::Kt128).customization(&customization).build().unwrap()
    }
    for len in [0, 64, 65, 70_000] {
        let parameters =
            Parameters { customization: pattern(len, 2), ..Parameters::of(Algorithm::Kt128) };
        assert_eq!(digest(configured(len).clone()), parameters.expected(b""));
    }
}

#[test]
fn a_hasher_of_any_algorithm_verifies_only_its_whole_tag() {
    for (algorithm, output_len) in
        [(Algorithm::Kmac128, 4), (Algorithm::Kmac256, 300), (Algorithm::HmacSha3_384, 48)]
    {
        let parameters = Parameters { output_len, ..Parameters::of(algorithm) };
        let verify = |tag: &[u8]| parameters.hasher(Kernel::detect()).verify(tag);
        let tag = parameters.expected(b"");
        assert_eq!(verify(&tag), Ok(()));
        for at in [0, output_len - 1] {
            let mut wrong = tag.clone();
            wrong[at] ^= 1;
            assert!(verify(&wrong).is_err() && verify(&tag[..at]).is_err());
        }
    }
    let short = AnyHasher::builder(Algorithm::Kmac128).key(b"key").output_len(3).build();
    assert_eq!(short.unwrap_err(), ParameterError::ShortTag);
    let unkeyed = Parameters { output_len: 3, ..Parameters::of(Algorithm::Shake128) };
    assert!(unkeyed.hasher(Kernel::detect()).verify(&unkeyed.expected(b"")).is_err());
}

#[test]
fn a_hasher_of_any_algorithm_is_saved_as_its_own_type_is() {
    let message = pattern(9000, 0);
    for &algorithm in Algorithm::ALL {
        let parameters = Parameters::of(algorithm);
        let mut first = parameters.hasher(Kernel::detect());
        first.update(&message[..8500]);
        let mut second = parameters.hasher(Kernel::PORTABLE);
        assert_eq!(second.restore(&TupleHash128::new(b"").save()), Err(ResumeError::OtherFunction));
        second.restore(&first.save()).unwrap();
        second.update(&message[8500..]);
        assert_eq!(second.kernel(), Kernel::PORTABLE);
        assert_eq!(digest(second), parameters.expected(&message), "{algorithm}");
    }
    let any = Parameters::of(Algorithm::Kmac128).hasher(Kernel::detect());
    assert_eq!(*any.save(), *Kmac128::new(b"key", b"").save());
}
