//! The two tops and their parameters.

use super::{Inputs, Operation, Outputs};
use crate::Top;
use crate::top::Sealed;

/// One of the coprocessors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    pub(super) lane_bytes: usize,
    pub(super) extras: bool,
    pub(super) aes: bool,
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

    /// An AES core and a Keccak core that together have this one's operations, and share nothing.
    #[doc(hidden)]
    pub const fn separate(self) -> [Self; 2] {
        [Self { aes: true, keccak: false, ..self }, Self { aes: false, keccak: true, ..self }]
    }

    /// The width of a Keccak lane, and of both ports.
    #[doc(hidden)]
    pub const fn lane_bytes(self) -> usize {
        self.lane_bytes
    }

    /// `EXTRAS`. The base has none.
    pub const fn extras(self) -> bool {
        self.extras
    }

    /// Whether it has an operation in a size.
    #[doc(hidden)]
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

    /// The bytes in a block of the hash function that `size` selects.
    #[doc(hidden)]
    pub const fn rate(self, size: u8) -> usize {
        if self.is_core() { 200 - 2 * self.digest_len(size) } else { 18 }
    }

    pub(super) const fn digest_len(self, size: u8) -> usize {
        if self.is_core() { [28, 32, 48, 64][size as usize % 4] } else { 16 }
    }

    pub(super) const fn is_core(self) -> bool {
        self.lane_bytes == 8
    }
}

impl Sealed for Config {}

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

    /// A wipe walks through 32 lanes, and then expands the longest key at 12 cycles a word.
    fn erase_cycles(&self) -> usize {
        let words = if self.extras { 60 } else { 44 };
        32 + if self.aes { 12 * words + 2 } else { 1 }
    }
}
