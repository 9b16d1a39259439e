//! `sha3pipe_masked_generator`: a fresh mask for each bit of the state in each cycle.

use super::trivium::Trivium;
use crate::engine::pkg::State;
use std::array::from_fn;

const CIPHERS: usize = 5;
const LANES_EACH: usize = 5;
const SEED_WORDS: usize = 3;
const KEY_BITS: u32 = 80;
const WARM_UP: usize = 1152usize.div_ceil(64 * LANES_EACH);

#[derive(Clone, Default)]
pub(super) struct Generator {
    seed_q: u128,
    words_q: usize,
    warming_q: usize,
    ciphers: [Trivium; CIPHERS],
    pub(super) is_seeded: bool,
    pub(super) mask: State,
}

impl Generator {
    pub(super) fn ready(&self) -> bool {
        self.words_q < SEED_WORDS && self.warming_q == 0
    }

    pub(super) fn may_start(&self) -> bool {
        self.is_seeded && self.ready()
    }

    pub(super) fn clock(&mut self, entropy: Option<u32>, in_use: bool) {
        let taken = entropy.filter(|_| self.ready());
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
        self.ciphers = from_fn(|number| Trivium::new(key, iv | (number as u128) << 16));
        self.warming_q = WARM_UP;
        self.seed_q = 0;
        self.words_q = 0;
    }
}
