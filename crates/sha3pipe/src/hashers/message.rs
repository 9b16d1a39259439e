//! The methods of a hasher whose message is a stream of bytes.

use super::family::TakesBytes;
use super::typed::TypedHasher;
use crate::Kernel;
use crate::batch::{BatchHasher, HashesPairs, assert_fixed_len, assert_same_count};
use crate::lanes::Message;
use crate::mode::Mode;
use core::borrow::BorrowMut;

impl<F: TakesBytes> TypedHasher<F> {
    /// Appends bytes to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) {
        Self::WIPE.after_transfer(self.0.may_permute(input), || self.0.update(input));
    }

    /// Appends each input to its hasher, on lanes. Inputs may have any lengths;
    /// long ones should come first.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn update_many(hashers: &mut [impl BorrowMut<Self>], inputs: &[impl AsRef<[u8]>]) {
        assert_same_count(hashers.len(), inputs.len());
        let work = hashers.iter_mut().zip(inputs);
        let work = work.map(|(hasher, input)| (&mut hasher.borrow_mut().0, input.as_ref()));
        Self::WIPE.on_lanes().after(|| Mode::update_many(work));
    }
}

impl<F: TakesBytes> BatchHasher for TypedHasher<F> {
    fn digest_len(&self) -> usize {
        F::ALGORITHM.default_output_len()
    }
}

impl<F: TakesBytes> HashesPairs for TypedHasher<F> {
    #[inline]
    fn hash_pairs<'a>(&self, messages: impl Iterator<Item = Message<'a>>) {
        let wipe = Self::WIPE.for_messages(messages.size_hint().1);
        wipe.after(|| self.0.hash_each(&[], messages));
    }

    #[inline]
    fn assert_digest_len(&self, len: usize) {
        assert_fixed_len(F::ALGORITHM, len);
    }

    fn batch_kernel(&self) -> Kernel {
        self.kernel()
    }
}

#[cfg(feature = "std")]
impl<F: TakesBytes> std::io::Write for TypedHasher<F> {
    fn write(&mut self, input: &[u8]) -> std::io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
