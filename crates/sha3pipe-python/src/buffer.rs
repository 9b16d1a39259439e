//! Borrows the bytes of a Python object without copying them.
#![allow(unsafe_code, reason = "PyO3's own buffer type refuses ctypes arrays and scalars")]

use pyo3::exceptions::{PyBufferError, PyTypeError, PyValueError};
use pyo3::types::{PyBytes, PyString};
use pyo3::{ffi, prelude::*};
use std::ffi::{CStr, c_int};
use std::ops::Deref;

/// While this lives, the object can be neither freed nor resized.
pub(crate) enum Buffer<'a> {
    Bytes(&'a [u8]),
    View(View<'a>),
}

/// An argument's default. With an `Option`, a caller's `None` would hash as no bytes.
pub(crate) const EMPTY: Buffer<'_> = Buffer::Bytes(b"");

/// `PyBytes::new`, which would panic where memory runs out.
pub(crate) fn new_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the call copies a valid slice, and gives a new reference or null with an exception.
    unsafe {
        let object = ffi::PyBytes_FromStringAndSize(bytes.as_ptr().cast(), bytes.len() as _);
        Bound::from_owned_ptr_or_err(py, object)
    }
}

impl<'a, 'py: 'a> FromPyObject<'a, 'py> for Buffer<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        match object.is_exact_instance_of::<PyBytes>() {
            true => Ok(Self::Bytes(object.extract()?)),
            false => View::of(&object).map(Self::View),
        }
    }
}

impl Deref for Buffer<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::View(View(view, _)) if view.len == 0 => &[],
            // SAFETY: the view is contiguous, and its exporter keeps the memory until it is released.
            // As with `hashlib`, a caller must not write there meanwhile. If one does, only the
            // digest suffers, because no branch or address in the library depends on these bytes.
            Self::View(View(view, _)) => unsafe {
                std::slice::from_raw_parts(view.buf.cast(), view.len as usize)
            },
        }
    }
}

/// In a box because exporters may point into it. The token keeps its release on an attached thread.
pub(crate) struct View<'py>(Box<ffi::Py_buffer>, Python<'py>);

impl<'py> View<'py> {
    fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        // NumPy's strings would export their UCS-4.
        if object.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("strings must be encoded before hashing"));
        }
        // NumPy's dates have bytes, and no format.
        let view = Self::request(object, ffi::PyBUF_C_CONTIGUOUS | ffi::PyBUF_FORMAT)
            .or_else(|_| Self::request(object, ffi::PyBUF_SIMPLE))?;
        if view.holds_objects() {
            return Err(PyTypeError::new_err(
                "an array of objects holds addresses, not their bytes",
            ));
        }
        Ok(view)
    }

    fn request(object: &Bound<'py, PyAny>, flags: c_int) -> PyResult<Self> {
        let (py, mut view) = (object.py(), Box::new(ffi::Py_buffer::new()));
        // SAFETY: the thread is attached, and both pointers are valid.
        if unsafe { ffi::PyObject_GetBuffer(object.as_ptr(), &raw mut *view, flags) } == 0 {
            return Ok(Self(view, py));
        }
        Err(match PyErr::fetch(py) {
            error if error.is_instance_of::<PyBufferError>(py) => {
                PyValueError::new_err(error.value(py).to_string())
            }
            error => error,
        })
    }

    /// In a format, `O` is an object, and the names of fields stand between colons.
    fn holds_objects(&self) -> bool {
        // SAFETY: a format that is not null is a C string that lives as long as the view.
        let format = (!self.0.format.is_null()).then(|| unsafe { CStr::from_ptr(self.0.format) });
        let parts = format.unwrap_or_default().to_bytes().split(|&byte| byte == b':');
        parts.step_by(2).any(|types| types.contains(&b'O'))
    }
}

impl Drop for View<'_> {
    fn drop(&mut self) {
        // SAFETY: `request` has filled the view, and the thread is attached.
        unsafe { ffi::PyBuffer_Release(&raw mut *self.0) }
    }
}
