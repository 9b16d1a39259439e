//! `sha3pipe_masked_generator`: a fresh mask for each bit of the state in each cycle.

use super::trivium::{Trivium, WARM_UP_STEPS};
use crate::engine::pkg::State;
use std::array::from_fn;

const CIPHERS: usize = 5;
/// The lanes of the mask that each cipher gives in a cycle.
const LANES_EACH: usize = 5;
pub(super) const SEED_WORDS: usize = 3;
const KEY_BITS: u32 = 80;
/// The bits of a seed beyond the key. They start the IV, and the cipher's number follows.
const SEEDED_IV_BITS: u32 = 32 * SEED_WORDS as u32 - KEY_BITS;
const WARM_UP_CYCLES: usize = WARM_UP_STEPS.div_ceil(64 * LANES_EACH);

#[derive(Clone, Default)]
pub(super) struct Generator {
    seed_q: u128,
    /// The words in `seed_q`.
    words_q: usize,
    /// The cycles of warm-up that are left.
    warming_q: usize,
    ciphers: [Trivium; CIPHERS],
    pub(super) is_seeded: bool,
    pub(super) mask: State,
}

impl Generator {
    /// Whether it can take a word of a seed.
    pub(super) fn ready(&self) -> bool {
        self.words_q < SEED_WORDS && self.warming_q == 0
    }

    /// Whether a permutation may start. None does while a new seed waits or warms up.
    pub(super) fn may_start(&self) -> bool {
        self.is_seeded && self.ready()
    }

    /// `in_use` says that a permutation is under way, which a new seed must wait for.
    pub(super) fn clock(&mut self, entropy: Option<u32>, in_use: bool) {
        let taken = if self.ready() { entropy } else { None };
        let stream = from_fn(|lane| self.ciphers[lane / LANES_EACH].next_lane());
        self.mask = if self.warming_q == 0 { stream } else { State::default() };
        self.is_seeded |= self.warming_q == 1;
        self.warming_q = self.warming_q.saturating_sub(1);
        if let Some(word) = taken {
            self.seed_q |= u128::from(word) << (32 * self.words_q);
            self.words_q += 1;
        } else if self.words_q == SEED_WORDS && !in_use {
            self.load();
        }
    }

    fn load(&mut self) {
        let key = self.seed_q % (1 << KEY_BITS);
        let iv = self.seed_q >> KEY_BITS;
        self.ciphers = from_fn(|number| Trivium::new(key, iv | (number as u128) << SEEDED_IV_BITS));
        self.warming_q = WARM_UP_CYCLES;
        self.seed_q = 0;
        self.words_q = 0;
    }
}
