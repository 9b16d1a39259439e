//! `sha3pipe_masked_pkg`: what the control tells the shares, and the engine that the streams follow.

use crate::engine::pkg::Function;

/// The engine whose streams, framer and errors the masked core has.
pub(super) fn engine() -> crate::Config {
    "1:ring:64:2:sha3-256:4".parse().expect("such an engine can be built")
}

/// A beat on its way into the block.
#[derive(Clone, Copy)]
pub(super) struct Write {
    pub(super) lane: usize,
    /// The bytes before the padding.
    pub(super) len: usize,
    /// The function whose padding follows, if the message ends.
    pub(super) closes: Option<Function>,
}

/// What happens to a slot on its way from the state's register to those of χ's terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Pass {
    /// The round whose ρ, π, χ and ι it gets, if any. In the RTL this is `runs` and `iota`.
    pub(super) round: Option<usize>,
    /// It becomes zero.
    pub(super) drops: bool,
    /// The block is added to it.
    pub(super) absorbs: bool,
}

/// The ones in the first `len` bytes of a lane.
pub(super) fn first_bytes(len: usize) -> u64 {
    u64::MAX.unbounded_shr(64 - 8 * len as u32)
}
