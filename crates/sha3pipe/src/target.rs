//! Whether the target has SIMD lanes.
//!
//! The code for lanes is generic over a vector type, and is compiled for every target. A target
//! without lanes has no such type, so none of that code reaches its programs.

/// Whether this build has a kernel that permutes several states at once. `build.rs` decides it.
pub(crate) const HAS_LANES: bool = !cfg!(kernels = "none");
