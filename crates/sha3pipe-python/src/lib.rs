//! The Python module `sha3pipe`. maturin builds it; `docs/python.md` is the manual.

mod arguments;
mod batch;
mod buffer;
mod constructors;
mod hash;

use pyo3::marker::Ungil;
use pyo3::prelude::*;

/// Less work than this keeps the GIL, since a thread that gives it up may wait 5 ms to get it back.
const LONG_WORK_BYTES: usize = 16 * 1024;

/// Lets other threads run during work on many bytes.
fn detach_if_long<T: Ungil>(py: Python<'_>, bytes: usize, work: impl FnOnce() -> T + Ungil) -> T {
    if bytes < LONG_WORK_BYTES { work() } else { py.detach(work) }
}

/// SHA-3 and the Keccak family, fast on many messages at once.
#[pymodule(name = "sha3pipe")]
fn initialize(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let names = sha3pipe::Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    module.add("algorithms_available", pyo3::types::PyFrozenSet::new(module.py(), names)?)?;
    module.add_class::<hash::Hash>()?;
    module.add_function(wrap_pyfunction!(batch::hash_many, module)?)?;
    module.add_function(wrap_pyfunction!(batch::hash_chunks, module)?)?;
    constructors::add_to(module)
}
