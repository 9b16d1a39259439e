//! Programs for small processors and for the system-on-chip.

pub(crate) mod embedded;
pub(crate) mod litex;
pub(crate) mod soc;
