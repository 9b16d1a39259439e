//! Columns of data frames, which come and go through Arrow's C interfaces.

mod digests;
mod export;
mod hex;
mod import;
mod layouts;
mod memory;

pub(crate) use export::Column;

use crate::arguments::{Bounded, Length, Parameters, Positive, algorithm, truth};
use crate::buffer::Buffer;
use crate::steps::{Size, Steps, at_most_the_cores};
use arrow_array::ArrayRef;
use digests::Format;
use import::Source;
use pyo3::prelude::*;
use sha3pipe::BatchHasher;

/// Hashes each string or binary value of a column from pyarrow, Polars, pandas or any other library
/// that offers Arrow's C stream or array interface. Strings are hashed as UTF-8, and nulls stay null.
///
/// The digests are binary, or with `hex` lowercase text. The other arguments are as in `hash_many`.
/// Raises TypeError for a column of another type, such as numbers.
#[pyfunction]
#[pyo3(
    signature = (name, column, *, hex = false, length = None, threads = Bounded(1), key = None, customization = None, prefix = None),
    text_signature = "(name, column, *, hex=False, length=None, threads=1, key=None, customization=None, prefix=None)"
)]
#[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn hash_column(
    name: &str,
    column: &Bound<'_, PyAny>,
    #[pyo3(from_py_with = truth)] hex: bool,
    length: Option<Length>,
    threads: Positive,
    key: Option<Buffer<'_>>,
    customization: Option<Buffer<'_>>,
    prefix: Option<Buffer<'_>>,
) -> PyResult<Column> {
    let py = column.py();
    let parameters = Parameters { key, customization, length, block_size: None };
    let hasher = parameters.hasher_after(py, algorithm(name)?, prefix.as_deref())?;
    let format = Format { digest_len: hasher.digest_len(), is_hex: hex };
    let mut source = Source::of(column)?;
    py.detach(move || {
        let chunks = source.read_chunks()?;
        let threads = size_of(&chunks).busy_threads(&hasher, at_most_the_cores(threads.0));
        let digests =
            Steps::on_threads(&hasher, threads, |steps| digests::of(&chunks, format, steps))?;
        Ok(Column::new(source.name(), digests))
    })
}

/// A slice is counted with all the bytes of its parent. At worst, that starts needless threads.
fn size_of(chunks: &[ArrayRef]) -> Size {
    let count = chunks.iter().map(|chunk| chunk.len()).fold(0, usize::saturating_add);
    let bytes = chunks.iter().map(|chunk| chunk.get_buffer_memory_size());
    Size { count, bytes: bytes.fold(0, usize::saturating_add) }
}
