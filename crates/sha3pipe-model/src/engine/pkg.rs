//! `sha3pipe_pkg`: what the modules share.

use crate::{Cause, tuser};
use sha3pipe::Algorithm;

pub(super) const ROUNDS: usize = 24;
pub(super) const BLOCK_LANES: usize = 21;

pub(super) type State = [u64; 25];
pub(super) type Block = [u64; BLOCK_LANES];
/// The bytes of the widest beat.
pub(super) type Data = [u8; 128];

#[derive(Clone, Copy, Default)]
pub(super) struct Function(pub(super) u8);

impl Function {
    /// Code 0 appears only in registers that nothing valid has passed yet.
    fn algorithm(self) -> Algorithm {
        tuser::FUNCTIONS[usize::from(self.0).saturating_sub(1)]
    }

    pub(super) fn rate_lanes(self) -> usize {
        self.algorithm().rate() / 8
    }

    pub(super) fn out_len(self, asked: usize) -> usize {
        let algorithm = self.algorithm();
        let chosen = algorithm.has_variable_output() && asked != 0;
        if chosen { asked } else { algorithm.default_output_len() }
    }

    pub(super) fn suffix(self) -> u8 {
        match self.algorithm() {
            Algorithm::Shake128 | Algorithm::Shake256 => 0x1f,
            Algorithm::Keccak256 => 0x01,
            _ => 0x06,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Beat {
    pub(super) id: u8,
    pub(super) func: Function,
    pub(super) pos: usize,
    pub(super) lanes: usize,
    pub(super) ends: bool,
    pub(super) out_len: usize,
    pub(super) cause: Option<Cause>,
}

/// `result_t`.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    pub(super) id: u8,
    pub(super) last_byte: usize,
    pub(super) last: bool,
    pub(super) whole: bool,
    pub(super) cause: Option<Cause>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Job {
    pub(super) lanes: usize,
    pub(super) closes: Option<Function>,
    pub(super) emits: bool,
    pub(super) result: Outcome,
}

/// Where a `tid` lands in a table of contexts: the RTL ignores its high bits.
pub(super) fn context_index(id: u8, contexts: usize) -> usize {
    usize::from(id) % contexts.next_power_of_two().max(2)
}
