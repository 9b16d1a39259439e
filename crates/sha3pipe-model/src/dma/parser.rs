//! `sha3pipe_dma_parser`: checks each descriptor, and groups them into messages.

use super::config::Config;
use super::pkg::{Message, REPEATED_DESCRIPTORS, Ring, STATUS_OFFSET, Source, Span, Status, Word};
use crate::engine::Function;
use crate::tuser;

/// In a descriptor's `CONTROL`: it starts a message.
pub const FIRST: u32 = 1 << 4;
/// In `CONTROL`: it ends a message.
pub const LAST: u32 = 1 << 5;
/// In `CONTROL`: the message is repeated, as often as the upper half of `LENGTH` says.
pub const REPEATS: u32 = 1 << 11;
/// In `CONTROL`: the source moves on by its length with each repetition.
pub const ADVANCES: u32 = 1 << 12;
const FUNCTION: u32 = 0xf;
const RESERVED: u32 = 0xe000;
/// The bits of `CONTROL` that go to the same place in the engine's `s_axis_tuser`.
const HEADER: u32 = 0xffff_0000 | tuser::HASH_CHAIN_BITS | tuser::STATE_BITS | FUNCTION;

#[derive(Clone, Copy, Default)]
struct Descriptor {
    source: Source,
    destination: Span,
    tuser: u32,
    repetitions: u16,
    is_first: bool,
    failure: Option<Status>,
}

impl Descriptor {
    /// A descriptor whose read has failed. Its `LAST` bit is unknown, so it ends its message.
    fn unreadable() -> Self {
        let source = Source { is_last: true, ..Source::default() };
        Self { source, failure: Some(Status::DescriptorError), ..Self::default() }
    }

    fn new(config: &Config, bytes: &[u8]) -> Self {
        let [source, destination, rest] =
            std::array::from_fn(|field| u64::from_le_bytes(bytes.as_chunks().0[field]));
        let control = (rest >> 32) as u32;
        let is_first = control & FIRST != 0;
        let mut len = rest & 0xffff_ffff;
        let mut repetitions = 0;
        if is_first && control & REPEATS != 0 {
            repetitions = (len >> 16) as u16;
            len &= 0xffff;
        }
        let source = Source {
            span: Span { address: source, len },
            is_last: control & LAST != 0,
            is_steps: is_first && tuser::value_bytes(control).is_some(),
            advances: control & ADVANCES != 0,
        };
        let destination = Span { address: destination, len: (control >> 16).into() };
        let tuser = control & HEADER;
        let descriptor = Self { source, destination, tuser, repetitions, is_first, failure: None };
        Self { failure: descriptor.check(config, control), ..descriptor }
    }

    fn check(&self, config: &Config, control: u32) -> Option<Status> {
        let engine = config.engine();
        let asks_state = control & tuser::STATE_BITS != 0;
        let asks_hash_chains = control & (tuser::HASH_CHAIN_BITS | REPEATS | ADVANCES) != 0;
        if (asks_state && !engine.raw_states()) || (asks_hash_chains && !engine.hash_chains()) {
            return Some(Status::LeftOut);
        }

        let Span { address, len } = self.source.span;
        let lacks_repetitions = control & REPEATS != 0 && self.repetitions == 0;
        let has_bad_start = self.is_first && (lacks_repetitions || !has_output(control));
        let has_long_stride = self.source.advances && len > 0xffff;
        if control & RESERVED != 0 || has_bad_start || has_long_stride {
            return Some(Status::BadControl);
        }
        if self.source.is_steps && (len != 2 || address % 2 != 0) {
            return Some(Status::BadHashChain);
        }
        let has_bad_destination = self.is_first && !config.holds(self.destination);
        if has_bad_destination || !config.holds(self.source.span) {
            return Some(Status::BadAddress);
        }
        None
    }
}

/// Whether it names a function, and an output length that the message can have.
fn has_output(control: u32) -> bool {
    let Some(function) = Function::of(control & FUNCTION) else { return false };
    let len = control as usize >> 16;
    match tuser::value_bytes(control) {
        Some(value_bytes) => len == value_bytes,
        None if control & tuser::TO_STATE != 0 => len == 200,
        None => len == function.out_len(len),
    }
}

#[derive(Clone, Default)]
pub(super) struct Parser {
    bytes: Vec<u8>,
    failed: bool,
    received: u16,
    collected: Option<Descriptor>,
    checked: Option<Descriptor>,
    pub(super) parsed: u16,
    open: Option<Message>,
    /// The open message's first descriptor.
    first: u16,
    closed: Option<Message>,
    after_unreadable: bool,
}

impl Parser {
    pub(super) fn is_finished(&self, ring: &Ring) -> bool {
        self.parsed == ring.tail && self.open.or(self.closed).is_none()
    }

    /// The source of descriptor number `parsed`, in the cycle in which it joins its message.
    pub(super) fn source(&self) -> Option<Source> {
        self.checked.map(|descriptor| descriptor.source)
    }

    /// Returns the message that is passed on in this cycle.
    pub(super) fn clock(
        &mut self,
        config: &Config,
        ring: &Ring,
        word: Option<Word>,
    ) -> Option<Message> {
        let is_too_long = usize::from(self.parsed.wrapping_sub(self.first)) == config.descriptors();
        let is_cut_short = match self.checked {
            Some(next) => next.is_first,
            None => self.parsed == ring.tail || is_too_long,
        };
        let mut cut_short = None;
        if is_cut_short && let Some(mut message) = self.open.take() {
            message.failure.get_or_insert(Status::BadFraming);
            cut_short = Some(message);
        }
        let passed = self.closed.take().or(cut_short);
        if let Some(descriptor) = self.checked {
            self.join(descriptor);
        }
        self.checked = self.collected;
        self.collected = word.and_then(|word| self.collect(config, ring, word));
        passed
    }

    fn collect(&mut self, config: &Config, ring: &Ring, word: Word) -> Option<Descriptor> {
        self.bytes.extend(&word.bytes[..config.word_bytes()]);
        self.failed |= word.failed;
        if !word.ends_burst {
            return None;
        }
        let offset = (ring.address(self.received) % config.word_bytes() as u64) as usize;
        self.received = self.received.wrapping_add(1);
        let bytes = std::mem::take(&mut self.bytes);
        let failed = std::mem::take(&mut self.failed);
        match bytes.get(offset..offset + STATUS_OFFSET) {
            Some(bytes) if !failed => Some(Descriptor::new(config, bytes)),
            _ => Some(Descriptor::unreadable()),
        }
    }

    fn join(&mut self, descriptor: Descriptor) {
        let Descriptor { tuser, destination, repetitions, is_first, mut failure, .. } = descriptor;
        let is_unreadable = failure == Some(Status::DescriptorError);
        let mut message = self.open.take().unwrap_or_else(|| {
            let failure = if is_first {
                None
            } else if is_unreadable || self.after_unreadable {
                // The message's first descriptor may be the one that could not be read.
                Some(Status::DescriptorError)
            } else {
                Some(Status::BadFraming)
            };
            self.first = self.parsed;
            Message { last: self.parsed, tuser, repetitions, repetition: 0, destination, failure }
        });
        let is_one_too_many = self.parsed.wrapping_sub(self.first) == REPEATED_DESCRIPTORS;
        let has_prior_failure = is_unreadable || failure == Some(Status::LeftOut);
        if message.repetitions > 0 && is_one_too_many && !has_prior_failure {
            failure = Some(Status::BadControl);
        }
        message.last = self.parsed;
        message.failure = message.failure.or(failure);
        if descriptor.source.is_last {
            self.closed = Some(message);
        } else {
            self.open = Some(message);
        }
        self.parsed = self.parsed.wrapping_add(1);
        self.after_unreadable = is_unreadable;
    }
}
