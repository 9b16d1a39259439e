//! The RTL of `sha3pipe_engine`, compiled by Verilator, as a [`Pipeline`].
//!
//! The feature `verilator` links the default engine into the program, which then needs no tools
//! to run. The build needs Verilator 5 and a C++ compiler; `VERILATOR` and `CXX` can name them.
//! To link other engines too, name them at build time, in [`Config`]'s text form:
//! `SHA3PIPE_RTL_ENGINES=1,4,6:chain`.
//!
//! ```
//! # #[cfg(feature = "verilator")] {
//! use sha3pipe::Algorithm;
//! use sha3pipe_model::{Config, Driver, Lockstep, Model};
//! use sha3pipe_rtl::Rtl;
//!
//! let config = Config::default();
//! let mut driver = Driver::new(Lockstep::new(Model::new(config), Rtl::new(config)?));
//! let digests = driver.hash_many(Algorithm::Sha3_256, 32, &["abc", "de"])?;
//! assert_eq!(digests[0], sha3pipe::sha3_256(b"abc"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod ffi;
mod verilate;

pub use verilate::Error;

/// For this project's own crates. It is no part of the API, and can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::builder::Builder;
}

use sha3pipe_model::internal::{Ports, power_up};
use sha3pipe_model::{Config, Fault, Pipeline, Top};
use std::{ffi::CStr, fmt};

/// A running simulation of the RTL, with its assertions on.
pub struct Rtl<T: Top = Config> {
    top: T,
    instance: ffi::Instance,
    cycle: u64,
}

impl Rtl {
    /// Starts a linked engine, ready for its first beat, or says how to link this one.
    pub fn new(config: Config) -> Result<Self, Error> {
        let name = config.to_string();
        let linked = ffi::linked();
        if let Some((_, api)) = linked.iter().find(|(linked, _)| *linked == name) {
            return Self::start(config, api, None);
        }
        let names: Vec<_> = linked.iter().map(|(name, _)| *name).collect();
        Err(Error(if names.is_empty() {
            "this build has no engine; turn on the feature `verilator` of sha3pipe-rtl".into()
        } else {
            format!(
                "the engine {name} is not in this build, which has {}; \
                 build again with SHA3PIPE_RTL_ENGINES={name}",
                names.join(", ")
            )
        }))
    }
}

impl<T: Top> Rtl<T> {
    /// Every register, memory and wire, in Verilator's layout. Only copies from one simulation
    /// can be compared.
    #[doc(hidden)]
    pub fn variables(&self) -> Vec<u8> {
        self.instance.variables()
    }

    fn start(top: T, api: &'static ffi::Api, trace: Option<&CStr>) -> Result<Self, Error> {
        let mut rtl = Self { top, instance: ffi::Instance::new(api, trace), cycle: 0 };
        power_up(&mut rtl).map_err(|fault| Error(format!("in reset: {fault}")))?;
        rtl.cycle = 0;
        Ok(rtl)
    }
}

impl<T: Top> Pipeline<T> for Rtl<T> {
    fn config(&self) -> &T {
        &self.top
    }

    fn tick(&mut self, inputs: &T::Inputs) -> Result<T::Outputs, Fault> {
        for port in 0..T::Inputs::PORTS.len() {
            self.instance.set(port, |bytes| inputs.read(port, bytes));
        }
        let cycle = self.cycle;
        let fault = |cause| Fault::new(format!("cycle {cycle}: {cause}"));
        self.instance.eval(false).map_err(fault)?;
        let mut outputs = T::Outputs::default();
        for port in 0..T::Outputs::PORTS.len() {
            outputs.write(port, self.instance.get(T::Inputs::PORTS.len() + port));
        }
        self.instance.eval(true).map_err(fault)?;
        self.cycle += 1;
        Ok(outputs)
    }
}

impl<T: Top + fmt::Debug> fmt::Debug for Rtl<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rtl").field("top", &self.top).finish_non_exhaustive()
    }
}
