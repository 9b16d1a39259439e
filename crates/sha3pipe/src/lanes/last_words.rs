//! The last words of a group's messages, where their lengths differ or end within a word.
//!
//! Each lane gets what its message has left, then the trailer and the suffix, then zeros. A branch
//! on a length could not be predicted, so all lanes take the same steps.

use super::prefix::{LONGEST_TRAILER, Prefix};
use crate::arch::{word_or_zero, zeroed_start};
use crate::state::MAX_RATE;
use core::mem::MaybeUninit;

pub(super) const WORD: usize = 8;

/// The most words that the trailer and the suffix take.
const ENDING_WORDS: usize = (LONGEST_TRAILER + 1).div_ceil(WORD);
/// The most rows that a group needs. Its lengths differ by less than a block, and the three more
/// rows allow for bytes that start and end within words.
const MOST_WORDS: usize = MAX_RATE / WORD + 3 + ENDING_WORDS;

/// The same word of each lane.
pub(super) type Row<const N: usize> = [[u8; WORD]; N];
pub(super) type Room<const N: usize> = MaybeUninit<[Row<N>; MOST_WORDS]>;

/// The bytes that are still to be absorbed.
pub(super) struct Rests<'g, 'a, const N: usize> {
    pub(super) messages: &'g [&'a [u8]; N],
    /// The length of the longest message.
    pub(super) longest: usize,
    /// How many bytes of each message are absorbed already.
    pub(super) taken: usize,
    /// How many bytes of the first word the prefix has filled. If there are any, `taken` is zero.
    pub(super) filled: usize,
}

impl<const N: usize> Rests<'_, '_, N> {
    /// Writes the rows into the room, and returns them up to the one with the last suffix.
    #[inline(always)]
    pub(super) fn write<'r>(&self, prefix: &Prefix<'_>, room: &'r mut Room<N>) -> &'r [Row<N>] {
        let &Self { messages, longest, taken, filled } = self;
        let mut ending = [0; ENDING_WORDS];
        for (index, &byte) in prefix.trailer.iter().chain([&prefix.suffix]).enumerate() {
            ending[index / WORD] |= u64::from(byte) << (index % WORD * 8);
        }
        let ending = &ending[..=prefix.trailer.len() / WORD];

        // First copy the whole words of each message. A shorter message gets zeros.
        let last_end = filled + longest - taken;
        let whole_rows = last_end / WORD;
        let rows = zeroed_start(room, whole_rows + ending.len() + 1);
        for (index, row) in rows[..whole_rows].iter_mut().enumerate() {
            match (taken + WORD * index).checked_sub(filled) {
                Some(offset) => {
                    for (word, message) in row.iter_mut().zip(messages) {
                        *word = word_or_zero(message, offset);
                    }
                }
                None => *row = open_row(messages, filled),
            }
        }

        // Then write each message's partial word, with the ending shifted to follow it.
        for (lane, message) in messages.iter().enumerate() {
            let end = filled + message.len() - taken;
            let used_bits = (end % WORD * 8) as u32;
            // The word's top `used_bits` bits. With none used, a single shift by 64 would overflow.
            let carry_of = |word: u64| word >> 1 >> (63 - used_bits);
            let mut carry = carry_of(last_word(message));
            let mut index = end / WORD;
            for &word in ending {
                rows[index][lane] = (carry | word << used_bits).to_le_bytes();
                carry = carry_of(word);
                index += 1;
            }
            rows[index][lane] = carry.to_le_bytes();
        }
        &rows[..=(last_end + prefix.trailer.len()) / WORD]
    }
}

/// The first bytes of each message, after those that the prefix has filled.
#[inline(always)]
pub(super) fn open_row<const N: usize>(messages: &[&[u8]; N], filled: usize) -> Row<N> {
    let mut row = [[0; WORD]; N];
    for (word, message) in row.iter_mut().zip(messages) {
        *word = (first_word(message) << (8 * filled)).to_le_bytes();
    }
    row
}

/// The last `count` bytes of each message, 1 to 7.
#[inline(always)]
pub(super) fn closing_row<const N: usize>(messages: &[&[u8]; N], count: usize) -> Row<N> {
    let mut row = [[0; WORD]; N];
    for (word, message) in row.iter_mut().zip(messages) {
        *word = (last_word(message) >> (8 * (WORD - count))).to_le_bytes();
    }
    row
}

/// The first eight bytes. A shorter message is filled up with zeros after its end.
#[inline(always)]
fn first_word(message: &[u8]) -> u64 {
    match message.first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => message.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// The last eight bytes. A shorter message is filled up with zeros before its start.
#[inline(always)]
fn last_word(message: &[u8]) -> u64 {
    match message.last_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => message.iter().fold(0, |word, &byte| word >> 8 | u64::from(byte) << 56),
    }
}
