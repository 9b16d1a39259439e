//! Work on states that all take the same steps, a group of lanes at a time.

#[cfg(not(kernels = "none"))]
use super::equal;
use super::job::{Message, squeeze_alone};
use super::prefix::{Prefix, Sink};
use crate::arch::{Isa, Work};
#[cfg(not(kernels = "none"))]
use crate::arch::{States, Vector, Width};
use crate::state::{Needed, Shape, State};
#[cfg(not(kernels = "none"))]
use core::array::from_fn;

/// Hashes messages of one length after a prefix, to outputs of one length.
pub(crate) struct Suffixes<'p, I>(pub(crate) &'p Prefix<'p>, pub(crate) I);

impl<'a, I: ExactSizeIterator<Item = Message<'a>>> Work for Suffixes<'_, I> {
    fn len(&self) -> usize {
        self.1.len()
    }

    #[cfg(not(kernels = "none"))]
    fn together<V: Vector<N>, const N: usize>(&mut self, _: Isa, Width { cpu, .. }: Width<V, N>) {
        let (mut inputs, mut outputs) = ([&[][..]; N], from_fn(|_| Default::default()));
        for lane in 0..N {
            // An idle lane repeats the first and writes nothing.
            (inputs[lane], outputs[lane]) = self.1.next().unwrap_or((inputs[0], &mut []));
        }
        equal::hash_group::<V, N>(cpu, self.0, &inputs, &mut outputs);
    }

    fn alone(&mut self, isa: Isa) {
        let mut state = State::ZERO;
        for (input, output) in &mut self.1 {
            self.0.absorb_alone(isa, &mut state, input);
            squeeze_alone(
                isa,
                &mut state,
                self.0.shape,
                output,
                Needed::for_last_output(output.len()),
            );
        }
        self.0.shape.wipe_if_secret(&mut state.0);
    }
}

/// Absorbs numbered messages of one length after a prefix, and squeezes each while it is wanted.
pub(crate) struct Streams<'p, I>(pub(crate) &'p Prefix<'p>, pub(crate) I, pub(crate) Sink<'p>);

impl<I> Streams<'_, I> {
    fn squeeze_alone(&mut self, isa: Isa, index: usize, state: &mut State) {
        let shape = self.0.shape;
        loop {
            isa.permute(state, shape, Needed::Everything);
            if self.2(index, &state.0[..shape.rate()]).is_break() {
                return;
            }
        }
    }
}

impl<'a, I: ExactSizeIterator<Item = (usize, &'a [u8])>> Work for Streams<'_, I> {
    fn len(&self) -> usize {
        self.1.len()
    }

    #[cfg(not(kernels = "none"))]
    fn together<V: Vector<N>, const N: usize>(&mut self, isa: Isa, width: Width<V, N>) {
        let (mut indices, mut inputs) = ([None; N], [&[][..]; N]);
        for lane in 0..N {
            let next = self.1.next();
            (indices[lane], inputs[lane]) =
                (next.map(|it| it.0), next.map_or(inputs[0], |it| it.1));
        }
        let mut blocks = [State::ZERO; N];
        equal::stream_group(width, self.0, &inputs, &mut blocks, &mut indices, self.2);
        for (index, state) in indices.into_iter().zip(&mut blocks) {
            index.inspect(|&index| self.squeeze_alone(isa, index, state));
            self.0.shape.wipe_if_secret(&mut state.0);
        }
    }

    fn alone(&mut self, isa: Isa) {
        let mut state = State::ZERO;
        while let Some((index, input)) = self.1.next() {
            self.0.absorb_alone(isa, &mut state, input);
            self.squeeze_alone(isa, index, &mut state);
        }
        self.0.shape.wipe_if_secret(&mut state.0);
    }
}

/// Permutes states for each block of their outputs, which have one length, and at least once.
pub(crate) struct Permutations<I>(pub(crate) Shape, pub(crate) I);

impl<'a, I: ExactSizeIterator<Item = (&'a mut State, &'a mut [u8])>> Work for Permutations<I> {
    fn len(&self) -> usize {
        self.1.len()
    }

    #[cfg(not(kernels = "none"))]
    fn together<V: Vector<N>, const N: usize>(&mut self, _: Isa, Width { cpu, .. }: Width<V, N>) {
        let mut states: [&mut [u8]; N] = from_fn(|_| Default::default());
        let mut outputs: [&mut [u8]; N] = from_fn(|_| Default::default());
        for (lane, (state, output)) in (0..N).zip(&mut self.1) {
            (states[lane], outputs[lane]) = (&mut state.0, output);
        }
        permute_group::<V, N>(cpu, self.0, &mut states, &mut outputs);
    }

    fn alone(&mut self, isa: Isa) {
        for (state, output) in &mut self.1 {
            if output.is_empty() {
                isa.permute(state, self.0, Needed::Everything);
            }
            squeeze_alone(isa, state, self.0, output, Needed::Everything);
        }
    }
}

/// An idle lane has no state and no output.
#[cfg(not(kernels = "none"))]
fn permute_group<V: Vector<N>, const N: usize>(
    cpu: V::Cpu,
    shape: Shape,
    states: &mut [&mut [u8]; N],
    outputs: &mut [&mut [u8]; N],
) {
    States::<V, N>::with(
        cpu,
        shape,
        #[inline(always)]
        |lanes| {
            let sources =
                from_fn(|lane| if states[lane].is_empty() { &*states[0] } else { &*states[lane] });
            lanes.xor(0, 25, &sources, 0);
            equal::squeeze(lanes, shape, outputs, Needed::Everything);
            lanes.extract(states, 200);
        },
    );
}
