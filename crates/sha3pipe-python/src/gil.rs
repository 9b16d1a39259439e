//! When to release the GIL.

use pyo3::Python;
use pyo3::marker::Ungil;

/// Less work than this keeps the GIL, since a thread that gives it up may wait 5 ms to get it back.
const LONG_WORK_BYTES: usize = 16 * 1024;

/// Lets other threads run during work on many bytes.
pub(crate) fn detach_if_long<T: Ungil>(
    py: Python<'_>,
    bytes: usize,
    work: impl FnOnce() -> T + Ungil,
) -> T {
    if bytes < LONG_WORK_BYTES { work() } else { py.detach(work) }
}
