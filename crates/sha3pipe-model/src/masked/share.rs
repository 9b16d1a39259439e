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
    /// The sum of `inner_q` and `cross_q`.
    terms_q: State,
    pub(super) state: State,
}

impl Share {
    pub(super) fn both() -> [Self; 2] {
        [true, false].map(|is_first| Self { is_first, ..Self::default() })
    }

    pub(super) fn write(&mut self, Write { lane, len, closes }: Write) {
        self.block_q[lane] = self.beat_q & first_bytes(len);
        if let Some(func) = closes.filter(|_| self.is_first) {
            self.block_q[lane] |= u64::from(func.suffix()) << (8 * len);
            self.block_q[func.rate_lanes() - 1] |= 1 << 63;
        }
    }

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
            let b = lane / 5 * 5 + (lane + 1) % 5;
            let c = lane / 5 * 5 + (lane + 2) % 5;
            own[lane] ^ (!own[b] & own[c]) ^ (own[b] & other[c])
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
        let from = (to % 5 + 3 * (to / 5)) % 5 + 5 * (to % 5);
        state[from].rotate_left(OFFSETS[from])
    })
}
