//! A hasher's state as bytes. The project's `docs/reference/library.md` gives the format.

use crate::fields::{CAPACITY, CHECK_LEN, Reader, Writer};
use crate::mode::Mode;
use crate::wipe::clone_and_wipe;
use crate::{Wipe, wipe_bytes};
use core::fmt;

const VERSION: u8 = 1;

/// What a hasher's `save` returns and its `resume` takes, as `&[u8]`.
///
/// The bytes are the same on every CPU, and later versions of this crate will
/// read them. They are as secret as the message and the key: the last bytes of the
/// message can be read from them, and whoever holds a MAC's state can make tags.
/// Their check finds damage, not forgery.
///
/// ```
/// use sha3pipe::Sha3_256;
///
/// let mut hasher = Sha3_256::new();
/// hasher.update(b"ab");
/// let stored: Vec<u8> = hasher.save().to_vec();
///
/// let mut hasher = Sha3_256::resume(&stored)?;
/// hasher.update(b"c");
/// assert_eq!(hasher.finalize(), sha3pipe::sha3_256(b"abc"));
/// # Ok::<(), sha3pipe::ResumeError>(())
/// ```
#[must_use]
pub struct SavedState(Writer);

impl core::ops::Deref for SavedState {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0.written()
    }
}

impl AsRef<[u8]> for SavedState {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

clone_and_wipe!(SavedState, |saved| Wipe::OneState, Self(saved.0.clone()));

impl Drop for SavedState {
    fn drop(&mut self) {
        wipe_bytes(&mut self.0.bytes);
    }
}

impl fmt::Debug for SavedState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedState").finish_non_exhaustive()
    }
}

/// Why bytes are not a saved state of this hasher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResumeError {
    /// They are cut short, changed, or no saved state at all.
    Damaged,
    /// They start with a format version that this release does not know.
    UnknownVersion(u8),
    /// They are the state of another function.
    OtherFunction,
}

impl fmt::Display for ResumeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("the saved state is damaged or cut short"),
            Self::UnknownVersion(version) => {
                write!(
                    f,
                    "the saved state has format version {version}; this release reads {VERSION}"
                )
            }
            Self::OtherFunction => f.write_str("the saved state belongs to another function"),
        }
    }
}

impl core::error::Error for ResumeError {}

fn check(bytes: &[u8]) -> [u8; CHECK_LEN] {
    let mut check = [0; CHECK_LEN];
    crate::shake128(bytes, &mut check);
    check
}

pub(crate) fn save(name: &str, mode: &impl Mode) -> SavedState {
    let mut saved = SavedState(Writer::EMPTY);
    let writer = &mut saved.0;
    writer.put(&[VERSION, name.len() as u8]);
    writer.put(name.as_bytes());
    for sponge in mode.clone().sponges() {
        writer.put(&[sponge.function.suffix, sponge.cursor as u8]);
        writer.put(&sponge.state.0);
    }
    mode.save_fields(writer);
    writer.put(&check(writer.written()));
    saved
}

/// Fills a new hasher's mode from the bytes.
pub(crate) fn resume<M: Mode>(name: &str, mut mode: M, bytes: &[u8]) -> Result<M, ResumeError> {
    let version = *bytes.first().ok_or(ResumeError::Damaged)?;
    if version != VERSION {
        return Err(ResumeError::UnknownVersion(version));
    }
    let (body, stored) = bytes.split_last_chunk::<CHECK_LEN>().ok_or(ResumeError::Damaged)?;
    if bytes.len() > CAPACITY || !crate::tag::equal(&check(body), stored) {
        return Err(ResumeError::Damaged);
    }
    let named = body
        .strip_prefix(&[VERSION, name.len() as u8])
        .and_then(|rest| rest.strip_prefix(name.as_bytes()));
    let mut reader = Reader(named.ok_or(ResumeError::OtherFunction)?);
    read_mode(&mut mode, &mut reader).ok_or(ResumeError::Damaged)?;
    Ok(mode)
}

/// Gives `None` if a field is missing or impossible, or if bytes are left over.
fn read_mode(mode: &mut impl Mode, reader: &mut Reader<'_>) -> Option<()> {
    for sponge in mode.sponges() {
        let &[suffix, cursor] = reader.take()?;
        sponge.function.suffix = suffix;
        sponge.cursor = cursor.into();
        sponge.is_in_first_block = false;
        sponge.state.0 = *reader.take()?;
        let is_valid = (1..0x80).contains(&suffix) && sponge.cursor < sponge.rate();
        if !is_valid {
            return None;
        }
    }
    mode.resume_fields(reader)?;
    if reader.0.is_empty() { Some(()) } else { None }
}
