//! Cycles a round: timed on this CPU, or modelled for another.

pub(crate) mod clock;
mod estimate;
pub(crate) mod loaded;
pub(crate) mod model;
pub(crate) mod table;
mod wrapper;
pub(crate) mod zen;
