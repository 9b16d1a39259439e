//! Many messages at a time.

use crate::oracle::{Parameters, digest, parameters};
use crate::{pattern, seeded};
use proptest::prelude::*;
use sha3pipe::*;

/// Equal lengths, mixed ones, and one long message among short ones.
fn batch() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let equal = (0..450usize, 0..40usize).prop_map(|(len, count)| vec![len; count]);
    let mixed = prop::collection::vec(prop_oneof![20 => 0..700usize, 1 => 0..20_000usize], 0..60);
    prop_oneof![equal, mixed]
        .prop_map(|lens| lens.iter().enumerate().map(|(seed, &len)| pattern(len, seed)).collect())
}

/// Hashers with the same parameters, and the lengths of the two pieces that each of them gets.
fn run() -> impl Strategy<Value = (Parameters, Vec<(usize, usize)>)> {
    (parameters(), prop::collection::vec((0..20_000usize, 0..9000usize), 1..20))
}

fn expected(algorithm: Algorithm, output_len: usize, messages: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let parameters = Parameters { output_len, ..Parameters::of(algorithm) };
    messages.iter().flat_map(|message| parameters.expected(message.as_ref())).collect()
}

macro_rules! batches_match {
    ($messages:ident, $($name:ident $len:literal),*) => {$(
        let expected = self::expected(Algorithm::$name, $len, &$messages);
        for kernel in sha3pipe_tests::kernels() {
            let mut digests = vec![[0; $len]; $messages.len()];
            $name::hash_many_with(kernel, &$messages, &mut digests);
            prop_assert_eq!(digests.as_flattened(), &expected, "hash_many, {}", kernel);

            let mut hashers = vec![$name::new().with_kernel(kernel); $messages.len()];
            let mut digests = vec![[0; $len]; $messages.len()];
            let pieces = $messages.iter().map(|message| message.split_at(message.len() / 3));
            let (heads, tails): (Vec<_>, Vec<_>) = pieces.unzip();
            $name::update_many(&mut hashers, &heads);
            $name::finalize_many(&hashers, &mut digests);
            $name::update_many(&mut hashers, &tails);
            $name::finalize_many(&hashers, &mut digests);
            prop_assert_eq!(digests.as_flattened(), &expected, "update_many, {}", kernel);
        }
    )*};
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn batches_of_any_shape_match(messages in batch()) {
        batches_match!(messages, Sha3_224 28, Sha3_256 32, Sha3_384 48, Sha3_512 64, Keccak256 32, Shake128 400, TurboShake256 33);
    }

    #[test]
    fn hash_chunks_matches(len in 0..300usize, count in 0..70usize) {
        let records = pattern(len * count, 5);
        let messages: Vec<_> = (0..count).map(|index| &records[index * len..][..len]).collect();
        for kernel in sha3pipe_tests::kernels() {
            let mut digests = vec![[0; 32]; count];
            Keccak256::hash_chunks_with(kernel, &records, len, &mut digests);
            prop_assert_eq!(digests.concat(), expected(Algorithm::Keccak256, 32, &messages));
        }
    }

    #[test]
    fn read_many_goes_on_where_it_stopped(reads in prop::collection::vec(prop::array::uniform19(0..400usize), 1..5)) {
        for kernel in sha3pipe_tests::kernels() {
            let mut readers = Shake128::finalize_xof_many::<19>(std::array::from_fn(|seed| {
                let mut hasher = Shake128::new().with_kernel(kernel);
                hasher.update(&pattern(34, seed));
                hasher
            }));
            let mut streams = vec![Vec::new(); 19];
            for lens in &reads {
                let mut outputs = lens.map(|len| vec![0; len]);
                XofReader::read_many(&mut readers, &mut outputs);
                for (stream, output) in streams.iter_mut().zip(outputs) {
                    stream.extend(output);
                }
            }
            for (seed, stream) in streams.iter().enumerate() {
                prop_assert_eq!(stream, &expected(Algorithm::Shake128, stream.len(), &[pattern(34, seed)]));
            }
        }
    }

    #[test]
    fn runs_of_any_algorithms_share_one_batch(runs in prop::collection::vec(run(), 1..4)) {
        let mut members = Vec::new();
        let mut heads = Vec::new();
        let mut tails = Vec::new();
        let mut expected = Vec::new();
        for (parameters, lens) in &runs {
            let limit = 40 * parameters.block_size;
            for (head_len, tail_len) in lens {
                let seed = members.len();
                let head = pattern(head_len % limit, seed);
                let tail = pattern(tail_len % limit, seed);
                expected.push(parameters.expected(&[&head[..], &tail].concat()));
                members.push(parameters);
                heads.push(head);
                tails.push(tail);
            }
        }
        for kernel in sha3pipe_tests::kernels() {
            let mut hashers: Vec<_> = members.iter().map(|member| member.hasher(kernel)).collect();
            let mut digests: Vec<_> = expected.iter().map(|digest| vec![0; digest.len()]).collect();
            AnyHasher::update_many(&mut hashers, &heads);
            AnyHasher::update_many(&mut hashers, &tails);
            AnyHasher::finalize_many(&hashers, &mut digests);
            prop_assert_eq!(&digests, &expected, "{}", kernel);
        }
    }

    #[test]
    fn push_many_matches_tiny_keccak(items in batch()) {
        let mut hashers = vec![TupleHash128::new(b"S"); items.len()];
        let mut digests = vec![[0; 20]; items.len()];
        TupleHash128::push_many(&mut hashers, &items);
        TupleHash128::push_many(&mut hashers, &items);
        TupleHash128::finalize_many(&hashers, &mut digests);
        for (item, digest) in items.iter().zip(digests) {
            let oracle = tiny_keccak::TupleHash::v128(b"S");
            prop_assert_eq!(digest.to_vec(), crate::oracle::tiny(oracle, &[item, item], 20));
        }
    }
}

/// Three threads where the target has threads.
fn in_pool(test: impl FnOnce() + Send) {
    if cfg!(target_family = "wasm") {
        return test();
    }
    rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap().install(test);
}

#[test]
fn threads_give_the_same_digests() {
    in_pool(|| {
        for (count, len) in [(0, 9), (1, 300_000), (5, 200_000), (5003, 64), (777, 1500)] {
            let messages: Vec<_> = (0..count).map(|seed| pattern(len - seed % 3, seed)).collect();
            let mut digests = vec![[0; 32]; count];
            Sha3_256::par_hash_many(&messages, &mut digests);
            assert_eq!(digests.concat(), expected(Algorithm::Sha3_256, 32, &messages));

            let records = pattern(count * len, 1);
            Sha3_256::par_hash_chunks(&records, len, &mut digests);
            assert_eq!(
                digests.concat(),
                expected(Algorithm::Sha3_256, 32, &records.chunks(len).collect::<Vec<_>>())
            );
        }
    });
}

#[test]
fn trees_spread_one_message_over_threads() {
    let message = pattern(1_000_003, 9);
    in_pool(|| {
        use Algorithm::*;
        for (algorithm, block_size) in [
            (Kt128, 0),
            (Kt256, 0),
            (ParallelHash128, 100),
            (ParallelHash256, 8192),
            (ParallelHash256, 150_000),
            (Sha3_256, 0),
        ] {
            let parameters = Parameters { block_size, ..Parameters::of(algorithm) };
            let mut hasher = parameters.hasher(Kernel::detect());
            hasher.par_update(&message[..5]);
            hasher.par_update(&message[5..]);
            assert_eq!(digest(hasher), parameters.expected(&message), "{algorithm}");
        }
    });
}

#[test]
fn a_tree_reads_a_stream_that_trickles_and_goes_on_after_an_error() {
    struct Trickle<'a> {
        rest: &'a [u8],
        reads: usize,
    }
    impl std::io::Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.reads += 1;
            let len = buffer.len().min(1000);
            if self.reads == 400 {
                Err(std::io::Error::other("lost"))
            } else {
                self.rest.read(&mut buffer[..len])
            }
        }
    }
    let message = pattern(900_000, 2);
    let mut hasher = Kt128::new();
    let mut stream = Trickle { rest: &message, reads: 0 };
    let mut output = [0; 32];
    assert_eq!(hasher.update_reader(&mut stream).unwrap_err().to_string(), "lost");
    let left = stream.rest.len() as u64;
    assert_eq!(hasher.par_update_reader(stream).unwrap(), left);
    hasher.finalize_into(&mut output);
    assert_eq!(output.to_vec(), Parameters::of(Algorithm::Kt128).expected(&message));
}
