//! A message in the peripheral, and its output.

use crate::port::{Port, split_aligned};
use crate::registers::peripheral::*;
use crate::sp800_185::Number;
use core::{fmt, mem};

/// A message in the engine, whose digest has `N` bytes. Dropping it aborts the message.
#[derive(Debug)]
#[must_use]
pub struct Hasher<'a, P: Port, const N: usize> {
    pub(crate) port: &'a mut P,
}

impl<'a, P: Port, const N: usize> Hasher<'a, P, N> {
    /// Appends bytes to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) {
        absorb(self.port, input);
    }

    /// Ends the message and returns its digest. The hardware holds the first read until it is there.
    ///
    /// # Panics
    /// If the device has refused an access, which means that other code used it during the message,
    /// or that it lacks cSHAKE and was asked for that.
    #[inline(always)]
    pub fn finalize(self) -> [u8; N] {
        finish(self.port);
        let mut digest = [0; N];
        let (words, rest) = digest.as_chunks_mut::<4>();
        for word in words {
            *word = self.port.read::<DIGEST>().to_le_bytes();
        }
        if !rest.is_empty() {
            let word = self.port.read::<DIGEST>().to_le_bytes();
            rest.copy_from_slice(&word[..N % 4]);
        }
        assert_nothing_refused(self.port);
        // The device is idle again, so there is nothing to abort.
        mem::forget(self);
        digest
    }

    /// Ends the message, for output that is read in pieces. With SHAKE, make `N` the most that you
    /// may need.
    pub fn into_reader(self) -> Reader<'a, P, N> {
        finish(self.port);
        Reader { hasher: self, position: 0, word: [0; 4] }
    }
}

impl<P: Port, const N: usize> Drop for Hasher<'_, P, N> {
    fn drop(&mut self) {
        self.port.fence();
        self.port.write::<CONTROL>(CONTROL_ABORT);
    }
}

/// The hardware joins pieces of any size, so the middle of any buffer goes as aligned words.
fn absorb(port: &mut impl Port, input: &[u8]) {
    let (head, words, tail) = split_aligned(input);
    for &byte in head {
        port.absorb_byte(byte);
    }
    // On a small processor a turn of the loop costs as much as a word, so each turn sends 16.
    let (runs, words) = words.as_chunks::<16>();
    for run in runs {
        for &[first, second] in run.as_chunks().0 {
            port.absorb_pair(u32::from_le(first), u32::from_le(second));
        }
    }
    for &word in words {
        port.write::<DATA>(u32::from_le(word));
    }
    for &byte in tail {
        port.absorb_byte(byte);
    }
}

#[inline(always)]
fn finish(port: &mut impl Port) {
    port.fence();
    port.write::<CONTROL>(CONTROL_FINISH);
    port.fence();
}

#[inline(always)]
fn assert_nothing_refused(port: &mut impl Port) {
    port.fence();
    assert!(
        port.read::<STATUS>() & STATUS_ERROR == 0,
        "other code used the sha3pipe device during a message, or it lacks the function"
    );
}

/// A KMAC message in the engine, whose tag has `N` bytes. Its end erases the engine.
#[derive(Debug)]
#[must_use]
pub struct Mac<'a, P: Port, const N: usize> {
    pub(crate) hasher: Hasher<'a, P, N>,
}

impl<P: Port, const N: usize> Mac<'_, P, N> {
    /// Appends bytes to the message.
    pub fn update(&mut self, input: &[u8]) {
        self.hasher.update(input);
    }

    /// Ends the message and returns its tag. Compare tags in constant time.
    ///
    /// # Panics
    /// As [`Hasher::finalize`].
    pub fn finalize(mut self) -> [u8; N] {
        self.update(Number::bits_of(N).right_encoded());
        let mut tag = [0; N];
        self.hasher.into_reader().read(&mut tag);
        tag
    }
}

/// The `N` bytes of a message's output, in pieces. The engine computes a block only when the one
/// before is being read, and dropping this drops the rest.
#[must_use]
pub struct Reader<'a, P: Port, const N: usize> {
    hasher: Hasher<'a, P, N>,
    /// The bytes that have been given.
    position: usize,
    /// The word of `DIGEST` that the last of them came from.
    word: [u8; 4],
}

impl<P: Port, const N: usize> Reader<'_, P, N> {
    /// Gives the next bytes, and returns how many. That is all of `output` until `N` are out.
    ///
    /// # Panics
    /// As [`Hasher::finalize`].
    pub fn read(&mut self, output: &mut [u8]) -> usize {
        let len = output.len().min(N - self.position);
        self.hasher.port.fence();
        for byte in &mut output[..len] {
            if self.position.is_multiple_of(4) {
                self.word = self.hasher.port.read::<DIGEST>().to_le_bytes();
            }
            *byte = self.word[self.position % 4];
            self.position += 1;
        }
        assert_nothing_refused(self.hasher.port);
        len
    }
}

impl<P: Port, const N: usize> fmt::Debug for Reader<'_, P, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("position", &self.position).finish_non_exhaustive()
    }
}
