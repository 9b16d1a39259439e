//! Files in, digests out, in order, on all lanes and threads.
//!
//! All threads do the same work. A `worker` takes files from the `pool`, hashes a `batch` of them,
//! and reports the results whose turn has come (`order`). So a run can do with a single thread.

mod backend;
mod batch;
mod digest;
mod order;
mod pool;
mod request;
mod settings;
mod simulated;
mod stream;
mod worker;

pub(crate) use backend::Backend;
pub(crate) use digest::{Digest, DigestType};
pub(crate) use order::{Item, Items, Receiver, total_size};
pub(crate) use request::{Hashed, Outcome, Request};
pub(crate) use settings::Settings;
pub(crate) use worker::run;
