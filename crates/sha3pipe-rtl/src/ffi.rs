//! The calls into `shim.h`.
#![allow(unsafe_code)]

use crate::Error;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::Path;
use std::{io, ptr};

#[repr(C)]
#[derive(Clone, Copy)]
struct Port {
    bytes: *mut u8,
    len: usize,
    /// The width that the module was built with. `len` is that of its C++ type.
    bits: usize,
}

#[repr(C)]
pub(crate) struct Api {
    ports: usize,
    create: unsafe extern "C" fn(*const c_char, *mut Port) -> *mut c_void,
    eval: unsafe extern "C" fn(*mut c_void, bool) -> c_int,
    variables_len: usize,
    copy_variables: unsafe extern "C" fn(*const c_void, *mut u8),
    destroy: unsafe extern "C" fn(*mut c_void),
}

/// The engines that the build script compiled, each with its `Config` as text.
#[cfg(feature = "verilator")]
pub(crate) fn linked() -> Vec<(&'static str, &'static Api)> {
    include!(concat!(env!("OUT_DIR"), "/linked.rs")).into()
}

#[cfg(not(feature = "verilator"))]
pub(crate) fn linked() -> Vec<(&'static str, &'static Api)> {
    Vec::new()
}

/// The library is never unloaded, because Verilator's runtime has thread-local state.
pub(crate) fn load(path: &Path, symbol: &str) -> Result<&'static Api, Error> {
    let failed = |error| Error(format!("cannot load the compiled RTL: {error}"));
    // SAFETY: `Builder` compiled this library from Verilator's output and the shim, whose
    // initialisers need nothing from us.
    let library = unsafe { libloading::Library::new(path) }.map_err(failed)?;
    let library = Box::leak(Box::new(library));
    // SAFETY: the shim defines the symbol as a constant `ShimApi`, and the library stays loaded.
    unsafe { Ok(&**library.get::<*const Api>(symbol.as_bytes()).map_err(failed)?) }
}

/// One Verilated module with its own `VerilatedContext`.
pub(crate) struct Instance {
    api: &'static Api,
    handle: *mut c_void,
    ports: Vec<Port>,
}

// SAFETY: an instance shares no state with others, and the shim points Verilator's thread-local
// context at it on every call.
unsafe impl Send for Instance {}

impl Instance {
    /// A module that was built without tracing ignores `trace`.
    pub(crate) fn new(api: &'static Api, trace: Option<&CStr>) -> Self {
        let mut ports = vec![Port { bytes: ptr::null_mut(), len: 0, bits: 0 }; api.ports];
        let trace = trace.map_or(ptr::null(), CStr::as_ptr);
        // SAFETY: the shim fills `api.ports` entries, and takes a C string or null for the path.
        let handle = unsafe { (api.create)(trace, ports.as_mut_ptr()) };
        Self { api, handle, ports }
    }

    pub(crate) fn get(&self, port: usize) -> &[u8] {
        let Port { bytes, len, .. } = self.ports[port];
        // SAFETY: these are the initialised integers of one port of the live model, which C++
        // touches only during calls that borrow `self` mutably.
        unsafe { std::slice::from_raw_parts(bytes, len) }
    }

    /// Verilated code relies on the bits above a port's width being zero, also where it indexes an
    /// array. So they are cleared after `fill` has written the port.
    pub(crate) fn set(&mut self, port: usize, fill: impl FnOnce(&mut [u8])) {
        let Port { bytes, len, bits } = self.ports[port];
        // SAFETY: as in `get`.
        let bytes = unsafe { std::slice::from_raw_parts_mut(bytes, len) };
        fill(bytes);
        if let Some([partial, above @ ..]) = bytes.get_mut(bits / 8..) {
            *partial &= (1 << (bits % 8)) - 1;
            above.fill(0);
        }
    }

    pub(crate) fn variables(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.api.variables_len];
        // SAFETY: the handle is live, and the shim writes `variables_len` bytes.
        unsafe { (self.api.copy_variables)(self.handle, bytes.as_mut_ptr()) };
        bytes
    }

    /// After one failure, every call fails.
    pub(crate) fn eval(&mut self, clock: bool) -> Result<(), String> {
        // SAFETY: the handle came from this API's `create` and is live until `drop`.
        match unsafe { (self.api.eval)(self.handle, clock) } {
            0 => Ok(()),
            ..0 => Err("an RTL assertion failed".into()),
            errno => {
                Err(format!("cannot write the trace: {}", io::Error::from_raw_os_error(errno)))
            }
        }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: as in `eval`; nothing uses the handle or the ports after this.
        unsafe { (self.api.destroy)(self.handle) }
    }
}
