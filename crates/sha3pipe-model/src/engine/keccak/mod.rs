//! The permutation.

pub(super) mod round;
pub(super) mod stages;
