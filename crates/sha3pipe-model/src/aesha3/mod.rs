//! A cycle-level model of the AE$HA-3 coprocessor, equal to the RTL on every port in every cycle.
//!
//! Its control mirrors the RTL's. Its data does not: it computes AES and Keccak-f whole, as the
//! standards give them, so a fault in the logic that the RTL shares between the two shows as a
//! difference. Its AES is for simulation only, and does not run in constant time.
//!
//! ```
//! use sha3pipe_model::Pipeline;
//! use sha3pipe_model::aesha3::{Config, Inputs, Model, Operation};
//!
//! let mut model = Model::new(Config::core(true));
//! // Size 1 of `Hash` is SHA3-256.
//! let beat = Inputs::beat(Operation::Hash.tuser(1), b"abc", true);
//! while !model.tick(&beat)?.s_axis_tready {}
//!
//! let mut digest = Vec::new();
//! while digest.len() < 32 {
//!     let outputs = model.tick(&Inputs::idle())?;
//!     if outputs.m_axis_tvalid {
//!         digest.extend(outputs.m_axis_tdata.to_le_bytes());
//!     }
//! }
//! assert_eq!(digest, sha3pipe::sha3_256(b"abc"));
//! # Ok::<(), sha3pipe_model::Fault>(())
//! ```

mod cipher;
mod config;
mod coprocessor;
mod emitter;
mod fips197;
pub(crate) mod host;
mod loader;
mod sponge;

pub use config::Config;
pub use coprocessor::Model;

use crate::top::ports::ports;

ports! {
    /// The coprocessor's inputs in one cycle. Bits beyond a port's width are ignored.
    ///
    /// Start from [`idle`](Self::idle) or [`beat`](Self::beat). The default holds it in reset.
    pub struct Inputs {
        /// Low to reset.
        rst_ni: bool = 1,
        /// A beat is offered.
        s_axis_tvalid: bool = 1,
        /// The first byte is the lowest.
        s_axis_tdata: u64 = 64,
        /// A bit for each byte that counts.
        s_axis_tkeep: u8 = 8,
        /// The packet's last beat.
        s_axis_tlast: bool = 1,
        /// On the first beat: see [`Operation::tuser`].
        s_axis_tuser: u8 = 6,
        /// An output beat can be taken.
        m_axis_tready: bool = 1,
    }
}

ports! {
    /// The coprocessor's outputs in one cycle.
    pub struct Outputs {
        /// An input beat can be taken.
        s_axis_tready: bool = 1,
        /// A beat is offered.
        m_axis_tvalid: bool = 1,
        /// The first byte is the lowest, and those that do not count are zero.
        m_axis_tdata: u64 = 64,
        /// A bit for each byte that counts.
        m_axis_tkeep: u8 = 8,
        /// The packet's last beat.
        m_axis_tlast: bool = 1,
        /// Zero, or on the last beat a [`Cause`].
        m_axis_tuser: u8 = 3,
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
    /// If there are more than 8 bytes.
    pub fn beat(tuser: u8, bytes: &[u8], tlast: bool) -> Self {
        assert!(bytes.len() <= 8, "a beat has at most 8 bytes, not {}", bytes.len());
        Self {
            s_axis_tvalid: true,
            s_axis_tdata: data_of(bytes),
            s_axis_tkeep: keep_of(bytes.len()),
            s_axis_tlast: tlast,
            s_axis_tuser: tuser,
            ..Self::idle()
        }
    }
}

/// What a packet asks for. Sizes 0 to 2 are AES-128 to AES-256, and 0 to 3 SHA3-224 to SHA3-512.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Operation {
    /// Overwrite all keys and state.
    Wipe = 1,
    /// Load an AES key. The size selects its length.
    AesKey = 2,
    /// Encrypt whole blocks, each alone.
    Encrypt = 3,
    /// Decrypt whole blocks, each alone.
    Decrypt = 4,
    /// The first counter block, then text of any length.
    Ctr = 5,
    /// Hash a message with the function that the size selects.
    Hash = 6,
    /// Load a key of any length for HMAC with the function that the size selects.
    HmacKey = 7,
    /// Authenticate a message, with the size that the key was loaded for.
    Hmac = 8,
}

impl Operation {
    /// The `s_axis_tuser` that asks for this operation in a size.
    ///
    /// # Panics
    /// If the size is above 3.
    pub const fn tuser(self, size: u8) -> u8 {
        assert!(size < 4, "a size has two bits");
        size << 4 | self as u8
    }
}

/// Why a packet was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Cause {
    /// This core does not have the operation, or not in this size.
    Unknown = 1,
    /// The operation's key is not loaded.
    NoKey = 2,
    /// A key of the wrong length, a partial block, or a partial counter.
    Length = 3,
    /// `s_axis_tkeep` has a gap, or is partial before the last beat.
    Keep = 4,
}

/// The `tkeep` of so many bytes.
fn keep_of(bytes: usize) -> u8 {
    ((1u16 << bytes) - 1) as u8
}

/// The `tdata` of up to eight bytes.
fn data_of(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |data, &byte| data << 8 | u64::from(byte))
}
