//! Driver for `sha3pipe_dma`, which hashes many messages straight from memory.
//!
//! ```no_run
//! use sha3pipe_driver::Peripheral;
//! use sha3pipe_driver::dma::{Coherent, Descriptor, Dma, Function};
//!
//! let mut ring = [Descriptor::EMPTY; 64];
//! // SAFETY: the registers are at this address, nothing else uses them, and the block sees memory
//! // as the processor does.
//! let mut dma = unsafe { Dma::new(Peripheral::new(0x3000_0000 as *mut u32), &mut ring, Coherent) }?;
//!
//! let mut digests = [[0; 32]; 2];
//! dma.hash_many(Function::Sha3_256, &["one message", "another"], &mut digests)?;
//! # Ok::<(), sha3pipe_driver::dma::Error>(())
//! ```

#[allow(unsafe_code)]
mod device;
mod error;
mod function;
#[allow(unsafe_code)]
mod memory;
mod prefix;
mod records;
mod stream;
#[cfg(test)]
#[allow(unsafe_code)]
mod tests;

pub use device::{Descriptor, Dma};
pub use error::{Cause, Error};
pub use function::Function;
pub use memory::{Coherent, Memory, Steps};
pub use prefix::Prefix;
pub use records::{FirstStep, Piece};
pub use stream::{Hasher, Reader, SavedState};
