//! What all kernels with lanes share. Each instruction set completes it by implementing `Vector`.

#[cfg(test)]
pub(crate) mod log;
pub(super) mod slices;
pub(super) mod states;
pub(super) mod vector;
pub(super) mod width;
