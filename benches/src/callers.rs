//! The loops that real callers run: post-quantum schemes, prefixes, and sponges of their own.

use crate::{Case, data};
use sha3pipe::{Sha3_256, low_level};
use sha3pipe_bench_peers as peers;
use std::hint::black_box;

/// Every such case that can run here.
pub(crate) fn caller_cases() -> Vec<Case> {
    let mut cases = vec![suffixes(16), suffixes(13), permutations()];
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        cases.extend(post_quantum::cases());
    }
    cases
}

/// Records of 64 bytes that start alike.
fn suffixes(prefix_len: usize) -> Case {
    let mut records = data().as_chunks::<64>().0[..1024].to_vec();
    for record in &mut records {
        record[..prefix_len].fill(7);
    }
    let records = &*records.leak();
    let suffixes: Vec<_> = records.iter().map(|record| &record[prefix_len..]).collect();
    let mut hasher = Sha3_256::new();
    hasher.update(&records[0][..prefix_len]);
    let name = format!("hash_suffixes, {prefix_len} + {} B", 64 - prefix_len);
    Case::new(name, 1024 * 64, 1024 * 32, move |output| {
        hasher.hash_suffixes(black_box(&suffixes), output.as_chunks_mut().0);
    })
    .against("hash_chunks", move |output| {
        Sha3_256::hash_chunks(black_box(records.as_flattened()), 64, output.as_chunks_mut().0);
    })
}

/// Each run starts from the same states, each contender's in its own layout.
fn permutations() -> Case {
    let states: Vec<[u64; 25]> =
        (0..64).map(|state| std::array::from_fn(|word| 25 * state + word as u64)).collect();
    let theirs = peers::packed_permutation(&states);
    let mut work = states.clone();
    Case::new("keccak_p1600_many, 64 states".into(), 64 * 200, 64 * 8, move |output| {
        work.copy_from_slice(black_box(&states));
        low_level::keccak_p1600_many(&mut work, 24);
        let (words, _) = output.as_chunks_mut();
        for (word, state) in words.iter_mut().zip(&work) {
            *word = state[24].to_le_bytes();
        }
    })
    .against("p3-keccak", theirs)
}

#[cfg(target_arch = "x86_64")]
mod post_quantum {
    use crate::Case;
    use sha3pipe::{Shake128, Shake256};
    use sha3pipe_bench_peers::libcrux;
    use sha3pipe_bench_peers::post_quantum::{self as loops, Input, Node, Polynomial, Sampler};
    use std::hint::black_box;
    use std::ops::ControlFlow;

    /// Samples the matrix of a seed.
    type FillMatrix = Box<dyn FnMut(u8, &mut [Polynomial])>;

    const SEED: Node = [1; 16];
    const SECRET: Node = [2; 16];

    pub(super) fn cases() -> [Case; 4] {
        [
            matrix("ML-KEM-768", 3, 3, loops::sample_ml_kem, libcrux::ml_kem_matrix),
            matrix("ML-DSA-65", 6, 5, loops::sample_ml_dsa, libcrux::ml_dsa_matrix),
            wots_chains(),
            fors_tree(),
        ]
    }

    fn wots_chains() -> Case {
        let ours = |output: &mut [u8]| {
            let (ends, _) = output.as_chunks_mut();
            loops::wots_chains(&Seeded::new(), &SEED, black_box(&SECRET), ends);
        };
        let theirs = |output: &mut [u8]| {
            let (ends, _) = output.as_chunks_mut();
            libcrux::wots_chains(&SEED, black_box(&SECRET), ends);
        };
        let name = "SLH-DSA-SHAKE-128f, WOTS+ chains".into();
        Case::new(name, 35 * 16 * 64, 35 * 16, ours).against("libcrux-sha3", theirs)
    }

    fn fors_tree() -> Case {
        let ours = |output: &mut [u8]| {
            let root = loops::fors_tree(&Seeded::new(), &SEED, black_box(&SECRET));
            output.copy_from_slice(&root);
        };
        let theirs = |output: &mut [u8]| {
            let root = libcrux::fors_tree(&SEED, black_box(&SECRET));
            output.copy_from_slice(&root);
        };
        let name = "SLH-DSA-SHAKE-128f, FORS tree".into();
        Case::new(name, 128 * 64 + 63 * 80, 16, ours).against("libcrux-sha3", theirs)
    }

    /// How often a stream needs one more block depends on its seed, so a run has many matrices.
    fn matrix(
        scheme: &str,
        rows: u8,
        columns: u8,
        sample: Sampler,
        theirs: fn(&[[u8; 34]], &mut [Polynomial]),
    ) -> Case {
        const MATRICES: usize = 32;
        let places: Vec<_> = (0..rows * columns).map(|at| [at % columns, at / columns]).collect();
        let count = places.len();
        let contender = |mut fill: FillMatrix| {
            let mut matrix = vec![Polynomial::EMPTY; count];
            move |output: &mut [u8]| {
                for (seed, output) in (0..).zip(output.chunks_mut(16 * count)) {
                    for polynomial in &mut matrix {
                        polynomial.clear();
                    }
                    fill(black_box(seed), &mut matrix);
                    let samples = matrix.iter().flat_map(Polynomial::sample);
                    let (slots, _) = output.as_chunks_mut();
                    for (slot, sample) in slots.iter_mut().zip(samples) {
                        *slot = sample;
                    }
                }
            }
        };
        let mut seeds: Vec<[u8; 34]> =
            places.iter().map(|place| std::array::from_fn(|at| place[at % 2])).collect();
        let theirs = contender(Box::new(move |seed, matrix| {
            for input in &mut seeds {
                input[..32].fill(seed);
            }
            theirs(&seeds, matrix);
        }));
        let ours = contender(Box::new(move |seed, matrix| {
            let mut hasher = Shake128::new();
            hasher.update(&[seed; 32]);
            hasher.squeeze_suffixes(&places, |index, block| {
                sample(&mut matrix[index], block);
                if matrix[index].is_full() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        }));
        let name = format!("{scheme}, matrix of {count} with sampling");
        Case::new(name, MATRICES * count * 34, MATRICES * count * 16, ours)
            .against("libcrux-sha3", theirs)
    }

    struct Seeded(Shake256);

    impl Seeded {
        fn new() -> Self {
            let mut hasher = Shake256::new();
            hasher.update(&SEED);
            Self(hasher)
        }
    }

    impl loops::Hash for Seeded {
        fn nodes<const LEN: usize>(&self, inputs: &[Input<LEN>], nodes: &mut [Node]) {
            self.0.hash_suffixes(inputs, nodes);
        }
    }
}
