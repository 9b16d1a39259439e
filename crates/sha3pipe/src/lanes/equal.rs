//! Groups of messages of equal length, which need no bookkeeping for each lane.

use super::Message;
use crate::arch::{States, Vector};
use crate::state::{Needed, Shape};
use core::array::from_fn;

/// Hashes groups until too few messages are left, or one group is uneven. That group
/// is returned, with the number of messages in it.
pub(super) fn hash<'a, V: Vector<N>, const N: usize>(
    cpu: V::Cpu,
    shape: Shape,
    suffix: u8,
    messages: &mut impl ExactSizeIterator<Item = Message<'a>>,
) -> Option<([Message<'a>; N], usize)> {
    let mut inputs: [&[u8]; N] = [&[]; N];
    let mut outputs: [&mut [u8]; N] = from_fn(|_| Default::default());
    while messages.len() >= V::MIN_BUSY {
        let count = messages.len().min(N);
        let mut uneven = 0;
        for lane in 0..N {
            // An idle lane repeats the first and writes nothing.
            (inputs[lane], outputs[lane]) = messages.next().unwrap_or((inputs[0], &mut []));
            uneven |= inputs[lane].len() ^ inputs[0].len();
        }
        uneven |=
            outputs[..count].iter().fold(0, |sum, output| sum | output.len() ^ outputs[0].len());
        if uneven != 0 {
            return Some((
                from_fn(|lane| (inputs[lane], core::mem::take(&mut outputs[lane]))),
                count,
            ));
        }
        hash_group::<V, N>(cpu, shape, suffix, &inputs, &mut outputs);
    }
    None
}

fn hash_group<V: Vector<N>, const N: usize>(
    cpu: V::Cpu,
    shape: Shape,
    suffix: u8,
    inputs: &[&[u8]; N],
    outputs: &mut [&mut [u8]; N],
) {
    States::<V, N>::with(
        cpu,
        shape,
        #[inline(always)]
        |states| {
            absorb(states, shape, suffix, inputs);
            squeeze(states, shape, outputs);
        },
    );
}

#[inline(always)]
fn absorb<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    shape: Shape,
    suffix: u8,
    inputs: &[&[u8]; N],
) {
    let rate = shape.rate();
    let (mut offset, mut left) = (0, inputs[0].len());
    loop {
        states.xor(0, left.min(rate) / 8, inputs, offset);
        if left < rate {
            break;
        }
        states.permute(shape.rounds, Needed::Everything);
        (offset, left) = (offset + rate, left - rate);
    }
    if left % 8 != 0 {
        let mut words = [[0; 8]; N];
        for lane in 0..N {
            words[lane] = partial_word(inputs[lane], left % 8).to_le_bytes();
        }
        states.xor(left / 8, 1, &from_fn(|lane| &words[lane][..]), 0);
        shape.wipe_if_secret(words.as_flattened_mut());
    }
    states.xor_byte(left, suffix);
    states.xor_byte(rate - 1, 0x80);
}

/// The last `len` bytes of the input, 1 to 7, as the low end of a word.
#[inline(always)]
fn partial_word(input: &[u8], len: usize) -> u64 {
    match input.last_chunk() {
        Some(&last) => u64::from_le_bytes(last) >> (64 - 8 * len),
        None => input.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

#[inline(always)]
fn squeeze<V: Vector<N>, const N: usize>(
    states: &mut States<V, N>,
    shape: Shape,
    outputs: &mut [&mut [u8]; N],
) {
    while outputs[0].len() > shape.rate() {
        states.permute(shape.rounds, Needed::Everything);
        let mut blocks =
            from_fn(|lane| outputs[lane].split_off_mut(..shape.rate()).unwrap_or_default());
        states.extract(&mut blocks, shape.rate());
    }
    let len = outputs[0].len();
    states.permute(shape.rounds, Needed::for_last_output(len));
    states.extract(outputs, len);
}
