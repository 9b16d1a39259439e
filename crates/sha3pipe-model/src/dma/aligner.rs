//! `sha3pipe_dma_aligner`: packs the words of bursts into the engine's beats.

use super::pkg::{Burst, Word};
use crate::{Inputs, tuser};

#[derive(Clone, Default)]
pub(super) struct Aligner {
    /// Bytes that have been read and are in no beat yet.
    bytes: Vec<u8>,
    /// The cycles of work that have gone into the oldest burst.
    steps: usize,
    /// The burst's first byte lies later in its bus word than it will in its beat. The RTL then
    /// needs two words for the first beat, so the first step sends none.
    primes: bool,
    /// The beats that hold bytes of the burst.
    beats: usize,
    /// For each context, whether a read of its message has failed.
    failed: [bool; 32],
    /// The latest hash chain's first index and steps.
    chain_steps: u16,
    pub(super) beat: Option<Inputs>,
}

/// Which queues give up their oldest entry in this cycle.
#[derive(Default)]
pub(super) struct Pops {
    pub(super) burst: bool,
    pub(super) word: bool,
}

impl Aligner {
    pub(super) fn clock(
        &mut self,
        width: usize,
        is_ready: bool,
        burst: Option<Burst>,
        word: Option<Word>,
    ) -> Pops {
        if is_ready {
            self.beat = None;
        }
        if self.beat.is_some() {
            return Pops::default();
        }
        let Some(burst) = burst else { return Pops::default() };
        let offset = burst.offset(width);
        if self.steps == 0 {
            self.primes = burst.len > 0 && self.bytes.len() < offset;
            self.beats = (self.bytes.len() + burst.len).div_ceil(width).max(1);
        }
        let takes_word = self.steps < burst.words(width);
        if takes_word {
            let Some(word) = word else { return Pops::default() };
            let before = self.steps * width;
            let end = width.min(offset + burst.len - before);
            self.bytes.extend(&word.bytes[offset.saturating_sub(before)..end]);
            self.failed[burst.context] |= word.failed;
        }

        let is_priming = self.primes && self.steps == 0;
        let is_final = self.steps + 1 == self.beats + usize::from(self.primes);
        let ends = is_final && burst.ends_message;
        self.steps = if is_final { 0 } else { self.steps + 1 };
        if is_final && burst.is_steps {
            let bytes = std::mem::take(&mut self.bytes);
            self.chain_steps = bytes.try_into().map_or(0, u16::from_le_bytes);
        }
        if ends || (!is_priming && self.bytes.len() >= width) {
            let user = self.header(&burst, ends);
            let bytes = self.bytes.drain(..width.min(self.bytes.len()));
            self.beat = Some(Inputs::beat(burst.context as u8, user, bytes.as_slice(), ends));
        }
        if ends {
            self.failed[burst.context] = false;
        }
        Pops { burst: is_final, word: takes_word }
    }

    fn header(&self, burst: &Burst, ends: bool) -> u32 {
        let user = burst.message.tuser;
        if self.failed[burst.context] || burst.message.failure.is_some() {
            // Without these bits the engine reports the abort, and not a malformed state or hash
            // chain, which would hide the read that failed.
            let plain = user & !(tuser::STATE_BITS | tuser::HASH_CHAIN_BITS);
            if ends { plain | tuser::ABORT } else { plain }
        } else if tuser::value_bytes(user).is_some() {
            user & 0xffff | tuser::output_len(self.chain_steps)
        } else {
            user
        }
    }
}
