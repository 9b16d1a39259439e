//! Keeps Rust's values in opaque structures that the caller owns.

use crate::arguments::Array;
use crate::error::*;
use core::ffi::{c_int, c_void};
use sha3pipe::{Algorithm, Wipe};

/// Wipes the stack after code that moves a state without a key. It does nothing unless the build has
/// the feature `zeroize`.
pub(crate) const UNKEYED_WIPE: Wipe = Wipe::of(Algorithm::Shake256);

/// An opaque structure, and the value that it has room for.
pub(crate) trait Opaque: Sized {
    /// It owns no memory, so C may copy or abandon it.
    type Value;
    /// Marks a structure that holds a value.
    const TAG: u64;
}

#[repr(C)]
struct Tagged<T> {
    tag: u64,
    value: T,
}

fn tagged<S: Opaque>(state: *const S) -> Result<*mut Tagged<S::Value>> {
    const {
        assert!(size_of::<Tagged<S::Value>>() <= size_of::<S>());
        assert!(align_of::<Tagged<S::Value>>() <= align_of::<S>());
    }
    ensure(!state.is_null(), SHA3PIPE_ERROR_NULL)?;
    Ok(state.cast_mut().cast())
}

/// # Safety
/// `state` is null or writable.
#[inline]
pub(crate) unsafe fn start<S: Opaque>(state: *mut S, value: S::Value) -> Result {
    // SAFETY: `tagged` has checked that it is not null and that the value fits.
    unsafe { tagged(state)?.write(Tagged { tag: S::TAG, value }) };
    Ok(())
}

/// The place of the value in a started state.
///
/// # Safety
/// `state` is null or readable.
pub(crate) unsafe fn value<S: Opaque>(state: *const S) -> Result<*mut S::Value> {
    let tagged = tagged(state)?;
    // SAFETY: `tagged` has checked that it is not null and that both fields fit.
    unsafe {
        ensure((*tagged).tag == S::TAG, SHA3PIPE_ERROR_STATE)?;
        Ok(&raw mut (*tagged).value)
    }
}

/// Zeroes a state, or any other memory, in a way that the compiler keeps. Use it on a state that
/// holds secrets and is not finished with `sha3pipe_final`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_wipe(memory: *mut c_void, length: usize) -> c_int {
    code(|| {
        // SAFETY: the caller lends this memory.
        let bytes = unsafe { Array::new(memory.cast::<u8>(), length)?.write() };
        sha3pipe::wipe_bytes(bytes);
        Ok(())
    })
}
