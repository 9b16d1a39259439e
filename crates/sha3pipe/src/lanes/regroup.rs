//! Reorders short messages, so that those of one block count start together and end together.
//! The lanes then need attention once for each group, and not after nearly every block.

use super::job::Message;
use core::mem::take;

/// A message of more blocks passes at once: beside its hashing, the attention costs little.
const MOST_BLOCKS: usize = 16;

/// Holds messages until `N` have the same block count. At the end, the longest leave first.
pub(super) struct Regrouped<'a, I, const N: usize> {
    messages: I,
    rate: usize,
    /// By their whole blocks.
    groups: [[Option<Message<'a>>; N]; MOST_BLOCKS],
    held: [usize; MOST_BLOCKS],
    /// The group that is leaving, and how many of it are still here.
    leaving: (usize, usize),
}

impl<'a, I: Iterator<Item = Message<'a>>, const N: usize> Regrouped<'a, I, N> {
    #[inline(always)]
    pub(super) fn new(messages: I, rate: usize) -> Self {
        let groups = [const { [const { None }; N] }; MOST_BLOCKS];
        Self { messages, rate, groups, held: [0; MOST_BLOCKS], leaving: (0, 0) }
    }
}

impl<'a, I: Iterator<Item = Message<'a>>, const N: usize> Iterator for Regrouped<'a, I, N> {
    type Item = Message<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Message<'a>> {
        while self.leaving.1 == 0 {
            let Some(message) = self.messages.next() else {
                let longest = self.held.iter().rposition(|&held| held > 0)?;
                self.leaving = (longest, take(&mut self.held[longest]));
                break;
            };
            if message.0.len() >= MOST_BLOCKS * self.rate {
                return Some(message);
            }
            let blocks = usize::from(message.0.len() as u16 / self.rate as u16);
            self.groups[blocks][self.held[blocks]] = Some(message);
            self.held[blocks] += 1;
            if self.held[blocks] == N {
                self.leaving = (blocks, take(&mut self.held[blocks]));
            }
        }
        self.leaving.1 -= 1;
        self.groups[self.leaving.0][self.leaving.1].take()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let held = self.leaving.1 + self.held.iter().sum::<usize>();
        (held, self.messages.size_hint().1.and_then(|rest| rest.checked_add(held)))
    }
}
