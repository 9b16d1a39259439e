//! The hash object, as in `hashlib`.

use crate::arguments::{Bounded, Length, Parameters, algorithm};
use crate::buffer::{Buffer, new_bytes};
use crate::gil::detach_if_long;
use crate::output::Output;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::sync::MutexExt;
use pyo3::types::{PyBytes, PyTuple, PyType};
use pyo3::{intern, prelude::*};
use sha3pipe::{Algorithm, AnyHasher, Wipe};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The state of one message, as in `hashlib`. Threads may share it.
///
/// Make one with `new`, or with a function such as `sha3_256`.
#[pyclass(frozen, module = "sha3pipe")]
pub(crate) struct Hash {
    state: Mutex<State>,
    algorithm: Algorithm,
    /// The digest's length. An XOF has none unless its constructor was given one.
    length: Option<usize>,
    /// KT's customization string. A pickle needs it, and a saved state does not hold it.
    customization: Option<Py<PyAny>>,
}

/// Its parts are in boxes, because PyO3 moves a new object several times.
#[derive(Clone)]
struct State {
    hasher: Box<AnyHasher>,
    /// Set by the first `read`.
    output: Option<Box<Output>>,
}

impl Hash {
    pub(crate) fn new(
        py: Python<'_>,
        algorithm: Algorithm,
        data: &[u8],
        parameters: &Parameters<'_>,
    ) -> PyResult<Self> {
        let hasher = parameters.hasher_after(py, algorithm, Some(data))?;
        let has_length = parameters.length.is_some() || !algorithm.is_xof();
        let length = if has_length { Some(hasher.output_len() as usize) } else { None };
        let customization = match &parameters.customization {
            Some(string) if algorithm.is_tree() => Some(new_bytes(py, string)?.unbind()),
            _ => None,
        };
        let state = Mutex::new(State { hasher, output: None });
        Ok(Self { state, algorithm, length, customization })
    }

    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, State> {
        self.state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    /// The length that was asked for, which must agree with the object's own if it has one.
    #[inline]
    fn digest_len(&self, asked: Option<Length>) -> PyResult<usize> {
        let algorithm = self.algorithm;
        let Some(Bounded(asked)) = asked else {
            let missing = || PyTypeError::new_err(format!("a {algorithm} digest needs a length"));
            return self.length.ok_or_else(missing);
        };
        if let Some(own) = self.length
            && own != asked
        {
            let cause = format!("this {algorithm} object gives {own} bytes, not {asked}");
            return Err(PyValueError::new_err(cause));
        }
        Ok(asked)
    }

    fn require_xof(&self) -> PyResult<()> {
        if self.algorithm.is_xof() {
            return Ok(());
        }
        Err(PyTypeError::new_err(format!(
            "{} has no endless output to read; use digest()",
            self.algorithm
        )))
    }
}

#[pymethods]
impl Hash {
    /// Appends bytes to the message. Raises TypeError after `read`.
    #[pyo3(signature = (data, /))]
    fn update(&self, py: Python<'_>, data: Buffer<'_>) -> PyResult<()> {
        let State { hasher, output } = &mut *self.lock(py);
        if output.is_some() {
            return Err(PyTypeError::new_err(
                "read() has ended the message; to go on with it, read from a copy()",
            ));
        }
        let data = &*data;
        detach_if_long(py, data.len(), || hasher.update(data));
        Ok(())
    }

    /// The digest of the message so far. SHAKE, cSHAKE, TurboSHAKE and KT take its length in bytes.
    ///
    /// Raises TypeError if a length is needed, and ValueError if it differs from `digest_size`.
    #[pyo3(signature = (length = None))]
    fn digest<'py>(
        &self,
        py: Python<'py>,
        length: Option<Length>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let algorithm = self.algorithm;
        let length = self.digest_len(length)?;
        PyBytes::new_with(py, length, |digest| {
            let hasher: &AnyHasher = &self.lock(py).hasher;
            let finalize = || match self.length {
                Some(_) => hasher.clone().finalize_into(digest),
                None => hasher.clone().finalize_reader().read(digest),
            };
            detach_if_long(py, length, || Wipe::of(algorithm).after(finalize));
            Ok(())
        })
    }

    /// `digest`, in hexadecimal.
    #[pyo3(signature = (length = None))]
    fn hexdigest<'py>(
        &self,
        py: Python<'py>,
        length: Option<Length>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.digest(py, length)?.call_method0(intern!(py, "hex"))
    }

    /// Ends the message, and gives the next bytes of output.
    ///
    /// Raises TypeError unless the output is endless, as that of SHAKE, cSHAKE, TurboSHAKE and KT is.
    fn read<'py>(&self, py: Python<'py>, length: Length) -> PyResult<Bound<'py, PyBytes>> {
        self.require_xof()?;
        PyBytes::new_with(py, length.0, |bytes| {
            let State { hasher, output } = &mut *self.lock(py);
            let output = output.get_or_insert_with(|| Output::of(hasher));
            detach_if_long(py, bytes.len(), || output.read(bytes));
            Ok(())
        })
    }

    /// An independent object with the same message so far, and the same place in its output.
    fn copy(&self, py: Python<'_>) -> Self {
        let source = self.lock(py);
        let state = Mutex::new(Wipe::of(self.algorithm).after(|| source.clone()));
        let customization = self.customization.as_ref().map(|string| string.clone_ref(py));
        Self { state, customization, ..*self }
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let name = self.algorithm.name();
        if self.algorithm.needs_key() {
            return Err(PyTypeError::new_err(format!(
                "cannot pickle a {name} object: its state is as secret as its key"
            )));
        }
        let state = self.lock(py);
        let saved = state.hasher.save();
        let position = state.output.as_ref().map(|output| output.position());
        drop(state);
        let restore = py.get_type::<Self>().getattr(intern!(py, "_restore"))?;
        let arguments = (name, &*saved, self.length, &self.customization, position);
        (restore, arguments).into_pyobject(py)
    }

    /// Stored pickles call this, so its name and its arguments must stay.
    #[classmethod]
    #[pyo3(signature = (name, saved, length, customization, position, /))]
    fn _restore(
        class: &Bound<'_, PyType>,
        name: &str,
        saved: Buffer<'_>,
        length: Option<Length>,
        customization: Option<Buffer<'_>>,
        position: Option<u64>,
    ) -> PyResult<Self> {
        let py = class.py();
        let parameters = Parameters { customization, length, ..Parameters::default() };
        let hash = Self::new(py, algorithm(name)?, b"", &parameters)?;
        {
            let State { hasher, output } = &mut *hash.lock(py);
            hasher.restore(&saved).map_err(|error| PyValueError::new_err(error.to_string()))?;
            if let Some(position) = position {
                hash.require_xof()?;
                output.insert(Output::of(hasher)).skip_to(py, position)?;
            }
        }
        Ok(hash)
    }

    /// The algorithm, spelt as in `hashlib`: `sha3_256`, `shake_128`, `kmac_256`.
    #[getter]
    fn name(&self) -> String {
        hashlib_name(self.algorithm)
    }

    /// The digest's length in bytes, or 0 if `digest` needs one.
    #[getter]
    fn digest_size(&self) -> usize {
        self.length.unwrap_or(0)
    }

    /// The bytes that one permutation absorbs.
    #[getter]
    fn block_size(&self) -> usize {
        self.algorithm.rate()
    }

    fn __repr__(&self) -> String {
        format!("<sha3pipe.Hash {}>", self.name())
    }
}

/// The name as `hashlib` would spell it.
pub(crate) fn hashlib_name(algorithm: Algorithm) -> String {
    // Every name ends in three digits.
    let (family, strength) = algorithm.name().split_at(algorithm.name().len() - 3);
    format!("{}_{strength}", family.trim_end_matches('-').replace('-', "_"))
}
