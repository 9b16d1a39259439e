//! `aesha3_cipher`, with the modules inside it.

use super::fips197;
use super::loader::Group;

/// The steps of the key schedule for each word.
const STEPS: usize = 12;

/// The output of a group of AES blocks.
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
    /// A finished group passes through both of these, a cycle in each, on its way to `result`.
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

    /// Whether the loader's buffer is free again. It is read during the first round.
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

        // The last round waits until the result of the group before has left.
        let in_last_round = self.halves == 2;
        let stalls = in_last_round && self.result.is_some();
        if release {
            self.result = None;
        }
        if let Some(blocks) = self.arrives[1].take() {
            self.result = Some(blocks);
        }
        self.arrives[1] = self.arrives[0].take();
        if in_last_round && !stalls {
            self.arrives[0] = Some(std::mem::take(&mut self.running));
        }

        if let Some(group) = group
            && self.halves <= 1
        {
            self.running = self.compute(group);
            self.halves = self.all_halves();
        } else if self.halves > 0 && !stalls {
            self.halves -= 1;
        }
    }

    fn compute(&self, group: &Group) -> Blocks {
        let keys = &self.round_keys;
        let mut bytes = group.bytes.clone();
        for (number, text) in (0..).zip(bytes.chunks_mut(16)) {
            if let Some(counter) = group.counter {
                let stream = fips197::encrypt(keys, counter.wrapping_add(number).to_be_bytes());
                for (byte, stream_byte) in text.iter_mut().zip(stream) {
                    *byte ^= stream_byte;
                }
            } else if let Some(block) = text.first_chunk_mut() {
                let cipher = if group.decrypt { fips197::decrypt } else { fips197::encrypt };
                *block = cipher(keys, *block);
            }
        }
        Blocks { bytes, lanes: group.lanes, last: group.last }
    }
}
