//! A batch of whole messages. They are hashed in groups for as long as neighbours take the same
//! count of blocks. From the first group that does not, `mixed` takes over the rest.

use super::alone::Message;
use super::in_step::{self, Group};
use super::prefix::Prefix;
use super::task::Task;
use super::{mixed, refill};
use crate::arch::{Isa, Outputs, Vector, Width, Work};

pub(super) struct Messages<'p, I> {
    prefix: &'p Prefix<'p>,
    messages: I,
    /// The iterator cannot tell this, because its upper bound may stay above zero at its end.
    has_ended: bool,
}

impl<'p, I> Messages<'p, I> {
    #[inline(always)]
    pub(super) fn new(prefix: &'p Prefix<'p>, messages: I) -> Self {
        Self { prefix, messages, has_ended: false }
    }
}

impl<'a, I: Iterator<Item = Message<'a>>> Work for Messages<'_, I> {
    #[inline(always)]
    fn len(&self) -> usize {
        if self.has_ended { 0 } else { self.messages.size_hint().1.unwrap_or(usize::MAX) }
    }

    fn together<V: Vector<N>, const N: usize>(&mut self, isa: Isa, width: Width<V, N>) {
        let most = self.len();
        let Self { prefix, messages, has_ended } = self;
        let Some((input, output)) = messages.next() else {
            *has_ended = true;
            return;
        };
        let output_len = output.len();
        let mut inputs = [input; N];
        let mut outputs = Outputs::<N>::new(output);
        // A message whose output has another length cannot join the group.
        let mut misfit = None;
        for place in &mut inputs[1..] {
            let Some((input, output)) = messages.next() else {
                *has_ended = true;
                break;
            };
            if output.len() != output_len {
                misfit = Some((input, output));
                break;
            }
            *place = input;
            outputs.push(output);
        }
        let count = outputs.count();
        let group = Group::new(&inputs);
        let pays = count == N || width.plan.pays.contains(count);
        if misfit.is_none() && pays && group.is_in_step(prefix) {
            return in_step::hash_group::<V, N>(width.cpu, prefix, &group, &mut outputs);
        }

        // These messages make no group, so they go back in front of the others.
        let others = messages.take(if *has_ended { 0 } else { usize::MAX });
        let taken = inputs.into_iter().zip(outputs.into_slices());
        let mut rest = taken.chain(misfit).chain(others);
        if most > N && !*has_ended {
            mixed::hash(isa, width, prefix, &mut rest);
        } else {
            let mut tasks = rest.map(|message| Task::hash(prefix, message));
            refill::run_from(isa, width.plan.rank, prefix.shape, &mut tasks);
        }
        *has_ended = true;
    }

    #[inline]
    fn alone(&mut self, isa: Isa) {
        if self.has_ended {
            return;
        }
        for message in &mut self.messages {
            self.prefix.hash_alone(isa, message);
        }
    }
}
