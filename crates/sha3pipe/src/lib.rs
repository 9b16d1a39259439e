//! SHA-3 and the Keccak family, fast on many messages at once.
//!
//! One message is a serial chain of permutations, but independent messages can share the
//! lanes of a vector unit. The trait [`BatchHasher`] does that for every hasher, on the best
//! [`Kernel`] that the CPU has, and the functions that end in `_many`, `_chunks` and `_suffixes` are
//! its typed forms. The crate is `no_std`, and no batch allocates.
//!
//! ```
//! use sha3pipe::Sha3_256;
//!
//! // One message, whole or in pieces.
//! let digest = sha3pipe::sha3_256(b"abc");
//! assert_eq!(digest[..4], [0x3a, 0x98, 0x5d, 0xa7]);
//! let mut hasher = Sha3_256::new();
//! hasher.update(b"abc");
//! assert_eq!(hasher.finalize(), digest);
//!
//! // Many messages, of any lengths.
//! let messages: Vec<String> = (0..1000).map(|n| format!("message {n}")).collect();
//! let mut digests = vec![[0; 32]; messages.len()];
//! Sha3_256::hash_many(&messages, &mut digests);
//! assert_eq!(digests[7], sha3pipe::sha3_256(b"message 7"));
//!
//! // Equal records in one buffer: here each two digests make a node of a Merkle tree.
//! let mut parents = vec![[0; 32]; digests.len() / 2];
//! Sha3_256::hash_chunks(digests.as_flattened(), 64, &mut parents);
//! assert_eq!(parents[0], sha3pipe::sha3_256(digests[..2].as_flattened()));
//! ```
//!
//! | Standard | Hashers |
//! |---|---|
//! | FIPS 202 | [`Sha3_224`], [`Sha3_256`], [`Sha3_384`], [`Sha3_512`], [`Shake128`], [`Shake256`] |
//! | Keccak as submitted | [`Keccak224`], [`Keccak256`], [`Keccak384`], [`Keccak512`] |
//! | SP 800-185 | [`CShake128`], [`Kmac128`], [`TupleHash128`], [`ParallelHash128`] and their 256 forms |
//! | RFC 9861 | [`TurboShake128`], [`TurboShake256`], [`Kt128`], [`Kt256`] |
//! | FIPS 198-1 | [`HmacSha3_224`], [`HmacSha3_256`], [`HmacSha3_384`], [`HmacSha3_512`] |
//! | Chosen at run time | [`AnyHasher`], and [`engine::Engine`] for hardware too |
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `io::Write` for hashers, `io::Read` for [`XofReader`], `update_reader` for trees |
//! | `rayon` | The functions that start with `par_` |
//! | `digest-0_10`, `digest-0_11` | The traits of that version of `digest`, and a module of the same name that stands in for `sha3` |
//! | `zeroize` | Every function wipes its states and [its stack](Wipe), as KMAC and HMAC always do |
//!
//! No branch or index depends on the bytes of a message or key; lengths are not secret.
//! Only a caller's programming error panics, and each such function says so.
#![no_std]
#![expect(private_bounds, reason = "private traits say which hashers have which methods")]
#![cfg_attr(single = "sparc", feature(asm_experimental_arch))]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "std", test))]
extern crate std;

mod algorithm;
mod arch;
mod batch;
pub mod constant;
pub mod engine;
mod error;
mod fields;
mod hashers;
mod kernel;
mod lanes;
pub mod low_level;
mod mode;
mod reader;
mod reference;
mod round;
mod saved;
mod sponge;
mod state;
mod tag;
mod target;
mod traits;
mod wipe;

pub use algorithm::{Algorithm, UnknownAlgorithm};
pub use arch::wipe_bytes;
pub use batch::BatchHasher;
pub use error::ParameterError;
pub use hashers::*;
pub use kernel::{Kernel, KernelError};
pub use reader::XofReader;
pub use saved::{ResumeError, SavedState};
pub use tag::TagMismatch;
#[cfg(feature = "digest-0_10")]
pub use traits::digest_0_10;
#[cfg(feature = "digest-0_11")]
pub use traits::digest_0_11;
pub use wipe::Wipe;
