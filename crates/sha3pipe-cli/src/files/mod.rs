//! Finds, opens and reads files, on each operating system.

mod exclude;
mod input;
mod inputs;
mod names;
mod open;
mod places;
mod read_ahead;
mod spelling;
pub(crate) mod sys;
mod walk;

pub(crate) use exclude::Excluded;
pub(crate) use input::{Input, Piece};
pub(crate) use inputs::{Inputs, can_read_twice};
pub(crate) use names::Names;
pub(crate) use open::{MAY_NEVER_END, Opener, Origin, Skipped, is_absent, open_list, open_whole};
pub(crate) use places::{FileSet, Reach, Subtrees, real_path};
pub(crate) use spelling::{Spellings, may_start_with_size, respell};
pub(crate) use walk::{Walk, WalkRules};
