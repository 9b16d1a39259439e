//! Roots and proofs as arguments. They often arrive in JSON, so hex serves as well as bytes.

use crate::buffer::Buffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use sha3pipe_merkle::Node;
use sha3pipe_merkle::alloy_primitives::hex;

pub(super) struct Digest(Vec<u8>);

impl FromPyObject<'_, '_> for Digest {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Ok(text) = object.cast::<PyString>() else {
            return Ok(Self(object.extract::<Buffer<'_>>()?.to_vec()));
        };
        let bytes = hex::decode(text.to_str()?);
        bytes
            .map(Self)
            .map_err(|error| PyValueError::new_err(format!("a node is not hex: {error}")))
    }
}

impl AsRef<[u8]> for Digest {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Digest {
    pub(super) fn to_node(&self) -> PyResult<Node> {
        let len = self.0.len();
        Node::try_from(self.as_ref())
            .map_err(|_| PyValueError::new_err(format!("a node has 32 bytes, not {len}")))
    }
}

pub(super) fn to_nodes(digests: &[Digest]) -> PyResult<Vec<Node>> {
    digests.iter().map(Digest::to_node).collect()
}
