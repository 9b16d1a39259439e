//! The multi-message scheduler.
//!
//! A kernel has several widths, such as 16, 4 and 1. Work starts on the widest and steps down when
//! too little is left to fill it. Messages that take the same count of blocks go through in groups
//! (`in_step`), and `mixed` sorts short ones into such groups. Any others get a lane as soon as one
//! is free (`refill`).
//!
//! For speed, pass many messages in one call, and put long ones first: a long
//! message that starts last ends alone.

mod alone;
mod groups;
mod in_step;
mod last_words;
mod messages;
mod mixed;
mod prefix;
mod refill;
mod request;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use alone::{Message, hash_one};
pub(crate) use groups::{Permutations, Streams};
pub(crate) use prefix::{LONGEST_TRAILER, Prefix};
pub(crate) use request::Request;

use crate::Kernel;
use crate::arch::Work;
use crate::state::Shape;
use crate::target::HAS_LANES;
use messages::Messages;

/// Runs requests of one shape to their ends.
pub(crate) fn run<'a>(kernel: Kernel, shape: Shape, requests: impl Iterator<Item = Request<'a>>) {
    if HAS_LANES {
        refill::run_from(kernel.0, 0, shape, &mut requests.map(task::Task::from));
    } else {
        for request in requests {
            request.run_alone(kernel.0, shape);
        }
    }
}

/// Runs work in which all states take the same steps.
pub(crate) fn run_groups(kernel: Kernel, groups: &mut impl Work) {
    kernel.0.run_from(0, groups);
}

/// Hashes whole messages, each after the prefix. The iterator's upper bound chooses the widths.
#[inline(always)]
pub(crate) fn hash<'a>(
    kernel: Kernel,
    prefix: &Prefix<'_>,
    mut messages: impl Iterator<Item = Message<'a>>,
) {
    // One message skips the choice of a width, which would add a few percent to a short one.
    if messages.size_hint().1 != Some(1) {
        return hash_on_lanes(kernel, &mut Messages::new(prefix, messages));
    }
    if let Some(message) = messages.next() {
        prefix.hash_alone(kernel.0, message);
    }
}

/// The messages are passed by reference. Copying the iterator would load it right after it was
/// stored field by field, and the CPU would stall on that.
#[inline(never)]
fn hash_on_lanes(kernel: Kernel, messages: &mut impl Work) {
    kernel.0.run_from(0, messages);
}
