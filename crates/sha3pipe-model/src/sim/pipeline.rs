//! Hardware at the level of ports and clock edges.

use crate::top::ports::Ports;
use crate::{Config, Top};
use std::fmt;

/// Resets a simulation, and waits until it has erased its memories.
pub fn power_up<T: Top>(pipeline: &mut impl Pipeline<T>) -> Result<(), Fault> {
    let mut inputs = T::Inputs::default();
    pipeline.tick(&inputs)?;
    let reset = T::Inputs::PORTS.iter().position(|&(name, _)| name == "rst_ni");
    inputs.write(reset.ok_or_else(|| Fault::new("the top has no rst_ni"))?, &[1]);
    for _ in 0..pipeline.config().erase_cycles() {
        pipeline.tick(&inputs)?;
    }
    Ok(())
}

/// A model or a simulation of a [`Top`]. A new one has been reset, and is ready for a beat.
///
/// For the engine, the ports are [`Inputs`](crate::Inputs) and [`Outputs`](crate::Outputs).
/// Implement this to put another simulator behind a [`Driver`](crate::Driver).
///
/// ```
/// use sha3pipe_model::{Config, Inputs, Model, Pipeline};
///
/// let mut model = Model::new(Config::default());
/// let mut outputs = model.tick(&Inputs::beat(0, 0, b"abc", true))?;
/// assert!(outputs.s_axis_tready, "the beat was taken");
/// while !outputs.m_axis_tvalid {
///     outputs = model.tick(&Inputs::idle())?;
/// }
/// assert_eq!(outputs.bytes(), sha3pipe::sha3_256(b"abc"));
/// # Ok::<(), sha3pipe_model::Fault>(())
/// ```
pub trait Pipeline<T: Top = Config> {
    /// What it is a model of.
    fn config(&self) -> &T;

    /// Runs one cycle: applies the inputs, and returns the outputs as the
    /// rising edge at the cycle's end finds them.
    fn tick(&mut self, inputs: &T::Inputs) -> Result<T::Outputs, Fault>;
}

/// A simulation has failed: an assertion fired, or two that should agree do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    /// A fault with this description.
    pub fn new(description: impl Into<String>) -> Self {
        Self(description.into())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}
