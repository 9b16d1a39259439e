//! A cycle-level model of `sha3pipe_engine`, equal to the RTL on every port in
//! every cycle. Use it to size an engine for your traffic without a simulator.
//!
//! ```
//! use sha3pipe::Algorithm;
//! use sha3pipe_model::{Config, Driver, Model};
//!
//! let mut driver = Driver::new(Model::new(Config::new(6)?));
//! let messages = vec![[0u8; 1000]; 480];
//! let digests = driver.hash_in_turn(Algorithm::Sha3_256, 32, &messages)?;
//! assert_eq!(digests[0], sha3pipe::sha3_256(&messages[0]));
//!
//! // Six stages finish a block each 24 / 6 cycles.
//! let statistics = driver.pipeline().statistics();
//! assert_eq!(statistics.blocks, 480 * 8);
//! assert_eq!(statistics.cycles / statistics.blocks, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Driver`] takes whole messages. For traffic with pauses or back-pressure, drive the ports
//! through [`Pipeline::tick`]. The example `size_engine` picks an engine for a line rate.
#![forbid(unsafe_code)]

pub mod aesha3;
mod config;
pub mod dma;
mod driver;
mod engine;
pub mod masked;
mod sim;
mod stream;
mod top;

pub use config::{Config, ConfigError, Topology};
pub use driver::Driver;
pub use engine::{Model, Statistics};
pub use sim::lockstep::Lockstep;
pub use sim::pipeline::{Fault, Pipeline};
pub use stream::{Cause, Inputs, Outputs, tuser};
pub use top::Top;

/// For this project's own crates. It is no part of the API, and can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::aesha3::host::{Packet, Reply, exchange};
    pub use crate::masked::host::Host;
    pub use crate::sim::pipeline::power_up;
    pub use crate::top::Sealed;
    pub use crate::top::ports::Ports;
}
