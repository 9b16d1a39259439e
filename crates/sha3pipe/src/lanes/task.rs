//! What one lane of `refill` works on: a sponge's request, or a whole message of a batch.

use super::alone::Message;
use super::prefix::Prefix;
use super::request::Request;
use crate::arch::Isa;
use crate::state::{Shape, State};

/// A trait object, so that a program has only one copy of the refilling loop for each width. The
/// indirect call for each task costs far less than its permutation.
pub(super) type Tasks<'i, 'a> = &'i mut dyn TaskSource<'a>;

pub(super) trait TaskSource<'a>: Iterator<Item = Task<'a>> {
    /// Writes the next task to its place, and says whether there was one. With `next`, the caller
    /// would copy a task that has just been stored field by field, and the CPU would stall on that.
    fn place_next(&mut self, place: &mut Option<Task<'a>>) -> bool {
        let Some(task) = self.next() else { return false };
        *place = Some(task);
        true
    }
}

impl<'a, I: Iterator<Item = Task<'a>>> TaskSource<'a> for I {}

pub(super) struct Task<'a> {
    pub(super) request: Request<'a>,
    /// The state to start from, for a request that has none of its own.
    pub(super) start: Option<&'a State>,
    /// Where in its block the request's input starts. Only a task with a suffix has this or a trailer.
    pub(super) cursor: usize,
    /// Comes between the input and the suffix.
    pub(super) trailer: &'a [u8],
    /// The byte that starts the padding, if the message is still to be padded.
    pub(super) suffix: Option<u8>,
}

impl<'a> From<Request<'a>> for Task<'a> {
    #[inline(always)]
    fn from(request: Request<'a>) -> Self {
        Self { request, start: None, cursor: 0, trailer: &[], suffix: None }
    }
}

impl<'a> Task<'a> {
    #[inline(always)]
    pub(super) fn hash(prefix: &Prefix<'a>, (input, output): Message<'a>) -> Self {
        let request = Request {
            state: None,
            is_zero: true,
            permute_first: false,
            input,
            output,
            keep_state: false,
        };
        let &Prefix { state, cursor, trailer, suffix, .. } = prefix;
        Self { request, start: state, cursor, trailer, suffix: Some(suffix) }
    }

    /// Writes the next block of a task that has a suffix, and pads it if it is the last.
    #[inline(always)]
    pub(super) fn stage(&mut self, block: &mut [u8], suffix: u8) {
        let rate = block.len();
        let start = core::mem::take(&mut self.cursor);
        let mut end = start + move_into(&mut block[start..], &mut self.request.input);
        if !self.trailer.is_empty() {
            end += move_into(&mut block[end..], &mut self.trailer);
        }
        if end < rate {
            // These bytes are stored and not XORed, because loading them right after the copy
            // would stall the CPU.
            block[rate - 1] = 0x80;
            block[end] = suffix ^ (u8::from(end == rate - 1) << 7);
            self.suffix = None;
        }
    }

    pub(super) fn run_alone(self, isa: Isa, shape: Shape) {
        let Self { mut request, start, cursor, trailer, suffix } = self;
        let Some(suffix) = suffix else { return request.run_alone(isa, shape) };
        let prefix =
            Prefix { shape, state: start, is_in_first_block: false, cursor, trailer, suffix };
        let Some(state) = &mut request.state else {
            return prefix.hash_alone(isa, (request.input, request.output));
        };
        prefix.finish_absorbing(isa, state, request.input);
        Request { input: &[], ..request }.run_alone(isa, shape);
    }
}

/// Takes as many bytes as fit, and returns their count.
#[inline(always)]
fn move_into(room: &mut [u8], bytes: &mut &[u8]) -> usize {
    let (taken, rest) = bytes.split_at(bytes.len().min(room.len()));
    room[..taken.len()].copy_from_slice(taken);
    *bytes = rest;
    taken.len()
}
