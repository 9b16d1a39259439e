//! `new`, and a function for each algorithm.

use crate::arguments::{ABSENT, Length, Message, Parameters, Positive, algorithm, truth};
use crate::buffer::{Buffer, new_bytes};
use crate::gil::detach_if_long;
use crate::hash::Hash;
use pyo3::prelude::*;
use sha3pipe::Algorithm;

/// Starts a message of any algorithm in `algorithms_available`.
///
/// KMAC and HMAC need `key`. cSHAKE, KMAC, ParallelHash and KT take `customization`. `length` is
/// the digest's, in bytes, and `block_size` is ParallelHash's.
///
/// Raises ValueError for an unknown name, or for a parameter that does not suit the algorithm.
#[pyfunction]
#[pyo3(signature = (name, data = ABSENT, *, key = None, customization = None, length = None, block_size = None, usedforsecurity = true, string = ABSENT))]
#[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
fn new(
    py: Python<'_>,
    name: &str,
    data: Message<'_>,
    key: Option<Buffer<'_>>,
    customization: Option<Buffer<'_>>,
    length: Option<Length>,
    block_size: Option<Positive>,
    #[pyo3(from_py_with = truth)] usedforsecurity: bool,
    string: Message<'_>,
) -> PyResult<Hash> {
    _ = usedforsecurity;
    let data = data.or(string)?;
    let parameters = Parameters { key, customization, length, block_size };
    Hash::new(py, algorithm(name)?, data.bytes(), &parameters)
}

/// `keccak_256(data).digest()` in one call. Unlike a lambda, it can be pickled.
#[pyfunction]
#[pyo3(signature = (data, /))]
fn keccak_256_digest<'py>(py: Python<'py>, data: Buffer<'_>) -> PyResult<Bound<'py, PyAny>> {
    let data = &*data;
    let digest = detach_if_long(py, data.len(), || sha3pipe::keccak256(data));
    new_bytes(py, &digest)
}

/// Declares a function with the signature of its kind.
macro_rules! constructor {
    (plain $name:ident $algorithm:ident) => {
        /// Starts a message, as the functions of `hashlib` do.
        #[pyfunction]
        #[pyo3(signature = (data = ABSENT, *, usedforsecurity = true, string = ABSENT))]
        fn $name(
            py: Python<'_>,
            data: Message<'_>,
            #[pyo3(from_py_with = truth)] usedforsecurity: bool,
            string: Message<'_>,
        ) -> PyResult<Hash> {
            _ = usedforsecurity;
            let data = data.or(string)?;
            Hash::new(py, Algorithm::$algorithm, data.bytes(), &Parameters::default())
        }
    };
    (customized $name:ident $algorithm:ident) => {
        /// Starts a message with a customization string.
        #[pyfunction]
        #[pyo3(signature = (data = ABSENT, *, customization = None))]
        fn $name(
            py: Python<'_>,
            data: Message<'_>,
            customization: Option<Buffer<'_>>,
        ) -> PyResult<Hash> {
            let parameters = Parameters { customization, ..Parameters::default() };
            Hash::new(py, Algorithm::$algorithm, data.bytes(), &parameters)
        }
    };
    (keyed $name:ident $algorithm:ident) => {
        /// Starts a message under a key. The tag depends on its `length` in bytes, which is at least
        /// 4, and by default 32 for KMAC128 and 64 for KMAC256.
        #[pyfunction]
        #[pyo3(signature = (data = ABSENT, *, key, customization = None, length = None))]
        fn $name(
            py: Python<'_>,
            data: Message<'_>,
            key: Buffer<'_>,
            customization: Option<Buffer<'_>>,
            length: Option<Length>,
        ) -> PyResult<Hash> {
            let parameters = Parameters { key: Some(key), customization, length, block_size: None };
            Hash::new(py, Algorithm::$algorithm, data.bytes(), &parameters)
        }
    };
}

macro_rules! constructors {
    ($($kind:ident $name:ident $algorithm:ident;)*) => {
        $(constructor!($kind $name $algorithm);)*

        pub(crate) fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add_function(wrap_pyfunction!($name, module)?)?;)*
            module.add_function(wrap_pyfunction!(keccak_256_digest, module)?)?;
            module.add_function(wrap_pyfunction!(new, module)?)
        }
    };
}

constructors! {
    plain sha3_224 Sha3_224;
    plain sha3_256 Sha3_256;
    plain sha3_384 Sha3_384;
    plain sha3_512 Sha3_512;
    plain keccak_224 Keccak224;
    plain keccak_256 Keccak256;
    plain keccak_384 Keccak384;
    plain keccak_512 Keccak512;
    plain shake_128 Shake128;
    plain shake_256 Shake256;
    plain turboshake_128 TurboShake128;
    plain turboshake_256 TurboShake256;
    customized cshake_128 CShake128;
    customized cshake_256 CShake256;
    customized kt_128 Kt128;
    customized kt_256 Kt256;
    keyed kmac_128 Kmac128;
    keyed kmac_256 Kmac256;
}
