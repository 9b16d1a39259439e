//! Every function on every kernel, with secret messages and keys.

use crate::memcheck::{assert_secret, declassify, reports, secret};
use sha3pipe::engine::{Engine, SoftwareEngine};
use sha3pipe::*;
use std::ops::ControlFlow;

/// Enough messages to reach each width of a kernel: 16, 4 and 1.
const COUNT: usize = 21;
/// Enough of a tree's message for as many leaves.
const LONG: usize = (COUNT + 1) * 8192 + 5;

type Buffers = Vec<Box<[u8]>>;

#[track_caller]
fn assert_clean(name: &str, code: impl Fn(Kernel)) {
    for kernel in Kernel::variants() {
        assert_eq!(reports(|| code(kernel)), 0, "{name} on {kernel}");
    }
}

/// Only the verdict of a comparison may decide a branch.
#[track_caller]
fn assert_one_verdict(name: &str, code: impl FnOnce()) {
    assert!(reports(code) <= 1, "{name}");
}

fn mixed_messages() -> Buffers {
    (0..COUNT).map(|index| secret(1 + index * 397 % 700)).collect()
}

/// Checks what the code writes to `COUNT` buffers.
fn outputs(len: impl Fn(usize) -> usize, write: impl FnOnce(&mut Buffers)) {
    let mut outputs: Buffers = (0..COUNT).map(|index| vec![0; len(index)].into()).collect();
    write(&mut outputs);
    for output in &outputs {
        assert_secret(output);
    }
}

/// Checks what the code writes to a buffer of a digest's length, and to one of several blocks.
fn output(write: impl Fn(&mut [u8])) {
    for mut output in [vec![0; 32], vec![0; 401]] {
        write(&mut output);
        assert_secret(&output);
    }
}

/// Feeds hashers together and alone, saves one, and passes them to each of the groups of methods.
macro_rules! hashers {
    ($($name:ident)+ = $new:tt, $update:ident $update_many:ident: $groups:tt) => {$(
        hashers!(@ $name $new $update $update_many $groups);
    )+};
    (@ $name:ident [$($new:tt)*] $update:ident $update_many:ident [$($group:ident)*]) => {
        assert_clean(stringify!($name), |kernel| {
            let mut hashers = vec![$name::$($new)*.with_kernel(kernel); COUNT];
            $name::$update_many(&mut hashers, &mixed_messages());
            $name::$update_many(&mut hashers, &mixed_messages());
            for len in [1, 300, 9000] {
                hashers[0].$update(&secret(len));
            }
            std::hint::black_box(&hashers[0].save());
            $($group!($name, hashers, kernel);)*
        });
        let mut hasher = $name::$($new)*;
        hasher.$update(&secret(9000));
        assert_one_verdict(stringify!($name), || assert!($name::resume(&hasher.save()).is_ok()));
    };
}

macro_rules! fixed {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        let mut digests = vec![$hashers[0].clone().finalize(); COUNT];
        assert_secret(&digests[0]);
        $name::finalize_many(&$hashers, &mut digests);
        assert_secret(digests.as_flattened());
        for bits in 1..8 {
            assert_secret(&$hashers[0].clone().finalize_bits(secret(1)[0], bits));
        }
    };
}

macro_rules! fixed_batches {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        let mut digests = vec![$name::new().finalize(); COUNT];
        $name::hash_chunks_with($kernel, &secret(COUNT * 150), 150, &mut digests);
        assert_secret(digests.as_flattened());
        $name::hash_many_with($kernel, &mixed_messages(), &mut digests);
    };
}

macro_rules! variable {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        output(|output| $hashers[0].clone().finalize_into(output));
        output(|output| $hashers[0].clone().finalize_xof().read(output));
        outputs(|_| 32, |outputs| $name::finalize_many(&$hashers, outputs));
        let mut readers: Vec<_> = $hashers.iter().cloned().map($name::finalize_xof).collect();
        for _ in 0..2 {
            outputs(|_| 200, |outputs| XofReader::read_many(&mut readers, outputs));
            outputs(|index| 23 * index, |outputs| XofReader::read_many(&mut readers, outputs));
        }
    };
}

macro_rules! variable_batches {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        let records = secret(COUNT * 203);
        outputs(|_| 401, |outputs| $name::hash_chunks_with($kernel, &records, 203, outputs));
        outputs(|_| 401, |outputs| $name::hash_many_with($kernel, &mixed_messages(), outputs));
    };
}

macro_rules! xof_bits {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        for bits in 1..8 {
            output(|output| $hashers[0].clone().finalize_xof_bits(secret(1)[0], bits).read(output));
        }
    };
}

macro_rules! bits_into {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        output(|output| {
            $hashers[0].clone().finalize_bits_into(secret(1)[0], 5, output, 8 * output.len() - 3);
        });
    };
}

macro_rules! tree {
    ($name:ident, $hashers:ident, $kernel:ident) => {
        $hashers[0].update(&secret(LONG));
        #[cfg(feature = "std")]
        $hashers[0].update_reader(&*secret(LONG)).unwrap();
        #[cfg(feature = "rayon")]
        $hashers[0].par_update_reader(&*secret(3 * LONG)).unwrap();
    };
}

/// Memcheck also reports a word that a kernel reads though it was never stored.
#[test]
#[ignore = "needs Valgrind"]
fn the_shortcuts_for_short_blocks_neither_leak_nor_read_unset_words() {
    assert_clean("short blocks", |kernel| {
        for count in [1, 4, 5, 16] {
            for len in [8, 64, 79, 80] {
                let mut digests = vec![[0; 32]; count];
                Sha3_256::hash_chunks_with(kernel, &secret(count * len), len, &mut digests);
                assert_secret(digests.as_flattened());

                Sha3_256::hash_chunks_with(kernel, &vec![1; count * len], len, &mut digests);
                assert!(digests.iter().all(|digest| *digest == sha3_256(&vec![1; len])));
            }
        }
    });
}

#[test]
#[ignore = "needs Valgrind"]
fn no_hasher_leaks() {
    let key = &secret(32);
    let long_key = &secret(200);
    hashers!(Sha3_224 Sha3_256 Sha3_384 Sha3_512 = [new()], update update_many: [fixed fixed_batches]);
    hashers!(Keccak224 Keccak256 Keccak384 Keccak512 = [new()], update update_many: [fixed fixed_batches]);
    hashers!(HmacSha3_224 HmacSha3_256 = [new(key)], update update_many: [fixed]);
    hashers!(HmacSha3_384 HmacSha3_512 = [new(long_key)], update update_many: [fixed]);
    hashers!(Shake128 Shake256 = [new()], update update_many: [variable variable_batches xof_bits]);
    hashers!(TurboShake128 TurboShake256 = [new()], update update_many: [variable variable_batches]);
    hashers!(CShake128 CShake256 = [new(key)], update update_many: [variable xof_bits]);
    hashers!(Kmac128 Kmac256 = [new(key, b"S")], update update_many: [variable xof_bits bits_into]);
    hashers!(TupleHash128 TupleHash256 = [new(b"S")], push push_many: [variable]);
    hashers!(Kt128 Kt256 = [new()], update update_many: [tree variable]);
    hashers!(
        ParallelHash128 ParallelHash256 = [new(4000, b"S").unwrap()],
        update update_many: [tree variable xof_bits bits_into]
    );
}

#[test]
#[ignore = "needs Valgrind"]
fn no_run_time_hasher_or_engine_leaks() {
    for (&algorithm, key_len) in
        Algorithm::ALL.iter().flat_map(|algorithm| [(algorithm, 32), (algorithm, 200)])
    {
        let key = secret(key_len);
        let len = algorithm.default_output_len();
        assert_clean(algorithm.name(), |kernel| {
            let builder = AnyHasher::builder(algorithm).kernel(kernel);
            let builder = if algorithm.needs_key() { builder.key(&key) } else { builder };
            let mut hashers = vec![builder.build().unwrap(); COUNT];
            AnyHasher::update_many(&mut hashers, &mixed_messages());
            hashers[0].update(&secret(9000));
            for suffixes in [mixed_messages(), (0..COUNT).map(|_| secret(150)).collect()] {
                outputs(|_| len, |outputs| hashers[1].hash_suffixes(&suffixes, outputs));
            }
            outputs(|_| len, |outputs| AnyHasher::finalize_many(&hashers, outputs));
            output(|output| hashers[0].clone().finalize_reader().read(output));
        });
    }
    assert_clean("SoftwareEngine", |kernel| {
        let mut engine = SoftwareEngine::new().with_kernel(kernel);
        let messages = mixed_messages();
        let contexts = [(); COUNT].map(|()| engine.open(Algorithm::Sha3_256, 32).unwrap());
        let inputs = contexts.into_iter().zip(messages.iter().map(AsRef::as_ref));
        engine.absorb(&inputs.collect::<Vec<_>>()).unwrap();
        outputs(
            |_| 32,
            |outputs| {
                let outputs = contexts.into_iter().zip(outputs.iter_mut().map(AsMut::as_mut));
                engine.finish(&mut outputs.collect::<Vec<_>>()).unwrap();
            },
        );
    });
}

#[test]
#[ignore = "needs Valgrind"]
fn no_length_of_a_last_block_or_of_output_leaks_or_leaves_its_buffer() {
    assert_clean("TurboShake128", |kernel| {
        for (len, spread) in (1..=170).flat_map(|len| [(len, 0), (len, 1), (len, 9)]) {
            let messages: Buffers = (0..COUNT).map(|index| secret(len + spread * index)).collect();
            outputs(|_| len, |outputs| TurboShake128::hash_many_with(kernel, &messages, outputs));
        }
    });
}

#[test]
#[ignore = "needs Valgrind"]
fn no_place_of_a_suffix_leaks_or_leaves_its_buffer() {
    assert_clean("hash_suffixes, squeeze_suffixes", |kernel| {
        let places = (160..169).flat_map(|prefix| (1..18).map(move |len| (prefix, len, 0)));
        let uneven = (120..169).map(|prefix| (prefix, 1, 1));
        for (prefix_len, len, spread) in places.chain(uneven) {
            let suffixes: Buffers = (0..COUNT).map(|index| secret(len + spread * index)).collect();
            let mut hasher = TurboShake128::new().with_kernel(kernel);
            let mut blocks = [0; COUNT];
            hasher.update(&secret(prefix_len));
            outputs(|_| 16, |outputs| hasher.hash_suffixes(&suffixes, outputs));
            hasher.squeeze_suffixes(&suffixes, |index, block| {
                assert_secret(block);
                blocks[index] += 1;
                if blocks[index] > index / 15 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        }
    });
    assert_clean("keccak_p1600_many", |kernel| {
        let words = secret(COUNT * 200);
        let words: Vec<_> =
            words.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)).collect();
        let mut states = words.as_chunks().0.to_vec();
        low_level::keccak_p1600_many_with(kernel, &mut states, 24);
        for state in &states {
            assert_secret(state.map(u64::to_le_bytes).as_flattened());
        }
    });
}

#[test]
#[ignore = "needs Valgrind"]
#[cfg(feature = "rayon")]
fn no_batch_on_threads_leaks() {
    assert_clean("par_hash_many, par_hash_chunks", |kernel| {
        let records = secret(3000 * 100);
        let mut digests = vec![[0; 32]; 3000];
        Keccak256::par_hash_chunks_with(kernel, &records, 100, &mut digests);
        assert_secret(digests.as_flattened());
        let messages: Vec<_> = records.chunks(100).collect();
        Keccak256::par_hash_many_with(kernel, &messages, &mut digests);
    });
}

#[test]
#[ignore = "needs Valgrind"]
fn no_one_shot_function_or_permutation_leaks() {
    macro_rules! permutations {
        ($($function:ident: $word:ty),*) => {$(
            for rounds in [12, 24, 30] {
                let bytes = secret(25 * size_of::<$word>());
                let mut state = std::array::from_fn(|at| <$word>::from_le_bytes(bytes.as_chunks().0[at]));
                low_level::$function(&mut state, rounds);
                assert_secret(state.map(<$word>::to_le_bytes).as_flattened());
            }
        )*};
    }
    macro_rules! digests {
        ($message:ident: $($function:ident)*) => { $(assert_secret(&$function($message));)* };
    }
    let all = || {
        for message in &[1, 135, 300, LONG].map(secret) {
            digests!(message: sha3_224 sha3_256 sha3_384 sha3_512);
            assert_secret(&constant::keccak256(&message[..message.len().min(300)]));
            digests!(message: keccak224 keccak256 keccak384 keccak512);
            for xof in [shake128, shake256, turboshake128, turboshake256] {
                output(|output| xof(message, output));
            }
            for kt in [kt128, kt256] {
                output(|output| kt(message, &secret(9), output));
            }
        }
        permutations!(keccak_p200: u8, keccak_p400: u16, keccak_p800: u32, keccak_p1600: u64);
    };
    assert_eq!(reports(all), 0);
}

#[test]
#[ignore = "needs Valgrind"]
fn comparing_a_tag_shows_only_the_verdict() {
    macro_rules! macs {
        ($($name:ident)* = $arguments:tt, $tag:ident) => {$(
            let mac = $name::new $arguments;
            // An equal tag makes a comparison that stops early take a branch for each byte.
            let tag = $tag!(mac.clone());
            assert_one_verdict(stringify!($name), || assert!(declassify(mac.verify(&tag)).is_ok()));
        )*};
    }
    macro_rules! kmac_tag {
        ($mac:expr) => {{
            let mut tag = [0; 64];
            $mac.finalize_into(&mut tag);
            tag
        }};
    }
    macro_rules! hmac_tag {
        ($mac:expr) => {
            $mac.finalize()
        };
    }
    macs!(Kmac128 Kmac256 = (&secret(32), b""), kmac_tag);
    macs!(HmacSha3_224 HmacSha3_256 HmacSha3_384 HmacSha3_512 = (&secret(32)), hmac_tag);

    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.needs_key()) {
        let mac = AnyHasher::builder(algorithm).key(&secret(32)).build().unwrap();
        let mut tag = vec![0; mac.digest_len()];
        mac.clone().finalize_into(&mut tag);
        assert_one_verdict(algorithm.name(), || assert!(declassify(mac.verify(&tag)).is_ok()));
    }
}
