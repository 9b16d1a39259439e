//! Checks names, sizes and parameters, and builds a hasher from them.

use crate::buffer::Buffer;
use crate::gil::detach_if_long;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use sha3pipe::{Algorithm, AnyHasher, ParameterError, Wipe};

/// An integer from `MIN` to `MAX`. Any other is a `ValueError`, where `usize` gives `OverflowError`.
#[derive(Clone, Copy)]
pub(crate) struct Bounded<const MIN: usize, const MAX: usize>(pub(crate) usize);

/// The bytes of one digest.
pub(crate) type Length = Bounded<0, { 1 << 30 }>;
pub(crate) type Positive = Bounded<1, { isize::MAX as usize }>;

impl<const MIN: usize, const MAX: usize> FromPyObject<'_, '_> for Bounded<MIN, MAX> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match object.extract::<usize>() {
            Ok(value) if (MIN..=MAX).contains(&value) => Ok(Self(value)),
            Err(error) if !error.is_instance_of::<PyOverflowError>(object.py()) => Err(error),
            _ => Err(PyValueError::new_err(format!("expected an integer from {MIN} to {MAX}"))),
        }
    }
}

pub(crate) fn algorithm(name: &str) -> PyResult<Algorithm> {
    name.parse().map_err(|_| {
        // The name may be huge, and a copy of all of it might not fit in memory.
        let name: String = name.chars().take(64).collect();
        let names: Vec<&str> = Algorithm::ALL.iter().map(|known| known.name()).collect();
        PyValueError::new_err(format!(
            "unknown algorithm {name:?}; use one of {}",
            names.join(", ")
        ))
    })
}

/// The item that `index` names in a list of `len`, where a negative one counts from the end.
pub(crate) fn list_index(index: isize, len: usize) -> Option<usize> {
    let start = if index < 0 { len } else { 0 };
    start.checked_add_signed(index).filter(|&from_start| from_start < len)
}

/// Any object as a flag, as `hashlib` takes it.
pub(crate) fn truth(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    object.is_truthy()
}

/// A message that may be left out. With an `Option`, a caller's `None` would hash as no bytes.
pub(crate) struct Message<'a>(Option<Buffer<'a>>);

pub(crate) const ABSENT: Message<'_> = Message(None);

impl<'a, 'py: 'a> FromPyObject<'a, 'py> for Message<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(Some(object.extract()?)))
    }
}

impl Message<'_> {
    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.as_deref().unwrap_or_default()
    }

    /// `hashlib` takes the message as `data` or as `string`.
    #[inline]
    pub(crate) fn or(self, string: Self) -> PyResult<Self> {
        match (&self.0, &string.0) {
            (Some(_), Some(_)) => Err(PyTypeError::new_err("give 'data' or 'string', not both")),
            (Some(_), None) => Ok(self),
            (None, _) => Ok(string),
        }
    }
}

/// What only some algorithms take.
#[derive(Default)]
pub(crate) struct Parameters<'a> {
    pub(crate) key: Option<Buffer<'a>>,
    pub(crate) customization: Option<Buffer<'a>>,
    pub(crate) length: Option<Length>,
    pub(crate) block_size: Option<Positive>,
}

impl Parameters<'_> {
    #[inline]
    pub(crate) fn hasher(&self, algorithm: Algorithm) -> PyResult<Box<AnyHasher>> {
        let customization = self.customization.as_deref().unwrap_or_default();
        let mut builder = AnyHasher::builder(algorithm).customization(customization);
        if let Some(key) = &self.key {
            builder = builder.key(key);
        }
        if let Some(length) = self.length {
            builder = builder.output_len(length.0 as u64);
        }
        if let Some(block_size) = self.block_size {
            builder = builder.block_size(block_size.0);
        }
        let boxed = Wipe::of(algorithm).after(|| builder.build().map(Box::new));
        boxed.map_err(|error| match error {
            ParameterError::NoRoomForCustomization => PyMemoryError::new_err(error.to_string()),
            _ => PyValueError::new_err(error.to_string()),
        })
    }

    /// A hasher that has absorbed the start of its messages.
    #[inline]
    pub(crate) fn hasher_after(
        &self,
        py: Python<'_>,
        algorithm: Algorithm,
        prefix: Option<&[u8]>,
    ) -> PyResult<Box<AnyHasher>> {
        let mut hasher = self.hasher(algorithm)?;
        if let Some(prefix) = prefix {
            detach_if_long(py, prefix.len(), || hasher.update(prefix));
        }
        Ok(hasher)
    }
}
