//! OpenZeppelin's tree.

use super::nodes::{Digest, to_nodes};
use super::proofs;
use super::values::{self, Row, value_error, within};
use crate::arguments::list_index;
use crate::gil::detach_if_long;
use crate::steps::{BLOCK, PORTION};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyIterator, PyList, PyMapping, PyRange, PyString};
use sha3pipe_merkle::alloy_primitives::hex;
use sha3pipe_merkle::{MultiProof, Node, StandardTree};

/// The work on a row, in bytes: it takes at least three blocks.
const ROW_WORK: usize = 3 * BLOCK;

/// OpenZeppelin's StandardMerkleTree. Make one with `standard` or `load`. It never changes.
///
/// It is a sequence of its rows, in the order in which they were given.
#[pyclass(frozen, sequence, module = "sha3pipe")]
pub(crate) struct MerkleTree(StandardTree);

impl MerkleTree {
    fn checked_index(&self, index: isize) -> PyResult<usize> {
        let len = self.0.len();
        list_index(index, len).ok_or_else(|| {
            PyIndexError::new_err(format!("row {index}: the tree's last row is {}", len - 1))
        })
    }

    fn json(&self, py: Python<'_>) -> String {
        detach_if_long(py, self.0.len() * ROW_WORK, || self.0.dump())
    }

    fn find(&self, row: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
        self.0.find(&values::row(row)?).map_err(value_error)
    }

    /// A row is named by its index or by its values.
    fn index_of(&self, row: &Bound<'_, PyAny>) -> PyResult<usize> {
        if row.hasattr(pyo3::intern!(row.py(), "__len__"))? {
            self.index(row)
        } else {
            self.checked_index(row.extract()?)
        }
    }
}

fn json_text<'py>(dump: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
    if let Ok(text) = dump.cast::<PyString>() {
        return Ok(text.clone());
    }
    let py = dump.py();
    if dump.is_instance_of::<PyBytes>() {
        return Ok(dump.call_method0("decode")?.cast_into()?);
    }
    // The module `json` takes no other mapping than a `dict`.
    let dump = match dump.cast::<PyMapping>() {
        Ok(mapping) => py.get_type::<PyDict>().call1((mapping,))?,
        Err(_) => dump.clone(),
    };
    // What JSON cannot hold becomes text, which then fails with its row.
    let options = [("default", py.import("builtins")?.getattr("repr")?)].into_py_dict(py)?;
    Ok(py.import("json")?.call_method("dumps", (dump,), Some(&options))?.cast_into()?)
}

#[pymethods]
impl MerkleTree {
    /// The tree of rows whose values have these Solidity types, such as `["address", "uint256"]`.
    ///
    /// Raises ValueError for an unknown type, a row that does not fit the types, or no rows. Raises
    /// TypeError for a value that no type takes, such as `None` or a float.
    #[staticmethod]
    fn standard(rows: &Bound<'_, PyAny>, types: Vec<String>) -> PyResult<Self> {
        let py = rows.py();
        let mut builder = StandardTree::builder(&types).map_err(value_error)?;
        let mut rest = rows.try_iter()?.fuse().enumerate();
        let mut count = 0;
        // Each portion of rows is converted with the GIL, and then hashed without it.
        loop {
            let mut portion: Vec<Row> = Vec::new();
            for (index, row) in rest.by_ref().take(PORTION) {
                portion.push(values::row(&row?).map_err(|error| within(py, "row", index, error))?);
            }
            if portion.is_empty() {
                break;
            }
            count += portion.len();
            let push = || {
                for row in &portion {
                    builder.push(row)?;
                }
                Ok(())
            };
            detach_if_long(py, portion.len() * ROW_WORK, push).map_err(value_error)?;
            py.check_signals()?;
        }
        detach_if_long(py, count * ROW_WORK, || builder.build()).map(Self).map_err(value_error)
    }

    /// The tree of a dump, as a dict or as JSON text. Every hash is checked.
    ///
    /// Raises ValueError if the dump is damaged or of another format.
    #[staticmethod]
    fn load(dump: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = dump.py();
        let text = json_text(dump)?;
        let text = text.to_str()?;
        detach_if_long(py, text.len(), || StandardTree::load(text)).map(Self).map_err(value_error)
    }

    /// The dict that `json.dump` turns into OpenZeppelin's "standard-v1" file.
    fn dump<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.json(py),))
    }

    /// The root: the 32 bytes that a contract stores, and checks proofs against.
    #[getter]
    fn root(&self) -> &[u8] {
        self.0.root()
    }

    /// The Solidity type of each value of a row.
    #[getter]
    fn types(&self) -> &[String] {
        self.0.types()
    }

    /// The index of the row with these values, however they are spelt. Of equal rows, the last.
    ///
    /// Raises ValueError if there is none.
    #[pyo3(signature = (row, /))]
    fn index(&self, row: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.find(row)?
            .ok_or_else(|| PyValueError::new_err("the tree has no row with these values"))
    }

    /// The proof of a row, which is given by its index or by its values.
    ///
    /// Raises IndexError if no row has that index, and ValueError if none has those values.
    #[pyo3(signature = (row, /))]
    fn proof(&self, row: &Bound<'_, PyAny>) -> PyResult<Vec<Node>> {
        self.0.proof(self.index_of(row)?).map_err(value_error)
    }

    /// The proof of each row, in the order of the rows.
    fn proofs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        proofs::all(py, &self.0)
    }

    /// One proof of several rows, as a dict of "leaves", "proof" and "proofFlags".
    ///
    /// The leaves are the rows, in the order in which the contract must get them. Each row is given
    /// as in `proof`, with the same exceptions. Raises ValueError if one is given twice.
    #[pyo3(signature = (rows, /))]
    fn multiproof<'py>(&self, rows: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let py = rows.py();
        let mut indices = Vec::new();
        for (place, row) in rows.try_iter()?.enumerate() {
            indices.push(self.index_of(&row?).map_err(|error| within(py, "item", place, error))?);
        }
        let multiproof = self.0.multiproof(&indices).map_err(value_error)?;
        let leaves = multiproof.leaves.iter().map(|row| values::to_list(py, row));
        let dict = PyDict::new(py);
        dict.set_item("leaves", leaves.collect::<PyResult<Vec<_>>>()?)?;
        dict.set_item("proof", multiproof.proof)?;
        dict.set_item("proofFlags", multiproof.proof_flags)?;
        Ok(dict)
    }

    /// Whether the proof shows that the row is in the tree of this root. Nodes are bytes or hex.
    ///
    /// Raises ValueError for an unknown type, a row that does not fit, or a node not of 32 bytes.
    #[staticmethod]
    fn verify(
        root: Digest,
        types: Vec<String>,
        row: &Bound<'_, PyAny>,
        proof: Vec<Digest>,
    ) -> PyResult<bool> {
        StandardTree::verify(&root.to_node()?, &types, &values::row(row)?, &to_nodes(&proof)?)
            .map_err(value_error)
    }

    /// Whether the multiproof shows that all its leaves are in the tree of this root.
    ///
    /// Raises as `verify` does, and KeyError if the dict lacks a key of those that `multiproof` gives.
    #[staticmethod]
    fn verify_multiproof(
        root: Digest,
        types: Vec<String>,
        multiproof: &Bound<'_, PyAny>,
    ) -> PyResult<bool> {
        let py = multiproof.py();
        let mut leaves = Vec::new();
        for (index, row) in multiproof.get_item("leaves")?.try_iter()?.enumerate() {
            leaves.push(values::row(&row?).map_err(|error| within(py, "row", index, error))?);
        }
        let proof = to_nodes(&multiproof.get_item("proof")?.extract::<Vec<Digest>>()?)?;
        let proof_flags: Vec<bool> = multiproof.get_item("proofFlags")?.extract()?;
        let work = proof_flags.len() * ROW_WORK;
        let multiproof = MultiProof { leaves, proof, proof_flags };
        let root = root.to_node()?;
        detach_if_long(py, work, || StandardTree::verify_multiproof(&root, &types, &multiproof))
            .map_err(value_error)
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, index: isize) -> PyResult<Bound<'py, PyList>> {
        values::to_list(py, &self.0.row(self.checked_index(index)?).map_err(value_error)?)
    }

    fn __iter__<'py>(tree: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        let py = tree.py();
        let indices = PyRange::new(py, 0, tree.get().0.len().try_into()?)?;
        let map = py.import("builtins")?.getattr("map")?;
        map.call1((tree.getattr("__getitem__")?, indices))?.try_iter()
    }

    fn __contains__(&self, row: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.find(row)?.is_some())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.json(py),)))
    }

    fn __repr__(&self) -> String {
        let root = hex::encode_prefixed(self.0.root());
        format!("<sha3pipe.MerkleTree of size {}, root {root}>", self.0.len())
    }
}
