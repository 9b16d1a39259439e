//! SHAKE as post-quantum code calls it: absorb once and squeeze often, alone or four at a time.

use crate::arguments::Array;
use crate::error::{Result, code};
use crate::state::{self, Opaque, UNKEYED_WIPE};
use core::ffi::c_int;
use sha3pipe::{Shake128, Shake256, XofReader};

/// The endless output of one message.
#[repr(C)]
pub struct Xof {
    opaque: [u64; 32],
}

/// The endless outputs of four messages.
#[repr(C)]
pub struct XofX4 {
    opaque: [u64; 128],
}

impl Opaque for Xof {
    type Value = XofReader;
    const TAG: u64 = u64::from_le_bytes(*b"s3p xof1");
}

impl Opaque for XofX4 {
    type Value = [XofReader; 4];
    const TAG: u64 = u64::from_le_bytes(*b"s3p xof4");
}

/// Four arrays of one length. If that is zero, the pointers are not read.
///
/// # Safety
/// `pointers` is null or points to four pointers.
unsafe fn four(pointers: *const *const u8, length: usize) -> Result<[Array; 4]> {
    let mut arrays = [Array::new(core::ptr::null(), 0)?; 4];
    if length != 0 {
        // SAFETY: the caller vouches for it.
        let starts = unsafe { Array::new(pointers, 4)?.read() };
        for (array, &start) in arrays.iter_mut().zip(starts) {
            *array = Array::new(start, length)?;
        }
    }
    Ok(arrays)
}

/// # Safety
/// `outputs` follows the header's contract, and `others` are all else that is in use during `'a`.
unsafe fn four_outputs<'a, T>(
    outputs: *const *mut u8,
    length: usize,
    others: &[Array<T>],
) -> Result<[&'a mut [u8]; 4]> {
    // SAFETY: the caller vouches for it.
    let outputs = unsafe { four(outputs.cast(), length)? };
    for (index, output) in outputs.iter().enumerate() {
        for earlier in &outputs[..index] {
            output.apart_from(earlier)?;
        }
        for other in others {
            output.apart_from(other)?;
        }
    }
    // SAFETY: each is valid, and apart from all else.
    Ok(outputs.map(|output| unsafe { output.write() }))
}

// cbindgen does not expand macros, so these give only the bodies.
macro_rules! absorb {
    ($hasher:ident, $xof:ident, $input:ident, $length:ident) => {
        code(|| {
            // SAFETY: the pointers follow the header's contract, and the input is read first.
            UNKEYED_WIPE.after(|| unsafe {
                let mut hasher = $hasher::new();
                hasher.update(Array::new($input, $length)?.read());
                state::start($xof, hasher.finalize_xof())
            })
        })
    };
}

macro_rules! absorb_x4 {
    ($hasher:ident, $xof:ident, $inputs:ident, $length:ident) => {
        code(|| {
            // SAFETY: the pointers follow the header's contract, and the inputs are read first.
            UNKEYED_WIPE.on_lanes().after(|| unsafe {
                let mut hashers: [_; 4] = core::array::from_fn(|_| $hasher::new());
                let inputs = four($inputs, $length)?.map(|input| input.read());
                $hasher::update_many(&mut hashers, &inputs);
                state::start($xof, $hasher::finalize_xof_many(hashers))
            })
        })
    };
}

macro_rules! hash_x4 {
    ($hasher:ident, $inputs:ident, $length:ident, $outputs:ident, $output_length:ident) => {
        // SAFETY: the pointers follow the header's contract, and the outputs are apart from the inputs.
        code(|| unsafe {
            let inputs = four($inputs, $length)?;
            let mut outputs = four_outputs($outputs, $output_length, &inputs)?;
            $hasher::hash_many(&inputs.map(|input| input.read()), &mut outputs);
            Ok(())
        })
    };
}

/// Starts `xof` on the SHAKE128 of a whole message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake128_absorb(
    xof: *mut Xof,
    input: *const u8,
    length: usize,
) -> c_int {
    absorb!(Shake128, xof, input, length)
}

/// Starts `xof` on the SHAKE256 of a whole message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake256_absorb(
    xof: *mut Xof,
    input: *const u8,
    length: usize,
) -> c_int {
    absorb!(Shake256, xof, input, length)
}

/// Writes the next bytes. Calls of any lengths give the same stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_squeeze(xof: *mut Xof, output: *mut u8, length: usize) -> c_int {
    code(|| {
        let output = Array::new(output, length)?;
        Array::new(xof, 1)?.apart_from(&output)?;
        // SAFETY: both are valid by the header's contract, and they are apart.
        unsafe { (*state::value(xof)?).read(output.write()) };
        Ok(())
    })
}

/// Starts `xof` on the SHAKE128 of four whole messages of one length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake128_absorb_x4(
    xof: *mut XofX4,
    inputs: *const *const u8,
    length: usize,
) -> c_int {
    absorb_x4!(Shake128, xof, inputs, length)
}

/// Starts `xof` on the SHAKE256 of four whole messages of one length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake256_absorb_x4(
    xof: *mut XofX4,
    inputs: *const *const u8,
    length: usize,
) -> c_int {
    absorb_x4!(Shake256, xof, inputs, length)
}

/// Writes the next `length` bytes of each of the four streams. Whole blocks go fastest: 168 bytes
/// for SHAKE128, and 136 for SHAKE256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_squeeze_x4(
    xof: *mut XofX4,
    outputs: *const *mut u8,
    length: usize,
) -> c_int {
    // SAFETY: the pointers follow the header's contract, and the outputs are apart from the state.
    code(|| unsafe {
        let mut outputs = four_outputs(outputs, length, &[Array::new(xof, 1)?])?;
        XofReader::read_many(&mut *state::value(xof)?, &mut outputs);
        Ok(())
    })
}

/// Fills four outputs with the SHAKE128 of four messages of one length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake128_x4(
    inputs: *const *const u8,
    length: usize,
    outputs: *const *mut u8,
    output_length: usize,
) -> c_int {
    hash_x4!(Shake128, inputs, length, outputs, output_length)
}

/// Fills four outputs with the SHAKE256 of four messages of one length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sha3pipe_shake256_x4(
    inputs: *const *const u8,
    length: usize,
    outputs: *const *mut u8,
    output_length: usize,
) -> c_int {
    hash_x4!(Shake256, inputs, length, outputs, output_length)
}
