//! Holds only tests, and runs the code of the page on switching.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/switching.md")]
struct Switching;
