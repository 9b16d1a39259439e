//! The real RTL, compiled by Verilator, as a [`Pipeline`].
//!
//! There are two ways to get an [`Rtl`]:
//!
//! - With the feature `verilator`, `Rtl::new` starts an engine that was linked
//!   into the program, which then needs no tools to run. The default engine is
//!   always linked. Name others in `SHA3PIPE_RTL_ENGINES` at build time, in
//!   [`Config`]'s text form: `SHA3PIPE_RTL_ENGINES=1,4,6:chain`.
//! - [`Builder`] compiles any module while the program runs.

mod builder;
mod ffi;
mod verilate;

pub use builder::Builder;
pub use verilate::Error;

use sha3pipe_model::{Config, Fault, Pipeline, Ports, Top};
use std::{ffi::CStr, fmt};

/// A running simulation of the RTL, with its assertions on.
pub struct Rtl<T: Top = Config> {
    top: T,
    instance: ffi::Instance,
    cycle: u64,
}

#[cfg(feature = "verilator")]
impl Rtl {
    /// Starts a linked engine, or says how to link this one.
    pub fn new(config: Config) -> Result<Self, Error> {
        let (name, linked) = (config.to_string(), ffi::linked());
        let Some((_, api)) = linked.iter().find(|(linked, _)| *linked == name) else {
            let names: Vec<_> = linked.iter().map(|(name, _)| *name).collect();
            return Err(Error(format!(
                "the engine {name} is not in this build, which has {}; \
                 build again with SHA3PIPE_RTL_ENGINES={name}",
                names.join(", ")
            )));
        };
        Self::start(config, api, None)
    }
}

impl<T: Top> Rtl<T> {
    fn start(top: T, api: &'static ffi::Api, trace: Option<&CStr>) -> Result<Self, Error> {
        let ports = T::Inputs::PORTS.len() + T::Outputs::PORTS.len();
        let mut rtl = Self { top, instance: ffi::Instance::new(api, ports, trace), cycle: 0 };
        rtl.tick(&T::Inputs::default()).map_err(|fault| Error(format!("in reset: {fault}")))?;
        rtl.cycle = 0;
        Ok(rtl)
    }
}

impl<T: Top> Pipeline<T> for Rtl<T> {
    fn config(&self) -> &T {
        &self.top
    }

    fn tick(&mut self, inputs: &T::Inputs) -> Result<T::Outputs, Fault> {
        for (port, (_, width)) in T::Inputs::PORTS.iter().enumerate() {
            let bytes = self.instance.port(port);
            inputs.read(port, bytes);
            // Verilator relies on the bits above a port's width being zero.
            if let Some([partial, above @ ..]) = bytes.get_mut(width / 8..) {
                *partial &= (1 << (width % 8)) - 1;
                above.fill(0);
            }
        }
        self.instance.eval(false);
        let mut outputs = T::Outputs::default();
        for port in 0..T::Outputs::PORTS.len() {
            outputs.write(port, self.instance.port(T::Inputs::PORTS.len() + port));
        }
        if !self.instance.eval(true) {
            return Err(Fault::new(format!("cycle {}: an RTL assertion failed", self.cycle)));
        }
        self.cycle += 1;
        Ok(outputs)
    }
}

impl<T: Top + fmt::Debug> fmt::Debug for Rtl<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rtl").field("top", &self.top).finish_non_exhaustive()
    }
}
