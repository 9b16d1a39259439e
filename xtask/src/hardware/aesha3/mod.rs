//! `sim` and `synth` for the AE$HA-3 coprocessors.

pub(super) mod sim;
pub(super) mod synth;
