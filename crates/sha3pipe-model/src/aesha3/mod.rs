//! A cycle-level model of the AE$HA-3 coprocessor, equal to the RTL on every port in every cycle.
//!
//! Its control mirrors the RTL's. Its data does not: it computes AES and Keccak-f whole, as the
//! standards give them, so it has none of the sharing that it is there to check. Its AES is for
//! simulation only, and does not run in constant time.
//!
//! ```
//! use sha3pipe_model::aesha3::{Config, Model, Operation, Packet, exchange};
//!
//! let config = Config::core(true);
//! let key = Packet::new(config, Operation::AesKey, 0, &[0; 16]);
//! let block = Packet::new(config, Operation::Encrypt, 0, &[0; 16]);
//! let replies = exchange(&mut Model::new(config), &[key, block], || (true, true))?;
//! assert_eq!(replies[1].bytes[..4], [0x66, 0xe9, 0x4b, 0xd4]);
//! # Ok::<(), sha3pipe_model::Fault>(())
//! ```

mod cipher;
mod coprocessor;
mod emitter;
mod fips197;
mod host;
mod loader;
mod sponge;

pub use coprocessor::Model;
pub use host::{Packet, Reply, exchange};

use crate::Top;

crate::ports! {
    /// The coprocessor's inputs in one cycle. For `aesha3_base`, whose ports are narrower, the
    /// bits of `s_axis_tdata` and `s_axis_tkeep` beyond two bytes must be zero.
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
        /// On the first beat: an [`Operation`], and above its four bits a size.
        s_axis_tuser: u8 = 6,
        /// An output beat can be taken.
        m_axis_tready: bool = 1,
    }
}

crate::ports! {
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

/// What a packet asks for. Sizes 0 to 2 are AES-128 to AES-256, and 0 to 3 SHA3-224 to SHA3-512.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(u8)]
pub enum Operation {
    /// Overwrite all keys and state.
    Wipe = 1,
    /// Load an AES key of a size.
    AesKey = 2,
    /// Encrypt whole blocks, each alone.
    Encrypt = 3,
    /// Decrypt whole blocks, each alone.
    Decrypt = 4,
    /// The first counter block, then text of any length.
    Ctr = 5,
    /// Hash a message with the function of a size.
    Hash = 6,
    /// Load a key of any length for HMAC with the function of a size.
    HmacKey = 7,
    /// Authenticate a message, with the size that the key was loaded for.
    Hmac = 8,
}

/// Why a packet was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// One of the coprocessors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    lane_bytes: usize,
    extras: bool,
    aes: bool,
    keccak: bool,
}

impl Config {
    /// `aesha3_base`: Keccak-f\[400\] and one AES-128 unit.
    pub const fn base() -> Self {
        Self { lane_bytes: 2, extras: false, aes: true, keccak: true }
    }

    /// `aesha3_core`: SHA-3 and four AES units. The extras are AES-192, AES-256, CTR and HMAC.
    pub const fn core(extras: bool) -> Self {
        Self { lane_bytes: 8, extras, aes: true, keccak: true }
    }

    /// An AES core and a Keccak core that together have this one's functions, and share nothing.
    pub const fn separate(self) -> [Self; 2] {
        [Self { aes: true, keccak: false, ..self }, Self { aes: false, keccak: true, ..self }]
    }

    /// The width of a Keccak lane, and of both ports.
    pub const fn lane_bytes(self) -> usize {
        self.lane_bytes
    }

    /// Whether it has the extras.
    pub const fn extras(self) -> bool {
        self.extras
    }

    /// Whether it has an operation in a size.
    pub const fn has(self, operation: Operation, size: u8) -> bool {
        let Self { extras, aes, keccak, .. } = self;
        match operation {
            Operation::Wipe => size == 0,
            Operation::AesKey => aes && (size == 0 || extras && size < 3),
            Operation::Encrypt | Operation::Decrypt => aes && size == 0,
            Operation::Ctr => aes && extras && size == 0,
            Operation::Hash => keccak && (size == 0 || self.is_core() && size < 4),
            Operation::HmacKey | Operation::Hmac => keccak && extras && size < 4,
        }
    }

    /// The bytes in a block of the hash function of a size.
    pub const fn rate(self, size: u8) -> usize {
        if self.is_core() { 200 - 2 * self.digest_len(size) } else { 18 }
    }

    const fn digest_len(self, size: u8) -> usize {
        if self.is_core() { [28, 32, 48, 64][size as usize % 4] } else { 16 }
    }

    const fn is_core(self) -> bool {
        self.lane_bytes == 8
    }
}

impl Top for Config {
    type Inputs = Inputs;
    type Outputs = Outputs;

    fn module(&self) -> &'static str {
        match (self.aes && self.keccak, self.is_core()) {
            (true, true) => "aesha3_core",
            (true, false) => "aesha3_base",
            (false, _) => "aesha3_coprocessor",
        }
    }

    fn parameters(&self) -> Vec<(&'static str, usize)> {
        let extras = ("EXTRAS", self.extras.into());
        match (self.aes && self.keccak, self.is_core()) {
            (true, true) => vec![extras],
            (true, false) => vec![],
            (false, _) => vec![
                ("W", 8 * self.lane_bytes),
                extras,
                ("AES", self.aes.into()),
                ("KECCAK", self.keccak.into()),
            ],
        }
    }
}

/// The `tkeep` of so many bytes.
fn keep_of(bytes: usize) -> u8 {
    ((1u16 << bytes) - 1) as u8
}

/// The `tdata` of up to eight bytes.
fn data_of(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |data, &byte| data << 8 | u64::from(byte))
}
