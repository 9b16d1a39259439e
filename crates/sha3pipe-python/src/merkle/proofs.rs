//! The proofs of all rows, as lists that share one `bytes` object for each node.
#![allow(unsafe_code, reason = "PyO3 has no call that hides a list from the garbage collector")]

use crate::buffer::new_bytes;
use pyo3::types::PyList;
use pyo3::{ffi, prelude::*};
use sha3pipe_merkle::StandardTree;

/// Objects that are made between two looks at the signals.
const STEP: usize = 1 << 14;

pub(super) fn all<'py>(py: Python<'py>, tree: &StandardTree) -> PyResult<Bound<'py, PyList>> {
    let mut nodes = Vec::with_capacity(tree.nodes().len());
    for step in tree.nodes().chunks(STEP) {
        for node in step {
            nodes.push(new_bytes(py, node)?);
        }
        py.check_signals()?;
    }
    let mut proofs = vec![None; tree.len()];
    for (index, (row, path)) in tree.paths().enumerate() {
        let proof = PyList::new(py, path.map(|position| &nodes[position]))?;
        untrack(&proof);
        proofs[row] = Some(proof);
        if index % STEP == 0 {
            py.check_signals()?;
        }
    }
    PyList::new(py, proofs)
}

/// The collector would walk every proof several times, which takes longer than to make them.
/// A list of `bytes` is in no cycle. If a caller makes one through it, that cycle only leaks.
fn untrack(list: &Bound<'_, PyList>) {
    // SAFETY: the thread is attached, and the object's type supports the collector. A list works
    // and is freed alike whether it is tracked or not.
    unsafe { ffi::PyObject_GC_UnTrack(list.as_ptr().cast()) }
}
