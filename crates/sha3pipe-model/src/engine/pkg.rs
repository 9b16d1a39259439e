//! `sha3pipe_pkg`: what the modules share.

use crate::stream::low_bits;
use crate::{Cause, Outputs, tuser};
use sha3pipe::Algorithm;
use std::ops::Range;

pub(crate) const ROUNDS: usize = 24;
pub(crate) const STATE_LANES: usize = 25;
pub(crate) const BLOCK_LANES: usize = 21;
/// An address of FIPS 205.
pub(crate) const ADDRESS_LANES: usize = 4;

pub(crate) type State = [u64; STATE_LANES];
pub(crate) type Block = [u64; BLOCK_LANES];
/// The bytes of the widest beat.
pub(crate) type Data = [u8; 128];
pub(crate) type Lanes = [u64; 16];

#[derive(Clone, Copy)]
pub(crate) struct Function(Algorithm);

/// Any function will do in a register that holds no valid beat.
impl Default for Function {
    fn default() -> Self {
        Self(Algorithm::Sha3_256)
    }
}

impl Function {
    pub(crate) fn of(code: u32) -> Option<Self> {
        match code {
            0 => None,
            tuser::CSHAKE128 => Some(Self(Algorithm::CShake128)),
            tuser::CSHAKE256 => Some(Self(Algorithm::CShake256)),
            _ => tuser::FUNCTIONS.get(code as usize - 1).copied().map(Self),
        }
    }

    pub(crate) fn is_shake256(self) -> bool {
        self.0 == Algorithm::Shake256
    }

    pub(crate) fn rate_lanes(self) -> usize {
        self.0.rate() / 8
    }

    pub(crate) fn out_len(self, asked: usize) -> usize {
        let chosen = self.0.has_variable_output() && asked != 0;
        if chosen { asked } else { self.0.default_output_len() }
    }

    pub(crate) fn suffix(self) -> u8 {
        match self.0 {
            Algorithm::Shake128 | Algorithm::Shake256 => 0x1f,
            Algorithm::CShake128 | Algorithm::CShake256 => 0x04,
            Algorithm::Keccak256 => 0x01,
            _ => 0x06,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct HashChain {
    /// The lanes of a value, and of the seed.
    pub(crate) value_lanes: usize,
    pub(crate) has_prf: bool,
    pub(crate) steps: u8,
    pub(crate) first_index: u8,
}

impl HashChain {
    /// None if `s_axis_tuser` gives it no size or no steps.
    pub(crate) fn of(user: u32) -> Option<Self> {
        let [_, _, first_index, steps] = user.to_le_bytes();
        let value_lanes = tuser::value_bytes(user)? / 8;
        let has_prf = user & tuser::PRF != 0;
        if steps > 0 { Some(Self { value_lanes, has_prf, steps, first_index }) } else { None }
    }
}

/// What a message's first beat settles, and the first thing that was wrong with the message.
#[derive(Clone, Copy, Default)]
pub(crate) struct Header {
    pub(crate) func: Function,
    pub(crate) out_len: usize,
    pub(crate) to_state: bool,
    pub(crate) hash_chain: Option<HashChain>,
    pub(crate) cause: Option<Cause>,
}

impl Header {
    pub(crate) fn sound(&self) -> bool {
        self.cause.is_none()
    }

    /// The header after one more beat, which may give the message its first fault.
    pub(crate) fn after(self, port: &Port) -> Self {
        let cause = if self.cause.is_some() {
            self.cause
        } else if port.aborts {
            Some(Cause::Abort)
        } else if port.ragged {
            Some(Cause::Keep)
        } else {
            None
        };
        Self { cause, ..self }
    }
}

/// All that can be told from one beat alone, with its `tkeep`.
#[derive(Clone, Copy)]
pub(crate) struct Port {
    pub(crate) id: u8,
    /// The engine has a context with this `id`.
    pub(crate) known: bool,
    pub(crate) ends: bool,
    pub(crate) aborts: bool,
    /// `tkeep` has a gap, or is partial before the message's end.
    pub(crate) ragged: bool,
    pub(crate) from_state: bool,
    pub(crate) header: Header,
    pub(crate) keep: u128,
    pub(crate) full: bool,
}

/// A checked beat, and its place in its message.
#[derive(Clone, Copy, Default)]
pub(crate) struct Beat {
    pub(crate) id: u8,
    pub(crate) header: Header,
    /// Its first lane goes to a raw state.
    pub(crate) in_state: bool,
    pub(crate) pos: usize,
    pub(crate) lanes: usize,
    pub(crate) ends: bool,
}

impl Beat {
    /// The lanes of the block that its first lane goes to.
    pub(crate) fn block_lanes(&self) -> usize {
        if self.in_state { STATE_LANES } else { self.header.func.rate_lanes() }
    }
}

/// `result_t`: what is sent of a permuted state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outcome {
    pub(crate) id: u8,
    pub(crate) last_byte: usize,
    pub(crate) last: bool,
    pub(crate) cause: Option<Cause>,
}

/// One permutation, or one hash chain.
#[derive(Clone, Copy, Default)]
pub(crate) struct Job {
    /// The lanes of its block that are absorbed.
    pub(crate) lanes: usize,
    /// The function whose last padding bit the block gets, if it ends a message.
    pub(crate) closes: Option<Function>,
    pub(crate) hash_chain: Option<HashChain>,
    pub(crate) emits: bool,
    pub(crate) result: Outcome,
}

/// A complete block of the iterative core.
#[derive(Clone, Copy)]
pub(crate) struct Full {
    pub(crate) func: Function,
    pub(crate) out_len: usize,
    pub(crate) emits: bool,
}

/// A malformed message that has ended in the iterative core.
#[derive(Clone, Copy)]
pub(crate) struct Flag {
    pub(crate) id: u8,
    pub(crate) known: bool,
    pub(crate) cause: Cause,
}

impl From<Flag> for Outcome {
    fn from(flag: Flag) -> Self {
        Self { id: flag.id, last_byte: 0, last: true, cause: Some(flag.cause) }
    }
}

/// A job in the linker's memory.
#[derive(Clone, Copy, Default)]
pub(crate) struct Link {
    pub(crate) buffer: usize,
    /// The buffer of its message's next job.
    pub(crate) next: usize,
    pub(crate) first: bool,
    pub(crate) ticket: usize,
    pub(crate) job: Job,
}

impl Link {
    pub(crate) fn context(&self) -> usize {
        self.job.result.id.into()
    }
}

/// What one result gives to one beat, on its way to the port register.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    bytes: Data,
    /// Where in the beat it goes.
    offset: usize,
    len: usize,
    sends: bool,
    last: bool,
    id: u8,
    flagged: bool,
}

impl Piece {
    /// The part of a result that lies in `lanes` of its block. It goes to the beat's lanes from
    /// `from` on.
    pub(crate) fn of(result: &Outcome, block: &[u64], lanes: Range<usize>, from: usize) -> Self {
        let mut bytes = [0; 128];
        let chunks = bytes.as_chunks_mut().0.iter_mut();
        for (chunk, lane) in chunks.zip(&block[lanes.start..]) {
            *chunk = lane.to_le_bytes();
        }
        if let Some(cause) = result.cause {
            bytes[0] = cause as u8;
        }
        let left = result.last_byte + 1 - 8 * lanes.start;
        let room = 8 * lanes.len();
        let last = result.last && left <= room;
        let id = result.id;
        let flagged = result.cause.is_some();
        let sends = last || left >= room;
        Self { bytes, offset: 8 * from, len: left.min(room), sends, last, id, flagged }
    }

    /// Moves the port register on: a beat that was on offer has been taken.
    pub(crate) fn load(piece: Option<Self>, port: &mut Outputs) {
        if port.m_axis_tvalid {
            *port = Outputs::default();
        }
        let Some(Self { bytes, offset, len, sends, last, id, flagged }) = piece else { return };
        port.m_axis_tdata[offset..][..len].copy_from_slice(&bytes[..len]);
        port.m_axis_tkeep |= low_bits(len) << offset;
        if sends {
            port.m_axis_tvalid = true;
            port.m_axis_tlast = last;
            port.m_axis_tid = id;
            port.m_axis_tuser = flagged;
        }
    }
}
