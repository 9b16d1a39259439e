//! What the messages of a batch have in common.

use super::alone::{Message, hash_one, squeeze_alone};
use super::request::Request;
use crate::Kernel;
use crate::arch::Isa;
use crate::state::{Given, Needed, Shape, Shortcuts, State};

/// The most bytes that may follow each message of a batch.
pub(crate) const LONGEST_TRAILER: usize = 71;

/// Takes the next block of output of the stream with this index, and says whether it wants more.
pub(crate) type Sink<'s> = &'s mut dyn FnMut(usize, &[u8]) -> core::ops::ControlFlow<()>;

pub(crate) struct Prefix<'a> {
    pub(crate) shape: Shape,
    /// The state that each message goes on from; with none, it starts from zeros.
    pub(crate) state: Option<&'a State>,
    /// Whether that state is zeros from the cursor on.
    pub(crate) is_in_first_block: bool,
    /// The bytes in that state's open block.
    pub(crate) cursor: usize,
    /// Follows each message. It has at most [`LONGEST_TRAILER`] bytes.
    pub(crate) trailer: &'a [u8],
    /// The domain bits and then the padding's first 1.
    pub(crate) suffix: u8,
}

impl Prefix<'_> {
    /// For messages that have nothing before or after them.
    pub(crate) const fn none(shape: Shape, suffix: u8) -> Self {
        Self { shape, state: None, is_in_first_block: true, cursor: 0, trailer: &[], suffix }
    }

    /// The state's words, without those at the end that are known to be zero.
    #[inline(always)]
    pub(super) fn words(&self) -> &[[u8; 8]] {
        let Some(state) = self.state else { return &[] };
        let (words, _) = state.0.as_chunks();
        if self.is_in_first_block { &words[..self.cursor.div_ceil(8)] } else { words }
    }

    /// How many blocks a message of this length fills before its last one.
    #[inline(always)]
    pub(super) fn whole_blocks(&self, len: usize) -> usize {
        let bytes = self.cursor + len + self.trailer.len();
        let rate = self.shape.rate();
        // On some CPUs a 64-bit division takes a tenth of the time that a short message does.
        match u32::try_from(bytes) {
            Ok(bytes) => (bytes / rate as u32) as usize,
            Err(_) => bytes / rate,
        }
    }

    #[inline(always)]
    pub(super) fn hash_alone(&self, isa: Isa, (input, output): Message<'_>) {
        if self.state.is_none() && self.trailer.is_empty() {
            return hash_one(Kernel(isa), self.shape, self.suffix, (input, output));
        }
        self.hash_framed(isa, (input, output));
    }

    /// Hashes one message between the prefix and the trailer.
    fn hash_framed(&self, isa: Isa, (input, output): Message<'_>) {
        let mut state = State::ZERO;
        self.absorb_alone(isa, &mut state, input);
        let len = self.cursor + input.len() + self.trailer.len();
        let given = if self.is_in_first_block {
            Given::for_message(len, self.shape.rate())
        } else {
            Given::Everything
        };
        let needed = Needed::for_last_output(output.len());
        squeeze_alone(isa, &mut state, self.shape, output, Shortcuts { given, needed });
    }

    /// Sets the state to that of the padded message, before its last permutation.
    pub(super) fn absorb_alone(&self, isa: Isa, state: &mut State, input: &[u8]) {
        state.clone_from(self.state.unwrap_or(&State::ZERO));
        self.finish_absorbing(isa, state, input);
    }

    /// [`absorb_alone`](Self::absorb_alone) for a state that holds the prefix already.
    pub(super) fn finish_absorbing(&self, isa: Isa, state: &mut State, input: &[u8]) {
        let mut cursor = self.cursor;
        for bytes in [input, self.trailer] {
            if let Some(request) = Request::absorb(state, &mut cursor, self.shape.rate(), bytes) {
                request.run_alone(isa, self.shape);
            }
        }
        state.pad(cursor, self.suffix, self.shape.rate());
    }
}
