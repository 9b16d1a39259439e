//! Many messages after one prefix, many streams, many bare states, and constants.

use crate::oracle::{Parameters, parameters};
use crate::{pattern, seeded};
use proptest::prelude::*;
use sha3pipe::*;
use std::ops::ControlFlow;

fn suffixes(longest: usize) -> impl Strategy<Value = Vec<Vec<u8>>> {
    let equal =
        (prop_oneof![0..20usize, 0..longest], 0..40usize).prop_map(|(len, count)| vec![len; count]);
    prop_oneof![3 => equal, 1 => prop::collection::vec(0..longest, 0..40)]
        .prop_map(|lens| lens.iter().enumerate().map(|(seed, &len)| pattern(len, seed)).collect())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hash_suffixes_matches_for_any_algorithm(
        parameters in parameters(),
        prefix_len in prop_oneof![Just(0), 0..400usize],
        suffixes in suffixes(400),
    ) {
        let prefix = pattern(prefix_len, 99);
        let messages = suffixes.iter().map(|suffix| [&prefix[..], suffix].concat());
        let expected: Vec<_> = messages.map(|message| parameters.expected(&message)).collect();
        for kernel in sha3pipe_tests::kernels() {
            let mut hasher = parameters.hasher(kernel);
            let mut digests = vec![vec![0; parameters.output_len]; suffixes.len()];
            if prefix_len > 0 {
                hasher.update(&prefix);
            }
            hasher.hash_suffixes(&suffixes, &mut digests);
            prop_assert_eq!(&digests, &expected, "{}", kernel);
        }
    }

    #[test]
    fn each_stream_is_squeezed_for_as_long_as_it_is_wanted(
        prefix_len in 0..200usize,
        suffixes in suffixes(200),
        blocks in prop::collection::vec(1..5usize, 40),
    ) {
        let prefix = pattern(prefix_len, 99);
        for kernel in sha3pipe_tests::kernels() {
            let mut hasher = Shake128::new().with_kernel(kernel);
            let mut streams = vec![Vec::<u8>::new(); suffixes.len()];
            hasher.update(&prefix);
            hasher.squeeze_suffixes(&suffixes, |index, block| {
                streams[index].extend(block);
                let wants_more = streams[index].len() < 168 * blocks[index];
                if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            for ((stream, suffix), blocks) in streams.iter().zip(&suffixes).zip(&blocks) {
                let parameters = Parameters { output_len: 168 * blocks, ..Parameters::of(Algorithm::Shake128) };
                prop_assert_eq!(stream, &parameters.expected(&[&prefix[..], suffix].concat()), "{}", kernel);
            }
        }
    }

    #[test]
    fn readers_in_step_go_on_where_they_stopped(count in 0..40usize, reads in prop::collection::vec(0..400usize, 1..5)) {
        let parameters = Parameters { output_len: reads.iter().sum(), ..Parameters::of(Algorithm::Shake256) };
        for kernel in sha3pipe_tests::kernels() {
            let mut hashers = vec![Shake256::new().with_kernel(kernel); count];
            let messages: Vec<_> = (0..count).map(|seed| pattern(34, seed)).collect();
            Shake256::update_many(&mut hashers, &messages);
            let mut readers = Vec::from_iter(hashers.into_iter().map(Shake256::finalize_xof));
            let mut streams = vec![Vec::<u8>::new(); count];
            for &len in &reads {
                let mut outputs = vec![vec![0; len]; count];
                XofReader::read_many(&mut readers, &mut outputs);
                for (stream, output) in streams.iter_mut().zip(outputs) {
                    stream.extend(output);
                }
            }
            for (seed, stream) in streams.iter().enumerate() {
                prop_assert_eq!(stream, &parameters.expected(&pattern(34, seed)), "{}", kernel);
            }
        }
    }

    #[test]
    fn many_permutations_match_the_keccak_crate(states in prop::collection::vec(any::<[u64; 25]>(), 0..40)) {
        let mut after_24 = states.clone();
        let mut after_12 = states.clone();
        let mut after_5 = states.clone();
        let oracle = keccak::Keccak::new();
        for index in 0..states.len() {
            oracle.with_f1600(|permute| permute(&mut after_24[index]));
            oracle.with_p1600::<12>(|permute| permute(&mut after_12[index]));
            oracle.with_p1600::<5>(|permute| permute(&mut after_5[index]));
        }
        for kernel in sha3pipe_tests::kernels() {
            for (rounds, expected) in [(24, &after_24), (12, &after_12), (5, &after_5)] {
                let mut states = states.clone();
                low_level::keccak_p1600_many_with(kernel, &mut states, rounds);
                prop_assert_eq!(&states, expected, "{}, {} rounds", kernel, rounds);
            }
        }
    }
}

/// KMAC's trailer and the padding each meet the block's end at some of these.
#[test]
fn a_prefix_and_its_suffixes_may_end_anywhere_in_a_block() {
    let parameters = Parameters { output_len: 40, ..Parameters::of(Algorithm::Kmac256) };
    for prefix_len in 120..138 {
        for len in 0..18 {
            let prefix = pattern(prefix_len, 99);
            let suffixes = [0, 1, 2, 3, 4].map(|seed| pattern(len, seed));
            let mut mac = Kmac256::new(&parameters.key, b"");
            let mut tags = [[0; 40]; 5];
            mac.update(&prefix);
            mac.hash_suffixes(&suffixes, &mut tags);
            let expected =
                suffixes.map(|suffix| parameters.expected(&[&prefix[..], &suffix].concat()));
            assert_eq!(tags.map(Vec::from), expected);
        }
    }
}

#[test]
fn kmac_binds_each_tag_to_its_own_length() {
    let mut tags = [20, 32, 33].map(|len| vec![0; len]);
    Kmac128::new(b"key", b"").hash_suffixes(&["abc"; 3], &mut tags);
    for tag in tags {
        let parameters = Parameters { output_len: tag.len(), ..Parameters::of(Algorithm::Kmac128) };
        assert_eq!(tag, parameters.expected(b"abc"));
    }
}

#[test]
fn the_compiler_computes_digests() {
    use digest::Digest;
    const LONG: [u8; 32] = constant::sha3_256(&[7; 4000]);
    assert_eq!(LONG, sha3::Sha3_256::digest([7; 4000]));
    for message in [0, 1, 135, 136, 137, 272].map(|len| pattern(len, 3)) {
        assert_eq!(constant::keccak256(&message), sha3::Keccak256::digest(&message));
        assert_eq!(constant::sha3_256(&message), sha3::Sha3_256::digest(&message));
    }
}
