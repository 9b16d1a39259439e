//! What the messages of a batch have in common.

use super::job::Job;
use crate::arch::Isa;
use crate::state::{Shape, State};

/// Takes the next block of output of the stream with this index, and says whether it wants more.
pub(crate) type Sink<'s> = &'s mut dyn FnMut(usize, &[u8]) -> core::ops::ControlFlow<()>;

pub(crate) struct Prefix<'a> {
    pub(crate) shape: Shape,
    /// The state that each message goes on from; with none, it starts from zeros.
    pub(crate) state: Option<&'a State>,
    /// The bytes in that state's open block.
    pub(crate) cursor: usize,
    /// Follows each message.
    pub(crate) trailer: &'a [u8],
    /// The domain bits and then the padding's first 1.
    pub(crate) suffix: u8,
}

impl Prefix<'_> {
    #[cfg(not(kernels = "none"))]
    pub(super) const fn none(shape: Shape, suffix: u8) -> Self {
        Self { shape, state: None, cursor: 0, trailer: &[], suffix }
    }

    /// Sets the state to that of the padded message, before its last permutation.
    pub(super) fn absorb_alone(&self, isa: Isa, state: &mut State, input: &[u8]) {
        state.clone_from(self.state.unwrap_or(&State::ZERO));
        let mut cursor = self.cursor;
        for bytes in [input, self.trailer] {
            if let Some(job) = Job::absorb(state, &mut cursor, self.shape.rate(), bytes) {
                job.run_alone(isa, self.shape);
            }
        }
        state.pad(cursor, self.suffix, self.shape.rate());
    }
}
