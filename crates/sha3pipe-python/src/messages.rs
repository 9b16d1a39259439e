//! Takes the messages of an iterable, a portion at a time.

use crate::buffer::{Buffer, new_bytes};
use pyo3::exceptions::PyTypeError;
use pyo3::types::{PyBytes, PyDict, PyIterator, PyList, PySlice, PyString, PyTuple};
use pyo3::{intern, prelude::*};
use std::iter::Fuse;

/// Fused, because some iterators start again after their end.
type Rest<'py> = Fuse<Bound<'py, PyIterator>>;

pub(crate) enum Messages<'py> {
    /// A list is taken in slices, which is faster than iteration.
    List { list: Bound<'py, PyList>, taken: usize },
    /// The items of a container that is known to leave them as they are.
    Stored(Rest<'py>),
    /// The items of any other iterable. It may make each message anew, or fill one buffer again and again.
    Produced(Rest<'py>),
}

impl<'py> Messages<'py> {
    pub(crate) fn of(messages: &Bound<'py, PyAny>) -> PyResult<Self> {
        if messages.is_instance_of::<PyBytes>() || messages.is_instance_of::<PyString>() {
            let cause = "expected a list or other iterable of messages, not one";
            return Err(PyTypeError::new_err(cause));
        }
        if let Ok(list) = messages.cast_exact::<PyList>() {
            return Ok(Self::List { list: list.clone(), taken: 0 });
        }
        if messages.is_exact_instance_of::<PyTuple>() {
            return Ok(Self::Stored(messages.try_iter()?.fuse()));
        }
        match array_type(messages.py())? {
            Some(array) if messages.is_exact_instance(&array) => {
                Ok(Self::Stored(rows(messages)?.fuse()))
            }
            Some(array) if messages.is_instance(&array)? => {
                Ok(Self::Produced(rows(messages)?.fuse()))
            }
            _ => Ok(Self::Produced(messages.try_iter()?.fuse())),
        }
    }

    /// Takes up to `count` messages, and returns none only at the end.
    ///
    /// Messages that an iterable produces take memory of their own, so a portion of those ends once
    /// it has `bytes` bytes. The tuple keeps all messages alive, whatever another thread does to
    /// their container.
    pub(crate) fn take(
        &mut self,
        py: Python<'py>,
        count: usize,
        bytes: usize,
    ) -> PyResult<Bound<'py, PyTuple>> {
        match self {
            Self::List { list, taken } => {
                let portion = list.get_slice(*taken, *taken + count).to_tuple();
                *taken += portion.len();
                Ok(portion)
            }
            Self::Stored(rest) => {
                let portion: Vec<_> = rest.by_ref().take(count).collect::<PyResult<_>>()?;
                PyTuple::new(py, portion)
            }
            Self::Produced(rest) => take_copies(py, rest, count, bytes),
        }
    }
}

fn take_copies<'py>(
    py: Python<'py>,
    rest: &mut Rest<'py>,
    count: usize,
    bytes: usize,
) -> PyResult<Bound<'py, PyTuple>> {
    let mut portion = Vec::new();
    let mut room = bytes;
    for message in rest.by_ref().take(count) {
        let message = message?;
        // A portion's last message is hashed before the iterator goes on, so it needs no copy. An
        // object that is no buffer also ends the portion, and the caller reports it with its index.
        let buffer = message.extract::<Buffer<'_>>().ok();
        let Some(buffer) = buffer.filter(|buffer| buffer.len() < room) else {
            portion.push(message.clone());
            break;
        };
        room -= buffer.len();
        portion.push(match &buffer {
            Buffer::Bytes(_) => message.clone(),
            Buffer::View(_) => new_bytes(py, &buffer)?,
        });
    }
    PyTuple::new(py, portion)
}

/// NumPy's `ndarray`, if the program has imported NumPy.
fn array_type(py: Python<'_>) -> PyResult<Option<Bound<'_, PyAny>>> {
    let modules = py.import(intern!(py, "sys"))?.getattr(intern!(py, "modules"))?;
    match modules.cast_into::<PyDict>()?.get_item(intern!(py, "numpy"))? {
        Some(numpy) => numpy.getattr_opt(intern!(py, "ndarray")),
        None => Ok(None),
    }
}

/// The rows of an array, with the bytes that it stores.
///
/// With one dimension, iteration would make scalars. Those are in the CPU's byte order, and a
/// string among them has lost its trailing zeros.
fn rows<'py>(array: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    let py = array.py();
    if array.getattr("ndim")?.extract::<usize>()? != 1 {
        return array.try_iter();
    }
    match array.getattr("dtype")?.getattr("kind")?.extract::<char>()? {
        'S' => Err(PyTypeError::new_err(
            "an array of dtype S cannot tell a message's trailing zeros from padding; \
             use hash_chunks(name, array, array.itemsize) to keep them, or array.tolist() to drop them",
        )),
        // Objects are messages themselves, and text is refused as such.
        'O' | 'U' | 'T' => array.try_iter(),
        _ => array.get_item((PySlice::full(py), py.None()))?.try_iter(),
    }
}
