//! What a sponge asks of the scheduler: the part of an update or a read that needs permutations.

use super::alone::squeeze_alone;
use crate::arch::Isa;
use crate::state::{Needed, Shape, Shortcuts, State};

/// The fields are in the order in which they take effect. A request needs at least one permutation.
pub(crate) struct Request<'a> {
    /// The state to go on from; with none, the request starts from zeros.
    pub(crate) state: Option<&'a mut State>,
    /// Whether the state is known to be zeros, so that a lane need not load it.
    pub(crate) is_zero: bool,
    /// The state holds a full block that has not been permuted.
    pub(crate) permute_first: bool,
    /// Starts at a block's first byte. A last partial block is left in the state.
    pub(crate) input: &'a [u8],
    /// The state is permuted before each block of this is written.
    pub(crate) output: &'a mut [u8],
    /// Whether `state` must hold the result at the end.
    pub(crate) keep_state: bool,
}

impl<'a> Request<'a> {
    /// Does what needs no permutation, moves the cursor, and returns the rest as a request.
    #[inline]
    pub(crate) fn absorb(
        state: &'a mut State,
        cursor: &mut usize,
        rate: usize,
        input: &'a [u8],
    ) -> Option<Self> {
        let start = *cursor;
        if input.len() < rate - start {
            state.xor(start, input);
            *cursor += input.len();
            return None;
        }
        let left_in_open_block = if start == 0 { 0 } else { rate - start };
        let (head, input) = input.split_at(left_in_open_block);
        state.xor(start, head);
        *cursor = input.len() % rate;
        Some(Self {
            state: Some(state),
            is_zero: false,
            permute_first: start != 0,
            input,
            output: &mut [],
            keep_state: true,
        })
    }

    pub(crate) fn run_alone(self, isa: Isa, shape: Shape) {
        let mut zeros = State::ZERO;
        let state = self.state.unwrap_or(&mut zeros);
        if self.permute_first {
            isa.permute(state, shape, Shortcuts::NONE);
        }
        let last = isa.absorb(state, shape, self.input);
        state.xor(0, last);
        let needed = if self.keep_state {
            Needed::Everything
        } else {
            Needed::for_last_output(self.output.len())
        };
        squeeze_alone(isa, state, shape, self.output, Shortcuts { needed, ..Shortcuts::NONE });
    }
}
