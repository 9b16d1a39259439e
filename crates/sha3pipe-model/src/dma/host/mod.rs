//! A processor and a memory around the block, for this project's tests and measurements. It is no
//! part of the API, and can change in any release.

mod batch;
mod memory;
mod saved_key;
mod system;

pub use super::parser::{ADVANCES, FIRST, LAST, REPEATS};
pub use super::pkg::Status;
pub use super::registers::map;
pub use batch::{Batch, Descriptor, Long};
pub use memory::Memory;
pub use system::System;
