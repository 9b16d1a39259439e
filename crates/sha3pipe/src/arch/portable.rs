//! The kernel that every build has. `build.rs` chooses which code stands behind it.

#[cfg(single = "plain")]
pub(super) use super::plain::run;
#[cfg(risc)]
pub(super) use super::risc::run;
#[cfg(single = "small")]
pub(super) use super::small::run;
