//! The post-quantum loops on `libcrux-sha3`, four at a time. The CPU must have AVX2.

use crate::post_quantum::{self, BLOCK, Hash, Input, Node, Polynomial, Sampler};
use libcrux_sha3::avx2::x4::{self, incremental};
use std::array::from_fn;

/// Fills a matrix from each seed's SHAKE128. `FIRST` is the bytes that are squeezed at once.
fn matrix<const FIRST: usize>(seeds: &[[u8; 34]], sample: Sampler, matrix: &mut [Polynomial]) {
    for (seeds, polynomials) in seeds.chunks(4).zip(matrix.chunks_mut(4)) {
        let [a, b, c, d] = from_fn(|lane| &seeds.get(lane).unwrap_or(&seeds[0])[..]);
        let mut state = incremental::init();
        let mut outputs = [[0; FIRST]; 4];
        incremental::shake128_absorb_final(&mut state, a, b, c, d);
        let [a, b, c, d] = &mut outputs;
        match FIRST / BLOCK {
            3 => incremental::shake128_squeeze_first_three_blocks(&mut state, a, b, c, d),
            _ => incremental::shake128_squeeze_first_five_blocks(&mut state, a, b, c, d),
        }
        for (polynomial, bytes) in polynomials.iter_mut().zip(&outputs) {
            sample(polynomial, bytes);
        }
        while !polynomials.iter().all(Polynomial::is_full) {
            let [a, b, c, d] = outputs.each_mut().map(|output| &mut output[..BLOCK]);
            incremental::shake128_squeeze_next_block(&mut state, a, b, c, d);
            for (polynomial, bytes) in polynomials.iter_mut().zip(&outputs) {
                sample(polynomial, &bytes[..BLOCK]);
            }
        }
    }
}

/// ML-KEM's matrix.
pub fn ml_kem_matrix(seeds: &[[u8; 34]], polynomials: &mut [Polynomial]) {
    matrix::<{ 3 * BLOCK }>(seeds, post_quantum::sample_ml_kem, polynomials);
}

/// ML-DSA's matrix.
pub fn ml_dsa_matrix(seeds: &[[u8; 34]], polynomials: &mut [Polynomial]) {
    matrix::<{ 5 * BLOCK }>(seeds, post_quantum::sample_ml_dsa, polynomials);
}

struct FourWay;

impl Hash for FourWay {
    fn nodes<const LEN: usize>(&self, inputs: &[Input<LEN>], nodes: &mut [Node]) {
        for (inputs, nodes) in inputs.chunks(4).zip(nodes.chunks_mut(4)) {
            let [a, b, c, d] = from_fn(|lane| &inputs.get(lane).unwrap_or(&inputs[0]).0[..]);
            let mut outputs = [[0; 16]; 4];
            let [e, f, g, h] = &mut outputs;
            x4::shake256(a, b, c, d, e, f, g, h);
            for (node, output) in nodes.iter_mut().zip(outputs) {
                *node = output;
            }
        }
    }
}

/// [`post_quantum::wots_chains`].
pub fn wots_chains(seed: &Node, secret: &Node, ends: &mut [Node]) {
    post_quantum::wots_chains(&FourWay, seed, secret, ends);
}

/// [`post_quantum::fors_tree`].
pub fn fors_tree(seed: &Node, secret: &Node) -> Node {
    post_quantum::fors_tree(&FourWay, seed, secret)
}
