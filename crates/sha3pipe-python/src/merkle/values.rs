//! Converts rows and their values, in both directions.

use crate::buffer::{Buffer, new_bytes};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyInt, PyList, PyMapping, PyMemoryView, PyString, PyTuple,
};
use pyo3::{intern, prelude::*};
use sha3pipe_merkle::Value;
use sha3pipe_merkle::alloy_primitives::{I256, U256};

/// It owns its values, so that they can be hashed without the GIL.
pub(super) type Row = Vec<Value<'static>>;

pub(super) fn value_error(error: sha3pipe_merkle::Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// Puts a place, such as `row 5`, before the message of an error about a value.
#[cold]
pub(super) fn within(py: Python<'_>, place: &str, index: usize, error: PyErr) -> PyErr {
    let message = format!("{place} {index}: {}", error.value(py));
    if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(message)
    } else if error.is_instance_of::<PyValueError>(py) {
        PyValueError::new_err(message)
    } else {
        error
    }
}

fn wrong_type(expected: &str, object: &Bound<'_, PyAny>) -> PyErr {
    match object.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

fn is_bytes(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
        || object.is_instance_of::<PyMemoryView>()
}

fn is_numpy_bytes(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let is_subclass =
        object.is_instance_of::<PyBytes>() && !object.is_exact_instance_of::<PyBytes>();
    Ok(is_subclass && object.hasattr("dtype")?)
}

/// Whether the object has items in an order. NumPy's and pandas' types are no `Sequence`.
fn is_list(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    if object.is_exact_instance_of::<PyList>() || object.is_exact_instance_of::<PyTuple>() {
        return Ok(true);
    }
    if object.is_instance_of::<PyString>() || is_bytes(object) {
        return Ok(false);
    }
    let py = object.py();
    let has_items =
        object.hasattr(intern!(py, "__len__"))? && object.hasattr(intern!(py, "__getitem__"))?;
    Ok(has_items && !object.is_instance_of::<PyMapping>())
}

pub(super) fn row(object: &Bound<'_, PyAny>) -> PyResult<Row> {
    if !is_list(object)? {
        return Err(wrong_type("a list or tuple with a value for each type", object));
    }
    items(object, 0)
}

fn items(list: &Bound<'_, PyAny>, depth: usize) -> PyResult<Row> {
    if depth > Value::MAX_DEPTH {
        return Err(PyValueError::new_err("the lists are nested too deeply"));
    }
    let place = if depth == 0 { "column" } else { "item" };
    let mut values = Vec::new();
    for (index, item) in list.try_iter()?.enumerate() {
        values.push(value(&item?, depth).map_err(|error| within(list.py(), place, index, error))?);
    }
    Ok(values)
}

fn value(object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value<'static>> {
    if let Ok(text) = object.cast::<PyString>() {
        Ok(text.to_str()?.to_owned().into())
    } else if let Ok(number) = object.cast_exact::<PyInt>() {
        integer(number)
    } else if let Ok(truth) = object.cast::<PyBool>() {
        Ok(truth.is_true().into())
    } else if is_numpy_bytes(object)? {
        Err(PyTypeError::new_err(
            "an array of dtype S drops a value's trailing zeros; use dtype=object, \
             or array.tolist() if that is right",
        ))
    } else if is_bytes(object) {
        Ok(object.extract::<Buffer<'_>>()?.to_vec().into())
    } else if is_list(object)? {
        items(object, depth + 1).map(Value::List)
    } else if let Ok(truth) = object.extract::<bool>() {
        // NumPy's `bool` is no subclass of Python's.
        Ok(truth.into())
    } else if let Some(index) = object.getattr_opt(intern!(object.py(), "__index__"))? {
        integer(index.call0()?.cast()?)
    } else {
        // A float is refused even if it is whole: a large amount has lost its last digits in it.
        Err(wrong_type("str, int, bool, bytes or a list", object))
    }
}

fn integer(number: &Bound<'_, PyInt>) -> PyResult<Value<'static>> {
    if let Ok(small) = number.extract::<i128>() {
        return Ok(small.into());
    }
    let py = number.py();
    let too_large = || PyValueError::new_err("the number does not fit 256 bits");
    let magnitude = match number.abs()?.call_method1(intern!(py, "to_bytes"), (32, "big")) {
        Ok(bytes) => U256::from_be_slice(bytes.extract()?),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => return Err(too_large()),
        Err(error) => return Err(error),
    };
    if number.gt(0)? {
        return Ok(magnitude.into());
    }
    let negative = I256::from_raw(magnitude.wrapping_neg());
    if !negative.is_negative() {
        return Err(too_large());
    }
    Ok(negative.into())
}

pub(super) fn to_list<'py>(py: Python<'py>, values: &[Value<'_>]) -> PyResult<Bound<'py, PyList>> {
    let objects = values.iter().map(|value| to_object(py, value));
    PyList::new(py, objects.collect::<PyResult<Vec<_>>>()?)
}

fn to_object<'py>(py: Python<'py>, value: &Value<'_>) -> PyResult<Bound<'py, PyAny>> {
    let from_decimal = |digits: String| py.get_type::<PyInt>().call1((digits,));
    match value {
        Value::Text(text) => text.into_bound_py_any(py),
        Value::Bytes(bytes) => new_bytes(py, bytes),
        Value::Uint(number) => from_decimal(number.to_string()),
        Value::Int(number) => from_decimal(number.to_string()),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::List(items) => to_list(py, items).map(Bound::into_any),
    }
}
