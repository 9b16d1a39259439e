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

/// `PyBytes::new`, which would panic where memory runs out.
pub(crate) fn new_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the call copies a valid slice, and gives a new reference or null with an exception.
    unsafe {
        let object = ffi::PyBytes_FromStringAndSize(bytes.as_ptr().cast(), bytes.len() as _);
        Bound::from_owned_ptr_or_err(py, object)
    }
}

/// `PyBytes::new_with`, except that a signal can end it while it clears gigabytes of fresh memory.
pub(crate) fn new_bytes_with<'py>(
    py: Python<'py>,
    len: usize,
    fill: impl FnOnce(&mut [u8]) -> PyResult<()>,
) -> PyResult<Bound<'py, PyBytes>> {
    const PIECE: usize = 4 << 20;
    // SAFETY: with a null pointer, the call makes a new object of `len` bytes for us to set, or
    // gives null with an exception. Nothing else sees the object, and all is cleared before use.
    unsafe {
        let object = ffi::PyBytes_FromStringAndSize(std::ptr::null(), len.try_into()?);
        let object = Bound::from_owned_ptr_or_err(py, object)?;
        let start = ffi::PyBytes_AsString(object.as_ptr()).cast::<u8>();
        for offset in (0..len).step_by(PIECE) {
            start.add(offset).write_bytes(0, PIECE.min(len - offset));
            py.check_signals()?;
        }
        fill(std::slice::from_raw_parts_mut(start, len))?;
        Ok(object.cast_into_unchecked())
    }
}

impl<'a, 'py: 'a> FromPyObject<'a, 'py> for Buffer<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        if object.is_exact_instance_of::<PyBytes>() {
            Ok(Self::Bytes(object.extract()?))
        } else {
            View::of(&object).map(Self::View)
        }
    }
}

impl Deref for Buffer<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::View(View { raw, .. }) if raw.len == 0 => &[],
            // SAFETY: the view is contiguous, and its exporter keeps the memory until it is released.
            // As with `hashlib`, a caller must not write there meanwhile. If one does, only the
            // digest suffers, because no branch or address in the library depends on these bytes.
            Self::View(View { raw, .. }) => unsafe {
                std::slice::from_raw_parts(raw.buf.cast(), raw.len as usize)
            },
        }
    }
}

/// Memory that an object exports through the buffer protocol.
pub(crate) struct View<'py> {
    /// In a box, because an exporter may store pointers into this struct.
    raw: Box<ffi::Py_buffer>,
    /// Keeps the view on a thread that is attached to Python, which its release needs.
    _py: Python<'py>,
}

impl<'py> View<'py> {
    fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        // NumPy's strings would export their UCS-4.
        if object.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("strings must be encoded before hashing"));
        }
        let view;
        let holds_addresses;
        if let Ok(described) = Self::request(object, ffi::PyBUF_C_CONTIGUOUS | ffi::PyBUF_FORMAT) {
            view = described;
            holds_addresses = view.has_address_in_format();
        } else {
            // NumPy can give no format for dates or for `StringDType`. Dates are plain bytes, while
            // `StringDType` holds addresses, and only the dtype tells the two apart.
            view = Self::request(object, ffi::PyBUF_SIMPLE)?;
            holds_addresses = has_object_in_dtype(object)?;
        }
        if holds_addresses {
            return Err(PyTypeError::new_err(
                "an array of objects, pointers or StringDType holds addresses, not their bytes",
            ));
        }
        Ok(view)
    }

    fn request(object: &Bound<'py, PyAny>, flags: c_int) -> PyResult<Self> {
        let py = object.py();
        let mut view = Box::new(ffi::Py_buffer::new());
        // SAFETY: the thread is attached, and both pointers are valid.
        if unsafe { ffi::PyObject_GetBuffer(object.as_ptr(), &raw mut *view, flags) } == 0 {
            return Ok(Self { raw: view, _py: py });
        }
        let error = PyErr::fetch(py);
        if error.is_instance_of::<PyBufferError>(py) {
            return Err(PyValueError::new_err(error.value(py).to_string()));
        }
        Err(error)
    }

    /// In a format, the names of fields stand between colons.
    fn has_address_in_format(&self) -> bool {
        if self.raw.format.is_null() {
            return false;
        }
        // SAFETY: a format that is not null is a C string that lives as long as the view.
        let format = unsafe { CStr::from_ptr(self.raw.format) };
        let mut types = format.to_bytes().split(|&byte| byte == b':').step_by(2);
        types.any(|codes| (0..codes.len()).any(|at| starts_with_address(&codes[at..])))
    }
}

/// The codes are those of `struct` and PEP 3118, with `z` and `Z` for the strings of `ctypes`.
fn starts_with_address(codes: &[u8]) -> bool {
    let is_complex = matches!(codes, [b'Z', b'f' | b'd' | b'g', ..]);
    !is_complex && matches!(codes, [b'O' | b'P' | b'&' | b'X' | b'z' | b'Z', ..])
}

/// Asks NumPy whether any field of the array refers to memory elsewhere.
fn has_object_in_dtype(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    match object.getattr_opt("dtype")? {
        Some(dtype) => dtype.getattr("hasobject")?.is_truthy(),
        None => Ok(false),
    }
}

impl Drop for View<'_> {
    fn drop(&mut self) {
        // SAFETY: `request` has filled the view, and the thread is attached.
        unsafe { ffi::PyBuffer_Release(&raw mut *self.raw) }
    }
}
