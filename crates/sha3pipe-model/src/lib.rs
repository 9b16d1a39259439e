//! A cycle-level model of `sha3pipe_engine`, equal to the RTL on every port in
//! every cycle. Use it to size an engine for your traffic without a simulator.
//!
//! ```
//! use sha3pipe::Algorithm;
//! use sha3pipe_model::{Config, Driver, Model};
//!
//! let mut driver = Driver::new(Model::new(Config::new(6)?));
//! let messages = vec![[0u8; 135]; 1000];
//! let digests = driver.hash_in_turn(Algorithm::Sha3_256, 32, &messages)?;
//! assert_eq!(digests.len(), 1000);
//!
//! let statistics = driver.pipeline().statistics();
//! assert_eq!(statistics.blocks, 1000);
//! assert!(driver.cycles() < 4100 && statistics.occupancy() > 0.97);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

pub mod aesha3;
mod config;
mod driver;
mod engine;
mod lockstep;
mod pipeline;
mod stream;

pub use config::{Config, ConfigError, Topology};
pub use driver::Driver;
pub use engine::{Model, Statistics};
pub use lockstep::Lockstep;
pub use pipeline::{Fault, Pipeline, Ports, Signal, Top};
pub use stream::{Cause, Inputs, Outputs, tuser};
