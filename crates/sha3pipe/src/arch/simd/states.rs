//! Several states side by side, with safe operations on all of them.

use super::slices::{Inputs, Outputs};
use super::vector::{Memory, Merge, Vector};
use crate::state::{Given, Needed, Rounds, Shape, Shortcuts, short_block};
use core::mem::{MaybeUninit, replace};
use core::ops::Range;

/// `N` states. A value proves that the CPU has `V`'s instructions.
///
/// A word that is still zero is left unset in memory until something needs it. So a short message
/// is stored into its words without an XOR, and the kernel can take [`Given::ShortBlock`].
pub(crate) struct States<V: Vector<N>, const N: usize> {
    memory: Memory<V, N>,
    /// The words outside this set are zero, and are unset in memory.
    given: Given,
    /// The leading words of a short block are unset from this index on.
    first_unset: usize,
    /// The words that the last permutation has computed. Unless that is all of them, only
    /// `extract` may follow.
    needed: Needed,
}

impl<V: Vector<N>, const N: usize> States<V, N> {
    /// Runs `code` on states that all begin with the words of `start`, and are zero after those.
    /// The closure must be `#[inline(always)]`, so that it is compiled for `V`'s instructions.
    #[inline(always)]
    pub(crate) fn with(cpu: V::Cpu, start: &[[u8; 8]], code: impl FnOnce(&mut Self)) {
        V::enter(
            cpu,
            #[inline(always)]
            || {
                // Built in place: a move would copy kilobytes.
                let mut place = MaybeUninit::<Self>::uninit();
                let fields = place.as_mut_ptr();
                // SAFETY: this sets every field that needs a value.
                let states = unsafe {
                    (&raw mut (*fields).memory.cpu).write(cpu);
                    (&raw mut (*fields).given).write(Given::ShortBlock);
                    (&raw mut (*fields).first_unset).write(start.len());
                    (&raw mut (*fields).needed).write(Needed::Everything);
                    place.assume_init_mut()
                };
                states.start_from(start);
                code(states);
            },
        );
    }

    #[inline(always)]
    fn start_from(&mut self, start: &[[u8; 8]]) {
        let zero = self.memory.zero();
        if start.len() <= short_block::LEADING {
            for index in short_block::BLOCK_ENDS {
                self.memory.words[index] = zero;
            }
        } else {
            self.memory.words[start.len()..].fill(zero);
            self.given = Given::Everything;
        }
        for (word, &bytes) in self.memory.words.iter_mut().zip(start) {
            // SAFETY: `self` proves the CPU.
            word.write(unsafe { V::splat(u64::from_le_bytes(bytes)) });
        }
    }

    /// Sets every word that is given.
    #[inline(always)]
    fn set_given(&mut self) {
        assert!(self.needed == Needed::Everything);
        if self.first_unset < short_block::LEADING {
            let zero = self.memory.zero();
            self.memory.words[self.first_unset..short_block::LEADING].fill(zero);
            self.first_unset = short_block::LEADING;
        }
    }

    #[inline(always)]
    fn set_all(&mut self) {
        self.set_given();
        self.memory.complete(replace(&mut self.given, Given::Everything));
    }

    /// Prepares these words for input. The caller must then write each of them in the way that
    /// the result says, since they now count as set.
    #[inline(always)]
    fn open(&mut self, words: &Range<usize>) -> Merge {
        let is_leading = words.end <= short_block::LEADING;
        if is_leading && words.start == self.first_unset {
            self.first_unset = words.end;
            return Merge::Store;
        }
        // Input for every word of untouched states needs no zeros under it.
        let is_untouched = self.first_unset == 0;
        if is_untouched && *words == (0..25) {
            self.first_unset = words.end;
            self.given = Given::Everything;
            return Merge::Store;
        }
        if is_leading || (words.len() == 1 && short_block::has(words.start)) {
            self.set_given();
        } else {
            self.set_all();
        }
        Merge::Xor
    }

    /// Zeroes each lane that has its bit in `chosen`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn clear_lanes(&mut self, chosen: u32) {
        self.set_all();
        // SAFETY: `self` proves the CPU, and every word is set.
        unsafe {
            let kept = V::lane_mask(!chosen);
            for word in &mut self.memory.words {
                word.write(word.assume_init() & kept);
            }
        }
    }

    /// XORs `count` words from `offset` of each input into its lane, from word `first` on.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn xor(
        &mut self,
        first: usize,
        count: usize,
        inputs: &Inputs<'_, N>,
        offset: usize,
    ) {
        let inputs = inputs.checked(offset, 8 * count);
        let range = first..first + count;
        let merge = self.open(&range);
        let Memory { words, scratch, .. } = &mut self.memory;
        // SAFETY: `self` proves the CPU, the words suit `merge`, and the inputs are checked.
        unsafe { V::merge_words(&mut words[range], merge, scratch, inputs, offset) }
    }

    /// XORs and permutes `count` blocks, one or more, from `offset` of each input.
    #[inline(always)]
    pub(crate) fn absorb(
        &mut self,
        shape: Shape,
        count: usize,
        inputs: &Inputs<'_, N>,
        offset: usize,
    ) {
        let len = count.saturating_mul(shape.rate());
        assert!(count > 0);
        self.set_all();
        #[cfg(test)]
        super::log::record(N, count, Shortcuts::NONE);
        let inputs = inputs.checked(offset, len);
        // SAFETY: `self` proves the CPU, every word is set, and the inputs are checked.
        unsafe { V::absorb(&mut self.memory, shape, inputs, offset..offset + len) }
    }

    /// XORs one byte into every lane.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn xor_byte(&mut self, index: usize, byte: u8) {
        let word = index / 8;
        let merge = self.open(&(word..word + 1));
        let input = u64::from(byte) << (index % 8 * 8);
        // SAFETY: `self` proves the CPU, and the word suits `merge`.
        unsafe { merge.apply(&mut self.memory.words[word], V::splat(input)) }
    }

    /// If less than everything is needed, only [`Self::extract`] may follow.
    #[inline(always)]
    pub(crate) fn permute(&mut self, rounds: Rounds, needed: Needed) {
        self.set_given();
        self.needed = needed;
        let given = replace(&mut self.given, Given::Everything);
        let shortcuts = Shortcuts { given, needed };
        #[cfg(test)]
        super::log::record(N, 1, shortcuts);
        // SAFETY: `self` proves the CPU, and the given words are set.
        unsafe { V::permute(&mut self.memory, rounds, shortcuts) }
    }

    /// Copies the first `len` bytes of each lane's result to `offset` of its output.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn extract(&self, len: usize, outputs: &mut Outputs<'_, N>, offset: usize) {
        let starts = outputs.checked(offset, len);
        let set_bytes = if self.needed == Needed::Everything { 200 } else { 40 };
        assert!(self.given == Given::Everything && len <= set_bytes);
        // SAFETY: `self` proves the CPU, the words that hold the bytes are set, and the outputs
        // are checked.
        unsafe {
            let word = |index: usize| self.memory.words[index].assume_init();
            for pair in 0..len / 16 {
                let lanes = V::to_bytes([word(2 * pair), word(2 * pair + 1)]);
                for lane in 0..N {
                    starts[lane].add(offset + 16 * pair).cast::<[u8; 16]>().write(lanes[lane]);
                }
            }
            let rest = len % 16;
            if rest == 0 {
                return;
            }
            let first = len / 16 * 2;
            let lanes = V::to_bytes([word(first), word((len - 1) / 8)]);
            let at = offset + 8 * first;
            match rest {
                8.. => copy_ends::<8, N>(&lanes, rest, starts, at),
                4.. => copy_ends::<4, N>(&lanes, rest, starts, at),
                2.. => copy_ends::<2, N>(&lanes, rest, starts, at),
                _ => copy_ends::<1, N>(&lanes, rest, starts, at),
            }
        }
    }
}

/// Copies `len` bytes of each lane as two pieces of a fixed size, which may overlap. A copy of a
/// variable size would call `memcpy`, and so spill the vector registers.
///
/// # Safety
/// Each output has room for them at the offset, and `len` is `PIECE` to twice that.
#[inline(always)]
unsafe fn copy_ends<const PIECE: usize, const N: usize>(
    lanes: &[[u8; 16]; N],
    len: usize,
    outputs: &[*mut u8; N],
    offset: usize,
) {
    for (bytes, output) in lanes.iter().zip(outputs) {
        for at in [0, len - PIECE] {
            // SAFETY: the caller's promise.
            unsafe {
                output.add(offset + at).copy_from_nonoverlapping(bytes.as_ptr().add(at), PIECE)
            };
        }
    }
}
