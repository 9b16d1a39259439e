//! Takes a column from another library, by Arrow's PyCapsule interface.
#![allow(unsafe_code, reason = "a capsule holds a pointer to a C struct")]

use super::layouts::{check_type, refusal};
use crate::signals::Signals;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi_and_data_type};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{ArrayRef, NullArray, make_array};
use arrow_schema::{DataType, Field};
use pyo3::exceptions::{PyNotImplementedError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use std::ffi::{CStr, c_int};
use std::fmt::Display;
use std::sync::Arc;

/// A column whose type can be hashed.
pub(super) struct Source {
    field: Field,
    chunks: Chunks,
}

enum Chunks {
    Stream(Stream),
    One(FFI_ArrowArray),
}

impl Source {
    pub(super) fn of(column: &Bound<'_, PyAny>) -> PyResult<Self> {
        if holds_objects(column)? {
            return Err(refusal("Object"));
        }
        if let Some(export) = column.getattr_opt("__arrow_c_stream__")? {
            return Self::of_stream(&exported(&export)?.cast_into()?);
        }
        if let Some(export) = column.getattr_opt("__arrow_c_array__")? {
            let (schema, array) = exported(&export)?.extract()?;
            return Self::of_array(&schema, &array);
        }
        Err(PyTypeError::new_err(format!(
            "'{}' is not an Arrow column; wrap it in pyarrow.array, polars.Series or \
             pandas.Series, or use hash_many",
            column.get_type().name()?
        )))
    }

    fn of_stream(capsule: &Bound<'_, PyCapsule>) -> PyResult<Self> {
        let stream = capsule.pointer_checked(Some(c"arrow_array_stream"))?;
        // SAFETY: a capsule of this name holds an `ArrowArrayStream`, which its consumer may move out.
        let mut stream = Stream(unsafe { FFI_ArrowArrayStream::from_raw(stream.cast().as_ptr()) });
        let field = field_of(&stream.schema()?)?;
        Ok(Self { field, chunks: Chunks::Stream(stream) })
    }

    fn of_array(schema: &Bound<'_, PyCapsule>, array: &Bound<'_, PyCapsule>) -> PyResult<Self> {
        let schema = schema.pointer_checked(Some(c"arrow_schema"))?;
        let array = array.pointer_checked(Some(c"arrow_array"))?;
        // SAFETY: a capsule of this name holds an `ArrowSchema`, and it outlives this call.
        let schema: &FFI_ArrowSchema = unsafe { schema.cast().as_ref() };
        // SAFETY: a capsule of this name holds an `ArrowArray`, which its consumer may move out.
        let array = unsafe { FFI_ArrowArray::from_raw(array.cast().as_ptr()) };
        if array.is_released() || schema.release().is_none() {
            return Err(unreadable(USED));
        }
        Ok(Self { field: field_of(schema)?, chunks: Chunks::One(array) })
    }

    pub(super) fn name(&self) -> &str {
        self.field.name()
    }

    /// The chunks share their memory with the other library.
    pub(super) fn read_chunks(&mut self) -> PyResult<Vec<ArrayRef>> {
        let mut signals = Signals::new();
        let mut chunks = Vec::new();
        while let Some(chunk) = self.next_chunk()? {
            chunks.push(chunk);
            signals.check()?;
        }
        Ok(chunks)
    }

    fn next_chunk(&mut self) -> PyResult<Option<ArrayRef>> {
        let array = match &mut self.chunks {
            Chunks::Stream(stream) => stream.next()?,
            Chunks::One(array) => std::mem::replace(array, FFI_ArrowArray::empty()),
        };
        if array.is_released() {
            return Ok(None);
        }
        // Polars gives this type a buffer, for which the Arrow crate would refuse it.
        if *self.field.data_type() == DataType::Null {
            return Ok(Some(Arc::new(NullArray::new(array.len()))));
        }
        // SAFETY: the array is live, and the interface has the producer's schema describe it.
        let data = unsafe { from_ffi_and_data_type(array, self.field.data_type().clone()) };
        Ok(Some(make_array(data.map_err(unreadable)?)))
    }
}

/// pandas converts a column only now, and fails if Arrow has no one type for its values.
fn exported<'py>(export: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = export.py();
    export.call0().map_err(|cause| {
        let is_about_values = cause.is_instance_of::<PyValueError>(py)
            || cause.is_instance_of::<PyTypeError>(py)
            || cause.is_instance_of::<PyNotImplementedError>(py);
        if !is_about_values {
            return cause;
        }
        let error = refusal(format_args!("unknown to Arrow ({})", cause.value(py)));
        error.set_cause(py, Some(cause));
        error
    })
}

/// Polars exports the addresses of Python objects as binaries of eight bytes.
fn holds_objects(column: &Bound<'_, PyAny>) -> PyResult<bool> {
    let Some(dtype) = column.getattr_opt("dtype")? else { return Ok(false) };
    let Some(is_object) = dtype.getattr_opt("is_object")? else { return Ok(false) };
    is_object.call0()?.is_truthy()
}

fn field_of(schema: &FFI_ArrowSchema) -> PyResult<Field> {
    let field = Field::try_from(schema).map_err(|_| refusal(schema.format()))?;
    check_type(field.data_type())?;
    Ok(field)
}

struct Stream(FFI_ArrowArrayStream);

impl Stream {
    fn schema(&mut self) -> PyResult<FFI_ArrowSchema> {
        self.call(self.0.get_schema(), FFI_ArrowSchema::empty())
    }

    /// At the end, the array is a released one.
    fn next(&mut self) -> PyResult<FFI_ArrowArray> {
        self.call(self.0.get_next(), FFI_ArrowArray::empty())
    }

    fn call<T>(
        &mut self,
        callback: Option<unsafe extern "C" fn(*mut FFI_ArrowArrayStream, *mut T) -> c_int>,
        mut result: T,
    ) -> PyResult<T> {
        if self.0.release().is_none() {
            return Err(unreadable(USED));
        }
        let callback = callback.ok_or_else(|| unreadable(USED))?;
        // SAFETY: the callback is this live stream's own, and `result` holds nothing to release.
        match unsafe { callback(&raw mut self.0, &raw mut result) } {
            0 => Ok(result),
            code => Err(unreadable(self.last_error().unwrap_or_else(|| format!("error {code}")))),
        }
    }

    fn last_error(&mut self) -> Option<String> {
        let callback = self.0.get_last_error()?;
        // SAFETY: the stream's last call has failed. The result is null, or a C string that lasts
        // until its next call.
        unsafe {
            let text = callback(&raw mut self.0);
            if text.is_null() {
                return None;
            }
            Some(CStr::from_ptr(text).to_string_lossy().into_owned())
        }
    }
}

const USED: &str = "its capsule has been used already";

fn unreadable(cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("cannot read the column: {cause}"))
}
