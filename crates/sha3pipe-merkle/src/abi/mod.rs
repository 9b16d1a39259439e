//! Values as people give them, and their encoding for Solidity's types.

mod encoding;
mod scalars;
mod value;

pub(crate) use encoding::Encoding;
pub(crate) use scalars::hex_digits;
pub use value::Value;
