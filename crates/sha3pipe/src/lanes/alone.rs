//! One whole message on one state, without lanes.

use crate::Kernel;
use crate::arch::Isa;
use crate::state::{Given, Needed, Shape, Shortcuts, State};

/// A whole message, and the place for its output.
pub(crate) type Message<'a> = (&'a [u8], &'a mut [u8]);

/// Hashes one whole message.
// Inlined, the output's length is often a constant. That spares calls of `memcpy`, which copies
// byte by byte on a small processor.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn hash_one(kernel: Kernel, shape: Shape, suffix: u8, (input, output): Message<'_>) {
    let mut state = State::ZERO;
    let last = kernel.0.absorb(&mut state, shape, input);
    state.xor(0, last);
    state.pad(last.len(), suffix, shape.rate());
    let given = Given::for_message(input.len(), shape.rate());
    let needed = Needed::for_last_output(output.len());
    squeeze_alone(kernel.0, &mut state, shape, output, Shortcuts { given, needed });
}

/// Permutes before each block of the output. `shortcuts.given` holds only for the first permutation.
#[inline]
pub(super) fn squeeze_alone(
    isa: Isa,
    state: &mut State,
    shape: Shape,
    output: &mut [u8],
    mut shortcuts: Shortcuts,
) {
    for block in output.chunks_mut(shape.rate()) {
        isa.permute(state, shape, shortcuts);
        shortcuts.given = Given::Everything;
        block.copy_from_slice(&state.0[..block.len()]);
    }
}
