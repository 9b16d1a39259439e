//! `sha3pipe_length_check`: the beat at which a raw state or a hash chain proves too short or long.

use crate::Cause;
use crate::engine::pkg::{ADDRESS_LANES, Header, Port, STATE_LANES};

/// The beat starts at lane `pos` of a block, which is a raw state if `in_state`.
pub(super) fn check(header: &Header, port: &Port, pos: usize, in_state: bool) -> Option<Cause> {
    let kept = port.keep.trailing_ones() as usize;
    let reach = 8 * pos + kept;

    if let Some(hash_chain) = header.hash_chain {
        let expected = 8 * (ADDRESS_LANES + 2 * hash_chain.value_lanes);
        let misses = if port.ends { reach != expected } else { reach > expected };
        return if misses { Some(Cause::HashChain) } else { None };
    }

    let rate = 8 * header.func.rate_lanes();
    let first_edge = if in_state { 8 * STATE_LANES } else { rate };
    let past_edge = reach.checked_sub(first_edge);
    let cuts_state_short = in_state && past_edge.is_none();
    let ends_with_block = past_edge.is_some_and(|past| past % rate == 0);
    let is_bad = cuts_state_short || (header.to_state && !ends_with_block);
    if port.ends && is_bad { Some(Cause::State) } else { None }
}
