//! `sha3pipe_feeder`: turns a hash chain's block into that of one of its steps.

use crate::engine::pkg::{ADDRESS_LANES, HashChain, State};

/// FIPS 205 has a PRF's address type 5 where the hashes after it have 0, and 6 where they have 3.
const TYPE_CHANGE: u64 = 5;

/// Step `step` counts from 0. `before` is the result of the step before, if there was one.
pub(crate) fn feed(block: &mut State, hash_chain: HashChain, step: u8, before: &State) {
    let HashChain { value_lanes, has_prf, first_index, .. } = hash_chain;
    let (address, rest) = block[value_lanes..].split_at_mut(ADDRESS_LANES);

    let hashes_before = step.saturating_sub(has_prf.into());
    address[3] ^= u64::from(first_index.wrapping_add(hashes_before)) << 56;
    if step > 0 {
        rest[..value_lanes].copy_from_slice(&before[..value_lanes]);
        if has_prf {
            address[2] ^= TYPE_CHANGE << 24;
        }
    }
}
