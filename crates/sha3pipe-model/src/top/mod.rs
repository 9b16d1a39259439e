//! What every top-level module has: a name, parameters and ports.

pub(crate) mod ports;

use ports::Ports;

/// Keeps other crates from implementing [`Top`].
pub trait Sealed {}

/// A top-level module with values for its parameters: [`Config`](crate::Config),
/// [`dma::Config`](crate::dma::Config), [`masked::Config`](crate::masked::Config) or
/// [`aesha3::Config`](crate::aesha3::Config). No other crate can add one.
///
/// It has one clock, `clk_i`, and a synchronous reset, `rst_ni`, which is one of its inputs.
pub trait Top: Sealed + Clone {
    /// Its input ports, but for the clock. The default holds it in reset.
    type Inputs: Ports;
    /// Its output ports.
    type Outputs: Ports;

    /// The module's name in the RTL.
    fn module(&self) -> &'static str;

    /// Its parameters, by their names in the RTL.
    fn parameters(&self) -> Vec<(&'static str, usize)>;

    /// The cycles after a reset in which it erases its memories, and takes no beat.
    fn erase_cycles(&self) -> usize;
}
