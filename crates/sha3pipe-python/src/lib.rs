//! The Python module `sha3pipe`. maturin builds it; `docs/python.md` is the manual.

mod arguments;
mod batch;
mod buffer;
mod column;
mod constructors;
mod gil;
mod hash;
mod merkle;
mod messages;
mod output;
mod signals;
mod steps;

use pyo3::prelude::*;

/// SHA-3 and the Keccak family, fast on many messages at once.
#[pymodule(name = "sha3pipe")]
fn initialize(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let mut names = Vec::new();
    for &algorithm in sha3pipe::Algorithm::ALL {
        names.push(algorithm.name().to_owned());
        names.push(hash::hashlib_name(algorithm));
    }
    module.add("algorithms_available", pyo3::types::PyFrozenSet::new(module.py(), names)?)?;
    module.add_class::<hash::Hash>()?;
    module.add_class::<merkle::MerkleLog>()?;
    module.add_class::<merkle::MerkleTree>()?;
    module.add_function(wrap_pyfunction!(batch::hash_many, module)?)?;
    module.add_function(wrap_pyfunction!(batch::hash_chunks, module)?)?;
    module.add_class::<column::Column>()?;
    module.add_function(wrap_pyfunction!(column::hash_column, module)?)?;
    constructors::add_to(module)
}
