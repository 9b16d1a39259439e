//! The multi-message scheduler.
//!
//! A kernel has several widths, such as 16, 4 and 1. Work starts on the widest and steps down when
//! too little is left to fill it. At each width, messages of equal length go through in groups
//! (`equal`); any others get a lane as soon as one is free (`refill`), after `regroup` has put short
//! ones of one block count together.
//!
//! For speed, pass many messages in one call, and put long ones first: a long
//! message that starts last ends alone.

#[cfg(not(kernels = "none"))]
mod equal;
mod groups;
mod job;
mod messages;
mod prefix;
#[cfg(not(kernels = "none"))]
mod refill;
#[cfg(not(kernels = "none"))]
mod regroup;
#[cfg(test)]
mod tests;

pub(crate) use groups::{Permutations, Streams, Suffixes};
pub(crate) use job::{Job, hash_one};
pub(crate) use prefix::Prefix;

use crate::Kernel;
use crate::arch::Work;
use crate::state::Shape;
use job::{Jobs, Message};

/// Runs jobs of one shape to their ends.
pub(crate) fn run(kernel: Kernel, shape: Shape, jobs: Jobs<'_, '_>) {
    #[cfg(not(kernels = "none"))]
    refill::run_from(kernel.0, 0, shape, jobs);
    #[cfg(kernels = "none")]
    jobs.for_each(|job| job.run_alone(kernel.0, shape));
}

/// Runs work in which all states take the same steps.
pub(crate) fn run_groups(kernel: Kernel, groups: &mut impl Work) {
    kernel.0.run_from(0, groups);
}

/// Hashes whole messages.
pub(crate) fn hash<'a>(
    kernel: Kernel,
    shape: Shape,
    suffix: u8,
    messages: impl ExactSizeIterator<Item = Message<'a>>,
) {
    kernel.0.run_from(0, &mut messages::Messages { shape, suffix, messages });
}
