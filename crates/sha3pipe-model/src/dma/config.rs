//! The parameters of `sha3pipe_dma`.

use super::pkg::{BUFFER_WORDS, Span};
use super::ports::{Inputs, Outputs};
use crate::top::Sealed;
use crate::{ConfigError, Top};

/// The parameters of `sha3pipe_dma`. Every value of this type can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    engine: crate::Config,
    address_width: usize,
    descriptors: usize,
    axi_cache: u8,
    axi_prot: u8,
}

impl Config {
    /// The block around an engine, whose ports set the width of the bus. Each descriptor names its
    /// function, so the engine's default function plays no part.
    pub fn new(engine: crate::Config) -> Self {
        let descriptors = 512 * engine.stages().next_power_of_two();
        Self { engine, address_width: 32, descriptors, axi_cache: 0b0010, axi_prot: 0b010 }
    }

    /// Sets `ADDR_W`: 32 to 64 bits.
    pub fn with_address_width(self, address_width: usize) -> Result<Self, ConfigError> {
        if !(32..=64).contains(&address_width) {
            return Err(ConfigError(format!("an address has 32 to 64 bits, not {address_width}")));
        }
        Ok(Self { address_width, ..self })
    }

    /// Sets `DESCRIPTORS`, the size of the largest ring: a power of two from 4 to 16,384.
    pub fn with_descriptors(self, descriptors: usize) -> Result<Self, ConfigError> {
        if !descriptors.is_power_of_two() || !(4..=16384).contains(&descriptors) {
            let choices = "a power of two from 4 to 16384";
            return Err(ConfigError(format!("the largest ring is {choices}, not {descriptors}")));
        }
        Ok(Self { descriptors, ..self })
    }

    /// Sets `AXI_CACHE`, the `AxCACHE` of every access: any value that AXI4 does not reserve.
    pub fn with_axi_cache(self, axi_cache: u8) -> Result<Self, ConfigError> {
        let is_modifiable = axi_cache & 0b0010 != 0;
        if axi_cache > 0b1111 || (axi_cache > 0b0011 && !is_modifiable) {
            return Err(ConfigError(format!("{axi_cache:#06b} is no memory type of AXI4")));
        }
        Ok(Self { axi_cache, ..self })
    }

    /// Sets `AXI_PROT`, the `AxPROT` of every access: 0 to 7.
    pub fn with_axi_prot(self, axi_prot: u8) -> Result<Self, ConfigError> {
        if axi_prot > 0b111 {
            return Err(ConfigError(format!("AxPROT is 0 to 7, not {axi_prot}")));
        }
        Ok(Self { axi_prot, ..self })
    }

    /// The engine inside.
    pub fn engine(&self) -> crate::Config {
        self.engine
    }

    /// `ADDR_W`.
    pub fn address_width(&self) -> usize {
        self.address_width
    }

    /// `DESCRIPTORS`.
    pub fn descriptors(&self) -> usize {
        self.descriptors
    }

    pub(super) fn axi_cache(&self) -> u8 {
        self.axi_cache
    }

    pub(super) fn axi_prot(&self) -> u8 {
        self.axi_prot
    }

    /// The bytes of a bus word.
    pub fn word_bytes(&self) -> usize {
        self.engine.data_width() / 8
    }

    /// The bytes of a digest that are aligned in one cycle.
    pub(super) fn piece_bytes(&self) -> usize {
        (self.word_bytes() / 2).max(8)
    }

    pub(super) fn highest_address(&self) -> u64 {
        u64::MAX >> (64 - self.address_width)
    }

    /// Whether every byte has an address.
    pub(super) fn holds(&self, Span { address, len }: Span) -> bool {
        len == 0 || address.checked_add(len - 1).is_some_and(|end| end <= self.highest_address())
    }

    pub(super) fn word_of(&self, address: u64) -> u64 {
        address & self.highest_address() & !(self.word_bytes() as u64 - 1)
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new(crate::Config::default())
    }
}

impl Sealed for Config {}

impl Top for Config {
    type Inputs = Inputs;
    type Outputs = Outputs;

    fn module(&self) -> &'static str {
        "sha3pipe_dma"
    }

    fn parameters(&self) -> Vec<(&'static str, usize)> {
        let mut parameters = self.engine.parameters();
        parameters.retain(|&(name, _)| name != "DEFAULT_FUNCTION");
        parameters.extend([
            ("ADDR_W", self.address_width),
            ("DESCRIPTORS", self.descriptors),
            ("AXI_CACHE", self.axi_cache.into()),
            ("AXI_PROT", self.axi_prot.into()),
        ]);
        parameters
    }

    fn erase_cycles(&self) -> usize {
        1 + self.engine.erase_cycles().max(BUFFER_WORDS)
    }
}
