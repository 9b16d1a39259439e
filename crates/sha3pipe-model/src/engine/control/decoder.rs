//! `sha3pipe_decoder`: all that can be told from one beat alone.

use crate::engine::pkg::Function;
use crate::stream::low_bits;
use crate::{Cause, Config, Inputs, tuser};

/// What a message's first beat settles.
#[derive(Clone, Copy, Default)]
pub(super) struct Header {
    pub(super) func: Function,
    pub(super) out_len: usize,
    pub(super) cause: Option<Cause>,
}

/// The port register.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub(super) id: u8,
    pub(super) keep: u128,
    pub(super) full: bool,
    pub(super) ends: bool,
    /// `abort_o` and `ragged_o`.
    pub(super) flaw: Option<Cause>,
    pub(super) header: Header,
}

pub(super) fn decode(config: &Config, inputs: &Inputs) -> Option<Port> {
    if !inputs.s_axis_tvalid {
        return None;
    }
    let (user, id) = (inputs.s_axis_tuser, inputs.s_axis_tid % 32);
    let all = low_bits(config.data_width() / 8);
    let keep = inputs.s_axis_tkeep & all;
    let code = user as u8 % 8;
    let func = Function(if code == 0 { config.default_code() } else { code });
    let cause = (usize::from(id) >= config.contexts())
        .then_some(Cause::Id)
        .or((user & 8 != 0).then_some(Cause::Function))
        .or((user & 0xffc0 != 0).then_some(Cause::Reserved));
    let last = inputs.s_axis_tlast && user & tuser::MORE == 0;
    let abort = user & tuser::ABORT != 0;
    let ragged = keep.trailing_ones() != keep.count_ones() || (keep != all && !last);
    Some(Port {
        id,
        keep,
        full: keep == all,
        ends: last || abort,
        flaw: abort.then_some(Cause::Abort).or(ragged.then_some(Cause::Keep)),
        header: Header { func, out_len: func.out_len(user as usize >> 16), cause },
    })
}
