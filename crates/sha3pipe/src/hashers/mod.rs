//! The public hashers. Each is a mode, plus the groups of methods that suit it.

mod any;
mod fixed;
mod keyed;
mod methods;
mod tree;
mod tuple;
mod whole;
mod xof;

pub use any::{AnyHasher, AnyHasherBuilder};
pub use fixed::*;
pub use keyed::*;
pub use tree::*;
pub use tuple::*;
pub use xof::*;
