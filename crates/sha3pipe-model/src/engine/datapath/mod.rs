//! What touches message bytes. The RTL moves a block a row at a time, and the model moves it whole.

pub(super) mod block_store;
pub(super) mod feeder;
pub(super) mod padder;
