//! One message at a time.

use crate::oracle::{Parameters, digest, parameters, tiny};
use crate::{pattern, seeded};
use proptest::prelude::*;
use proptest::sample::Index;
use sha3pipe::low_level::*;
use sha3pipe::*;

#[test]
fn every_length_up_to_three_blocks_matches() {
    for &algorithm in Algorithm::ALL {
        let parameters = Parameters::of(algorithm);
        for len in 0..=3 * algorithm.rate() {
            let message = pattern(len, len);
            let expected = parameters.expected(&message);
            for kernel in sha3pipe_tests::kernels() {
                let mut hasher = parameters.hasher(kernel);
                hasher.update(&message);
                assert_eq!(digest(hasher), expected, "{algorithm} of {len} bytes, {kernel}");
            }
        }
    }
}

#[test]
fn one_shot_functions_match() {
    fn xof(function: impl Fn(&[u8], &mut [u8]), len: usize, message: &[u8]) -> Vec<u8> {
        let mut output = vec![0; len];
        function(message, &mut output);
        output
    }
    for message in [0, 71, 72, 135, 136, 167, 168, 9000].map(|len| pattern(len, 1)) {
        let message = &message[..];
        for (algorithm, output) in [
            (Algorithm::Sha3_224, sha3_224(message).to_vec()),
            (Algorithm::Sha3_256, sha3_256(message).to_vec()),
            (Algorithm::Sha3_384, sha3_384(message).to_vec()),
            (Algorithm::Sha3_512, sha3_512(message).to_vec()),
            (Algorithm::Keccak224, keccak224(message).to_vec()),
            (Algorithm::Keccak256, keccak256(message).to_vec()),
            (Algorithm::Keccak384, keccak384(message).to_vec()),
            (Algorithm::Keccak512, keccak512(message).to_vec()),
            (Algorithm::Shake128, xof(shake128, 32, message)),
            (Algorithm::Shake256, xof(shake256, 64, message)),
            (Algorithm::TurboShake128, xof(turboshake128, 32, message)),
            (Algorithm::TurboShake256, xof(turboshake256, 64, message)),
            (Algorithm::Kt128, xof(|message, output| kt128(message, b"", output), 32, message)),
            (Algorithm::Kt256, xof(|message, output| kt256(message, b"", output), 64, message)),
        ] {
            assert_eq!(output, Parameters::of(algorithm).expected(message), "{algorithm}");
        }
    }
}

/// The rounds of `keccak`'s permutations are a constant, so a few counts stand for all.
macro_rules! permutation_matches {
    ($ours:ident, $theirs:ident, $state:expr, $($rounds:literal)*) => {$(
        let mut ours = $state;
        let mut theirs = $state;
        $ours(&mut ours, $rounds);
        keccak::Keccak::new().$theirs::<$rounds>(|permute| permute(&mut theirs));
        prop_assert_eq!(ours, theirs);
    )*};
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_algorithm_matches_at_any_split_points(
        parameters in parameters(),
        len in prop_oneof![0..1000usize, 8000..8400usize, 0..40_000usize],
        splits: [Index; 3],
    ) {
        let message = pattern(len.min(300 * parameters.block_size), 3);
        let mut splits = splits.map(|split| split.index(message.len() + 1));
        splits.sort_unstable();
        let expected = parameters.expected(&message);
        for kernel in sha3pipe_tests::kernels() {
            let mut hasher = parameters.hasher(kernel);
            let mut start = 0;
            for end in splits {
                hasher.update(&message[start..end]);
                start = end;
            }
            hasher.update(&message[start..]);
            prop_assert_eq!(&digest(hasher), &expected, "{}", kernel);
        }
    }

    #[test]
    fn sp800_185_matches_tiny_keccak(
        items in prop::collection::vec(prop::collection::vec(any::<u8>(), 1..300), 1..5),
        key in prop::collection::vec(any::<u8>(), 0..100),
        block_size in 8..200usize,
        len in 1..300usize,
    ) {
        use tiny_keccak::{Kmac, ParallelHash, TupleHash};
        macro_rules! ours {
            ($new:expr, $method:ident) => {{
                let mut hasher = $new;
                let mut output = vec![0; len];
                for item in &items {
                    hasher.$method(item);
                }
                hasher.finalize_into(&mut output);
                output
            }};
        }
        let whole = [items.concat()];
        prop_assert_eq!(ours!(TupleHash128::new(&key), push), tiny(TupleHash::v128(&key), &items, len));
        prop_assert_eq!(ours!(TupleHash256::new(&key), push), tiny(TupleHash::v256(&key), &items, len));
        prop_assert_eq!(ours!(Kmac128::new(&key, b"S"), update), tiny(Kmac::v128(&key, b"S"), &whole, len));
        prop_assert_eq!(ours!(Kmac256::new(&key, b"S"), update), tiny(Kmac::v256(&key, b"S"), &whole, len));
        prop_assert_eq!(
            ours!(ParallelHash128::new(block_size, b"").unwrap(), update),
            tiny(ParallelHash::v128(b"", block_size), &whole, len)
        );
        prop_assert_eq!(
            ours!(ParallelHash256::new(block_size, b"").unwrap(), update),
            tiny(ParallelHash::v256(b"", block_size), &whole, len)
        );
    }

    #[test]
    fn permutations_match_the_keccak_crate(state: [u64; 25]) {
        permutation_matches!(keccak_p200, with_p200, state.map(|word| word as u8), 1 7 18);
        permutation_matches!(keccak_p400, with_p400, state.map(|word| word as u16), 1 12 20);
        permutation_matches!(keccak_p800, with_p800, state.map(|word| word as u32), 3 12 22);
        permutation_matches!(keccak_p1600, with_p1600, state, 1 6 12 23 24);
    }
}

/// FIPS 202's constants repeat after 255 rounds, so that many more rounds run the same ones first.
#[test]
fn rounds_beyond_keccak_f_go_back_to_negative_indices() {
    let start: [u64; 25] = std::array::from_fn(|index| index as u64);
    let after = |counts: &[usize]| {
        let mut state = start;
        for &rounds in counts {
            keccak_p1600(&mut state, rounds);
        }
        state
    };
    assert_eq!(after(&[0]), start);
    assert_eq!(after(&[255 + 24]), after(&[24, 255]));
    assert_eq!(after(&[255 + 30]), after(&[30, 255]));
}

#[test]
fn verify_accepts_the_tag_and_refuses_each_changed_bit() {
    let mut kmac = Kmac256::new(b"key", b"");
    let mut hmac = HmacSha3_256::new(b"key");
    kmac.update(b"abc");
    hmac.update(b"abc");
    let tag = |algorithm| -> [u8; 32] {
        Parameters { output_len: 32, ..Parameters::of(algorithm) }
            .expected(b"abc")
            .try_into()
            .unwrap()
    };
    let kmac_tag = tag(Algorithm::Kmac256);
    let hmac_tag = tag(Algorithm::HmacSha3_256);
    assert!(kmac.clone().verify(&kmac_tag).is_ok() && hmac.clone().verify(&hmac_tag).is_ok());
    assert!(hmac.clone().verify(hmac_tag.first_chunk::<16>().unwrap()).is_ok());
    assert!(kmac.clone().verify(kmac_tag.first_chunk::<16>().unwrap()).is_err());
    for bit in 0..256 {
        let changed = |mut tag: [u8; 32]| {
            tag[bit / 8] ^= 1 << (bit % 8);
            tag
        };
        assert!(kmac.clone().verify(&changed(kmac_tag)).is_err());
        assert!(hmac.clone().verify(&changed(hmac_tag)).is_err());
    }
}
