//! The options that choose a top and its parameters.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use sha3pipe_model::aesha3::Config as Coprocessor;
use sha3pipe_model::{Config, Top, Topology, dma};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Module {
    Sha3pipeEngine,
    Sha3pipeDma,
    Sha3pipeMasked,
    Aesha3Core,
    Aesha3Base,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Design {
    /// The top-level module
    #[arg(long, default_value = "sha3pipe_engine")]
    top: Module,
    /// 1, 2, 3, 4, 6, 8, 12 or 24 [default: 6]
    #[arg(long, value_name = "N")]
    stages: Option<usize>,
    /// chain or ring [default: ring]
    #[arg(long)]
    topology: Option<Topology>,
    /// Messages open at once, 1 to 32 [default: 16, or 32 for 24 stages]
    #[arg(long, value_name = "N")]
    contexts: Option<usize>,
    /// 64, 128, 256, 512 or 1024 [default: the narrowest that feeds the stages]
    #[arg(long, value_name = "BITS")]
    data_width: Option<usize>,
    /// A power of two up to 4096, at least twice the contexts [default: 64 to 512, by the stages]
    #[arg(long, value_name = "N")]
    buffer_blocks: Option<usize>,
    /// Let messages start from a raw state, and end by giving one
    #[arg(long)]
    raw_states: bool,
    /// Add hash chains, and to the DMA repeated messages
    #[arg(long)]
    hash_chains: bool,
}

impl Design {
    fn sets_a_parameter(&self) -> bool {
        self.stages.or(self.contexts).or(self.data_width).or(self.buffer_blocks).is_some()
            || self.topology.is_some()
            || self.raw_states
            || self.hash_chains
    }

    /// Each form of the coprocessor that `--top` names, the default first. The engine has none.
    pub(super) fn coprocessors(&self) -> Result<&'static [Coprocessor]> {
        let configs: &[Coprocessor] = match self.top {
            Module::Sha3pipeEngine | Module::Sha3pipeDma | Module::Sha3pipeMasked => return Ok(&[]),
            Module::Aesha3Core => const { &[Coprocessor::core(true), Coprocessor::core(false)] },
            Module::Aesha3Base => const { &[Coprocessor::base()] },
        };
        ensure!(!self.sets_a_parameter(), "options such as --stages are only for sha3pipe_engine");
        Ok(configs)
    }

    /// Whether `--top` names the masked core.
    pub(super) fn is_masked(&self) -> Result<bool> {
        let is_masked = self.top == Module::Sha3pipeMasked;
        ensure!(!is_masked || !self.sets_a_parameter(), "sha3pipe_masked has no parameters");
        Ok(is_masked)
    }

    /// The DMA around the engine that the options describe, if `--top` names it.
    pub(super) fn dma(&self) -> Result<Option<dma::Config>> {
        if self.top != Module::Sha3pipeDma {
            return Ok(None);
        }
        let engine = Self { top: Module::Sha3pipeEngine, ..*self }.chosen()?;
        Ok(Some(dma::Config::new(engine.unwrap_or_default())))
    }

    /// The engine that the options describe, if any was given.
    pub(super) fn chosen(&self) -> Result<Option<Config>> {
        let Self { top, stages, topology, contexts, data_width, buffer_blocks, .. } = *self;
        ensure!(top == Module::Sha3pipeEngine, "this command does not take that --top");
        if !self.sets_a_parameter() {
            return Ok(None);
        }
        let config = stages.map_or(Ok(Config::default()), Config::new)?;
        let config = config.with_topology(topology.unwrap_or(config.topology()));
        let config = config.with_contexts(contexts.unwrap_or(config.contexts()))?;
        let config = config.with_data_width(data_width.unwrap_or(config.data_width()))?;
        let config = config.with_buffer_blocks(buffer_blocks.unwrap_or(config.buffer_blocks()))?;
        let config = config.with_raw_states(self.raw_states)?;
        Ok(Some(config.with_hash_chains(self.hash_chains)?))
    }
}

/// The fields that name an engine in a JSON row.
#[derive(serde::Serialize)]
pub(super) struct Parameters {
    pub(super) top: &'static str,
    pub(super) stages: usize,
    pub(super) topology: String,
    pub(super) contexts: usize,
    pub(super) data_w: usize,
    pub(super) buffer_blocks: usize,
    pub(super) raw_states: bool,
    pub(super) hash_chains: bool,
}

impl From<Config> for Parameters {
    fn from(config: Config) -> Self {
        Self {
            top: config.module(),
            stages: config.stages(),
            topology: config.topology().to_string(),
            contexts: config.contexts(),
            data_w: config.data_width(),
            buffer_blocks: config.buffer_blocks(),
            raw_states: config.raw_states(),
            hash_chains: config.hash_chains(),
        }
    }
}
