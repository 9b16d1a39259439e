//! `sha3pipe_decoder`: finds all that can be told from one beat alone.

use crate::engine::pkg::{Function, HashChain, Header, Port, STATE_LANES};
use crate::stream::low_bits;
use crate::{Cause, Config, Inputs, tuser};

const FUNCTION: u32 = 0xf;
const RESERVED: u32 = 0xf800;

pub(super) fn decode(config: &Config, inputs: &Inputs) -> Option<Port> {
    if !inputs.s_axis_tvalid {
        return None;
    }
    let user = inputs.s_axis_tuser;
    let id = inputs.s_axis_tid % 32;
    let known = usize::from(id) < config.contexts();
    let all = low_bits(config.data_width() / 8);
    let keep = inputs.s_axis_tkeep & all;
    let last = inputs.s_axis_tlast && user & tuser::MORE == 0;
    let aborts = user & tuser::ABORT != 0;
    let ragged = keep.trailing_ones() != keep.count_ones() || (keep != all && !last);

    let header = if known { header(config, user) } else { Err(Cause::Id) };
    Some(Port {
        id,
        known,
        ends: last || aborts,
        aborts,
        ragged,
        from_state: header.is_ok() && user & tuser::FROM_STATE != 0,
        header: header.unwrap_or_else(|cause| Header { cause: Some(cause), ..Header::default() }),
        keep,
        full: keep == all,
    })
}

/// What a message asks for, or the first thing that is wrong with that.
fn header(config: &Config, user: u32) -> Result<Header, Cause> {
    let code = if user & FUNCTION == 0 { config.default_code() } else { user & FUNCTION };
    let func = Function::of(code).ok_or(Cause::Function)?;
    if user & RESERVED != 0 {
        return Err(Cause::Reserved);
    }
    let asks_state = user & tuser::STATE_BITS != 0;
    let asks_hash_chain = user & tuser::HASH_CHAIN_BITS != 0;
    if (asks_state && !config.raw_states()) || (asks_hash_chain && !config.hash_chains()) {
        return Err(Cause::LeftOut);
    }

    if asks_hash_chain {
        if !func.is_shake256() || asks_state {
            return Err(Cause::HashChain);
        }
        let hash_chain = HashChain::of(user).ok_or(Cause::HashChain)?;
        let out_len = 8 * hash_chain.value_lanes;
        return Ok(Header { func, out_len, hash_chain: Some(hash_chain), ..Header::default() });
    }
    let to_state = user & tuser::TO_STATE != 0;
    let out_len = if to_state { 8 * STATE_LANES } else { func.out_len(user as usize >> 16) };
    Ok(Header { func, out_len, to_state, ..Header::default() })
}
