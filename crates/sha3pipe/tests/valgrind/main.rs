//! Under Valgrind: no access beyond a buffer, and no branch or address that depends on
//! message or key bytes. `cargo xtask ci` runs these in a release build.
#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod controls;
mod functions;
mod memcheck;
