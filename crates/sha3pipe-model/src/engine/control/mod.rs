//! What decides when things happen. None of it looks at a message byte.

mod decoder;
pub(super) mod dispatcher;
pub(super) mod emitter;
pub(super) mod filler;
pub(super) mod framer;
mod length_check;
mod linker;
mod reorder;
mod scheduler;
pub(super) mod sequencer;
pub(super) mod splitter;
