//! The two AXI4-Stream ports of `sha3pipe_engine`.

use crate::top::ports::ports;

ports! {
    /// The engine's inputs in one cycle. Bits beyond a port's width are ignored.
    ///
    /// Start from [`idle`](Self::idle) or [`beat`](Self::beat). The default holds the engine in reset.
    pub struct Inputs {
        /// Low to reset.
        rst_ni: bool = 1,
        /// A beat is offered.
        s_axis_tvalid: bool = 1,
        /// Message bytes, packed.
        s_axis_tdata: [u8; 128] = 1024,
        /// A bit for each byte that counts.
        s_axis_tkeep: u128 = 128,
        /// The packet's last beat.
        s_axis_tlast: bool = 1,
        /// The context.
        s_axis_tid: u8 = 5,
        /// See [`tuser`].
        s_axis_tuser: u32 = 32,
        /// An output beat can be taken.
        m_axis_tready: bool = 1,
    }
}

ports! {
    /// The engine's outputs in one cycle.
    pub struct Outputs {
        /// An input beat can be taken.
        s_axis_tready: bool = 1,
        /// A beat is offered.
        m_axis_tvalid: bool = 1,
        /// Digest bytes, packed, or a [`Cause`].
        m_axis_tdata: [u8; 128] = 1024,
        /// A bit for each byte that counts.
        m_axis_tkeep: u128 = 128,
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

    /// As [`idle`](Self::idle), but offering a beat.
    ///
    /// # Panics
    /// If there are more than 128 bytes.
    pub fn beat(tid: u8, tuser: u32, bytes: &[u8], tlast: bool) -> Self {
        let mut inputs = Self {
            s_axis_tvalid: true,
            s_axis_tid: tid,
            s_axis_tuser: tuser,
            s_axis_tlast: tlast,
            ..Self::idle()
        };
        inputs.s_axis_tdata[..bytes.len()].copy_from_slice(bytes);
        inputs.s_axis_tkeep = low_bits(bytes.len());
        inputs
    }
}

impl Outputs {
    /// The bytes of `m_axis_tdata` that `m_axis_tkeep` marks.
    pub fn bytes(&self) -> &[u8] {
        &self.m_axis_tdata[..self.m_axis_tkeep.trailing_ones() as usize]
    }
}

pub(crate) fn low_bits(count: usize) -> u128 {
    u128::MAX.unbounded_shr(128 - count as u32)
}

/// The one byte of a result that has `m_axis_tuser` set. A message's first fault counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Cause {
    /// The sender aborted the message.
    Abort = 1,
    /// The function code is unknown.
    Function = 2,
    /// A reserved bit of `s_axis_tuser` is set.
    Reserved = 3,
    /// `s_axis_tkeep` has a gap, or is partial before the message's end.
    Keep = 4,
    /// `s_axis_tid` is not below `CONTEXTS`.
    Id = 5,
    /// It needs `RAW_STATES` or `HASH_CHAINS`, which the engine was built without.
    LeftOut = 6,
    /// With `FROM_STATE` it is shorter than a state, or with `TO_STATE` it ends within a block.
    State = 7,
    /// It is a malformed hash chain.
    HashChain = 8,
}

/// The fields of `s_axis_tuser`.
pub mod tuser {
    use sha3pipe::Algorithm;

    /// The functions that take a message as it is, in the order of their codes, from 1.
    pub const FUNCTIONS: &[Algorithm] = &[
        Algorithm::Sha3_224,
        Algorithm::Sha3_256,
        Algorithm::Sha3_384,
        Algorithm::Sha3_512,
        Algorithm::Shake128,
        Algorithm::Shake256,
        Algorithm::Keccak256,
    ];

    /// The code of cSHAKE128. The sender puts `bytepad` of the two strings before the message.
    pub const CSHAKE128: u32 = 8;

    /// The code of cSHAKE256, which is sent in the same way.
    pub const CSHAKE256: u32 = 9;

    /// On any beat: the message ends here, and its result is [`Abort`](crate::Cause::Abort).
    pub const ABORT: u32 = 1 << 4;

    /// With `tlast`, on a full beat: the message goes on in the next packet.
    pub const MORE: u32 = 1 << 5;

    /// On the first beat: the message's first 200 bytes are a raw state, which is permuted.
    pub const FROM_STATE: u32 = 1 << 6;

    /// On the first beat: the message is not padded, and its result is the raw state.
    pub const TO_STATE: u32 = 1 << 7;

    /// With [`hash_chain`]: the first step is FIPS 205's PRF.
    pub const PRF: u32 = 1 << 10;

    const SIZE_SHIFT: u32 = 8;
    pub(crate) const STATE_BITS: u32 = FROM_STATE | TO_STATE;
    pub(crate) const HASH_CHAIN_BITS: u32 = 0b11 << SIZE_SHIFT | PRF;

    /// On the first beat: a hash chain of SHAKE256, if its values have 16, 24 or 32 bytes.
    pub fn hash_chain(value_bytes: usize, first_index: u8, steps: u8) -> Option<u32> {
        let size =
            (1..=3).find(|size| self::value_bytes(size << SIZE_SHIFT) == Some(value_bytes))?;
        let counts = u32::from_le_bytes([0, 0, first_index, steps]);
        Some(function(Algorithm::Shake256)? | size << SIZE_SHIFT | counts)
    }

    pub(crate) fn value_bytes(user: u32) -> Option<usize> {
        let size = (user >> SIZE_SHIFT & 0b11) as usize;
        if size > 0 { Some(8 * (size + 1)) } else { None }
    }

    /// On the first beat: the code of a function, if the engine has it.
    pub fn function(algorithm: Algorithm) -> Option<u32> {
        let index = FUNCTIONS.iter().position(|&known| known == algorithm)?;
        Some(index as u32 + 1)
    }

    /// On the first beat: SHAKE's output in bytes, or 0 for the default.
    pub const fn output_len(bytes: u16) -> u32 {
        (bytes as u32) << 16
    }
}
