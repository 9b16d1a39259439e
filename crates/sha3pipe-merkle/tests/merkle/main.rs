//! The Python module's tests compare the same trees with OpenZeppelin's package itself.

mod log;
mod rfc9162;
mod standard;
