//! Messages and output in pieces. Between calls the state lies in memory, so any number of them
//! can share the block, and it can be stopped.

use super::device::{Dma, Source};
use super::error::Error;
use super::function::{Function, STATE_BYTES};
use super::memory::{Memory, wipe};
use crate::port::Port;
use crate::registers::descriptor::*;
use core::fmt;

/// Saved states have the same format as in the library `sha3pipe`.
const SAVED_VERSION: u8 = 1;
const CHECK_BYTES: usize = 16;
const LONGEST_NAME: usize = 10;
const SAVED_CAPACITY: usize = 2 + LONGEST_NAME + 2 + STATE_BYTES + CHECK_BYTES;

/// Bytes for the block to write, which share no cache line with others.
#[repr(align(128))]
pub(super) struct Landing<const N: usize>(pub(super) [u8; N]);

impl<const N: usize> Landing<N> {
    pub(super) const ZERO: Self = Self([0; N]);
}

impl<const N: usize> Drop for Landing<N> {
    fn drop(&mut self) {
        wipe(&mut self.0);
    }
}

/// A Keccak state, which is as secret as its message.
#[derive(Clone)]
struct State([u8; STATE_BYTES]);

impl Drop for State {
    fn drop(&mut self) {
        wipe(&mut self.0);
    }
}

pub(super) fn add(state: &mut [u8], bytes: &[u8]) {
    for (byte, added) in state.iter_mut().zip(bytes) {
        *byte ^= added;
    }
}

impl<M: Memory, P: Port> Dma<'_, M, P> {
    /// Absorbs `start` and then `later` without padding, so they must end on a block's edge.
    /// `control` is a function's code, and perhaps `FROM_STATE`.
    pub(super) fn hash_to_state(
        &mut self,
        control: u32,
        start: &[u8],
        later: &[u8],
        state: &mut Landing<STATE_BYTES>,
    ) -> Result<(), Error> {
        let output = CONTROL_TO_STATE | (STATE_BYTES as u32) << CONTROL_OUTPUT_LENGTH_SHIFT;
        // The last source of such a message must have bytes.
        let sources = if later.is_empty() { 1 } else { 2 };
        let source = |place: usize| Source::whole([start, later][place]);
        self.hash_one(control | output, sources, source, &mut state.0)
    }

    /// Permutes `state`, and absorbs whole `blocks` after that.
    fn advance(
        &mut self,
        function: Function,
        state: &mut State,
        blocks: &[u8],
    ) -> Result<(), Error> {
        let mut next = Landing::ZERO;
        self.hash_to_state(function.code() | CONTROL_FROM_STATE, &state.0, blocks, &mut next)?;
        state.0 = next.0;
        Ok(())
    }

    fn check_of(&mut self, bytes: &[u8]) -> Result<[u8; CHECK_BYTES], Error> {
        let mut check = Landing::ZERO;
        self.hash_many(Function::Shake128, &[bytes], core::slice::from_mut(&mut check.0))?;
        Ok(check.0)
    }
}

/// A message that comes in pieces. It needs `RAW_STATES`. A call that fails leaves it as it was.
#[derive(Clone)]
pub struct Hasher {
    function: Function,
    state: State,
    /// The bytes of the unfinished block, which have been added to the state.
    position: usize,
}

impl Hasher {
    /// An empty message.
    pub fn new(function: Function) -> Self {
        Self { function, state: State([0; STATE_BYTES]), position: 0 }
    }

    /// Appends less than 4 GiB. The block reads all whole blocks in one go.
    pub fn update<M: Memory, P: Port>(
        &mut self,
        dma: &mut Dma<'_, M, P>,
        input: &[u8],
    ) -> Result<(), Error> {
        let rate = self.function.rate();
        let mut rest = input;
        if let Some((completion, later)) = input.split_at_checked(rate - self.position) {
            let (blocks, partial) = later.split_at(later.len() - later.len() % rate);
            rest = partial;
            let mut state = self.state.clone();
            add(&mut state.0[self.position..], completion);
            dma.advance(self.function, &mut state, blocks)?;
            self.state.0 = state.0;
            self.position = 0;
        }
        add(&mut self.state.0[self.position..], rest);
        self.position += rest.len();
        Ok(())
    }

    /// The digest of the message so far.
    pub fn finalize<const N: usize, M: Memory, P: Port>(
        &self,
        dma: &mut Dma<'_, M, P>,
        digest: &mut [u8; N],
    ) -> Result<(), Error> {
        self.function.control(N).ok_or(Error::DigestLength)?;
        self.padded().read(dma, digest)
    }

    /// SHAKE's endless output for the message so far. Another function is an error.
    pub fn reader(&self) -> Result<Reader, Error> {
        if self.function.digest_len().is_some() {
            Err(Error::DigestLength)
        } else {
            Ok(self.padded())
        }
    }

    fn padded(&self) -> Reader {
        let rate = self.function.rate();
        let mut state = self.state.clone();
        state.0[self.position] ^= self.function.suffix();
        state.0[rate - 1] ^= 0x80;
        Reader { function: self.function, state, position: rate }
    }

    /// The bytes that [`resume`](Self::resume) opens, as does the library `sha3pipe`.
    pub fn save<M: Memory, P: Port>(&self, dma: &mut Dma<'_, M, P>) -> Result<SavedState, Error> {
        let name = self.function.name();
        let mut saved = SavedState { bytes: [0; SAVED_CAPACITY], len: 0 };
        saved.put(&[SAVED_VERSION, name.len() as u8]);
        saved.put(name.as_bytes());
        saved.put(&[self.function.suffix(), self.position as u8]);
        saved.put(&self.state.0);
        let check = dma.check_of(saved.as_ref())?;
        saved.put(&check);
        Ok(saved)
    }

    /// Goes on with a message of `function` that this driver or the library `sha3pipe` has saved.
    pub fn resume<M: Memory, P: Port>(
        dma: &mut Dma<'_, M, P>,
        function: Function,
        saved: &[u8],
    ) -> Result<Self, Error> {
        let (body, check) = saved.split_last_chunk().ok_or(Error::SavedState)?;
        let hasher = Self::parse(function, body).ok_or(Error::SavedState)?;
        if dma.check_of(body)? == *check { Ok(hasher) } else { Err(Error::SavedState) }
    }

    fn parse(function: Function, body: &[u8]) -> Option<Self> {
        let name = function.name();
        let rest = body.strip_prefix(&[SAVED_VERSION, name.len() as u8])?;
        let rest = rest.strip_prefix(name.as_bytes())?;
        let rest = rest.strip_prefix(&[function.suffix()])?;
        let (&position, state) = rest.split_first()?;
        let hasher =
            Self { function, state: State(state.try_into().ok()?), position: position.into() };
        if hasher.position < function.rate() { Some(hasher) } else { None }
    }
}

/// What [`Hasher::save`] gives. It is as secret as the message.
#[derive(Clone)]
pub struct SavedState {
    bytes: [u8; SAVED_CAPACITY],
    len: usize,
}

impl SavedState {
    fn put(&mut self, bytes: &[u8]) {
        self.bytes[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }
}

impl Drop for SavedState {
    fn drop(&mut self) {
        wipe(&mut self.bytes);
    }
}

impl AsRef<[u8]> for SavedState {
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

/// SHAKE's output, of any length. The hardware runs once for each block of output.
#[derive(Clone)]
pub struct Reader {
    function: Function,
    state: State,
    /// The bytes of the state that have been given.
    position: usize,
}

impl Reader {
    /// Fills `output` with the next bytes. If that fails, it is zero and the reader is as it was.
    pub fn read<M: Memory, P: Port>(
        &mut self,
        dma: &mut Dma<'_, M, P>,
        output: &mut [u8],
    ) -> Result<(), Error> {
        let before = self.clone();
        let result = self.squeeze(dma, output);
        if result.is_err() {
            *self = before;
            output.fill(0);
        }
        result
    }

    fn squeeze<M: Memory, P: Port>(
        &mut self,
        dma: &mut Dma<'_, M, P>,
        mut output: &mut [u8],
    ) -> Result<(), Error> {
        let rate = self.function.rate();
        while !output.is_empty() {
            if self.position == rate {
                dma.advance(self.function, &mut self.state, &[])?;
                self.position = 0;
            }
            let len = output.len().min(rate - self.position);
            let (now, later) = output.split_at_mut(len);
            now.copy_from_slice(&self.state.0[self.position..][..len]);
            self.position += len;
            output = later;
        }
        Ok(())
    }
}

impl fmt::Debug for Hasher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hasher").field("function", &self.function).finish_non_exhaustive()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("function", &self.function).finish_non_exhaustive()
    }
}

impl fmt::Debug for SavedState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedState").finish_non_exhaustive()
    }
}
