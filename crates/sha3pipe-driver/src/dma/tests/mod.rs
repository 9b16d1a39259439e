//! The driver on the block's model.

mod batches;
mod board;
mod features;
