//! What every top shares: its ports, its clock, and the comparison of two simulations.

pub(crate) mod lockstep;
pub(crate) mod pipeline;
pub(crate) mod ports;
