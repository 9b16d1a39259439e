//! `sha3pipe_dma_pkg`: the constants and records that the modules share.

pub(super) const DESCRIPTOR_BYTES: u64 = 32;
/// Where a descriptor's `STATUS` lies. The block reads only the bytes before it.
pub(super) const STATUS_OFFSET: usize = 24;
/// A read burst stays in one aligned group of so many words.
pub(super) const GROUP_WORDS: usize = 16;
pub(super) const BUFFER_WORDS: usize = 256;
/// The most descriptors of a repeated message.
pub(super) const REPEATED_DESCRIPTORS: u16 = 16;
pub(super) const SLVERR: u8 = 2;

/// A descriptor's `STATUS`, once its message has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "hw/registers/sha3pipe_descriptor.rdl describes them")]
pub enum Status {
    Done = 1,
    DescriptorError,
    SourceError,
    DestinationError,
    BadFraming,
    BadControl,
    BadAddress,
    LeftOut,
    BadState,
    BadHashChain,
}

/// The registers that describe the ring.
#[derive(Clone, Copy, Default)]
pub(super) struct Ring {
    pub(super) base: u64,
    pub(super) order: u32,
    pub(super) tail: u16,
}

impl Ring {
    pub(super) fn address(&self, number: u16) -> u64 {
        self.base.wrapping_add(u64::from(number % (1 << self.order)) * DESCRIPTOR_BYTES)
    }
}

/// Bytes in memory.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) address: u64,
    pub(super) len: u64,
}

impl Span {
    pub(super) fn advance(&mut self, bytes: usize) {
        self.address = self.address.wrapping_add(bytes as u64);
        self.len -= bytes as u64;
    }
}

/// What the chip keeps of a descriptor.
#[derive(Clone, Copy, Default)]
pub(super) struct Source {
    pub(super) span: Span,
    pub(super) is_last: bool,
    /// Its two bytes are a hash chain's first index and steps, and are not hashed.
    pub(super) is_steps: bool,
    pub(super) advances: bool,
}

/// A run of descriptors. They are known by their numbers, which count from the block's start.
#[derive(Clone, Copy, Default)]
pub(super) struct Message {
    /// Its descriptors end with this one, and start after those of the message before.
    pub(super) last: u16,
    pub(super) tuser: u32,
    /// 0 if it is not repeated.
    pub(super) repetitions: u16,
    /// The repetition that this is, from 0.
    pub(super) repetition: u16,
    pub(super) destination: Span,
    pub(super) failure: Option<Status>,
}

impl Message {
    pub(super) fn is_repeated(&self) -> bool {
        self.repetitions > 1
    }

    pub(super) fn has_more_repetitions(&self) -> bool {
        self.repetition + 1 < self.repetitions
    }
}

/// A bus word that has been read.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub(super) bytes: [u8; 128],
    pub(super) failed: bool,
    pub(super) ends_burst: bool,
}

/// Consecutive bytes of a message, which may be none.
#[derive(Clone, Copy)]
pub(super) struct Burst {
    pub(super) message: Message,
    pub(super) context: usize,
    pub(super) address: u64,
    pub(super) len: usize,
    pub(super) is_steps: bool,
    /// It ends the message, or one repetition of the message.
    pub(super) ends_message: bool,
}

impl Burst {
    /// Its first byte's place in a word.
    pub(super) fn offset(&self, word_bytes: usize) -> usize {
        (self.address % word_bytes as u64) as usize
    }

    pub(super) fn words(&self, word_bytes: usize) -> usize {
        if self.len == 0 { 0 } else { (self.offset(word_bytes) + self.len).div_ceil(word_bytes) }
    }
}

/// Bytes of a digest that lie in one aligned part of a bus word. A message that has failed gives
/// a piece with a `failure`, whose bytes are not written.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) address: u64,
    pub(super) bytes: [u8; 64],
    pub(super) len: usize,
    pub(super) ends_digest: bool,
    /// It ends the message's last digest. A repeated message has several.
    pub(super) is_final: bool,
    /// The message's last descriptor.
    pub(super) last: u16,
    pub(super) failure: Option<Status>,
}
