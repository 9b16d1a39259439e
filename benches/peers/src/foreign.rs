//! Keccak-256 on the four-state kernels of s2n-bignum and XKCP.
#![allow(unsafe_code)]

use crate::{Batch, lane_of};
use std::array::from_fn;

const RATE: usize = 136;

type FourStates = [[u64; 25]; 4];

/// XKCP keeps the same word of four states together.
#[repr(C, align(32))]
struct Interleaved([[u64; 4]; 25]);

unsafe extern "C" {
    fn sha3_keccak4_f1600(states: &mut FourStates, constants: &[u64; 24]);
    fn sha3_keccak4_f1600_alt(
        states: &mut FourStates,
        constants: &[u64; 24],
        by_8: &[u8; 32],
        by_56: &[u8; 32],
    );
    fn KeccakP1600times4_AddBytes(
        states: &mut Interleaved,
        lane: u32,
        bytes: *const u8,
        offset: u32,
        len: u32,
    );
    fn KeccakP1600times4_AddLanesAll(
        states: &mut Interleaved,
        bytes: *const u8,
        words: u32,
        stride: u32,
    );
    fn KeccakP1600times4_PermuteAll_24rounds(states: &mut Interleaved);
    fn KeccakF1600times4_FastLoop_Absorb(
        states: &mut Interleaved,
        words: u32,
        lane_stride: u32,
        block_stride: u32,
        bytes: *const u8,
        len: usize,
    ) -> usize;
}

/// From the shift register of FIPS 202, algorithm 5.
static CONSTANTS: [u64; 24] = {
    let mut constants = [0; 24];
    let mut register = 1u8;
    let mut step = 0;
    while step < 7 * 24 {
        constants[step / 7] |= (register as u64 & 1) << ((1 << (step % 7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x71);
        step += 1;
    }
    constants
};

/// The byte shuffle that rotates each word left.
const fn rotation(bytes: usize) -> [u8; 32] {
    let mut shuffle = [0; 32];
    let mut index = 0;
    while index < 32 {
        // An index counts from the start of its 16 bytes, which hold two words.
        let word_start = index & 8;
        shuffle[index] = (word_start + (index + 8 - bytes) % 8) as u8;
        index += 1;
    }
    shuffle
}

pub(crate) fn keccak256() -> Vec<(&'static str, Batch)> {
    if !is_x86_feature_detected!("avx2") {
        return Vec::new();
    }
    vec![
        ("s2n-bignum", |records, count, digests| {
            // SAFETY: the CPU has AVX2, and the types give the sizes that the kernel asks for.
            s2n(records, count, digests, |states| unsafe {
                sha3_keccak4_f1600(states, &CONSTANTS)
            });
        }),
        ("s2n-bignum, alt", |records, count, digests| {
            let [by_8, by_56] = &const { [rotation(1), rotation(7)] };
            // SAFETY: as above.
            s2n(records, count, digests, |states| unsafe {
                sha3_keccak4_f1600_alt(states, &CONSTANTS, by_8, by_56)
            });
        }),
        ("XKCP", xkcp),
    ]
}

fn s2n(records: &[u8], count: usize, digests: &mut [u8], permute: impl Fn(&mut FourStates)) {
    let len = records.len() / count;
    for (group, digests) in records.chunks(4 * len).zip(digests.chunks_mut(4 * 32)) {
        let inputs: [_; 4] = from_fn(|lane| lane_of(group, lane, len));
        let mut states = [[0; 25]; 4];
        for offset in (0..=len).step_by(RATE) {
            for (state, input) in states.iter_mut().zip(inputs) {
                let (words, rest) = input[offset..len.min(offset + RATE)].as_chunks();
                for (word, &bytes) in state.iter_mut().zip(words) {
                    *word ^= u64::from_le_bytes(bytes);
                }
                if offset + RATE > len {
                    // The last bytes, with the padding's first bit above them.
                    state[words.len()] ^=
                        rest.iter().rfold(1, |word, &byte| word << 8 | u64::from(byte));
                    state[RATE / 8 - 1] ^= 1 << 63;
                }
            }
            permute(&mut states);
        }
        for (state, digest) in states.iter().zip(digests.chunks_mut(32)) {
            let words = [0, 1, 2, 3].map(|word| state[word].to_le_bytes());
            digest.copy_from_slice(words.as_flattened());
        }
    }
}

fn xkcp(records: &[u8], count: usize, digests: &mut [u8]) {
    let len = records.len() / count;
    let rate_words = RATE as u32 / 8;
    let last = len % RATE;
    for (group, digests) in records.chunks(4 * len).zip(digests.chunks_mut(4 * 32)) {
        let states = &mut Interleaved([[0; 4]; 25]);
        // SAFETY: the CPU has AVX2, and each call reads within the group.
        unsafe {
            if group.len() == 4 * len && len.is_multiple_of(8) {
                let bytes = group.as_ptr();
                let stride = len as u32 / 8;
                let done = KeccakF1600times4_FastLoop_Absorb(
                    states,
                    rate_words,
                    stride,
                    rate_words,
                    bytes,
                    group.len(),
                );
                KeccakP1600times4_AddLanesAll(states, bytes.add(done), last as u32 / 8, stride);
            } else {
                for offset in (0..=len).step_by(RATE) {
                    for (lane, input) in (0..).zip(group.chunks(len)) {
                        let block = &input[offset..len.min(offset + RATE)];
                        KeccakP1600times4_AddBytes(
                            states,
                            lane,
                            block.as_ptr(),
                            0,
                            block.len() as u32,
                        );
                    }
                    if offset + RATE <= len {
                        KeccakP1600times4_PermuteAll_24rounds(states);
                    }
                }
            }
            for (at, byte) in [(last, 1), (RATE - 1, 0x80)] {
                for word in &mut states.0[at / 8] {
                    *word ^= byte << (at % 8 * 8);
                }
            }
            KeccakP1600times4_PermuteAll_24rounds(states);
        }
        for (lane, digest) in digests.chunks_mut(32).enumerate() {
            let words = [0, 1, 2, 3].map(|word| states.0[word][lane].to_le_bytes());
            digest.copy_from_slice(words.as_flattened());
        }
    }
}
