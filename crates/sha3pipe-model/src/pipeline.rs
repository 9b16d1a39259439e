//! Hardware at the level of ports and clock edges.

use crate::Config;
use std::fmt;

/// A top-level module with values for its parameters. It has one clock,
/// `clk_i`, and a synchronous reset, `rst_ni`, which is one of its inputs.
pub trait Top: Clone {
    /// Its input ports, but for the clock. The default holds it in reset.
    type Inputs: Ports;
    /// Its output ports.
    type Outputs: Ports;

    /// The module's name in the RTL.
    fn module(&self) -> &'static str;

    /// Its parameters, by their names in the RTL.
    fn parameters(&self) -> Vec<(&'static str, usize)>;
}

/// A model or a simulation of a [`Top`]. A new one has just been reset.
pub trait Pipeline<T: Top = Config> {
    /// What it is a model of.
    fn config(&self) -> &T;

    /// Runs one cycle: applies the inputs, and returns the outputs as the
    /// rising edge at the cycle's end finds them.
    fn tick(&mut self, inputs: &T::Inputs) -> Result<T::Outputs, Fault>;
}

/// A simulation has failed: an assertion fired, or two that should agree do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    /// A fault with this description.
    pub fn new(description: impl Into<String>) -> Self {
        Self(description.into())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// A set of ports that can be reached by number. [`ports!`](crate::ports) declares one.
pub trait Ports: Clone + Default + PartialEq + fmt::Debug {
    /// Each port's name in the RTL, and the most bits that it can have.
    const PORTS: &'static [(&'static str, usize)];

    /// Copies a port to `bytes`, lowest first, cut or zero-extended to fit.
    fn read(&self, port: usize, bytes: &mut [u8]);

    /// Sets a port from `bytes`, lowest first, cut or zero-extended to fit.
    fn write(&mut self, port: usize, bytes: &[u8]);
}

/// A type that can hold the value of a port.
pub trait Signal {
    /// All bits low.
    const ZERO: Self;

    /// As [`Ports::read`].
    fn read(&self, bytes: &mut [u8]);

    /// As [`Ports::write`].
    fn write(&mut self, bytes: &[u8]);
}

fn copy_resized(from: &[u8], to: &mut [u8]) {
    let shared = from.len().min(to.len());
    to[..shared].copy_from_slice(&from[..shared]);
    to[shared..].fill(0);
}

impl<const N: usize> Signal for [u8; N] {
    const ZERO: Self = [0; N];

    fn read(&self, bytes: &mut [u8]) {
        copy_resized(self, bytes);
    }

    fn write(&mut self, bytes: &[u8]) {
        copy_resized(bytes, self);
    }
}

impl Signal for bool {
    const ZERO: Self = false;

    fn read(&self, bytes: &mut [u8]) {
        copy_resized(&[u8::from(*self)], bytes);
    }

    fn write(&mut self, bytes: &[u8]) {
        *self = bytes.first().is_some_and(|byte| byte & 1 == 1);
    }
}

macro_rules! integer_signals {
    ($($integer:ty),*) => {$(
        impl Signal for $integer {
            const ZERO: Self = 0;

            fn read(&self, bytes: &mut [u8]) {
                copy_resized(&self.to_le_bytes(), bytes);
            }

            fn write(&mut self, bytes: &[u8]) {
                let mut own = [0; size_of::<Self>()];
                copy_resized(bytes, &mut own);
                *self = Self::from_le_bytes(own);
            }
        }
    )*};
}
integer_signals!(u8, u16, u32, u64, u128);

/// Declares a struct that implements [`Ports`]. Each field is `name: Type = bits`,
/// with the port's name in the RTL and a type that is a [`Signal`].
#[macro_export]
macro_rules! ports {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($(#[$port_doc:meta])* $port:ident: $kind:ty = $bits:expr,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $vis struct $name {
            $($(#[$port_doc])* pub $port: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($port: $crate::Signal::ZERO,)* }
            }
        }

        impl $crate::Ports for $name {
            const PORTS: &'static [(&'static str, usize)] = &[$((stringify!($port), $bits),)*];

            fn read(&self, port: usize, bytes: &mut [u8]) {
                let mut numbers = 0..;
                $(if numbers.next() == Some(port) {
                    $crate::Signal::read(&self.$port, bytes);
                })*
            }

            fn write(&mut self, port: usize, bytes: &[u8]) {
                let mut numbers = 0..;
                $(if numbers.next() == Some(port) {
                    $crate::Signal::write(&mut self.$port, bytes);
                })*
            }
        }
    };
}
