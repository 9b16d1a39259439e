//! Whole messages: in groups while their lengths are equal, and as jobs from the first that differs.

use super::job::{Message, hash_one};
#[cfg(not(kernels = "none"))]
use super::{equal, job::Job, prefix::Prefix, refill};
use crate::Kernel;
use crate::arch::{Isa, Work};
#[cfg(not(kernels = "none"))]
use crate::arch::{Vector, Width};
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
        let count = messages.len().min(N);
        let mut inputs: [&[u8]; N] = [&[]; N];
        let mut outputs: [&mut [u8]; N] = core::array::from_fn(|_| Default::default());
        let mut uneven = 0;
        for lane in 0..N {
            // An idle lane repeats the first and writes nothing.
            (inputs[lane], outputs[lane]) = messages.next().unwrap_or((inputs[0], &mut []));
            uneven |= inputs[lane].len() ^ inputs[0].len();
        }
        uneven |=
            outputs[..count].iter().fold(0, |sum, output| sum | output.len() ^ outputs[0].len());
        if uneven == 0 {
            equal::hash_group::<V, N>(
                width.cpu,
                &Prefix::none(shape, suffix),
                &inputs,
                &mut outputs,
            );
        } else {
            let rest = inputs.into_iter().zip(outputs).take(count).chain(messages);
            refill::run_from(
                isa,
                width.rank,
                shape,
                &mut rest.map(|message| Job::hash(message, suffix)),
            );
        }
    }

    #[inline]
    fn alone(&mut self, isa: Isa) {
        for message in &mut self.messages {
            hash_one(Kernel(isa), self.shape, self.suffix, message);
        }
    }
}
