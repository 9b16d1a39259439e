//! Ports by number, for the code that treats every top alike.

use std::fmt;

/// A set of ports that can be reached by number. `ports!` declares one.
pub trait Ports: Clone + Default + PartialEq + fmt::Debug {
    /// Each port's name in the RTL, and the most bits that it can have.
    const PORTS: &'static [(&'static str, usize)];

    /// Copies a port to `bytes`, lowest first, cut or zero-extended to fit.
    fn read(&self, port: usize, bytes: &mut [u8]);

    /// Sets a port from `bytes`, lowest first, cut or zero-extended to fit.
    fn write(&mut self, port: usize, bytes: &[u8]);
}

/// A type that can hold the value of a port.
pub(crate) trait Signal {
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
integer_signals!(u8, u32, u64, u128);

/// Declares a struct that implements [`Ports`]. Each field is `name: Type = bits`,
/// with the port's name in the RTL and a type that is a [`Signal`].
macro_rules! ports {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($(#[$port_doc:meta])* $port:ident: $kind:ty = $bits:expr,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        $vis struct $name {
            $($(#[$port_doc])* pub $port: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($port: $crate::top::ports::Signal::ZERO,)* }
            }
        }

        impl $crate::top::ports::Ports for $name {
            const PORTS: &'static [(&'static str, usize)] = &[$((stringify!($port), $bits),)*];

            fn read(&self, port: usize, bytes: &mut [u8]) {
                let mut numbers = 0..;
                $(if numbers.next() == Some(port) {
                    $crate::top::ports::Signal::read(&self.$port, bytes);
                })*
            }

            fn write(&mut self, port: usize, bytes: &[u8]) {
                let mut numbers = 0..;
                $(if numbers.next() == Some(port) {
                    $crate::top::ports::Signal::write(&mut self.$port, bytes);
                })*
            }
        }
    };
}
pub(crate) use ports;
