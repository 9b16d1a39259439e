//! A cycle-level model of `sha3pipe_masked`, equal to the RTL on every port in every cycle, down to
//! each share of a result. It is for simulation only: as software, it is not protected.
//!
//! ```
//! use sha3pipe_model::Pipeline;
//! use sha3pipe_model::masked::{Inputs, Model};
//!
//! let mut model = Model::default();
//! // A real design takes these words, and each beat's mask, from a random number generator.
//! for word in [0x243f_6a88, 0x85a3_08d3, 0x1319_8a2e] {
//!     assert!(model.tick(&Inputs::entropy(word))?.entropy_ready_o);
//! }
//! let beat = Inputs::beat(0, 0, b"abc", 0x0370_7344_a409_3822, true);
//! while !model.tick(&beat)?.s_axis_tready {}
//!
//! let mut digest = Vec::new();
//! while digest.len() < 32 {
//!     let outputs = model.tick(&Inputs::idle())?;
//!     if outputs.m_axis_tvalid {
//!         digest.extend((outputs.m_axis_tdata ^ outputs.m_axis_tmask).to_le_bytes());
//!     }
//! }
//! assert_eq!(digest, sha3pipe::sha3_256(b"abc"));
//! # Ok::<(), sha3pipe_model::Fault>(())
//! ```

mod emitter;
mod filler;
mod generator;
pub(crate) mod host;
mod pkg;
mod ports;
mod scheduler;
mod share;
mod top;
mod trivium;

pub use ports::{Config, Inputs, Outputs};
pub use top::Model;
