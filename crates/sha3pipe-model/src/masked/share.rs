//! `sha3pipe_masked_share`: one share, from the input port to the state.

use super::pkg::{Pass, Write, first_bytes};
use crate::engine::pkg::State;
use crate::engine::{CONSTANTS, OFFSETS};
use std::array::from_fn;

#[derive(Clone, Default)]
pub(super) struct Share {
    /// Padding and round constants are added to the first share only.
    is_first: bool,
    port_q: u64,
    beat_q: u64,
    block_q: State,
    /// χ's terms: the sum of the RTL's `inner_q` and `cross_q`.
    terms_q: State,
    pub(super) state: State,
}

impl Share {
    pub(super) fn both() -> [Self; 2] {
        [true, false].map(|is_first| Self { is_first, ..Self::default() })
    }

    /// Moves the waiting beat into the block, with the padding if it ends its message.
    pub(super) fn write(&mut self, Write { lane, len, closes }: Write) {
        self.block_q[lane] = self.beat_q & first_bytes(len);
        if let Some(func) = closes
            && self.is_first
        {
            self.block_q[lane] |= u64::from(func.suffix()) << (8 * len);
            self.block_q[func.rate_lanes() - 1] |= 1 << 63;
        }
    }

    /// Moves the two registers behind the input port on.
    pub(super) fn advance(&mut self, data: u64) {
        self.beat_q = self.port_q;
        self.port_q = data;
    }

    /// Moves both slots on. `other` is the other share's state.
    pub(super) fn turn(&mut self, mixes: bool, pass: Pass, other: &State, mask: &State) {
        let passed = match pass.round {
            Some(round) => self.chi_and_iota(other, round),
            None if pass.drops => State::default(),
            None => self.state,
        };
        let block = if pass.absorbs { std::mem::take(&mut self.block_q) } else { State::default() };
        self.state = if mixes { theta(&self.terms_q) } else { self.terms_q };
        self.terms_q = from_fn(|lane| passed[lane] ^ block[lane] ^ mask[lane]);
    }

    fn chi_and_iota(&self, other: &State, round: usize) -> State {
        let own = rho_and_pi(&self.state);
        let other = rho_and_pi(other);
        let mut next: State = from_fn(|lane| {
            // χ takes a lane and the two that follow it in its plane.
            let plane = lane / 5 * 5;
            let second = plane + (lane + 1) % 5;
            let third = plane + (lane + 2) % 5;
            let inner = own[lane] ^ (!own[second] & own[third]);
            let cross = own[second] & other[third];
            inner ^ cross
        });
        if self.is_first {
            next[0] ^= CONSTANTS[round];
        }
        next
    }
}

fn theta(state: &State) -> State {
    let parity: [u64; 5] = from_fn(|x| (0..5).fold(0, |sum, y| sum ^ state[x + 5 * y]));
    from_fn(|lane| state[lane] ^ parity[(lane + 4) % 5] ^ parity[(lane + 1) % 5].rotate_left(1))
}

fn rho_and_pi(state: &State) -> State {
    from_fn(|to| {
        let x = to % 5;
        let y = to / 5;
        let from = (x + 3 * y) % 5 + 5 * x;
        state[from].rotate_left(OFFSETS[from])
    })
}
