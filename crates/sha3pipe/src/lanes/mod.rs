//! The multi-message scheduler.
//!
//! A kernel is a ladder of widths, such as 16, 4 and 1. Work starts on the widest rung
//! and steps down when too little is left to fill it. On each rung, messages of equal
//! length go through in groups (`equal`); any others get a lane as soon as one is free
//! (`refill`).
//!
//! For speed, pass many messages in one call, and put long ones first: a long
//! message that starts last ends alone.

#[cfg(test)]
#[cfg(not(kernels = "none"))]
pub(crate) mod census;
#[cfg(not(kernels = "none"))]
mod equal;
mod groups;
mod job;
mod ladder;
mod prefix;
#[cfg(not(kernels = "none"))]
mod refill;
#[cfg(test)]
mod tests;

pub(crate) use groups::{Permutations, Streams, Suffixes};
pub(crate) use job::Job;
pub(crate) use prefix::Prefix;

use crate::Kernel;
use crate::state::{Needed, Shape, State};
use ladder::{Rung, with_ladder};

/// A whole message, and the place for its output.
pub(crate) type Message<'a> = (&'a [u8], &'a mut [u8]);

/// One indirect call a job costs far less than its permutation, and keeps a single copy
/// of the refilling loop for each width. Groups of equal length do without it.
type Jobs<'i, 'a> = &'i mut dyn Iterator<Item = Job<'a>>;

/// Runs jobs of one shape to their ends.
pub(crate) fn run(kernel: Kernel, shape: Shape, jobs: Jobs<'_, '_>) {
    with_ladder!(kernel, |top| top.run(shape, jobs));
}

/// Runs work in which all states take the same steps.
pub(crate) fn run_groups(kernel: Kernel, groups: &mut impl groups::Groups) {
    with_ladder!(kernel, |top| top.run_groups(groups));
}

/// Hashes whole messages.
pub(crate) fn hash<'a>(
    kernel: Kernel,
    shape: Shape,
    suffix: u8,
    messages: impl ExactSizeIterator<Item = Message<'a>>,
) {
    with_ladder!(kernel, |top| top.hash(shape, suffix, messages));
}

/// Hashes one whole message.
// On a small processor, a known output length spares two calls that each go byte by byte.
#[cfg_attr(all(word32, optimized), inline(always))]
#[cfg_attr(not(all(word32, optimized)), inline)]
pub(crate) fn hash_one(kernel: Kernel, shape: Shape, suffix: u8, (input, output): Message<'_>) {
    let mut state = State::ZERO;
    let last = kernel.0.absorb(&mut state, shape, input);
    state.xor(0, last);
    state.pad(last.len(), suffix, shape.rate());
    let needed = Needed::for_last_output(output.len());
    job::squeeze_alone(kernel.0, &mut state, shape, output, needed);
    shape.wipe_if_secret(&mut state.0);
}
