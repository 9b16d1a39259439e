//! The parameters of `sha3pipe_engine`.

use crate::top::Sealed;
use crate::{Inputs, Outputs, Top, tuser};
use sha3pipe::Algorithm;
use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr};

/// How the stages share the 24 rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// Each stage loops over its own rounds, as in the paper of Assad et al.
    Chain,
    /// A state goes round all stages several times. This is the smaller.
    Ring,
}

impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Chain => "chain",
            Self::Ring => "ring",
        })
    }
}

impl FromStr for Topology {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        match text {
            "chain" => Ok(Self::Chain),
            "ring" => Ok(Self::Ring),
            _ => Err(ConfigError(format!("the topology is chain or ring, not {text}"))),
        }
    }
}

/// The parameters of an engine. Every value of this type can be built.
///
/// As text it is `STAGES[:TOPOLOGY[:DATA_W[:CONTEXTS[:DEFAULT_FUNCTION[:BUFFER_BLOCKS]]]]]`,
/// such as `4` or `6:chain:64`. `+raw-states` and `+hash-chains` may follow.
/// The default is the RTL's: a ring of six stages.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Config {
    stages: usize,
    topology: Topology,
    data_width: usize,
    contexts: usize,
    default_function: Algorithm,
    /// None for the default, which follows the other parameters.
    buffer_blocks: Option<usize>,
    raw_states: bool,
    hash_chains: bool,
}

impl Config {
    /// A ring of 1, 2, 3, 4, 6, 8, 12 or 24 stages, with the RTL's defaults for the rest.
    pub fn new(stages: usize) -> Result<Self, ConfigError> {
        if stages == 0 || 24 % stages != 0 {
            let choices = "1, 2, 3, 4, 6, 8, 12 or 24";
            return Err(ConfigError(format!("an engine has {choices} stages, not {stages}")));
        }
        Ok(Self {
            stages,
            // SHAKE128 takes 1344 bits each 24 / stages cycles.
            data_width: (56 * stages).next_power_of_two().min(1024),
            contexts: if stages == 24 { 32 } else { 16 },
            ..Self::default()
        })
    }

    /// Sets `TOPOLOGY`.
    #[must_use]
    pub fn with_topology(self, topology: Topology) -> Self {
        Self { topology, ..self }
    }

    /// Sets `DATA_W`: 64, 128, 256, 512 or 1024 bits.
    pub fn with_data_width(self, data_width: usize) -> Result<Self, ConfigError> {
        if !data_width.is_power_of_two() || !(64..=1024).contains(&data_width) {
            let choices = "64, 128, 256, 512 or 1024";
            return Err(ConfigError(format!("a port has {choices} bits, not {data_width}")));
        }
        Self { data_width, ..self }.check_buffers()
    }

    /// Sets `CONTEXTS`: 1 to 32.
    pub fn with_contexts(self, contexts: usize) -> Result<Self, ConfigError> {
        if !(1..=32).contains(&contexts) {
            return Err(ConfigError(format!("an engine has 1 to 32 contexts, not {contexts}")));
        }
        Self { contexts, ..self }.check_buffers()
    }

    /// Sets `DEFAULT_FUNCTION`, the meaning of function code 0.
    pub fn with_default_function(self, default_function: Algorithm) -> Result<Self, ConfigError> {
        if !tuser::FUNCTIONS.contains(&default_function) {
            return Err(ConfigError(format!("the engine does not have {default_function}")));
        }
        Ok(Self { default_function, ..self })
    }

    /// Sets `BUFFER_BLOCKS`: a power of two from 4 to 4,096, and at least twice the contexts. With
    /// one stage, one context and 64-bit ports it can also be 1, which is the iterative core.
    pub fn with_buffer_blocks(self, buffer_blocks: usize) -> Result<Self, ConfigError> {
        Self { buffer_blocks: Some(buffer_blocks), ..self }.check_buffers()
    }

    /// Sets `RAW_STATES`, which the iterative core cannot have.
    pub fn with_raw_states(self, raw_states: bool) -> Result<Self, ConfigError> {
        Self { raw_states, ..self }.check_buffers()
    }

    /// Sets `HASH_CHAINS`, which the iterative core cannot have.
    pub fn with_hash_chains(self, hash_chains: bool) -> Result<Self, ConfigError> {
        Self { hash_chains, ..self }.check_buffers()
    }

    fn check_buffers(self) -> Result<Self, ConfigError> {
        if self.is_iterative() && (self.raw_states || self.hash_chains) {
            let text = "raw states and hash chains need a buffer of at least 4 blocks";
            return Err(ConfigError(text.to_owned()));
        }
        let blocks = self.buffer_blocks();
        let least = (2 * self.contexts).next_power_of_two().max(4);
        let is_in_range = blocks.is_power_of_two() && (least..=4096).contains(&blocks);
        if is_in_range || (blocks == 1 && self.can_be_iterative()) {
            return Ok(self);
        }
        Err(ConfigError(format!(
            "the blocks that this engine buffers are a power of two from {least} to 4096, not {blocks}"
        )))
    }

    /// `STAGES`.
    pub fn stages(&self) -> usize {
        self.stages
    }

    /// `TOPOLOGY`.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// `DATA_W`, in bits.
    pub fn data_width(&self) -> usize {
        self.data_width
    }

    /// `CONTEXTS`.
    pub fn contexts(&self) -> usize {
        self.contexts
    }

    /// `DEFAULT_FUNCTION`.
    pub fn default_function(&self) -> Algorithm {
        self.default_function
    }

    /// `BUFFER_BLOCKS`.
    pub fn buffer_blocks(&self) -> usize {
        self.buffer_blocks.unwrap_or(match self.stages {
            _ if self.can_be_iterative() => 1,
            ..2 => 64,
            2..4 => 128,
            4..8 => 256,
            8.. => 512,
        })
    }

    /// `RAW_STATES`.
    pub fn raw_states(&self) -> bool {
        self.raw_states
    }

    /// `HASH_CHAINS`.
    pub fn hash_chains(&self) -> bool {
        self.hash_chains
    }

    fn can_be_iterative(&self) -> bool {
        self.stages == 1 && self.contexts == 1 && self.data_width == 64
    }

    pub(crate) fn is_iterative(&self) -> bool {
        self.buffer_blocks() == 1
    }

    pub(crate) fn result_slots(&self) -> usize {
        self.buffer_blocks() / 2
    }

    /// The lanes that a store moves in a cycle.
    #[doc(hidden)]
    pub fn row_lanes(&self) -> usize {
        match (self.stages, self.data_width) {
            (9.., _) => 32,
            (_, 1024) => 16,
            (..4, 128 | 256) => 4,
            _ => 8,
        }
    }

    /// The cycles in which a store moves the largest block, of 21 lanes, or a state.
    pub(crate) fn rows(&self) -> usize {
        21usize.div_ceil(self.row_lanes())
    }

    pub(crate) fn default_code(&self) -> u32 {
        tuser::function(self.default_function).expect("checked when it was set")
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            stages: 6,
            topology: Topology::Ring,
            data_width: 512,
            contexts: 16,
            default_function: Algorithm::Sha3_256,
            buffer_blocks: None,
            raw_states: false,
            hash_chains: false,
        }
    }
}

/// A `BUFFER_BLOCKS` that was left at its default equals one that was set to the same number.
impl PartialEq for Config {
    fn eq(&self, other: &Self) -> bool {
        self.parameters() == other.parameters()
    }
}

impl Hash for Config {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parameters().hash(state);
    }
}

impl Sealed for Config {}

impl Top for Config {
    type Inputs = Inputs;
    type Outputs = Outputs;

    fn module(&self) -> &'static str {
        "sha3pipe_engine"
    }

    fn parameters(&self) -> Vec<(&'static str, usize)> {
        vec![
            ("STAGES", self.stages),
            ("TOPOLOGY", usize::from(self.topology == Topology::Ring)),
            ("DATA_W", self.data_width),
            ("CONTEXTS", self.contexts),
            ("DEFAULT_FUNCTION", self.default_code() as usize),
            ("BUFFER_BLOCKS", self.buffer_blocks()),
            ("RAW_STATES", self.raw_states.into()),
            ("HASH_CHAINS", self.hash_chains.into()),
        ]
    }

    fn erase_cycles(&self) -> usize {
        let addresses = self.buffer_blocks() * self.rows().next_power_of_two();
        if self.is_iterative() { 0 } else { addresses.max(32) + 33 }
    }
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stages, topology, data_width, contexts, default_function, .. } = self;
        let blocks = self.buffer_blocks();
        write!(f, "{stages}:{topology}:{data_width}:{contexts}:{default_function}:{blocks}")?;
        if self.raw_states {
            f.write_str("+raw-states")?;
        }
        if self.hash_chains {
            f.write_str("+hash-chains")?;
        }
        Ok(())
    }
}

impl FromStr for Config {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        let form = "STAGES[:TOPOLOGY[:DATA_W[:CONTEXTS[:DEFAULT_FUNCTION[:BUFFER_BLOCKS]]]]]";
        let malformed = || ConfigError(format!("`{text}` is not of the form {form}"));
        let number = |field: &str| field.parse().map_err(|_| malformed());
        let mut parts = text.split('+');
        let fields = parts.next().unwrap_or_default().split(':');
        let mut config = Self::default();
        for (place, field) in fields.enumerate() {
            config = match place {
                0 => Self::new(number(field)?)?,
                1 => config.with_topology(field.parse()?),
                2 => config.with_data_width(number(field)?)?,
                3 => config.with_contexts(number(field)?)?,
                4 => config.with_default_function(field.parse().map_err(|_| malformed())?)?,
                5 => config.with_buffer_blocks(number(field)?)?,
                _ => return Err(malformed()),
            };
        }
        for feature in parts {
            config = match feature {
                "raw-states" => config.with_raw_states(true)?,
                "hash-chains" => config.with_hash_chains(true)?,
                _ => {
                    let text = format!("`{feature}` is neither raw-states nor hash-chains");
                    return Err(ConfigError(text));
                }
            };
        }
        Ok(config)
    }
}

/// No engine has the parameter that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError(pub(crate) String);

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ConfigError {}
