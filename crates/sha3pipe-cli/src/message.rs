//! Everything that goes to standard error.

use crate::list::escape::shown;
use crate::{progress, sys};
use anyhow::anyhow;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

/// An error that ends the program with status 2.
#[derive(Debug)]
pub(crate) struct Usage(String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

pub(crate) fn usage(text: impl Display) -> anyhow::Error {
    Usage(text.to_string()).into()
}

pub(crate) fn say(text: impl Display) {
    // There is nowhere left to report a failure of standard error.
    progress::set_aside(|| _ = io::stderr().write_all(format!("sha3pipe: {text}\n").as_bytes()));
}

/// `NAME: CAUSE`.
pub(crate) fn fault(name: &[u8], error: &io::Error) -> String {
    let cause = error.to_string();
    let cause = cause.split(" (os error").next().unwrap_or_default();
    match error.kind() {
        io::ErrorKind::NotFound => format!("{}: not found ({cause})", shown(name)),
        _ => format!("{}: {cause}", shown(name)),
    }
}

/// For `map_err`: names the file that an error is about.
pub(crate) fn about(path: &Path) -> impl Fn(io::Error) -> anyhow::Error {
    move |error| anyhow!(fault(&sys::name(path), &error))
}

pub(crate) fn shown_path(path: &Path) -> String {
    shown(&sys::name(path))
}

/// `1 file` or `2 files`.
pub(crate) fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
