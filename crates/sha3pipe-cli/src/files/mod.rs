//! Finds, opens and reads files, on each operating system.

mod exclude;
mod input;
mod read_ahead;
pub(crate) mod sys;
mod walk;

pub(crate) use exclude::Excluded;
pub(crate) use input::{CHANGED, Input, Opener, Origin, Skipped, is_absent, open_list, open_whole};
pub(crate) use read_ahead::read_ahead;
pub(crate) use walk::{Found, Walk, WalkRules};
