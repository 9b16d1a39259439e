//! Checks and benchmarks of the library.

pub(crate) mod assembly;
pub(crate) mod bench;
pub(crate) mod bench_merkle;
pub(crate) mod bench_wasm;
pub(crate) mod codegen;
pub(crate) mod cross;
pub(crate) mod valgrind;
