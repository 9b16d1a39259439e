//! In place of what only Linux offers here.

use std::fs::File;
use std::io;
use std::path::Path;

pub(crate) fn drop_from_cache(_: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn set_label(_: &File, _: &[u8]) {}

pub(crate) fn has_label(_: &Path, _: &[u8]) -> bool {
    false
}
