//! cSHAKE and KMAC of many messages.

use super::device::{Dma, Waiting};
use super::error::Error;
use super::function::{Function, STATE_BYTES, xof_control};
use super::memory::{Memory, wipe};
use super::stream::{Landing, add};
use crate::port::Port;
use crate::registers::descriptor::*;
use crate::sp800_185::{self, Number, RATE_128, RATE_256, SHORTEST_TAG};
use core::fmt;

const CAPACITY: usize = 4 * RATE_128;

/// What cSHAKE or KMAC puts before each message: its encoded strings and key.
///
/// They may fill four blocks, which is enough for a key and a customization string of 256 bytes
/// each. Dropping it wipes it, but not the copies that moving it may have left.
pub struct Prefix {
    bytes: [u8; CAPACITY],
    len: usize,
    rate: usize,
    /// The function's code, and `FROM_STATE` once the prefix has been absorbed.
    control: u32,
    is_kmac: bool,
}

impl Prefix {
    /// For cSHAKE128. `name` is for functions that NIST defines, and is usually empty.
    pub fn cshake128(name: &[u8], customization: &[u8]) -> Result<Self, Error> {
        Self::cshake(RATE_128, name, customization)
    }

    /// For cSHAKE256.
    pub fn cshake256(name: &[u8], customization: &[u8]) -> Result<Self, Error> {
        Self::cshake(RATE_256, name, customization)
    }

    /// For KMAC128.
    pub fn kmac128(key: &[u8], customization: &[u8]) -> Result<Self, Error> {
        Self::kmac(RATE_128, key, customization)
    }

    /// For KMAC256.
    pub fn kmac256(key: &[u8], customization: &[u8]) -> Result<Self, Error> {
        Self::kmac(RATE_256, key, customization)
    }

    fn empty(rate: usize) -> Self {
        let control = match rate {
            RATE_128 => CONTROL_FUNCTION_CSHAKE128,
            _ => CONTROL_FUNCTION_CSHAKE256,
        };
        Self { bytes: [0; CAPACITY], len: 0, rate, control, is_kmac: false }
    }

    fn cshake(rate: usize, name: &[u8], customization: &[u8]) -> Result<Self, Error> {
        let mut prefix = Self::empty(rate);
        if sp800_185::is_shake(name, customization) {
            let shake = if rate == RATE_128 { Function::Shake128 } else { Function::Shake256 };
            prefix.control = shake.code();
        }
        sp800_185::cshake_prefix(rate, name, customization, |bytes| prefix.put(bytes));
        prefix.checked()
    }

    fn kmac(rate: usize, key: &[u8], customization: &[u8]) -> Result<Self, Error> {
        let mut prefix = Self::empty(rate);
        prefix.is_kmac = true;
        sp800_185::kmac_prefix(rate, key, customization, |bytes| prefix.put(bytes));
        prefix.checked()
    }

    /// Appends bytes. Those that do not fit are only counted, for `checked` to refuse.
    fn put(&mut self, bytes: &[u8]) {
        let end = self.len.saturating_add(bytes.len());
        if let Some(room) = self.bytes.get_mut(self.len..end) {
            room.copy_from_slice(bytes);
        }
        self.len = end;
    }

    fn checked(self) -> Result<Self, Error> {
        if self.len <= CAPACITY { Ok(self) } else { Err(Error::Limit) }
    }

    /// Absorbs the prefix once, so that it costs each message one permutation, however long it
    /// was. This needs `RAW_STATES`, and so do its later uses.
    pub fn absorb<M: Memory, P: Port>(&mut self, dma: &mut Dma<'_, M, P>) -> Result<(), Error> {
        if self.control & CONTROL_FROM_STATE != 0 || self.len <= self.rate {
            return Ok(());
        }
        // The block permutes the state that a message starts with, so the last block is only added.
        let (earlier, last) = self.bytes[..self.len].split_at(self.len - self.rate);
        let mut state = Landing::ZERO;
        dma.hash_to_state(self.control, earlier, &[], &mut state)?;
        add(&mut state.0, last);

        wipe(&mut self.bytes);
        self.bytes[..STATE_BYTES].copy_from_slice(&state.0);
        self.len = STATE_BYTES;
        self.control |= CONTROL_FROM_STATE;
        Ok(())
    }
}

impl Drop for Prefix {
    fn drop(&mut self) {
        wipe(&mut self.bytes);
    }
}

impl fmt::Debug for Prefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prefix").finish_non_exhaustive()
    }
}

impl<M: Memory, P: Port> Dma<'_, M, P> {
    /// As [`hash_many`](Self::hash_many), with the cSHAKE or KMAC that `prefix` stands for. A
    /// message takes three places of the ring. A tag has at least 4 bytes; compare tags in constant time.
    pub fn hash_many_after<const N: usize>(
        &mut self,
        prefix: &Prefix,
        messages: &[impl AsRef<[u8]>],
        digests: &mut [[u8; N]],
    ) -> Result<(), Error> {
        let control = xof_control(prefix.control, N).ok_or(Error::DigestLength)?;
        if prefix.is_kmac && N < SHORTEST_TAG {
            return Err(Error::DigestLength);
        }
        if messages.len() != digests.len() {
            return Err(Error::DigestCount);
        }
        let tag_bits = Number::bits_of(N);
        let head = &prefix.bytes[..prefix.len];
        let tail = if prefix.is_kmac { tag_bits.right_encoded() } else { &[] };
        let sources = |index: usize| [head, messages[index].as_ref(), tail];
        self.hash_each(control, sources, digests, &mut Waiting::Polling)
    }
}
