//! The codes that a function returns.

use core::ffi::{c_char, c_int};

/// A pointer is null where data is needed.
pub const SHA3PIPE_ERROR_NULL: c_int = -1;
/// The name is not that of an algorithm.
pub const SHA3PIPE_ERROR_ALGORITHM: c_int = -2;
/// The algorithm or the hasher gives digests of another length.
pub const SHA3PIPE_ERROR_DIGEST_LENGTH: c_int = -3;
/// A length, or a count times a length, is over `PTRDIFF_MAX`.
pub const SHA3PIPE_ERROR_TOO_LONG: c_int = -4;
/// The algorithm does not take a parameter that it was given.
pub const SHA3PIPE_ERROR_PARAMETER: c_int = -5;
/// The state was never started, or has been finished or wiped.
pub const SHA3PIPE_ERROR_STATE: c_int = -6;
/// An output overlaps a state, another output, or an input of a batch.
pub const SHA3PIPE_ERROR_OVERLAP: c_int = -7;
/// KMAC or HMAC was given no key.
pub const SHA3PIPE_ERROR_KEY: c_int = -8;
/// The algorithm has no endless output.
pub const SHA3PIPE_ERROR_NOT_XOF: c_int = -9;
/// The length of a record is zero.
pub const SHA3PIPE_ERROR_RECORD_LENGTH: c_int = -10;

pub(crate) type Result<T = ()> = core::result::Result<T, c_int>;

/// Runs a function's body, and gives its return value in C.
pub(crate) fn code(body: impl FnOnce() -> Result) -> c_int {
    match body() {
        Ok(()) => 0,
        Err(code) => code,
    }
}

pub(crate) fn ensure(holds: bool, error: c_int) -> Result {
    if holds { Ok(()) } else { Err(error) }
}

/// The meaning of a return value, as a static string.
#[unsafe(no_mangle)]
pub extern "C" fn sha3pipe_strerror(code: c_int) -> *const c_char {
    let text = match code {
        0 => c"success",
        SHA3PIPE_ERROR_NULL => c"a pointer is null where data is needed",
        SHA3PIPE_ERROR_ALGORITHM => c"unknown algorithm",
        SHA3PIPE_ERROR_DIGEST_LENGTH => {
            c"the algorithm or the hasher gives no digest of this length"
        }
        SHA3PIPE_ERROR_TOO_LONG => c"a buffer would be longer than PTRDIFF_MAX",
        SHA3PIPE_ERROR_PARAMETER => c"the algorithm does not take one of the parameters",
        SHA3PIPE_ERROR_STATE => c"the state was never started, or has been finished or wiped",
        SHA3PIPE_ERROR_OVERLAP => c"an output overlaps another argument",
        SHA3PIPE_ERROR_KEY => c"the algorithm needs a key",
        SHA3PIPE_ERROR_NOT_XOF => c"the algorithm has no endless output",
        SHA3PIPE_ERROR_RECORD_LENGTH => c"a record must have at least one byte",
        _ => c"unknown error code",
    };
    text.as_ptr()
}
