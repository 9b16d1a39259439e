//! Many whole messages, on lanes and threads.

use crate::arguments::{Bounded, Length, Parameters, Positive, algorithm};
use crate::buffer::{Buffer, new_bytes, new_bytes_with};
use crate::gil::detach_if_long;
use crate::messages::Messages;
use crate::steps::{PORTION_BYTES, Size, Steps, at_most_the_cores, portion};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};
use sha3pipe::{AnyHasher, BatchHasher};

/// Hashes an iterable of bytes-like messages, and returns the list of their digests.
///
/// `length` is a digest's, in bytes: by default 32 for an algorithm such as SHAKE128 or KMAC128, and
/// 64 for its 256 form. `key` and `customization` are as in `new`. `prefix` is hashed before each message.
/// `threads` is the most that the call may use.
///
/// Raises ValueError as `new` does, and TypeError for a message that is not bytes-like.
#[pyfunction]
#[pyo3(
    signature = (name, messages, *, length = None, threads = Bounded(1), key = None, customization = None, prefix = None),
    text_signature = "(name, messages, *, length=None, threads=1, key=None, customization=None, prefix=None)"
)]
pub(crate) fn hash_many<'py>(
    name: &str,
    messages: &Bound<'py, PyAny>,
    length: Option<Length>,
    threads: Positive,
    key: Option<Buffer<'_>>,
    customization: Option<Buffer<'_>>,
    prefix: Option<Buffer<'_>>,
) -> PyResult<Bound<'py, PyList>> {
    let py = messages.py();
    let mut messages = Messages::of(messages)?;
    let parameters = Parameters { key, customization, length, block_size: None };
    let hasher = parameters.hasher_after(py, algorithm(name)?, prefix.as_deref())?;
    let length = hasher.digest_len();

    let threads = at_most_the_cores(threads.0);
    let portion = portion(&hasher);
    let list = PyList::empty(py);
    loop {
        let start = list.len();
        let name_place = |error: PyErr, index: usize| {
            _ = error.add_note(py, format!("in messages[{}]", start + index));
            error
        };
        let objects = messages.take(py, portion * threads, PORTION_BYTES * threads)?;
        let count = objects.len();
        if count == 0 {
            return Ok(list);
        }
        let mut bytes = 0;
        let mut buffers = Vec::with_capacity(count);
        for (index, object) in objects.iter_borrowed().enumerate() {
            let buffer: Buffer<'_> = object.extract().map_err(|error| name_place(error, index))?;
            bytes = buffer.len().saturating_add(bytes);
            buffers.push(buffer);
        }
        let inputs: Vec<&[u8]> = buffers.iter().map(|buffer| &**buffer).collect();
        let digests = hash_all(py, &hasher, Size { count, bytes }, threads, |steps, digests| {
            steps.hash_each(&inputs, digests)
        })?;
        let digests = digests.as_bytes();
        for index in 0..count {
            list.append(new_bytes(py, &digests[index * length..][..length])?)?;
        }
        py.check_signals()?;
    }
}

/// Hashes each `record_size` bytes of a buffer, and returns the digests end to end.
///
/// The other arguments are as in `hash_many`. Raises ValueError if the buffer ends within a record.
#[pyfunction]
#[pyo3(
    signature = (name, buffer, record_size, *, length = None, threads = Bounded(1), key = None, customization = None, prefix = None),
    text_signature = "(name, buffer, record_size, *, length=None, threads=1, key=None, customization=None, prefix=None)"
)]
#[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn hash_chunks<'py>(
    py: Python<'py>,
    name: &str,
    buffer: Buffer<'_>,
    record_size: Positive,
    length: Option<Length>,
    threads: Positive,
    key: Option<Buffer<'_>>,
    customization: Option<Buffer<'_>>,
    prefix: Option<Buffer<'_>>,
) -> PyResult<Bound<'py, PyBytes>> {
    let parameters = Parameters { key, customization, length, block_size: None };
    let hasher = parameters.hasher_after(py, algorithm(name)?, prefix.as_deref())?;
    let records = &*buffer;
    let size = record_size.0;
    let bytes = records.len();
    if !bytes.is_multiple_of(size) {
        return Err(PyValueError::new_err(format!(
            "{bytes} bytes are not whole records of {size}"
        )));
    }
    let amount = Size { count: bytes / size, bytes };
    hash_all(py, &hasher, amount, at_most_the_cores(threads.0), |steps, digests| {
        steps.hash_records(records, size, digests)
    })
}

/// Makes room for all digests, and lets `hash` fill it, on only as many threads as speed it up.
fn hash_all<'py>(
    py: Python<'py>,
    hasher: &AnyHasher,
    size: Size,
    threads: usize,
    hash: impl Fn(&mut Steps<'_>, &mut [u8]) -> PyResult<()> + Sync,
) -> PyResult<Bound<'py, PyBytes>> {
    let length = hasher.digest_len();
    let count = size.count;
    let total = count.saturating_mul(length);
    if total > isize::MAX as usize / 2 {
        return Err(PyMemoryError::new_err(format!("{count} digests of {length} bytes")));
    }
    if total == 0 {
        return Ok(PyBytes::new(py, b""));
    }
    let threads = size.busy_threads(hasher, threads);
    new_bytes_with(py, total, |digests| {
        detach_if_long(py, size.work(hasher), || {
            Steps::on_threads(hasher, threads, |steps| hash(steps, digests))
        })
    })
}
