//! The output of an XOF, and how much of it has been read.

use crate::gil::detach_if_long;
use crate::signals::Signals;
use pyo3::prelude::*;
use sha3pipe::{AnyHasher, XofReader};

#[derive(Clone)]
pub(crate) struct Output {
    reader: XofReader,
    /// A reader cannot be saved, so a pickle holds this count.
    position: u64,
}

impl Output {
    pub(crate) fn of(hasher: &AnyHasher) -> Box<Self> {
        Box::new(Self { reader: hasher.clone().finalize_reader(), position: 0 })
    }

    pub(crate) fn position(&self) -> u64 {
        self.position
    }

    pub(crate) fn read(&mut self, bytes: &mut [u8]) {
        self.reader.read(bytes);
        self.position += bytes.len() as u64;
    }

    pub(crate) fn skip_to(&mut self, py: Python<'_>, position: u64) -> PyResult<()> {
        detach_if_long(py, position.try_into().unwrap_or(usize::MAX), || {
            let mut signals = Signals::new();
            let mut skipped = [0; 4096];
            while self.position < position {
                let len = (position - self.position).min(skipped.len() as u64);
                self.read(&mut skipped[..len as usize]);
                signals.check()?;
            }
            Ok(())
        })
    }
}
