//! Simulations of any top: their clock, and the comparison of two.

pub(crate) mod lockstep;
pub(crate) mod pipeline;
