//! One run of messages through one engine.

use super::design::Parameters;
use anyhow::anyhow;
use serde::Serialize;
use sha3pipe::Algorithm;
use sha3pipe::engine::EngineError;
use sha3pipe_model::{Driver, Model, Pipeline};

#[derive(Serialize)]
pub(super) struct Row {
    #[serde(flatten)]
    pub(super) parameters: Parameters,
    algorithm: &'static str,
    messages: usize,
    /// From the first beat in to the last beat out.
    pub(super) cycles: u64,
    pub(super) blocks: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) packets: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tids: Option<usize>,
}

impl Row {
    pub(super) fn new(model: &Model, algorithm: Algorithm, messages: usize) -> Self {
        let parameters = (*model.config()).into();
        let algorithm = algorithm.name();
        let cycles = model.statistics().cycles;
        let blocks = model.statistics().blocks;
        Self { parameters, algorithm, messages, cycles, blocks, packets: None, tids: None }
    }

    /// Cycles a block.
    pub(super) fn interval(&self) -> f64 {
        self.cycles as f64 / self.blocks as f64
    }
}

/// Puts the driver's account of a fault in place of the error that only points to it.
pub(super) fn explained(error: EngineError, driver: &Driver<impl Pipeline>) -> anyhow::Error {
    driver.fault().map_or(anyhow!(error), |fault| anyhow!(fault.clone()))
}
