//! A cycle-level model of `sha3pipe_dma`, equal to the RTL on every port in every cycle.
//!
//! Its control mirrors the RTL's, file for file. Its data does not: it counts and queues bytes,
//! where the RTL compares addresses and shifts words. `docs/hardware/dma.md` describes the ports.
//!
//! ```
//! use sha3pipe_model::Pipeline;
//! use sha3pipe_model::dma::{Config, Inputs, Model};
//!
//! let mut model = Model::new(Config::default());
//! let mut read_identity = Inputs::idle();
//! read_identity.s_axil_arvalid = true;
//! model.tick(&read_identity)?;
//! assert_eq!(model.tick(&Inputs::idle())?.s_axil_rdata, 0x5344_0001);
//! # Ok::<(), sha3pipe_model::Fault>(())
//! ```

mod aligner;
mod config;
mod cutter;
mod guard;
#[doc(hidden)]
pub mod host;
mod parser;
mod pkg;
mod ports;
mod queue;
mod read_port;
mod registers;
mod repeater;
mod scheduler;
mod top;
mod write_port;

pub use config::Config;
pub use ports::{Inputs, Outputs};
pub use top::Model;
