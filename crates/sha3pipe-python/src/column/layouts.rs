//! The Arrow types that can be hashed, and where each keeps the bytes of a row.

use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayAccessor, downcast_dictionary_array};
use arrow_buffer::ArrowNativeType;
use arrow_schema::DataType;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::fmt::Display;

pub(super) fn check_type(data_type: &DataType) -> PyResult<()> {
    use DataType::*;
    match data_type {
        Utf8 | LargeUtf8 | Utf8View => Ok(()),
        Binary | LargeBinary | BinaryView | FixedSizeBinary(_) => Ok(()),
        // An empty column, or one of nothing but nulls, often has this type.
        Null => Ok(()),
        Dictionary(_, values) => check_type(values),
        Struct(_) => Err(PyTypeError::new_err(
            "cannot hash a table or a struct; pick one of its columns, as in frame[\"name\"], \
             or cast them to strings and join them",
        )),
        RunEndEncoded(..) => Err(PyTypeError::new_err(
            "cannot hash a run-end encoded column; cast it with pyarrow.compute.run_end_decode",
        )),
        other => Err(refusal(other)),
    }
}

pub(super) fn refusal(data_type: impl Display) -> PyErr {
    PyTypeError::new_err(format!(
        "cannot hash a column of type {data_type}; cast it to strings or binaries first, as in \
         column.cast(pyarrow.string()), column.cast(polars.String), or pandas' \
         column.astype(\"string\")"
    ))
}

/// Gives the bytes of a row, which must not be null.
pub(super) type Values<'a> = Box<dyn Fn(usize) -> &'a [u8] + 'a>;

pub(super) fn values_of(chunk: &dyn Array) -> PyResult<Values<'_>> {
    Ok(match chunk.data_type() {
        DataType::Utf8 => plain(chunk.as_string::<i32>()),
        DataType::LargeUtf8 => plain(chunk.as_string::<i64>()),
        DataType::Utf8View => plain(chunk.as_string_view()),
        DataType::Binary => plain(chunk.as_binary::<i32>()),
        DataType::LargeBinary => plain(chunk.as_binary::<i64>()),
        DataType::BinaryView => plain(chunk.as_binary_view()),
        DataType::FixedSizeBinary(_) => plain(chunk.as_fixed_size_binary()),
        DataType::Null => Box::new(|_| &[]),
        _ => downcast_dictionary_array!(
            chunk => {
                let keys = chunk.keys();
                let values = values_of(chunk.values())?;
                let count = chunk.values().len();
                if keys.iter().flatten().any(|key| key.as_usize() >= count) {
                    return Err(PyValueError::new_err("an index lies outside its dictionary"));
                }
                Box::new(move |row| values(keys.value(row).as_usize()))
            },
            other => return Err(refusal(other)),
        ),
    })
}

fn plain<'a, T: AsRef<[u8]> + ?Sized + 'a>(
    chunk: impl ArrayAccessor<Item = &'a T> + 'a,
) -> Values<'a> {
    Box::new(move |row| chunk.value(row).as_ref())
}
