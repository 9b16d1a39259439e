//! `aesha3_sponge`.

use super::Config;
use super::loader::Block;
use sha3pipe::low_level::{keccak_p400, keccak_p1600};
use std::array::from_fn;

#[derive(Clone)]
pub(super) struct Digest {
    pub(super) bytes: Vec<u8>,
    /// It goes back to the loader, for HMAC.
    pub(super) returns: bool,
}

#[derive(Clone, Default)]
pub(super) struct Sponge {
    /// As it will be after the running permutation. Empty while idle.
    state: Vec<u8>,
    /// Rounds still to run.
    rounds: usize,
    /// What the running permutation gives, if it is the message's last.
    coming: Option<Digest>,
    pub(super) digest: Option<Digest>,
}

impl Sponge {
    pub(super) fn idle(&self) -> bool {
        self.rounds == 0 && self.digest.is_none()
    }

    /// The last round waits for the next block.
    fn waiting(&self) -> bool {
        self.rounds == 1 && self.coming.is_none()
    }

    pub(super) fn ready(&self) -> bool {
        self.idle() || self.waiting()
    }

    pub(super) fn clock(
        &mut self,
        config: Config,
        taken: Option<&Block>,
        abort: bool,
        release: bool,
    ) {
        if release || (abort && self.waiting()) {
            *self = Self::default();
        } else if let Some(block) = taken {
            self.state.resize(25 * config.lane_bytes, 0);
            for (byte, added) in self.state.iter_mut().zip(&block.bytes) {
                *byte ^= added;
            }
            self.rounds = if config.is_core() { 24 } else { 20 };
            self.permute(config);
            let bytes = self.state[..config.digest_len(block.size)].to_vec();
            self.coming =
                if block.last { Some(Digest { bytes, returns: block.returns }) } else { None };
        } else if self.rounds > 0 && !self.waiting() {
            self.rounds -= 1;
            self.digest = if self.rounds == 0 { self.coming.take() } else { None };
        }
    }

    fn permute(&mut self, config: Config) {
        self.state = if config.is_core() {
            let mut lanes = from_fn(|lane| u64::from_le_bytes(self.state.as_chunks().0[lane]));
            keccak_p1600(&mut lanes, self.rounds);
            lanes.map(u64::to_le_bytes).concat()
        } else {
            let mut lanes = from_fn(|lane| u16::from_le_bytes(self.state.as_chunks().0[lane]));
            keccak_p400(&mut lanes, self.rounds);
            lanes.map(u16::to_le_bytes).concat()
        };
    }
}
