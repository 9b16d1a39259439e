//! Work on states that all take the same steps, a group of lanes at a time.

use super::alone::squeeze_alone;
use super::in_step::{self, Group};
use super::prefix::{Prefix, Sink};
use crate::arch::{Isa, Outputs, States, Vector, Width, Work};
use crate::state::{Needed, Shape, Shortcuts, State};

/// Absorbs numbered messages of one length after a prefix, and squeezes each while it is wanted.
pub(crate) struct Streams<'p, I> {
    pub(crate) prefix: &'p Prefix<'p>,
    /// Each message, with the index by which the sink knows its stream.
    pub(crate) messages: I,
    pub(crate) sink: Sink<'p>,
}

impl<I> Streams<'_, I> {
    fn squeeze_alone(&mut self, isa: Isa, index: usize, state: &mut State) {
        let shape = self.prefix.shape;
        loop {
            isa.permute(state, shape, Shortcuts::NONE);
            if (self.sink)(index, &state.0[..shape.rate()]).is_break() {
                return;
            }
        }
    }
}

impl<'a, I: ExactSizeIterator<Item = (usize, &'a [u8])>> Work for Streams<'_, I> {
    fn len(&self) -> usize {
        self.messages.len()
    }

    fn together<V: Vector<N>, const N: usize>(&mut self, isa: Isa, width: Width<V, N>) {
        let Some((index, input)) = self.messages.next() else { return };
        let mut indices = [None; N];
        let mut inputs = [input; N];
        indices[0] = Some(index);
        for (lane, (index, input)) in (1..N).zip(&mut self.messages) {
            indices[lane] = Some(index);
            inputs[lane] = input;
        }
        let group = Group::new(&inputs);
        let mut blocks = [State::ZERO; N];
        in_step::stream_group(width, self.prefix, &group, &mut blocks, &mut indices, self.sink);
        for (index, state) in indices.into_iter().zip(&mut blocks) {
            if let Some(index) = index {
                self.squeeze_alone(isa, index, state);
            }
        }
    }

    fn alone(&mut self, isa: Isa) {
        let mut state = State::ZERO;
        while let Some((index, input)) = self.messages.next() {
            self.prefix.absorb_alone(isa, &mut state, input);
            self.squeeze_alone(isa, index, &mut state);
        }
    }
}

/// Permutes each state before each block of its output, or once if the output is empty.
pub(crate) struct Permutations<I> {
    pub(crate) shape: Shape,
    /// Each state with its output. All outputs have one length.
    pub(crate) states: I,
}

impl<'a, I: ExactSizeIterator<Item = (&'a mut State, &'a mut [u8])>> Work for Permutations<I> {
    fn len(&self) -> usize {
        self.states.len()
    }

    fn together<V: Vector<N>, const N: usize>(&mut self, _: Isa, width: Width<V, N>) {
        let Some((state, output)) = self.states.next() else { return };
        let mut states = Outputs::new(&mut state.0);
        let mut outputs = Outputs::new(output);
        for (state, output) in self.states.by_ref().take(N - 1) {
            states.push(&mut state.0);
            outputs.push(output);
        }
        permute_group::<V, N>(width.cpu, self.shape, &mut states, &mut outputs);
    }

    fn alone(&mut self, isa: Isa) {
        for (state, output) in &mut self.states {
            if output.is_empty() {
                isa.permute(state, self.shape, Shortcuts::NONE);
            }
            squeeze_alone(isa, state, self.shape, output, Shortcuts::NONE);
        }
    }
}

fn permute_group<V: Vector<N>, const N: usize>(
    cpu: V::Cpu,
    shape: Shape,
    states: &mut Outputs<'_, N>,
    outputs: &mut Outputs<'_, N>,
) {
    States::<V, N>::with(
        cpu,
        &[],
        #[inline(always)]
        |lanes| {
            lanes.xor(0, 25, &states.as_inputs(), 0);
            in_step::squeeze(lanes, shape, outputs, Needed::Everything);
            lanes.extract(200, states, 0);
        },
    );
}
