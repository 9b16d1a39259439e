//! A state of 1600 bits, and the numbers that make a sponge of it.

use crate::target::HAS_LANES;

/// The widest rate, that of SHAKE128.
pub(crate) const MAX_RATE: usize = 168;

/// The bytes are in the standard's order on every CPU.
#[derive(Clone)]
#[repr(C, align(8))]
pub(crate) struct State(pub(crate) [u8; 200]);

impl State {
    pub(crate) const ZERO: Self = Self([0; 200]);

    #[inline]
    pub(crate) fn xor(&mut self, offset: usize, bytes: &[u8]) {
        let (words, last) = self.0[offset..][..bytes.len()].as_chunks_mut::<8>();
        let (input_words, input_last) = bytes.as_chunks::<8>();
        for (word, input) in words.iter_mut().zip(input_words) {
            *word = (u64::from_ne_bytes(*word) ^ u64::from_ne_bytes(*input)).to_ne_bytes();
        }
        for (byte, input) in last.iter_mut().zip(input_last) {
            *byte ^= input;
        }
    }

    /// Ends a message whose last block holds `len` bytes.
    #[inline]
    pub(crate) fn pad(&mut self, len: usize, suffix: u8, rate: usize) {
        self.xor_byte(len, suffix);
        self.xor_byte(rate - 1, 0x80);
    }

    /// Writes the byte's whole word. After a store of one byte, the CPU would stall when the kernel
    /// loads that word.
    #[inline]
    fn xor_byte(&mut self, index: usize, byte: u8) {
        let word = &mut self.0.as_chunks_mut::<8>().0[index / 8];
        let in_place = u64::from(byte) << (index % 8 * 8);
        *word = (u64::from_le_bytes(*word) ^ in_place).to_le_bytes();
    }
}

impl AsMut<[u8]> for State {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

/// The last rounds of Keccak-f\[1600\] that a sponge runs.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Rounds {
    Twelve = 12,
    TwentyFour = 24,
}

/// What messages must have in common to share lanes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Shape {
    /// The rate, plus one if the function has a key. Every rate is even, so that bit is free. With
    /// a third field, a shape would not be passed in two registers, and firmware would grow.
    rate_and_key: u8,
    pub(crate) rounds: Rounds,
}

impl Shape {
    pub(crate) const fn new(rate: usize, rounds: Rounds) -> Self {
        assert!(rate > 0 && rate <= MAX_RATE && rate.is_multiple_of(8));
        Self { rate_and_key: rate as u8, rounds }
    }

    pub(crate) const fn keyed(self) -> Self {
        Self { rate_and_key: self.rate_and_key | 1, ..self }
    }

    #[inline]
    pub(crate) const fn is_keyed(self) -> bool {
        self.rate_and_key & 1 == 1
    }

    #[inline]
    pub(crate) const fn rate(self) -> usize {
        (self.rate_and_key & !1) as usize
    }
}

/// The work that a kernel may leave out of one permutation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shortcuts {
    pub(crate) given: Given,
    pub(crate) needed: Needed,
}

impl Shortcuts {
    pub(crate) const NONE: Self = Self { given: Given::Everything, needed: Needed::Everything };
}

/// Which words of a permutation's input may differ from zero. A kernel need not read the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Given {
    Everything,
    /// The first two planes, and the words in which a block of 136 or 168 bytes ends.
    ShortBlock,
}

impl Given {
    /// For the first permutation after a whole message of `len` bytes and its padding.
    #[inline]
    pub(crate) fn for_message(len: usize, rate: usize) -> Self {
        // Only targets with lanes have kernels that use this shortcut.
        if HAS_LANES && len < rate.min(8 * short_block::LEADING) && short_block::has(rate / 8 - 1) {
            return Self::ShortBlock;
        }
        Self::Everything
    }
}

/// The words of [`Given::ShortBlock`].
pub(crate) mod short_block {
    use core::ops::Range;

    /// How many words at the start of the state belong to it.
    pub(crate) const LEADING: usize = 10;
    /// The last words of blocks of 136 and 168 bytes, which hold the padding's final 1.
    pub(crate) const BLOCK_ENDS: [usize; 2] = [16, 20];
    /// The words that it lacks.
    pub(crate) const GAPS: [Range<usize>; 3] = [10..16, 17..20, 21..25];

    #[inline(always)]
    pub(crate) fn has(word: usize) -> bool {
        word < LEADING || BLOCK_ENDS.contains(&word)
    }
}

/// How much of a permutation's result will be read. A kernel may leave the rest undone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needed {
    Everything,
    FirstPlane,
    /// For the kernels that convert each word that they return.
    #[cfg(risc)]
    FirstEightWords,
}

impl Needed {
    /// For a state that is dropped after `len` more bytes of output.
    #[inline]
    pub(crate) fn for_last_output(len: usize) -> Self {
        // No rate is under 72, so this much output is one block.
        #[cfg(risc)]
        if (41..=64).contains(&len) {
            return Self::FirstEightWords;
        }
        if len <= 40 { Self::FirstPlane } else { Self::Everything }
    }
}
