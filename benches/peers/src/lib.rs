//! Other crates' batch hashing, behind one signature.
//!
//! `libcrux-sha3` can inline its intrinsics only if the build enables them. To give each
//! peer its best, `cargo xtask bench` builds this crate and those with `-Ctarget-cpu=native`,
//! while sha3pipe keeps the default.

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod foreign;
#[cfg(target_arch = "x86_64")]
pub mod libcrux;
pub mod post_quantum;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
pub mod pqclean;

use p3_keccak::{KeccakF, VECTOR_LEN};
use p3_symmetric::{CryptographicHasher, Permutation};
use std::array::from_fn;

/// Hashes records of one length, which lie back to back, into outputs of one length.
pub type Batch = fn(records: &[u8], count: usize, outputs: &mut [u8]);

/// The peers that have Keccak-256.
pub fn keccak256() -> Vec<(&'static str, Batch)> {
    let mut peers: Vec<(_, Batch)> = vec![("p3-keccak", |records, _, digests| {
        p3_keccak::Keccak256Hash.hash_many(records, digests.as_chunks_mut().0);
    })];
    #[cfg(target_arch = "x86_64")]
    peers.push(("asmcrypto", |records, count, digests| {
        let len = records.len() / count;
        for (group, digests) in records.chunks(8 * len).zip(digests.chunks_mut(8 * 32)) {
            let inputs = from_fn(|lane| lane_of(group, lane, len));
            let all = asmcrypto::keccak_batch::keccak256_batch(inputs);
            digests.copy_from_slice(&all.as_flattened()[..digests.len()]);
        }
    }));
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    peers.extend(foreign::keccak256());
    peers
}

/// The peers that have SHAKE256 and can run here.
pub fn shake256() -> Vec<(&'static str, Batch)> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        return vec![("libcrux-sha3", |records, count, outputs| {
            let len = records.len() / count;
            let output_len = outputs.len() / count;
            for (group, outputs) in
                records.chunks(4 * len).zip(outputs.chunks_exact_mut(4 * output_len))
            {
                let [a, b, c, d] = from_fn(|lane| lane_of(group, lane, len));
                let (front, back) = outputs.split_at_mut(2 * output_len);
                let (e, f) = front.split_at_mut(output_len);
                let (g, h) = back.split_at_mut(output_len);
                libcrux_sha3::avx2::x4::shake256(a, b, c, d, e, f, g, h);
            }
        })];
    }
    Vec::new()
}

/// Plonky3's permutation of copies of the states, which it keeps packed. Writes each last word.
pub fn packed_permutation(states: &[[u64; 25]]) -> impl FnMut(&mut [u8]) + use<> {
    let pack = |group: &[[u64; 25]]| from_fn(|word| from_fn(|lane| group[lane][word]));
    let packed: Vec<[[u64; VECTOR_LEN]; 25]> = states.chunks(VECTOR_LEN).map(pack).collect();
    let mut work = packed.clone();
    move |output| {
        work.copy_from_slice(std::hint::black_box(&packed));
        permute_packed(&mut work);
        let words = work.iter().flat_map(|group| group[24]);
        let (slots, _) = output.as_chunks_mut();
        for (slot, word) in slots.iter_mut().zip(words) {
            *slot = word.to_le_bytes();
        }
    }
}

/// Not inlined, so that it is compiled with this crate's flags.
#[inline(never)]
fn permute_packed(groups: &mut [[[u64; VECTOR_LEN]; 25]]) {
    for group in groups {
        KeccakF.permute_mut(group);
    }
}

/// An idle lane repeats the first record.
#[cfg(target_arch = "x86_64")]
fn lane_of(group: &[u8], lane: usize, len: usize) -> &[u8] {
    group.get(lane * len..(lane + 1) * len).unwrap_or(&group[..len])
}
