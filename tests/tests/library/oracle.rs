//! Every algorithm from other crates, beside the same parameters for ours.

use digest::{Digest, ExtendableOutput, KeyInit, Mac};
use proptest::prelude::*;
use sha3pipe::{Algorithm, AnyHasher, Kernel};
use tiny_keccak::Hasher;

#[derive(Clone, Debug)]
pub(crate) struct Parameters {
    pub(crate) algorithm: Algorithm,
    pub(crate) key: Vec<u8>,
    pub(crate) customization: Vec<u8>,
    pub(crate) block_size: usize,
    pub(crate) output_len: usize,
}

pub(crate) fn parameters() -> impl Strategy<Value = Parameters> {
    let bytes = || prop::collection::vec(any::<u8>(), 0..400);
    let block_size = prop_oneof![1..20usize, 100..400usize, Just(8192)];
    (prop::sample::select(Algorithm::ALL), bytes(), bytes(), block_size, 1..500usize).prop_map(
        |(algorithm, key, customization, block_size, len)| Parameters {
            key,
            customization: if algorithm.takes_customization() { customization } else { vec![] },
            block_size,
            output_len: if algorithm.has_variable_output() {
                if algorithm.needs_key() { len.max(4) } else { len }
            } else {
                algorithm.default_output_len()
            },
            algorithm,
        },
    )
}

fn big_endian(number: usize) -> Vec<u8> {
    let bytes = number.to_be_bytes();
    let first = bytes.iter().position(|&byte| byte != 0).unwrap_or(bytes.len() - 1);
    bytes[first..].to_vec()
}

pub(crate) fn left_encode(number: usize) -> Vec<u8> {
    [vec![big_endian(number).len() as u8], big_endian(number)].concat()
}

pub(crate) fn right_encode(number: usize) -> Vec<u8> {
    [big_endian(number), vec![big_endian(number).len() as u8]].concat()
}

pub(crate) fn xof(mut hasher: impl ExtendableOutput, message: &[u8], len: usize) -> Vec<u8> {
    let mut output = vec![0; len];
    hasher.update(message);
    hasher.finalize_xof_into(&mut output);
    output
}

fn hmac<D: Digest + digest::common::BlockSizeUser>(key: &[u8], message: &[u8]) -> Vec<u8> {
    hmac::SimpleHmac::<D>::new_from_slice(key)
        .unwrap()
        .chain_update(message)
        .finalize()
        .into_bytes()
        .to_vec()
}

impl Parameters {
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        let output_len = algorithm.default_output_len();
        Self {
            algorithm,
            key: b"key".to_vec(),
            customization: vec![],
            block_size: 8192,
            output_len,
        }
    }

    pub(crate) fn hasher(&self, kernel: Kernel) -> AnyHasher {
        let mut builder =
            AnyHasher::builder(self.algorithm).kernel(kernel).output_len(self.output_len as u64);
        if self.algorithm.needs_key() {
            builder = builder.key(&self.key);
        }
        if self.algorithm.takes_block_size() {
            builder = builder.block_size(self.block_size);
        }
        builder.customization(&self.customization).build().unwrap()
    }

    fn cshake(&self, name: &[u8], customization: &[u8], message: &[u8], len: usize) -> Vec<u8> {
        match self.algorithm.rate() {
            168 => {
                xof(cshake::CShake128::new_with_function_name(name, customization), message, len)
            }
            _ => xof(cshake::CShake256::new_with_function_name(name, customization), message, len),
        }
    }

    /// KMAC and ParallelHash are the standard's definitions over the `cshake` crate, because
    /// `tiny-keccak` is wrong where `bytepad` exactly fills a block.
    pub(crate) fn expected(&self, message: &[u8]) -> Vec<u8> {
        use Algorithm::*;
        let Self { key, customization, .. } = self;
        let len = self.output_len;
        let rate = self.algorithm.rate();
        match self.algorithm {
            Sha3_224 => sha3::Sha3_224::digest(message).to_vec(),
            Sha3_256 => sha3::Sha3_256::digest(message).to_vec(),
            Sha3_384 => sha3::Sha3_384::digest(message).to_vec(),
            Sha3_512 => sha3::Sha3_512::digest(message).to_vec(),
            Keccak224 => sha3::Keccak224::digest(message).to_vec(),
            Keccak256 => sha3::Keccak256::digest(message).to_vec(),
            Keccak384 => sha3::Keccak384::digest(message).to_vec(),
            Keccak512 => sha3::Keccak512::digest(message).to_vec(),
            HmacSha3_224 => hmac::<sha3::Sha3_224>(key, message),
            HmacSha3_256 => hmac::<sha3::Sha3_256>(key, message),
            HmacSha3_384 => hmac::<sha3::Sha3_384>(key, message),
            HmacSha3_512 => hmac::<sha3::Sha3_512>(key, message),
            Shake128 => xof(shake::Shake128::default(), message, len),
            Shake256 => xof(shake::Shake256::default(), message, len),
            TurboShake128 => xof(turboshake::TurboShake128::default(), message, len),
            TurboShake256 => xof(turboshake::TurboShake256::default(), message, len),
            Kt128 => xof(k12::custom::CustomRefKt128::new_customized(customization), message, len),
            Kt256 => xof(k12::custom::CustomRefKt256::new_customized(customization), message, len),
            CShake128 | CShake256 => self.cshake(b"", customization, message, len),
            Kmac128 | Kmac256 => {
                let mut input = [&left_encode(rate)[..], &left_encode(8 * key.len()), key].concat();
                input.resize(input.len().next_multiple_of(rate), 0);
                input.extend(message);
                input.extend(right_encode(8 * len));
                self.cshake(b"KMAC", customization, &input, len)
            }
            ParallelHash128 | ParallelHash256 => {
                let blocks = message.chunks(self.block_size);
                let mut input = left_encode(self.block_size);
                input.extend(
                    blocks.clone().flat_map(|block| self.cshake(b"", b"", block, 200 - rate)),
                );
                input.extend([right_encode(blocks.len()), right_encode(8 * len)].concat());
                self.cshake(b"ParallelHash", customization, &input, len)
            }
            other => panic!("no oracle for {other}"),
        }
    }
}

pub(crate) fn tiny(mut hasher: impl Hasher, pieces: &[impl AsRef<[u8]>], len: usize) -> Vec<u8> {
    let mut output = vec![0; len];
    for piece in pieces {
        hasher.update(piece.as_ref());
    }
    hasher.finalize(&mut output);
    output
}

pub(crate) fn digest(hasher: AnyHasher) -> Vec<u8> {
    let mut output = vec![0; hasher.output_len() as usize];
    hasher.finalize_into(&mut output);
    output
}
