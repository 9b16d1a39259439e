//! Who may read and write a file that we make.

#[cfg(unix)]
mod acl;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::{copy_access, open_to_write};
#[cfg(windows)]
pub(crate) use windows::{copy_access, open_to_write};
