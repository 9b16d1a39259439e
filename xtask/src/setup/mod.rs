//! Finds and installs the tools that the other commands need.

pub(crate) mod cocotb;
pub(crate) mod foreign;
pub(crate) mod tools;
pub(crate) mod versions;
