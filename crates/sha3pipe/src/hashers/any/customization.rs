//! Keeps KT's customization string until the message ends, without borrowing it.

use crate::ParameterError;
#[cfg(feature = "std")]
use std::{sync::Arc, vec::Vec};

/// Enough for the name of a protocol. More would make every hasher larger, and slower to move.
const INLINE_BYTES: usize = 64;

#[derive(Clone)]
pub(super) enum Customization {
    Static(&'static [u8]),
    Inline {
        bytes: [u8; INLINE_BYTES],
        len: u8,
    },
    /// It holds a `Vec` and not a slice, because only a `Vec` can report that memory has run out.
    #[cfg(feature = "std")]
    Shared(Arc<Vec<u8>>),
}

impl Customization {
    pub(super) fn copy_of(string: &[u8]) -> Result<Self, ParameterError> {
        let mut bytes = [0; INLINE_BYTES];
        if let Some(start) = bytes.get_mut(..string.len()) {
            start.copy_from_slice(string);
            return Ok(Self::Inline { bytes, len: string.len() as u8 });
        }
        #[cfg(feature = "std")]
        {
            let mut copy = Vec::new();
            if copy.try_reserve_exact(string.len()).is_ok() {
                copy.extend_from_slice(string);
                return Ok(Self::Shared(Arc::new(copy)));
            }
        }
        Err(ParameterError::NoRoomForCustomization)
    }

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Static(string) => string,
            Self::Inline { bytes, len } => &bytes[..usize::from(*len)],
            #[cfg(feature = "std")]
            Self::Shared(string) => string,
        }
    }
}
