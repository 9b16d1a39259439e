//! Checks C's pointers, lengths and names, and turns them into Rust's values.

use crate::error::*;
use core::ffi::{CStr, c_char};
use core::ops::Range;
use core::ptr::NonNull;
use sha3pipe::Algorithm;

/// An array of the caller's. It becomes a slice only while it is read or written, so that an
/// output may take the place of an input that has been absorbed.
#[derive(Clone, Copy)]
pub(crate) struct Array<T = u8>(NonNull<[T]>);

impl<T> Array<T> {
    pub(crate) fn new(start: *const T, len: usize) -> Result<Self> {
        ensure(len <= isize::MAX as usize / size_of::<T>(), SHA3PIPE_ERROR_TOO_LONG)?;
        // C may pass null for an empty array, but a slice is never null.
        let start = if len == 0 {
            NonNull::dangling()
        } else {
            NonNull::new(start.cast_mut()).ok_or(SHA3PIPE_ERROR_NULL)?
        };
        Ok(Self(NonNull::slice_from_raw_parts(start, len)))
    }

    pub(crate) fn of_records(start: *const T, count: usize, len: usize) -> Result<Self> {
        Self::new(start, count.saturating_mul(len))
    }

    /// Fails if the two share a byte.
    pub(crate) fn apart_from<U>(&self, other: &Array<U>) -> Result {
        let own = self.addresses();
        let others = other.addresses();
        let shared = own.start.max(others.start)..own.end.min(others.end);
        ensure(shared.is_empty(), SHA3PIPE_ERROR_OVERLAP)
    }

    fn addresses(&self) -> Range<usize> {
        let start = self.0.addr().get();
        start..start.saturating_add(self.0.len() * size_of::<T>())
    }

    /// # Safety
    /// The memory is initialised, and nothing writes it during `'a`.
    pub(crate) unsafe fn read<'a>(self) -> &'a [T] {
        // SAFETY: `new` has checked the pointer and the length, and the caller vouches for the rest.
        unsafe { self.0.as_ref() }
    }

    /// # Safety
    /// The memory is writable, and nothing else uses it during `'a`.
    pub(crate) unsafe fn write<'a>(mut self) -> &'a mut [T] {
        // SAFETY: as in `read`.
        unsafe { self.0.as_mut() }
    }
}

/// # Safety
/// `name` is null or a C string.
pub(crate) unsafe fn algorithm(name: *const c_char) -> Result<Algorithm> {
    ensure(!name.is_null(), SHA3PIPE_ERROR_NULL)?;
    // SAFETY: it is not null, so it is a C string.
    let name = unsafe { CStr::from_ptr(name) };
    let name = name.to_str().map_err(|_| SHA3PIPE_ERROR_ALGORITHM)?;
    name.parse().map_err(|_| SHA3PIPE_ERROR_ALGORITHM)
}
