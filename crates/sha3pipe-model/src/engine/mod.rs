//! `sha3pipe_engine`. The folders and files here mirror those of the RTL. A valid bit and the
//! registers that it guards are one `Option`.

mod buffered;
mod common;
mod control;
mod datapath;
mod iterative;
mod keccak;
pub(crate) mod pkg;

use crate::{Config, Fault, Inputs, Outputs, Pipeline, Top};
use buffered::Buffered;
pub(crate) use common::fifo::Fifo;
pub(crate) use control::framer::Framer;
use iterative::Iterative;
pub(crate) use keccak::round::{CONSTANTS, OFFSETS};
pub(crate) use pkg::Function;
use std::fmt;

/// The engine, cycle for cycle.
#[derive(Clone)]
pub struct Model {
    config: Config,
    statistics: Statistics,
    /// The cycles that `sha3pipe_eraser` still needs.
    erasing: usize,
    core: Core,
}

#[derive(Clone)]
enum Core {
    Iterative(Box<Iterative>),
    Buffered(Box<Buffered>),
}

/// What a [`Model`] has done since it was made. A reset does not clear it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Clock cycles.
    pub cycles: u64,
    /// Permutations started: one for each block absorbed, each further block
    /// of output and, but for the iterative core, each flagged result.
    pub blocks: u64,
    /// Rounds computed.
    rounds: u64,
    /// Rounds that the stages could have computed.
    round_slots: u64,
}

impl Statistics {
    /// The share of the stages' time in which they worked, from 0 to 1.
    pub fn occupancy(&self) -> f64 {
        self.rounds as f64 / self.round_slots.max(1) as f64
    }
}

impl Model {
    /// An engine that has been reset, and is ready for its first beat.
    pub fn new(config: Config) -> Self {
        let core = if config.is_iterative() {
            Core::Iterative(Box::new(Iterative::new(config)))
        } else {
            Core::Buffered(Box::new(Buffered::new(config)))
        };
        Self { config, statistics: Statistics::default(), erasing: 0, core }
    }

    /// Cycles, blocks and occupancy so far.
    pub fn statistics(&self) -> Statistics {
        self.statistics
    }

    /// What the next tick returns, which does not depend on its inputs.
    pub(crate) fn outputs(&self) -> Outputs {
        let mut outputs = match &self.core {
            Core::Iterative(core) => core.outputs(),
            Core::Buffered(core) => core.outputs(),
        };
        outputs.s_axis_tready &= self.erasing == 0;
        outputs
    }

    /// For each stage, the `tid` of the message that it works on in the next tick.
    #[doc(hidden)]
    pub fn occupants(&self) -> impl Iterator<Item = Option<u8>> {
        let mut only_stage = None;
        let mut stages = None;
        match &self.core {
            Core::Iterative(core) => only_stage = Some(core.occupant()),
            Core::Buffered(core) => stages = Some(core.stages.occupants()),
        }
        only_stage.into_iter().chain(stages.into_iter().flatten())
    }
}

impl Pipeline for Model {
    fn config(&self) -> &Config {
        &self.config
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        let outputs = self.outputs();
        let starts = match &self.core {
            Core::Iterative(core) => core.starts(),
            Core::Buffered(core) => core.starts(),
        };
        self.statistics.rounds += self.occupants().flatten().count() as u64;
        self.statistics.round_slots += self.config.stages() as u64;
        self.statistics.blocks += u64::from(starts);
        self.statistics.cycles += 1;
        match &mut self.core {
            _ if !inputs.rst_ni => {
                let statistics = self.statistics;
                let erasing = self.config.erase_cycles();
                *self = Self { statistics, erasing, ..Self::new(self.config) };
            }
            _ if self.erasing > 0 => self.erasing -= 1,
            Core::Iterative(core) => core.clock(inputs),
            Core::Buffered(core) => core.clock(inputs),
        }
        Ok(outputs)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("config", &self.config).finish_non_exhaustive()
    }
}
