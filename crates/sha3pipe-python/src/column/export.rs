//! Hands a column of digests to another library, by Arrow's PyCapsule interface.
#![allow(unsafe_code, reason = "the Arrow crate exports streams of tables, but not of one column")]

use crate::arguments::list_index;
use crate::buffer::new_bytes;
use arrow_array::ArrayRef;
use arrow_array::cast::AsArray;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_schema::Field;
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use pyo3::{IntoPyObjectExt, ffi};
use std::ffi::{c_char, c_int};

/// The digests of a column, for `pyarrow.chunked_array`, `polars.Series` or
/// `pandas.Series.from_arrow`. They share its memory.
///
/// `hash_column` makes one. It also has `len`, indexing and iteration, which give `None` for a null.
#[pyclass(frozen, generic, sequence, module = "sha3pipe")]
pub(crate) struct Column {
    field: Field,
    digests: ArrayRef,
}

impl Column {
    pub(super) fn new(name: &str, digests: ArrayRef) -> Self {
        let field = Field::new(name, digests.data_type().clone(), true);
        Self { field, digests }
    }

    fn array(&self) -> FFI_ArrowArray {
        FFI_ArrowArray::new(&self.digests.to_data())
    }
}

/// The interface lets a producer ignore `requested_schema`. The consumer then casts.
#[pymethods]
impl Column {
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        _ = requested_schema;
        PyCapsule::new_with_value(py, Stream::of(self), c"arrow_array_stream")
    }

    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<(Bound<'py, PyCapsule>, Bound<'py, PyCapsule>)> {
        _ = requested_schema;
        let schema = FFI_ArrowSchema::try_from(&self.field)
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let schema = PyCapsule::new_with_value(py, schema, c"arrow_schema")?;
        let array = PyCapsule::new_with_value(py, self.array(), c"arrow_array")?;
        Ok((schema, array))
    }

    fn __len__(&self) -> usize {
        self.digests.len()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, row: isize) -> PyResult<Option<Bound<'py, PyAny>>> {
        let row = list_index(row, self.digests.len());
        let row = row.ok_or_else(|| PyIndexError::new_err("the column has no such row"))?;
        if self.digests.is_null(row) {
            return Ok(None);
        }
        match self.digests.as_string_opt::<i64>() {
            Some(texts) => texts.value(row).into_bound_py_any(py).map(Some),
            None => new_bytes(py, self.digests.as_binary::<i64>().value(row)).map(Some),
        }
    }

    /// Without it, pandas would take the column for one value, and put it in every row.
    fn __iter__<'py>(column: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        // SAFETY: the call takes any sequence, and gives a new reference or null with an exception.
        unsafe { Bound::from_owned_ptr_or_err(column.py(), ffi::PySeqIter_New(column.as_ptr())) }
    }

    fn __repr__(&self) -> String {
        format!("<sha3pipe.Column of {} rows>", self.digests.len())
    }
}

/// The private data of a C stream that has one chunk.
struct Stream {
    field: Field,
    chunk: FFI_ArrowArray,
}

impl Stream {
    fn of(column: &Column) -> FFI_ArrowArrayStream {
        let stream = Box::new(Self { field: column.field.clone(), chunk: column.array() });
        // SAFETY: the callbacks take the private data for a `Stream`, and `release` frees it once.
        unsafe {
            FFI_ArrowArrayStream::new_unchecked(
                Some(get_schema),
                Some(get_next),
                Some(get_last_error),
                Some(release),
                Box::into_raw(stream).cast(),
            )
        }
    }
}

unsafe extern "C" fn get_schema(
    stream: *mut FFI_ArrowArrayStream,
    out: *mut FFI_ArrowSchema,
) -> c_int {
    const EINVAL: c_int = 22;
    // SAFETY: the consumer passes a live stream from `Stream::of`.
    let stream = unsafe { &*(*stream).private_data().cast::<Stream>() };
    let Ok(schema) = FFI_ArrowSchema::try_from(&stream.field) else { return EINVAL };
    // SAFETY: the consumer passes room for a schema.
    unsafe { out.write(schema) };
    0
}

unsafe extern "C" fn get_next(
    stream: *mut FFI_ArrowArrayStream,
    out: *mut FFI_ArrowArray,
) -> c_int {
    // SAFETY: the consumer passes a live stream from `Stream::of`, on one thread at a time.
    let stream = unsafe { &mut *(*stream).private_data().cast::<Stream>() };
    // An empty struct marks the end.
    let chunk = std::mem::replace(&mut stream.chunk, FFI_ArrowArray::empty());
    // SAFETY: the consumer passes room for an array.
    unsafe { out.write(chunk) };
    0
}

extern "C" fn get_last_error(_: *mut FFI_ArrowArrayStream) -> *const c_char {
    std::ptr::null()
}

unsafe extern "C" fn release(stream: *mut FFI_ArrowArrayStream) {
    // SAFETY: the consumer passes a live stream from `Stream::of`. Without its callback it counts as
    // released, so nothing uses the box again.
    unsafe {
        drop(Box::from_raw((*stream).private_data().cast::<Stream>()));
        (*stream).set_release(None);
    }
}
