//! Messages of mixed lengths.
//!
//! Short messages are held until enough of them have the same count of blocks, and are then hashed
//! as a group. A long message goes to `refill`, where it has a lane of its own. While it lasts, the
//! messages after it go there too, so that the other lanes are not idle.

use super::alone::Message;
use super::in_step::{self, Group};
use super::prefix::Prefix;
use super::refill;
use super::task::Task;
use crate::arch::{Isa, Outputs, Vector, Width};
use core::mem::take;

/// A message of more blocks is long. For such a message, `refill`'s bookkeeping costs little beside
/// the permutations.
const MOST_BLOCKS: usize = 16;

/// It is not inlined, so that only mixed batches pay for its large stack frame.
#[inline(never)]
pub(super) fn hash<'a, V: Vector<N>, const N: usize>(
    isa: Isa,
    width: Width<V, N>,
    prefix: &Prefix<'_>,
    messages: &mut impl Iterator<Item = Message<'a>>,
) {
    let mut sorter = Sorter::<_, N> {
        prefix,
        messages,
        has_ended: false,
        output_len: None,
        groups: [const { [const { None }; N] }; MOST_BLOCKS],
        held: [0; MOST_BLOCKS],
        long: None,
        leaving: Leaving::default(),
        company: 0,
    };
    loop {
        match sorter.sort() {
            Sorted::Group { blocks } => sorter.hash_group::<V>(width.cpu, blocks),
            Sorted::Long(message) => {
                sorter.long = Some(message);
                sorter.company = 1;
                refill::run_from(isa, width.plan.rank, prefix.shape, &mut sorter);
            }
            Sorted::End => {
                return refill::run_from(isa, width.plan.rank, prefix.shape, &mut sorter);
            }
        }
    }
}

enum Sorted<'a> {
    /// `N` messages have this count of whole blocks.
    Group {
        blocks: usize,
    },
    /// It is long, or its output differs from the others', so it joins no group.
    Long(Message<'a>),
    End,
}

/// A group whose messages are being handed to the lanes one by one.
#[derive(Default)]
struct Leaving {
    blocks: usize,
    count: usize,
}

struct Sorter<'p, 'a, I, const N: usize> {
    prefix: &'p Prefix<'p>,
    messages: &'p mut I,
    has_ended: bool,
    /// The length of output that all held messages have.
    output_len: Option<usize>,
    /// The held messages, indexed by their count of whole blocks.
    groups: [[Option<Message<'a>>; N]; MOST_BLOCKS],
    /// How many messages each group holds.
    held: [usize; MOST_BLOCKS],
    /// The message with which the refilling starts.
    long: Option<Message<'a>>,
    leaving: Leaving,
    /// How many more blocks the other lanes can take while the long messages last.
    company: usize,
}

impl<'a, I: Iterator<Item = Message<'a>>, const N: usize> Sorter<'_, 'a, I, N> {
    /// Takes messages until there is something to hash.
    #[inline(always)]
    fn sort(&mut self) -> Sorted<'a> {
        while !self.has_ended {
            let Some((input, output)) = self.messages.next() else { break };
            let blocks = self.prefix.whole_blocks(input.len());
            let output_len = *self.output_len.get_or_insert(output.len());
            if blocks >= MOST_BLOCKS || output.len() != output_len {
                return Sorted::Long((input, output));
            }
            self.groups[blocks][self.held[blocks]] = Some((input, output));
            self.held[blocks] += 1;
            if self.held[blocks] == N {
                return Sorted::Group { blocks };
            }
        }
        self.has_ended = true;
        Sorted::End
    }

    #[inline(always)]
    fn hash_group<V: Vector<N>>(&mut self, cpu: V::Cpu, blocks: usize) {
        self.held[blocks] = 0;
        let mut members = self.groups[blocks].iter_mut().flatten();
        let Some((input, output)) = members.next() else { return };
        let mut inputs = [*input; N];
        let mut outputs = Outputs::<N>::new(output);
        for (lane, (input, output)) in (1..N).zip(members) {
            inputs[lane] = input;
            outputs.push(output);
        }
        in_step::hash_group::<V, N>(cpu, self.prefix, &Group::new(&inputs), &mut outputs);
    }

    /// Notes how many blocks the other lanes can take while this long message lasts.
    fn take_long(&mut self, message: Message<'a>) -> Message<'a> {
        let (input, _) = &message;
        let blocks = self.prefix.whole_blocks(input.len()) + 1;
        // Twice what is needed, since idle lanes would cost more than a late return to groups.
        self.company = self.company.saturating_sub(blocks).max(blocks.saturating_mul(2 * N));
        message
    }

    /// The next message for `refill`. A group's messages are handed over in a row, so that their
    /// lanes start and end together. When the batch has ended, the longest held ones go first.
    #[inline(always)]
    fn next_message(&mut self) -> Option<Message<'a>> {
        if let Some(message) = self.long.take() {
            return Some(self.take_long(message));
        }
        while self.leaving.count == 0 {
            if self.company == 0 && !self.has_ended {
                return None;
            }
            let blocks = match self.sort() {
                Sorted::Group { blocks } => blocks,
                Sorted::Long(message) => return Some(self.take_long(message)),
                Sorted::End => self.held.iter().rposition(|&held| held > 0)?,
            };
            self.leaving = Leaving { blocks, count: take(&mut self.held[blocks]) };
            self.company = self.company.saturating_sub(N * (blocks + 1));
        }
        self.leaving.count -= 1;
        self.groups[self.leaving.blocks][self.leaving.count].take()
    }
}

/// The tasks for `refill`. They run out once the other lanes have enough to do until the long
/// messages end, and start again with the next long message.
impl<'p, 'a: 'p, I: Iterator<Item = Message<'a>>, const N: usize> Iterator
    for Sorter<'p, 'a, I, N>
{
    type Item = Task<'p>;

    #[inline(always)]
    fn next(&mut self) -> Option<Task<'p>> {
        let message = self.next_message()?;
        Some(Task::hash(self.prefix, message))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let held: usize = self.held.iter().sum();
        let here = held + self.leaving.count + usize::from(self.long.is_some());
        let coming = if self.has_ended { Some(0) } else { self.messages.size_hint().1 };
        (0, coming.and_then(|coming| coming.checked_add(here)))
    }
}
