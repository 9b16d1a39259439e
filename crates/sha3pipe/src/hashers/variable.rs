//! The methods of a hasher whose output has the length that the caller chooses.

use super::family::{LengthBoundOfBits, TakesBytes, VariableOutput, XofOfBits};
use super::typed::TypedHasher;
use crate::XofReader;
use crate::batch::HashesPairs;
use crate::mode::{Ending, Mode};
use crate::sponge::Bits;
use core::borrow::Borrow;

impl<F: VariableOutput> TypedHasher<F> {
    /// Ends the message and fills `output` with its digest of that length.
    pub fn finalize_into(mut self, output: &mut [u8]) {
        Self::WIPE.after(|| self.0.finalize(Ending::with_output_len(output.len()), output));
    }

    /// Ends the message and returns its endless output.
    pub fn finalize_xof(mut self) -> XofReader {
        self.reader_at(Ending::default())
    }

    pub(crate) fn reader_at(&mut self, ending: Ending<'_>) -> XofReader {
        Self::WIPE.after(|| XofReader(self.0.close(ending).clone()))
    }

    /// Ends the messages and returns their outputs, for [`XofReader::read_many`].
    ///
    /// The last permutation runs only at the first read, where `read_many` batches it. So if the
    /// count is not a constant, [`finalize_xof`](Self::finalize_xof) on each hasher is as fast.
    ///
    /// On some targets the compiler keeps one more copy of the result on the stack.
    pub fn finalize_xof_many<const N: usize>(mut hashers: [Self; N]) -> [XofReader; N] {
        // `map` would put more copies of the array on the stack, and leave the hashers unwiped.
        let reader = |index: usize| XofReader(hashers[index].0.close(Ending::default()).clone());
        Self::WIPE.after(|| core::array::from_fn(reader))
    }

    /// Writes the digest of each hasher's message so far, on lanes. The hashers are unchanged.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn finalize_many(hashers: &[impl Borrow<Self>], digests: &mut [impl AsMut<[u8]>]) {
        Self::finalize_each(hashers, digests);
    }
}

impl<F: VariableOutput + TakesBytes> TypedHasher<F> {
    /// Like [`BatchHasher::hash_each`](crate::BatchHasher::hash_each), but writes to a slice of
    /// digests, which may have any lengths.
    ///
    /// # Panics
    /// If the counts differ.
    #[track_caller]
    pub fn hash_suffixes(&self, suffixes: &[impl AsRef<[u8]>], digests: &mut [impl AsMut<[u8]>]) {
        self.hash_slices(suffixes, digests);
    }
}

impl<F: XofOfBits> TypedHasher<F> {
    /// [`finalize_xof`](Self::finalize_xof) for a message that has `bits` more bits.
    /// They are the **low** bits of `last`, the first one lowest; the others are ignored.
    ///
    /// # Panics
    /// If `bits` is over 7.
    #[track_caller]
    pub fn finalize_xof_bits(mut self, last: u8, bits: u32) -> XofReader {
        self.reader_at(Ending { last: Bits::new(last, bits), ..Ending::default() })
    }
}

impl<F: LengthBoundOfBits> TypedHasher<F> {
    /// [`finalize_into`](Self::finalize_into) for lengths in bits. The message ends with
    /// the **low** `bits` bits of `last`. The digest has `output_bits` bits; a partial
    /// last byte has them at its low end.
    ///
    /// # Panics
    /// If `bits` is over 7, or `output` is not the fewest bytes that hold `output_bits`.
    #[track_caller]
    pub fn finalize_bits_into(
        mut self,
        last: u8,
        bits: u32,
        output: &mut [u8],
        output_bits: usize,
    ) {
        let bytes = output.len();
        assert!(bytes == output_bits.div_ceil(8), "{output_bits} bits are not {bytes} bytes");
        let last = Bits::new(last, bits);
        let ending = Ending { last, output_bits: output_bits as u128, ..Ending::default() };
        Self::WIPE.after(|| self.0.finalize(ending, output));
        if let Some(partial) = output.get_mut(output_bits / 8) {
            *partial &= !(0xff << (output_bits % 8));
        }
    }
}
