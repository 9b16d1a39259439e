//! Many messages of one shape, which the block walks through by itself.

use super::device::{Dma, Source};
use super::error::Error;
use super::function::Function;
use super::memory::{Memory, Steps};
use crate::port::Port;
use crate::registers::descriptor::*;

/// The block's limits for a repeated message.
const MOST_SOURCES: usize = 16;
const MOST_REPETITIONS: usize = 0xffff;
const MOST_BYTES: usize = 0xffff;

/// A part of every message of a call.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    bytes: &'a [u8],
    /// The bytes that it gives to one message.
    len: usize,
    /// The number of records. None if all messages have the same bytes.
    count: Option<usize>,
}

impl<'a> Piece<'a> {
    /// Every message has these bytes.
    #[inline]
    pub fn same(bytes: &'a [u8]) -> Self {
        Self { bytes, len: bytes.len(), count: None }
    }

    /// Message i has record i.
    #[inline]
    pub fn each<const LEN: usize>(records: &'a [[u8; LEN]]) -> Self {
        Self { bytes: records.as_flattened(), len: LEN, count: Some(records.len()) }
    }
}

impl core::fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let Self { len, count, .. } = self;
        f.debug_struct("Piece").field("len", len).field("count", count).finish_non_exhaustive()
    }
}

/// What the first step of a hash chain does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstStep {
    /// It is a hash like the others.
    Hash,
    /// It is FIPS 205's PRF. The message has the PRF's address, and `SK.seed` as its value.
    Prf,
}

impl<M: Memory, P: Port> Dma<'_, M, P> {
    /// Hashes as many messages as there are digests, each made of the `pieces` in order. The
    /// processor's work does not grow with their number, but more than one needs `HASH_CHAINS`.
    ///
    /// There may be up to 16 pieces of up to 65,535 bytes a message, and up to 65,535 messages.
    /// If one of them fails, all digests are zero.
    #[inline(always)]
    pub fn hash_records<const N: usize>(
        &mut self,
        function: Function,
        pieces: &[Piece<'_>],
        digests: &mut [[u8; N]],
    ) -> Result<(), Error> {
        let control = function.control(N).ok_or(Error::DigestLength)?;
        self.repeat(control, None, pieces, digests.len(), digests.as_flattened_mut())
    }

    /// Runs as many hash chains of SHAKE256 as there are `values`, which have 16, 24 or 32 bytes.
    /// It needs `HASH_CHAINS`.
    ///
    /// The `pieces` make each chain's seed, address and first value. `steps` has one entry for
    /// all chains, or one for each. The limits are those of [`hash_records`](Self::hash_records),
    /// with `steps` as one of the pieces.
    #[inline(always)]
    pub fn hash_chains<const N: usize>(
        &mut self,
        first_step: FirstStep,
        steps: &[Steps],
        pieces: &[Piece<'_>],
        values: &mut [[u8; N]],
    ) -> Result<(), Error> {
        let size = match N {
            16 => CONTROL_HASH_CHAIN_BYTES_16,
            24 => CONTROL_HASH_CHAIN_BYTES_24,
            32 => CONTROL_HASH_CHAIN_BYTES_32,
            _ => return Err(Error::DigestLength),
        };
        let mut control = Function::Shake256.control(N).ok_or(Error::DigestLength)?;
        control |= size << CONTROL_HASH_CHAIN_SHIFT;
        if first_step == FirstStep::Prf {
            control |= CONTROL_PRF;
        }
        let count = if steps.len() == 1 { None } else { Some(steps.len()) };
        let steps = Piece { bytes: Steps::as_bytes(steps), len: size_of::<Steps>(), count };
        self.repeat(control, Some(&steps), pieces, values.len(), values.as_flattened_mut())
    }

    /// Inlined, its checks and loops vanish for pieces of known shapes. A small processor would
    /// spend longer in them than the block does in hashing.
    #[inline(always)]
    fn repeat(
        &mut self,
        control: u32,
        steps: Option<&Piece<'_>>,
        pieces: &[Piece<'_>],
        count: usize,
        output: &mut [u8],
    ) -> Result<(), Error> {
        let empty = [Piece::same(&[])];
        let pieces = if pieces.is_empty() { &empty } else { pieces };
        let piece = |place: usize| match steps {
            Some(steps) if place == 0 => *steps,
            Some(_) => pieces[place - 1],
            None => pieces[place],
        };
        let sources = usize::from(steps.is_some()) + pieces.len();
        if count > MOST_REPETITIONS || sources > MOST_SOURCES {
            return Err(Error::Limit);
        }
        for place in 0..sources {
            let piece = piece(place);
            if piece.count.is_some_and(|own| own != count) {
                return Err(Error::DigestCount);
            }
            if count > 1 && piece.len > MOST_BYTES {
                return Err(Error::Limit);
            }
        }
        if count == 0 {
            return Ok(());
        }

        let source = |place| {
            let piece = piece(place);
            let mut source = Source { bytes: piece.bytes, length: piece.len, control: 0 };
            if count > 1 && piece.count.is_some() {
                source.control |= CONTROL_ADVANCES;
            }
            if count > 1 && place == 0 {
                source.control |= CONTROL_REPEATS;
                source.length |= count << 16;
            }
            source
        };
        self.hash_one(control, sources, source, output)
    }
}
