//! The tree of RFC 9162.

use super::nodes::Digest;
use super::values::{value_error, within};
use crate::arguments::{Bounded, Length, Parameters, algorithm};
use crate::buffer::Buffer;
use crate::gil::detach_if_long;
use crate::messages::Messages;
use crate::steps::{BLOCK, GROUP, PORTION, PORTION_BYTES};
use pyo3::prelude::*;
use pyo3::sync::RwLockExt;
use pyo3::types::PyTuple;
use sha3pipe::{AnyHasher, Wipe};
use sha3pipe_merkle::{LogTree, TreeHead, verify_consistency, verify_inclusion};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

/// An index or a size.
type Count = Bounded<0, { usize::MAX }>;

/// The append-only Merkle tree of RFC 9162, over any of `algorithms_available`.
///
/// It keeps the hashes of its entries, and not the entries. Threads may share it.
///
/// `name`, `key`, `customization` and `length` are as in `hash_many`, and raise the same exceptions.
#[pyclass(frozen, module = "sha3pipe")]
pub(crate) struct MerkleLog {
    /// In a box, so that no move leaves a key behind. No Python code runs while this is locked.
    tree: RwLock<Box<LogTree<AnyHasher>>>,
}

fn hasher(
    name: &str,
    length: Option<Length>,
    key: Option<Buffer<'_>>,
    customization: Option<Buffer<'_>>,
) -> PyResult<Box<AnyHasher>> {
    Parameters { key, customization, length, ..Parameters::default() }.hasher(algorithm(name)?)
}

fn head(size: Count, root: &Digest) -> TreeHead<'_> {
    TreeHead { size: size.0 as u64, root: root.as_ref() }
}

fn size_or_all(tree: &LogTree<AnyHasher>, size: Option<Count>) -> u64 {
    size.map_or(tree.len(), |size| size.0 as u64)
}

impl MerkleLog {
    fn read(&self, py: Python<'_>) -> RwLockReadGuard<'_, Box<LogTree<AnyHasher>>> {
        self.tree.read_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    /// Appends the entries' leaves to `leaves`, in steps between which a signal can end the work.
    fn hash_leaves(&self, py: Python<'_>, entries: &[&[u8]], leaves: &mut Vec<u8>) -> PyResult<()> {
        let costs = entries.iter().map(|entry| entry.len().max(BLOCK));
        let work = costs.fold(0, usize::saturating_add);
        let steps = work.div_ceil(PORTION_BYTES);
        let entries_a_step = entries.len().div_ceil(steps).next_multiple_of(GROUP);
        for step in entries.chunks(entries_a_step) {
            leaves.extend(self.detached(py, work / steps, |tree| tree.hash_leaves(step)));
            py.check_signals()?;
        }
        Ok(())
    }

    fn detached<T: Send>(
        &self,
        py: Python<'_>,
        bytes: usize,
        work: impl FnOnce(&LogTree<AnyHasher>) -> T + Send,
    ) -> T {
        let tree = &**self.read(py);
        detach_if_long(py, bytes, || work(tree))
    }
}

#[pymethods]
impl MerkleLog {
    #[new]
    #[pyo3(signature = (name, entries = None, *, length = None, key = None, customization = None))]
    fn new(
        name: &str,
        entries: Option<&Bound<'_, PyAny>>,
        length: Option<Length>,
        key: Option<Buffer<'_>>,
        customization: Option<Buffer<'_>>,
    ) -> PyResult<Self> {
        let hasher = hasher(name, length, key, customization)?;
        let boxed = || LogTree::new(AnyHasher::clone(&hasher)).map(Box::new);
        let tree = Wipe::of(hasher.algorithm()).after(boxed).map_err(value_error)?;
        let log = Self { tree: RwLock::new(tree) };
        if let Some(entries) = entries {
            log.extend(entries)?;
        }
        Ok(log)
    }

    /// Appends one bytes-like entry. For many, `extend` is faster.
    #[pyo3(signature = (entry, /))]
    fn append(&self, entry: &Bound<'_, PyAny>) -> PyResult<()> {
        self.extend(PyTuple::new(entry.py(), [entry])?.as_any())
    }

    /// Appends an iterable of bytes-like entries: all of them, or after an exception none.
    #[pyo3(signature = (entries, /))]
    fn extend(&self, entries: &Bound<'_, PyAny>) -> PyResult<()> {
        let py = entries.py();
        let mut entries = Messages::of(entries)?;
        let mut leaves = Vec::new();
        let mut count = 0;
        loop {
            let objects = entries.take(py, PORTION, PORTION_BYTES)?;
            if objects.is_empty() {
                break;
            }
            let mut buffers: Vec<Buffer<'_>> = Vec::with_capacity(objects.len());
            for object in objects.iter_borrowed() {
                buffers.push(object.extract().map_err(|error| within(py, "entry", count, error))?);
                count += 1;
            }
            let portion: Vec<&[u8]> = buffers.iter().map(|buffer| &**buffer).collect();
            self.hash_leaves(py, &portion, &mut leaves)?;
        }
        let tree = &mut **self.tree.write_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        detach_if_long(py, count * BLOCK, || tree.append_leaves(leaves));
        Ok(())
    }

    /// The root of all entries. An empty log's is the digest of the empty message.
    #[getter]
    fn root(&self, py: Python<'_>) -> Vec<u8> {
        self.read(py).root()
    }

    /// The root that the log had with `size` entries. Raises ValueError if it has fewer.
    fn root_at(&self, py: Python<'_>, size: Count) -> PyResult<Vec<u8>> {
        self.read(py).root_at(size.0 as u64).map_err(value_error)
    }

    /// The proof that an entry is in the log, or in its first `size` entries.
    ///
    /// Raises ValueError unless `0 <= index < size <= len(log)`.
    #[pyo3(signature = (index, size = None))]
    fn inclusion_proof(
        &self,
        py: Python<'_>,
        index: Count,
        size: Option<Count>,
    ) -> PyResult<Vec<Vec<u8>>> {
        let tree = self.read(py);
        tree.inclusion_proof(index.0 as u64, size_or_all(&tree, size)).map_err(value_error)
    }

    /// The proof that the log, or its first `size` entries, extends its first `old_size`.
    ///
    /// Raises ValueError unless `0 <= old_size <= size <= len(log)`.
    #[pyo3(signature = (old_size, size = None))]
    fn consistency_proof(
        &self,
        py: Python<'_>,
        old_size: Count,
        size: Option<Count>,
    ) -> PyResult<Vec<Vec<u8>>> {
        let tree = self.read(py);
        tree.consistency_proof(old_size.0 as u64, size_or_all(&tree, size)).map_err(value_error)
    }

    /// Whether the proof shows that the entry has this index in the log of this size and root.
    ///
    /// `name`, `length`, `key` and `customization` must be the log's. Nodes are bytes or hex.
    #[staticmethod]
    #[pyo3(signature = (name, entry, proof, *, index, size, root, length = None, key = None, customization = None))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn verify_inclusion(
        py: Python<'_>,
        name: &str,
        entry: Buffer<'_>,
        proof: Vec<Digest>,
        index: Count,
        size: Count,
        root: Digest,
        length: Option<Length>,
        key: Option<Buffer<'_>>,
        customization: Option<Buffer<'_>>,
    ) -> PyResult<bool> {
        let hasher = hasher(name, length, key, customization)?;
        let entry = &*entry;
        let verify =
            || verify_inclusion(&*hasher, head(size, &root), index.0 as u64, entry, &proof);
        Ok(detach_if_long(py, entry.len(), verify))
    }

    /// Whether the proof shows that the log of `size` and `root` starts with the old one.
    ///
    /// `name`, `length`, `key` and `customization` must be the log's. Nodes are bytes or hex.
    #[staticmethod]
    #[pyo3(signature = (name, proof, *, old_size, old_root, size, root, length = None, key = None, customization = None))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn verify_consistency(
        name: &str,
        proof: Vec<Digest>,
        old_size: Count,
        old_root: Digest,
        size: Count,
        root: Digest,
        length: Option<Length>,
        key: Option<Buffer<'_>>,
        customization: Option<Buffer<'_>>,
    ) -> PyResult<bool> {
        let hasher = hasher(name, length, key, customization)?;
        Ok(verify_consistency(&*hasher, head(old_size, &old_root), head(size, &root), &proof))
    }

    fn __len__(&self, py: Python<'_>) -> usize {
        self.read(py).len() as usize
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<sha3pipe.MerkleLog of size {}>", self.__len__(py))
    }
}
