//! Memory for a large result.
#![allow(unsafe_code, reason = "one system call")]

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use zerocopy::FromZeros;

/// The system clears each page when it is first written, so this call is quick at any size.
pub(super) fn zeros<T: FromZeros>(count: usize) -> PyResult<Vec<T>> {
    let zeros = T::new_vec_zeroed(count)
        .map_err(|_| PyMemoryError::new_err("the column's digests do not fit in memory"))?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&zeros);
    Ok(zeros)
}

/// With short values, the faults of small pages would take a quarter of the time.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let pages = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE;
    if pages > 0 {
        let first = start.wrapping_add(skipped).cast_mut();
        // SAFETY: the pages lie within `memory`, and this advice does not change what they hold.
        unsafe { libc::madvise(first.cast(), pages * HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}
