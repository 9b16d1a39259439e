//! What each request must be answered with, from RustCrypto's crates.

use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit, KeyIvInit, StreamCipher};
use hmac::{Mac, SimpleHmac};
use sha3::Digest;
use sha3pipe_model::aesha3::{Cause, Config, Operation};

macro_rules! with_aes {
    ($key:expr, $name:ident => $body:expr) => {
        match $key.len() {
            16 => with_type!($name = aes::Aes128, $body),
            24 => with_type!($name = aes::Aes192, $body),
            _ => with_type!($name = aes::Aes256, $body),
        }
    };
}

macro_rules! with_sha3 {
    ($size:expr, $name:ident => $body:expr) => {
        match $size {
            0 => with_type!($name = sha3::Sha3_224, $body),
            1 => with_type!($name = sha3::Sha3_256, $body),
            2 => with_type!($name = sha3::Sha3_384, $body),
            _ => with_type!($name = sha3::Sha3_512, $body),
        }
    };
}

macro_rules! with_type {
    ($name:ident = $kind:ty, $body:expr) => {{
        type $name = $kind;
        $body
    }};
}

/// The keys that a coprocessor should hold.
#[derive(Default)]
pub(crate) struct Oracle {
    aes_key: Option<Vec<u8>>,
    hmac_key: Option<HmacKey>,
}

struct HmacKey {
    /// The size that it was loaded for.
    size: u8,
    bytes: Vec<u8>,
}

fn require(holds: bool, cause: Cause) -> Result<(), Cause> {
    if holds { Ok(()) } else { Err(cause) }
}

impl Oracle {
    /// With `flawed`, the packet's `tkeep` is malformed after these bytes.
    pub(crate) fn answer(
        &mut self,
        config: Config,
        operation: Operation,
        size: u8,
        bytes: &[u8],
        flawed: bool,
    ) -> Result<Vec<u8>, Cause> {
        let key_len = 16 + 8 * usize::from(size);
        // The old key is gone even if the new one is refused.
        match operation {
            Operation::AesKey => self.aes_key = None,
            Operation::HmacKey => self.hmac_key = None,
            _ => {}
        }
        if !config.has(operation, size) {
            return Err(Cause::Unknown);
        }
        let mut output = Vec::new();
        match operation {
            Operation::Wipe => *self = Self::default(),
            Operation::AesKey => {
                require(bytes.len() <= key_len, Cause::Length)?;
                require(!flawed, Cause::Keep)?;
                require(bytes.len() == key_len, Cause::Length)?;
                self.aes_key = Some(bytes.to_vec());
            }
            Operation::Encrypt | Operation::Decrypt => {
                let key = self.aes_key.as_ref().ok_or(Cause::NoKey)?;
                require(!flawed, Cause::Keep)?;
                require(bytes.len().is_multiple_of(16), Cause::Length)?;
                for &block in bytes.as_chunks::<16>().0 {
                    let mut block = block.into();
                    with_aes!(key, Aes => match (Aes::new_from_slice(key).unwrap(), operation) {
                        (aes, Operation::Encrypt) => aes.encrypt_block(&mut block),
                        (aes, _) => aes.decrypt_block(&mut block),
                    });
                    output.extend(block);
                }
            }
            Operation::Ctr => {
                let key = self.aes_key.as_ref().ok_or(Cause::NoKey)?;
                require(!flawed, Cause::Keep)?;
                require(bytes.len() >= 16, Cause::Length)?;
                output.extend(&bytes[16..]);
                with_aes!(key, Aes => ctr::Ctr128BE::<Aes>::new_from_slices(key, &bytes[..16])
                    .unwrap()
                    .apply_keystream(&mut output));
            }
            Operation::Hash => {
                require(!flawed, Cause::Keep)?;
                output = if config.lane_bytes() == 2 {
                    keccak_400(bytes)
                } else {
                    with_sha3!(size, Sha => Sha::digest(bytes).to_vec())
                };
            }
            Operation::HmacKey => {
                require(!flawed, Cause::Keep)?;
                self.hmac_key = Some(HmacKey { size, bytes: bytes.to_vec() });
            }
            Operation::Hmac => {
                let key = self.hmac_key.as_ref().ok_or(Cause::NoKey)?;
                require(key.size == size, Cause::NoKey)?;
                require(!flawed, Cause::Keep)?;
                with_sha3!(size, Sha => {
                    let mac = SimpleHmac::<Sha>::new_from_slice(&key.bytes).unwrap();
                    output.extend(mac.chain_update(bytes).finalize().into_bytes());
                });
            }
            other => panic!("the oracle does not know {other:?}"),
        }
        Ok(output)
    }
}

/// Keccak[r = 144, c = 256] with 128 bits of output.
fn keccak_400(message: &[u8]) -> Vec<u8> {
    let mut padded = [message, &[1]].concat();
    padded.resize(padded.len().next_multiple_of(18), 0);
    *padded.last_mut().unwrap() |= 0x80;
    let mut state = [0u16; 25];
    for block in padded.chunks(18) {
        for (lane, bytes) in state.iter_mut().zip(block.as_chunks().0) {
            *lane ^= u16::from_le_bytes(*bytes);
        }
        keccak::Keccak::new().with_f400(|permute| permute(&mut state));
    }
    state[..8].iter().flat_map(|lane| lane.to_le_bytes()).collect()
}
