//! Inputs that break other implementations, and parameters that are wrong.

use crate::oracle::{Parameters, digest};
use crate::pattern;
use sha3pipe::*;

fn hash(parameters: &Parameters, message: &[u8]) -> Vec<u8> {
    let mut hasher = parameters.hasher(Kernel::detect());
    hasher.update(message);
    digest(hasher)
}

fn assert_matches(parameters: &Parameters, message: &[u8]) {
    assert_eq!(
        hash(parameters, message),
        parameters.expected(message),
        "{} bytes, {parameters:?}",
        message.len()
    );
}

#[test]
fn a_prefix_or_key_may_exactly_fill_a_block() {
    let parameters =
        Parameters { customization: vec![0; 161], ..Parameters::of(Algorithm::CShake128) };
    assert_eq!(
        hex::encode(hash(&parameters, b"hello")),
        "dea803c5fcfd9d31669f57888e7d45ee9942823a009a185f28ae787183734083"
    );

    for &algorithm in Algorithm::ALL {
        if !algorithm.takes_customization() && !algorithm.needs_key() {
            continue;
        }
        for len in 0..=2 * algorithm.rate() + 1 {
            let customization = pattern(if algorithm.takes_customization() { len } else { 0 }, 1);
            assert_matches(
                &Parameters { key: pattern(len, 2), customization, ..Parameters::of(algorithm) },
                b"hello",
            );
        }
    }
}

#[test]
fn kt_may_end_anywhere_around_a_block_or_chunk() {
    let message: Vec<u8> = (0..166).collect();
    let parameters = Parameters::of(Algorithm::Kt128);
    assert_eq!(
        hex::encode(hash(&parameters, &message)),
        "cbbe9dd1e423f20003fba7bb219491c8d1f445fa5c4199d6c6c70c9fdc101964"
    );

    for algorithm in [Algorithm::Kt128, Algorithm::Kt256] {
        let rate = algorithm.rate();
        for edge in [rate, 8192, 8192 + rate, 2 * 8192, 17 * 8192] {
            for len in edge - 7..edge + 2 {
                for customization_len in [0, 3] {
                    let parameters = Parameters {
                        customization: pattern(customization_len, 0),
                        ..Parameters::of(algorithm)
                    };
                    assert_matches(&parameters, &pattern(len, 4));
                }
            }
        }
        // Each count of leaves puts the root's suffix somewhere else in its block.
        for chunks in 1..24 {
            assert_matches(&Parameters::of(algorithm), &pattern(chunks * 8192 - 1, 0));
        }
    }
}

#[test]
fn parallel_hash_has_no_empty_last_block() {
    let parameters = Parameters { block_size: 8, ..Parameters::of(Algorithm::ParallelHash128) };
    assert_eq!(
        hex::encode(hash(&parameters, b"")),
        "96427c30224408859f95e89e4fa84e1c7a1478dbf2008ac982ce61a77f37a272"
    );

    for algorithm in [Algorithm::ParallelHash128, Algorithm::ParallelHash256] {
        for block_size in [1, 8, 168, usize::MAX] {
            let parameters = Parameters { block_size, ..Parameters::of(algorithm) };
            for len in [0, 1, 7, 8, 168, 336] {
                assert_matches(&parameters, &pattern(len, 0));
            }
        }
    }
}

#[test]
fn output_read_in_two_pieces_equals_one_read() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.has_variable_output()) {
        let parameters =
            Parameters { output_len: 3 * algorithm.rate(), ..Parameters::of(algorithm) };
        let expected = parameters.expected(b"");
        for split in 0..=expected.len() {
            let mut reader = parameters.hasher(Kernel::detect()).finalize_reader();
            let mut output = vec![0; expected.len()];
            reader.read(&mut output[..split]);
            reader.read(&mut output[split..]);
            assert_eq!(output, expected, "{algorithm} split at {split}");
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
#[ignore = "hashes more than 4 GiB several times"]
fn one_update_of_more_than_4_gib_may_follow_a_partial_block() {
    let message = vec![0; (1 << 32) + 200];
    for algorithm in [Algorithm::Sha3_224, Algorithm::Kt128] {
        let parameters = Parameters::of(algorithm);
        let mut hashers =
            [parameters.hasher(Kernel::detect()), parameters.hasher(Kernel::detect())];
        for hasher in &mut hashers {
            hasher.update(&message[..1]);
        }
        let mut alone = hashers[0].clone();
        alone.update(&message[1..]);
        AnyHasher::update_many(&mut hashers, &[&message[1..]; 2]);
        let expected = parameters.expected(&message);
        assert!(
            hashers.into_iter().chain([alone]).all(|hasher| digest(hasher) == expected),
            "{algorithm}"
        );
    }
}

#[test]
fn a_bad_parameter_is_a_typed_error() {
    use {Algorithm::*, ParameterError::*};
    assert_eq!(sha3pipe::ParallelHash128::new(0, b"").unwrap_err(), ZeroBlockSize);
    for domain in 0..=255 {
        let error = sha3pipe::TurboShake256::with_domain(domain).err();
        let expected = if domain == 0 || domain > 0x7f { Some(DomainByte(domain)) } else { None };
        assert_eq!(error, expected);
    }
    for (builder, error) in [
        (AnyHasher::builder(ParallelHash256).block_size(0), ZeroBlockSize),
        (AnyHasher::builder(Kmac128), MissingKey(Kmac128)),
        (AnyHasher::builder(HmacSha3_256), MissingKey(HmacSha3_256)),
        (AnyHasher::builder(Sha3_256).key(b""), UnusedKey(Sha3_256)),
        (AnyHasher::builder(Shake128).customization(b"S"), UnusedCustomization(Shake128)),
        (AnyHasher::builder(Kt128).block_size(8192), UnusedBlockSize(Kt128)),
        (AnyHasher::builder(Sha3_256).output_len(31), FixedOutputLen(Sha3_256)),
    ] {
        assert_eq!(builder.build().unwrap_err(), error);
    }
}

#[test]
fn a_kernel_that_the_cpu_lacks_is_an_error() {
    assert_eq!("avx3".parse::<Kernel>(), Err(KernelError::Unknown));
    for name in ["portable", "bmi", "avx2", "avx512", "neon", "neon-sha3", "simd128"] {
        let available = Kernel::available().find(|kernel| kernel.name() == name);
        assert_eq!(name.parse(), available.ok_or(KernelError::Unavailable(name)));
    }
}

#[test]
fn a_hasher_keeps_the_kernel_that_it_was_given() {
    for kernel in Kernel::available() {
        for &algorithm in Algorithm::ALL {
            assert_eq!(Parameters::of(algorithm).hasher(kernel).kernel(), kernel, "{algorithm}");
        }
        assert_eq!(HmacSha3_256::new(b"key").with_kernel(kernel).kernel(), kernel);
        assert_eq!(Kmac128::new(b"key", b"").with_kernel(kernel).kernel(), kernel);
        assert_eq!(Kt128::new().with_kernel(kernel).kernel(), kernel);
    }
}

#[test]
fn a_stream_needs_no_buffer_as_large_as_its_block() {
    let parameters =
        Parameters { block_size: usize::MAX, ..Parameters::of(Algorithm::ParallelHash128) };
    let mut hasher = ParallelHash128::new(usize::MAX, b"").unwrap();
    let mut output = [0; 32];
    assert_eq!(hasher.update_reader(&b"abc"[..]).unwrap(), 3);
    hasher.finalize_into(&mut output);
    assert_eq!(output[..], parameters.expected(b"abc"));
}

#[test]
fn algorithm_names_parse_in_any_case_with_or_without_hyphens() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(algorithm.name().parse(), Ok(algorithm));
        assert_eq!(algorithm.name().to_uppercase().replace('-', "").parse(), Ok(algorithm));
    }
    assert!("sha256".parse::<Algorithm>().is_err() && "".parse::<Algorithm>().is_err());
}

#[test]
#[cfg(panic = "unwind")]
fn a_programming_error_panics_with_its_cause() {
    let sha3 = || AnyHasher::builder(Algorithm::Sha3_256).build().unwrap();
    let misuses: [(&dyn Fn(), &str); 11] = [
        (&|| sha3().finalize_into(&mut [0; 33]), "has a buffer of 33"),
        (&|| Sha3_256::hash_many(&[b""; 2], &mut [[0; 32]; 3]), "not 2 and 3"),
        (&|| Sha3_256::par_hash_many(&[b""; 3], &mut [[0; 32]; 2]), "not 3 and 2"),
        (&|| Sha3_256::update_many(&mut [Sha3_256::new()], &[b""; 2]), "not 1 and 2"),
        (&|| Sha3_256::finalize_many(&[Sha3_256::new()], &mut []), "not 1 and 0"),
        (
            &|| XofReader::read_many(&mut [Shake128::new().finalize_xof()], &mut [[0; 1]; 2]),
            "not 1 and 2",
        ),
        (&|| Sha3_256::hash_chunks(&[0; 65], 32, &mut [[0; 32]; 2]), "65 bytes are not 2 records"),
        (
            &|| Sha3_256::par_hash_chunks(&[], usize::MAX / 2 + 1, &mut [[0; 32]; 2]),
            "0 bytes are not 2 records",
        ),
        (&|| AnyHasher::finalize_many(&[sha3()], &mut [[0; 31]]), "has a buffer of 31"),
        (&|| _ = Sha3_256::new().finalize_bits(0, 8), "at most 7 bits"),
        (
            &|| Kmac128::new(b"", b"").finalize_bits_into(0, 0, &mut [0; 2], 17),
            "17 bits are not 2 bytes",
        ),
    ];
    for (misuse, cause) in misuses {
        let payload = std::panic::catch_unwind(std::panic::AssertUnwindSafe(misuse)).unwrap_err();
        assert!(payload.downcast_ref::<String>().unwrap().contains(cause), "{cause}");
    }
}
