//! The ports of `sha3pipe_masked`.

use crate::stream::low_bits;
use crate::top::ports::ports;
use crate::top::{Sealed, Top};

/// Names the module `sha3pipe_masked` to code that takes any [`Top`], such as a simulator of the RTL.
///
/// The module has no parameters, so `Config::default()` is the only value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {}

impl Sealed for Config {}

impl Top for Config {
    type Inputs = Inputs;
    type Outputs = Outputs;

    fn module(&self) -> &'static str {
        "sha3pipe_masked"
    }

    fn parameters(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    fn erase_cycles(&self) -> usize {
        0
    }
}

ports! {
    /// The masked core's inputs in one cycle. The stream's fields mean what the
    /// [engine's](crate::Inputs) do.
    ///
    /// Start from [`idle`](Self::idle), [`entropy`](Self::entropy) or [`beat`](Self::beat). The
    /// default holds the core in reset.
    pub struct Inputs {
        /// Low to reset, which also forgets the seed.
        rst_ni: bool = 1,
        /// High to drop and clear all messages and results.
        erase_i: bool = 1,
        /// A word of a seed is offered.
        entropy_valid_i: bool = 1,
        /// A word of the mask generator's seed. Three words are a seed.
        entropy_i: u32 = 32,
        /// A beat is offered.
        s_axis_tvalid: bool = 1,
        /// The first share of the beat. The message's bytes are `s_axis_tdata ^ s_axis_tmask`, with
        /// the first byte lowest.
        s_axis_tdata: u64 = 64,
        /// The second share.
        s_axis_tmask: u64 = 64,
        /// A bit for each byte that counts.
        s_axis_tkeep: u8 = 8,
        /// The packet's last beat.
        s_axis_tlast: bool = 1,
        /// The context, 0 or 1.
        s_axis_tid: u8 = 5,
        /// See [`tuser`](crate::tuser).
        s_axis_tuser: u32 = 32,
        /// An output beat can be taken.
        m_axis_tready: bool = 1,
    }
}

ports! {
    /// The masked core's outputs in one cycle.
    pub struct Outputs {
        /// A word of a seed can be taken.
        entropy_ready_o: bool = 1,
        /// An input beat can be taken.
        s_axis_tready: bool = 1,
        /// A beat is offered.
        m_axis_tvalid: bool = 1,
        /// The first share of the beat, or a [`Cause`](crate::Cause). The result's bytes are
        /// `m_axis_tdata ^ m_axis_tmask`, with the first byte lowest.
        m_axis_tdata: u64 = 64,
        /// The second share.
        m_axis_tmask: u64 = 64,
        /// A bit for each byte that counts.
        m_axis_tkeep: u8 = 8,
        /// The packet's last beat.
        m_axis_tlast: bool = 1,
        /// The context.
        m_axis_tid: u8 = 5,
        /// The message was aborted or malformed.
        m_axis_tuser: bool = 1,
    }
}

impl Inputs {
    /// Out of reset, offering nothing and ready for output.
    pub fn idle() -> Self {
        Self { rst_ni: true, m_axis_tready: true, ..Self::default() }
    }

    /// As [`idle`](Self::idle), but offering a word of a seed.
    pub fn entropy(word: u32) -> Self {
        Self { entropy_valid_i: true, entropy_i: word, ..Self::idle() }
    }

    /// As [`idle`](Self::idle), but offering `bytes` as a beat of two shares.
    ///
    /// The second share is `mask`, and the first is its XOR with the bytes. The other arguments
    /// go to the `s_axis_` ports of their names.
    ///
    /// # Panics
    /// If there are more than 8 bytes.
    pub fn beat(tid: u8, tuser: u32, bytes: &[u8], mask: u64, tlast: bool) -> Self {
        let mut lane = [0; 8];
        lane[..bytes.len()].copy_from_slice(bytes);
        Self {
            s_axis_tvalid: true,
            s_axis_tdata: u64::from_le_bytes(lane) ^ mask,
            s_axis_tmask: mask,
            s_axis_tkeep: low_bits(bytes.len()) as u8,
            s_axis_tlast: tlast,
            s_axis_tid: tid,
            s_axis_tuser: tuser,
            ..Self::idle()
        }
    }
}
