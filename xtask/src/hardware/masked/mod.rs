//! `sim`, `synth` and `leakage` for `sha3pipe_masked`.

mod faults;
pub(crate) mod leakage;
pub(super) mod sim;
pub(super) mod synth;
