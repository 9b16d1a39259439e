//! Many whole messages, on lanes and threads.

use crate::arguments::{Bounded, Length, Parameters, Positive, algorithm};
use crate::buffer::{Buffer, new_bytes};
use crate::gil::detach_if_long;
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};
use pyo3::{intern, prelude::*};
use sha3pipe::AnyHasher;
use std::sync::Mutex;
use std::thread;

/// The messages in one call of the library. Lanes run empty at the end of each.
const TILE: usize = 2048;
/// The messages that `hash_many` takes at a time, for each thread up to `PORTION_THREADS`. Fresh
/// memory for all of a long list would cost more than its hashing, and each portion gives up the GIL.
const PORTION: usize = 2 * TILE;
const PORTION_THREADS: usize = 64;
/// Work that takes far longer than a thread takes to start.
const THREAD_BYTES: usize = 256 * 1024;

/// Hashes an iterable of bytes-like messages, and returns the list of their digests.
///
/// `length` is a digest's, in bytes: by default 32 for an algorithm such as SHAKE128 or KMAC128, and
/// 64 for its 256 form. `key` and `customization` are as in `new`.
#[pyfunction]
#[pyo3(
    signature = (name, messages, *, length = None, threads = Bounded(1), key = None, customization = None),
    text_signature = "(name, messages, *, length=None, threads=1, key=None, customization=None)"
)]
pub(crate) fn hash_many<'py>(
    name: &str,
    messages: &Bound<'py, PyAny>,
    length: Option<Length>,
    threads: Positive,
    key: Option<Buffer<'_>>,
    customization: Option<Buffer<'_>>,
) -> PyResult<Bound<'py, PyList>> {
    let py = messages.py();
    if messages.is_instance_of::<PyBytes>() || messages.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected a list or other iterable of messages, not one"));
    }
    let parameters = Parameters { key, customization, length, block_size: None };
    let hasher = parameters.hasher(algorithm(name)?, parameters.customization())?;
    let length = hasher.output_len() as usize;

    let (list, portion) = (PyList::empty(py), PORTION * threads.0.min(PORTION_THREADS));
    let (mut rest, is_sequence) =
        (messages.try_iter()?, messages.hasattr(intern!(py, "__getitem__"))?);
    loop {
        let start = list.len();
        let name_place = |error: PyErr, index: usize| {
            _ = error.add_note(py, format!("in messages[{}]", start + index));
            error
        };
        // The tuple keeps the messages alive, whatever another thread does to their list.
        let objects = match messages.cast_exact::<PyList>() {
            Ok(all) => all.get_slice(start, start + portion).to_tuple(),
            Err(_) => {
                let next = rest
                    .by_ref()
                    .take(portion)
                    .map(|it| if is_sequence { it } else { frozen(it?) });
                PyTuple::new(py, next.collect::<PyResult<Vec<_>>>()?)?
            }
        };
        let (count, mut bytes) = (objects.len(), 0);
        let mut buffers = Vec::with_capacity(count);
        for (index, object) in objects.iter_borrowed().enumerate() {
            let buffer: Buffer<'_> = object.extract().map_err(|error| name_place(error, index))?;
            bytes = buffer.len().saturating_add(bytes);
            buffers.push(buffer);
        }
        let inputs: Vec<&[u8]> = buffers.iter().map(|buffer| &**buffer).collect();
        let digests = hash_all(py, &hasher, (count, bytes), |index| inputs[index], threads.0)?;
        let digests = digests.as_bytes();
        for index in 0..count {
            list.append(new_bytes(py, &digests[index * length..][..length])?)?;
        }
        if count < portion {
            return Ok(list);
        }
        py.check_signals()?;
    }
}

/// A generator may fill one buffer again and again, so what it lends is copied at once.
fn frozen(message: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    if let Ok(view @ Buffer::View(_)) = message.extract() {
        return new_bytes(message.py(), &view);
    }
    Ok(message)
}

/// Hashes each `record_size` bytes of a buffer, and returns the digests end to end.
///
/// The other arguments are as in `hash_many`.
#[pyfunction]
#[pyo3(
    signature = (name, buffer, record_size, *, length = None, threads = Bounded(1), key = None, customization = None),
    text_signature = "(name, buffer, record_size, *, length=None, threads=1, key=None, customization=None)"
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
) -> PyResult<Bound<'py, PyBytes>> {
    let parameters = Parameters { key, customization, length, block_size: None };
    let hasher = parameters.hasher(algorithm(name)?, parameters.customization())?;
    let (records, size) = (&*buffer, record_size.0);
    let bytes = records.len();
    if bytes % size != 0 {
        return Err(PyValueError::new_err(format!(
            "{bytes} bytes are not whole records of {size}"
        )));
    }
    hash_all(
        py,
        &hasher,
        (bytes / size, bytes),
        |index| &records[index * size..][..size],
        threads.0,
    )
}

/// The digests, end to end, of `count` messages that have `bytes` bytes in all.
fn hash_all<'py, 'a>(
    py: Python<'py>,
    hasher: &AnyHasher<'_>,
    (count, bytes): (usize, usize),
    message: impl Fn(usize) -> &'a [u8] + Sync,
    threads: usize,
) -> PyResult<Bound<'py, PyBytes>> {
    let length = hasher.output_len() as usize;
    let total = count.saturating_mul(length);
    if total > isize::MAX as usize / 2 {
        return Err(PyMemoryError::new_err(format!("{count} digests of {length} bytes")));
    } else if total == 0 {
        return Ok(PyBytes::new(py, b""));
    }
    // Even an empty message takes one block.
    let work = count.saturating_mul(hasher.algorithm().rate()).max(bytes).saturating_add(total);
    let threads = match threads.min(work / THREAD_BYTES).min(count) {
        0 | 1 => 1,
        wanted => thread::available_parallelism().map_or(1, |cores| wanted.min(cores.get())),
    };
    let tile = TILE.min(count.div_ceil(threads));

    PyBytes::new_with(py, total, |digests| {
        let tiles = Mutex::new(digests.chunks_mut(tile * length).enumerate());
        let next_tile = || tiles.lock().ok()?.next();
        let hash_tiles = || {
            while let Some((number, digests)) = next_tile() {
                let mut outputs: Vec<_> = digests.chunks_exact_mut(length).collect();
                let inputs: Vec<_> =
                    (0..outputs.len()).map(|at| message(number * tile + at)).collect();
                hasher.hash_suffixes(&inputs, &mut outputs);
            }
        };
        // The threads end with the call: a pool would be dead in a child of `multiprocessing`'s fork.
        detach_if_long(py, work, || {
            thread::scope(|scope| {
                for _ in 1..threads {
                    // If the system refuses a thread, the others take its tiles.
                    _ = thread::Builder::new().spawn_scoped(scope, hash_tiles);
                }
                hash_tiles();
            });
        });
        Ok(())
    })
}
