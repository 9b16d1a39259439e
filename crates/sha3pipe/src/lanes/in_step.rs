//! Groups of messages that take the same count of blocks, and so need no bookkeeping for each lane.
//!
//! The words that all messages have go straight into the lanes, and `last_words` makes the others.

use super::last_words::{self, Rests, Row, WORD};
use super::prefix::{Prefix, Sink};
use crate::arch::{Inputs, Outputs, States, Vector, Width};
use crate::state::{Needed, Shape, State};

/// A message for each lane. An idle lane repeats the first.
pub(super) struct Group<'a, const N: usize> {
    messages: &'a [&'a [u8]; N],
    /// The messages, cut to the length of the shortest.
    common: Inputs<'a, N>,
    longest: usize,
}

impl<'a, const N: usize> Group<'a, N> {
    #[inline(always)]
    pub(super) fn new(messages: &'a [&'a [u8]; N]) -> Self {
        let longest = messages.iter().fold(0, |longest, message| message.len().max(longest));
        Self { messages, common: Inputs::from_fn(|lane| messages[lane]), longest }
    }

    /// Whether all the messages take the same count of blocks.
    #[inline(always)]
    pub(super) fn is_in_step(&self, prefix: &Prefix<'_>) -> bool {
        let shortest = self.common.len();
        shortest == self.longest
            || prefix.whole_blocks(shortest) == prefix.whole_blocks(self.longest)
    }
}

/// Writes the digest of each message. The group must be [in step](Group::is_in_step).
pub(super) fn hash_group<V: Vector<N>, const N: usize>(
    cpu: V::Cpu,
    prefix: &Prefix<'_>,
    group: &Group<'_, N>,
    outputs: &mut Outputs<'_, N>,
) {
    States::<V, N>::with(
        cpu,
        prefix.words(),
        #[inline(always)]
        |states| {
            absorb(states, prefix, group);
            squeeze(states, prefix.shape, outputs, Needed::for_last_output(outputs.len()));
        },
    );
}

/// Passes each stream's blocks to the sink, until too few streams want more for the lanes to pay.
///
/// A stream that has had enough loses its entry in `indices`. The others have their states in
/// `blocks` afterwards, so that the caller can go on with each alone.
pub(super) fn stream_group<V: Vector<N>, const N: usize>(
    Width { cpu, plan }: Width<V, N>,
    prefix: &Prefix<'_>,
    group: &Group<'_, N>,
    blocks: &mut [State; N],
    indices: &mut [Option<usize>; N],
    sink: Sink<'_>,
) {
    let shape = prefix.shape;
    States::<V, N>::with(
        cpu,
        prefix.words(),
        #[inline(always)]
        |states| {
            absorb(states, prefix, group);
            loop {
                states.permute(shape.rounds, Needed::Everything);
                // Every state has room for whole pairs of words, which are the fastest to write.
                let len = shape.rate().next_multiple_of(16);
                states.extract(len, &mut Outputs::of(blocks, len), 0);
                for (entry, block) in indices.iter_mut().zip(&*blocks) {
                    let Some(index) = *entry else { continue };
                    if sink(index, &block.0[..shape.rate()]).is_break() {
                        *entry = None;
                    }
                }
                let wanted = indices.iter().flatten().count();
                if wanted == 0 {
                    return;
                }
                if wanted < plan.min_busy_against_one {
                    states.extract(200, &mut Outputs::of(blocks, 200), 0);
                    return;
                }
            }
        },
    );
}

/// Absorbs and pads the messages. The last block is left in the states, not yet permuted.
#[inline(always)]
fn absorb<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    prefix: &Prefix<'_>,
    group: &Group<'_, N>,
) {
    let &Prefix { shape, mut cursor, trailer, suffix, .. } = prefix;
    let Group { messages, common, longest } = group;
    // How many bytes of each message are absorbed.
    let mut taken = 0;
    if common.len() >= WORD {
        // First complete the word in which the prefix has ended.
        let filled = cursor % WORD;
        if filled > 0 {
            cursor = absorb_row(states, shape, cursor, &last_words::open_row(messages, filled));
            taken = WORD - filled;
        }
        let words = (common.len() - taken) / WORD;
        cursor = absorb_words(states, shape, cursor, words, common, taken);
        taken += WORD * words;

        // Messages of one length all end at the same place in their last word.
        let left = longest - taken;
        if left > 0 && common.len() == *longest {
            let row = last_words::closing_row(messages, left);
            cursor = absorb_row(states, shape, cursor, &row) - WORD + left;
            taken += left;
        }
    }

    if taken == *longest {
        // Every lane gets the same ending, in the same place.
        for &byte in trailer {
            cursor = open_block(states, shape, cursor);
            states.xor_byte(cursor, byte);
            cursor += 1;
        }
        cursor = open_block(states, shape, cursor);
        states.xor_byte(cursor, suffix);
    } else {
        let rests = Rests { messages, longest: *longest, taken, filled: cursor % WORD };
        let mut room = last_words::Room::uninit();
        for row in rests.write(prefix, &mut room) {
            cursor = absorb_row(states, shape, cursor, row);
        }
    }
    states.xor_byte(shape.rate() - 1, 0x80);
}

/// XORs the row into the word that holds the cursor, and returns the cursor after that word.
#[inline(always)]
fn absorb_row<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    shape: Shape,
    cursor: usize,
    row: &Row<N>,
) -> usize {
    let index = open_block(states, shape, cursor) / WORD;
    states.xor(index, 1, &Inputs::from_fn(|lane| &row[lane]), 0);
    WORD * (index + 1)
}

/// Permutes if the block is full, and returns the cursor.
#[inline(always)]
fn open_block<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    shape: Shape,
    cursor: usize,
) -> usize {
    if cursor < shape.rate() {
        return cursor;
    }
    states.permute(shape.rounds, Needed::Everything);
    0
}

/// Absorbs words from the offset of each input, and returns the cursor. The last block may be left
/// full, since it could be the one that is padded.
#[inline(always)]
fn absorb_words<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    shape: Shape,
    mut cursor: usize,
    words: usize,
    inputs: &Inputs<'_, N>,
    mut offset: usize,
) -> usize {
    let rate = shape.rate();
    let end = offset + WORD * words;
    while offset < end {
        cursor = open_block(states, shape, cursor);
        if cursor == 0 && end - offset > rate {
            let blocks = (end - offset - 1) / rate;
            states.absorb(shape, blocks, inputs, offset);
            offset += blocks * rate;
        }
        let len = (end - offset).min(rate - cursor);
        states.xor(cursor / WORD, len / WORD, inputs, offset);
        cursor += len;
        offset += len;
    }
    cursor
}

/// Permutes before each block of the outputs. `needed` holds only for the last permutation.
#[inline(always)]
pub(super) fn squeeze<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    shape: Shape,
    outputs: &mut Outputs<'_, N>,
    needed: Needed,
) {
    let mut offset = 0;
    loop {
        let left = outputs.len() - offset;
        let rate = shape.rate();
        let needed_now = if left > rate { Needed::Everything } else { needed };
        states.permute(shape.rounds, needed_now);
        states.extract(left.min(rate), outputs, offset);
        if left <= rate {
            return;
        }
        offset += rate;
    }
}
