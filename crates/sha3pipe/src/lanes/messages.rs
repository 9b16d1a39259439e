//! Whole messages: in groups while their lengths are equal, and as jobs from the first that differs.

use super::job::{Message, hash_one};
#[cfg(not(kernels = "none"))]
use super::{equal, job::Job, prefix::Prefix, refill, regroup::Regrouped};
use crate::Kernel;
#[cfg(not(kernels = "none"))]
use crate::arch::{Inputs, Outputs, Vector, Width};
use crate::arch::{Isa, Work};
use crate::state::Shape;

pub(super) struct Messages<I> {
    pub(super) shape: Shape,
    pub(super) suffix: u8,
    pub(super) messages: I,
}

impl<'a, I: ExactSizeIterator<Item = Message<'a>>> Work for Messages<I> {
    fn len(&self) -> usize {
        self.messages.len()
    }

    #[cfg(not(kernels = "none"))]
    fn together<V: Vector<N>, const N: usize>(&mut self, isa: Isa, width: Width<V, N>) {
        let Self { shape, suffix, ref mut messages } = *self;
        let count = messages.len();
        let Some((input, output)) = messages.next() else { return };
        let (mut inputs, mut outputs) = (Inputs::<N>::new(input), Outputs::<N>::new(output));
        for lane in 1..N {
            let Some((input, output)) = messages.next() else { break };
            if (input.len(), output.len()) != (inputs.len(), outputs.len()) {
                let taken = (0..lane).map(|lane| inputs.get(lane)).zip(outputs.into_slices());
                let rest = taken.chain([(input, output)]).chain(messages);
                if count > N {
                    return regroup_and_run::<N>(isa, width.rank, shape, suffix, rest);
                }
                let jobs = &mut rest.map(|message| Job::hash(message, suffix));
                return refill::run_from(isa, width.rank, shape, jobs);
            }
            inputs.set(lane, input);
            outputs.push(output);
        }
        equal::hash_group::<V, N>(width.cpu, &Prefix::none(shape, suffix), &inputs, &mut outputs);
    }

    #[inline]
    fn alone(&mut self, isa: Isa) {
        for message in &mut self.messages {
            hash_one(Kernel(isa), self.shape, self.suffix, message);
        }
    }
}

/// Its frame is large, so it stays out of the caller's.
#[cfg(not(kernels = "none"))]
#[inline(never)]
fn regroup_and_run<'a, const N: usize>(
    isa: Isa,
    rank: usize,
    shape: Shape,
    suffix: u8,
    messages: impl Iterator<Item = Message<'a>>,
) {
    let messages = &mut Regrouped::<_, N>::new(messages, shape.rate());
    refill::run_from(isa, rank, shape, &mut messages.map(|message| Job::hash(message, suffix)));
}
