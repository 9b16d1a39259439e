//! The parameters of `sha3pipe_engine`.

use crate::pipeline::Sealed;
use crate::{Inputs, Outputs, Top, tuser};
use sha3pipe::Algorithm;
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
/// As text it is `STAGES[:TOPOLOGY[:DATA_W[:CONTEXTS[:DEFAULT_FUNCTION]]]]`, such as `4` or
/// `6:chain:64`. The default is the RTL's: a ring of six stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    stages: usize,
    topology: Topology,
    data_width: usize,
    contexts: usize,
    default_function: Algorithm,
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
        Ok(Self { data_width, ..self })
    }

    /// Sets `CONTEXTS`: 1 to 32.
    pub fn with_contexts(self, contexts: usize) -> Result<Self, ConfigError> {
        if !(1..=32).contains(&contexts) {
            return Err(ConfigError(format!("an engine has 1 to 32 contexts, not {contexts}")));
        }
        Ok(Self { contexts, ..self })
    }

    /// Sets `DEFAULT_FUNCTION`, the meaning of function code 0.
    pub fn with_default_function(self, default_function: Algorithm) -> Result<Self, ConfigError> {
        if !tuser::FUNCTIONS.contains(&default_function) {
            return Err(ConfigError(format!("the engine does not have {default_function}")));
        }
        Ok(Self { default_function, ..self })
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

    pub(crate) fn default_code(&self) -> u8 {
        tuser::function(self.default_function).expect("checked when it was set") as u8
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
        }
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
            ("DEFAULT_FUNCTION", self.default_code().into()),
        ]
    }
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stages, topology, data_width, contexts, default_function } = self;
        write!(f, "{stages}:{topology}:{data_width}:{contexts}:{default_function}")
    }
}

impl FromStr for Config {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        let form = "STAGES[:TOPOLOGY[:DATA_W[:CONTEXTS[:DEFAULT_FUNCTION]]]]";
        let malformed = || ConfigError(format!("`{text}` is not of the form {form}"));
        let number = |field: &str| field.parse().map_err(|_| malformed());
        text.split(':').enumerate().try_fold(
            Self::default(),
            |config, (place, field)| match place {
                0 => Self::new(number(field)?),
                1 => Ok(config.with_topology(field.parse()?)),
                2 => config.with_data_width(number(field)?),
                3 => config.with_contexts(number(field)?),
                4 => config.with_default_function(field.parse().map_err(|_| malformed())?),
                _ => Err(malformed()),
            },
        )
    }
}

/// No engine has the parameter that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError(String);

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ConfigError {}
