//! `aesha3_cipher`, with `aesha3_schedule`.

use super::fips197;
use super::loader::Group;

/// The steps of the key schedule for each word.
const STEPS: usize = 12;

/// A group's output bytes, and how they leave.
#[derive(Clone, Default)]
pub(super) struct Blocks {
    pub(super) bytes: Vec<u8>,
    pub(super) lanes: usize,
    pub(super) last: bool,
}

#[derive(Clone, Default)]
pub(super) struct Cipher {
    round_keys: Vec<[u8; 16]>,
    /// Cycles until the key is expanded.
    expanding: usize,
    /// Half rounds still to be looked up.
    halves: usize,
    running: Blocks,
    arrives: [Option<Blocks>; 2],
    pub(super) result: Option<Blocks>,
}

impl Cipher {
    pub(super) fn idle(&self) -> bool {
        self.halves == 0 && self.arrives.iter().all(Option::is_none) && self.result.is_none()
    }

    pub(super) fn expanded(&self) -> bool {
        self.expanding == 1
    }

    /// The buffer is read in the first round.
    pub(super) fn taken(&self) -> bool {
        self.halves > 0 && self.halves == self.all_halves() - 1
    }

    fn all_halves(&self) -> usize {
        2 * (self.round_keys.len() - 1)
    }

    pub(super) fn clock(&mut self, key: Option<&[u8]>, group: Option<&Group>, release: bool) {
        if self.expanding > 0 {
            self.expanding -= 1;
        } else if let Some(key) = key {
            self.round_keys = fips197::expand(key);
            self.expanding = STEPS * 4 * self.round_keys.len();
        }

        let advance = !(self.halves == 2 && self.result.is_some());
        let leaving = (self.halves == 2 && advance).then(|| std::mem::take(&mut self.running));
        self.result.take_if(|_| release);
        self.result = self.arrives[1].take().or(self.result.take());
        self.arrives = [leaving, self.arrives[0].take()];
        match group {
            Some(group) if self.halves <= 1 => {
                (self.running, self.halves) = (self.compute(group), self.all_halves());
            }
            _ => self.halves = self.halves.saturating_sub(advance.into()),
        }
    }

    fn compute(&self, group: &Group) -> Blocks {
        let keys = &self.round_keys;
        let mut bytes = group.bytes.clone();
        for (number, text) in (0..).zip(bytes.chunks_mut(16)) {
            if let Some(counter) = group.counter {
                let stream = fips197::encrypt(keys, counter.wrapping_add(number).to_be_bytes());
                text.iter_mut().zip(stream).for_each(|(byte, stream)| *byte ^= stream);
            } else if let Some(block) = text.first_chunk_mut() {
                let cipher = if group.decrypt { fips197::decrypt } else { fips197::encrypt };
                *block = cipher(keys, *block);
            }
        }
        Blocks { bytes, lanes: group.lanes, last: group.last }
    }
}
