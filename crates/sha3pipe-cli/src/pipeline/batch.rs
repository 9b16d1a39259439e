//! One batch: a piece of each open file, read into one arena and hashed together.
//!
//! The library puts each piece, in order, on the lane that is free first. This module keeps the
//! same count, and ends a file's piece where its lane has a full share of the batch. So all lanes
//! end together, a small file costs one read, and a large one gets a lane to itself.

use super::digest::{Digest, DigestType, LONGEST_HELD};
use super::request::{Done, Hashed, NumberedRequest};
use crate::files::sys::{self, Status};
use crate::files::{Input, Piece};
use sha3pipe::{Algorithm, AnyHasher};
use std::fs::File;
use std::io;
use std::ops::Range;

/// The bytes of one batch. On Zen 3, fewer and longer reads gain more than fitting the L2 cache.
const BATCH_BYTES: usize = 768 << 10;
pub(super) const BATCH_FILES: usize = 512;
/// A lane may be this much over or under full; that is cheaper than cutting a file.
const SLACK: usize = 1536;
const CACHE_LINE: usize = 64;

/// What is read at once from an input that is hashed apart from the lanes.
const PIECE_ALONE: usize = 256 << 10;
/// A tree hash of this much fills the lanes by itself.
const LARGE_TREE: u64 = 64 << 10;

/// A file on its way through a lane.
pub(super) struct Open {
    numbered: NumberedRequest,
    hasher: AnyHasher,
    /// `None` once it is read to its end, or has failed.
    input: Option<Input>,
    status: Status,
    /// The bytes read so far.
    size: io::Result<u64>,
    /// This batch's part of the arena.
    piece: Range<usize>,
}

impl Open {
    pub(super) fn new(numbered: NumberedRequest, hasher: AnyHasher, input: Input) -> Self {
        let status = input.status;
        Self { numbered, hasher, status, input: Some(input), size: Ok(0), piece: 0..0 }
    }

    pub(super) fn remaining(&self) -> u64 {
        self.input.as_ref().and_then(Input::remaining).unwrap_or(0)
    }

    fn digest_type(&self) -> DigestType {
        self.numbered.request.digest_type
    }

    fn has_ended(&self) -> bool {
        self.input.is_none()
    }

    /// Whether its digest is computed now, and not squeezed while it is written.
    fn has_short_digest(&self) -> bool {
        self.digest_type().len <= LONGEST_HELD
    }
}

#[derive(Default)]
struct Lane {
    index: usize,
    /// The bytes that it lacks of a full share.
    room: usize,
}

#[derive(Default)]
pub(super) struct Batch {
    lanes: usize,
    /// Files that were read to their end in this batch.
    unclosed: Vec<File>,
    most_unclosed: usize,
    arena: Vec<u8>,
    /// Where the next piece goes.
    end: usize,
    /// The bytes that each lane has been given.
    loads: Vec<usize>,
    /// How many files have had their piece of this batch, and have not ended.
    unfinished: usize,
}

impl Batch {
    pub(super) fn new(lanes: usize, most_unclosed: usize) -> Self {
        let arena = vec![0; BATCH_BYTES + lanes * 2 * SLACK + BATCH_FILES * 2 * CACHE_LINE];
        Self { lanes, most_unclosed, arena, ..Self::default() }
    }

    /// Begins with a piece of each open file. Returns whether others may be added; if not, these
    /// get larger pieces.
    pub(super) fn begin(&mut self, open: &mut [Open], may_add: bool, most_open: usize) -> bool {
        let share = (BATCH_BYTES / self.lanes) as u64;
        let outlasting = open.iter().filter(|file| file.remaining() > share);
        let may_add = may_add && outlasting.count() < most_open;
        self.loads = vec![0; if may_add { self.lanes } else { open.len() }];
        self.end = self.arena_start();
        self.unfinished = 0;
        for file in open {
            self.read_piece(file);
        }
        may_add
    }

    pub(super) fn has_room(&self, most_open: usize) -> bool {
        self.unfinished < most_open && self.emptiest_lane().room >= SLACK
    }

    /// The room for the first piece of the next file. A tree hash gets none, because its file may
    /// turn out to be too large for the batch.
    pub(super) fn next_piece(&mut self, algorithm: Algorithm) -> &mut [u8] {
        let room = if algorithm.is_tree() { 0 } else { self.emptiest_lane().room + SLACK };
        &mut self.arena[self.end..][..whole_cache_lines(room, algorithm)]
    }

    /// Adds the file to the batch, or returns it if it must be hashed alone. A stream would stall
    /// the other lanes, and a large tree hash fills all lanes by itself.
    pub(super) fn add(&mut self, mut file: Open, open: &mut Vec<Open>) -> Option<Open> {
        let is_large_tree =
            file.digest_type().algorithm.is_tree() && file.remaining() >= LARGE_TREE;
        if is_large_tree || file.input.as_ref().is_some_and(Input::is_stream) {
            return Some(file);
        }
        self.read_piece(&mut file);
        open.push(file);
        None
    }

    /// The first offset in the arena that starts a cache line.
    fn arena_start(&self) -> usize {
        self.arena.as_ptr().addr().wrapping_neg() % CACHE_LINE
    }

    fn emptiest_lane(&self) -> Lane {
        let emptiest = self.loads.iter().enumerate().min_by_key(|(_, load)| **load);
        let Some((index, &load)) = emptiest else { return Lane::default() };
        let share = BATCH_BYTES / self.loads.len();
        Lane { index, room: share.saturating_sub(load) }
    }

    fn read_piece(&mut self, file: &mut Open) {
        let lane = self.emptiest_lane();
        let algorithm = file.digest_type().algorithm;
        let Some(input) = &mut file.input else { return };
        let wanted = match input.remaining() {
            // The spare byte shows that the file ends where it should.
            Some(remaining) if remaining <= (lane.room + SLACK) as u64 => remaining as usize + 1,
            _ => whole_cache_lines(lane.room, algorithm),
        };
        let read = match input.take_head() {
            Some(head) => Ok(head),
            None => input.read(&mut self.arena[self.end..][..wanted]),
        };
        let piece = match read {
            Ok(piece) => {
                file.size = Ok(input.total);
                piece
            }
            Err(error) => {
                file.size = Err(error);
                Piece { len: 0, is_last: true }
            }
        };
        file.piece = self.end..self.end + piece.len;

        if !piece.is_last {
            self.unfinished += 1;
        } else if let Some(input) = file.input.take() {
            self.close_later(input.file);
        }
        // An odd count of cache lines keeps pieces of equal length out of each other's cache sets.
        self.end += (piece.len.div_ceil(CACHE_LINE) | 1) * CACHE_LINE;
        self.loads[lane.index] += piece.len;
    }

    fn close_later(&mut self, file: File) {
        self.unclosed.push(file);
        if self.unclosed.len() > self.most_unclosed {
            sys::close_all(&mut self.unclosed);
        }
    }

    /// Hashes the pieces, and moves the files that have ended to `done`. Returns the bytes.
    pub(super) fn hash(&mut self, open: &mut Vec<Open>, done: &mut Vec<Done>) -> usize {
        sys::close_all(&mut self.unclosed);
        // Only neighbours with the same algorithm share lanes.
        if !open.is_sorted_by_key(|file| file.digest_type().algorithm) {
            open.sort_by_key(|file| file.digest_type().algorithm);
        }
        let pieces: Vec<_> = open.iter().map(|file| &self.arena[file.piece.clone()]).collect();
        let mut hashers: Vec<_> = open.iter_mut().map(|file| &mut file.hasher).collect();
        AnyHasher::update_many(&mut hashers, &pieces);
        finish_ended(open, done);
        self.loads.iter().sum()
    }

    /// Lets `drain` hash one file to its end.
    pub(super) fn hash_alone(
        &mut self,
        mut file: Open,
        done: &mut Vec<Done>,
        drain: impl FnOnce(&mut Input, &mut AnyHasher, &mut [u8]) -> io::Result<()>,
    ) {
        let start = self.arena_start();
        if let Some(mut input) = file.input.take() {
            let buffer = &mut self.arena[start..][..PIECE_ALONE];
            file.size = drain(&mut input, &mut file.hasher, buffer).map(|()| input.total);
        }
        finish_ended(&mut vec![file], done);
    }
}

/// Rounds a length down to a multiple of eight blocks. Those are whole cache lines, so the system's
/// copy of the file's next piece is aligned too.
fn whole_cache_lines(len: usize, algorithm: Algorithm) -> usize {
    len - len % (8 * algorithm.rate())
}

/// Moves the files that have ended to `done`. Their short digests are computed together, on lanes.
fn finish_ended(open: &mut Vec<Open>, done: &mut Vec<Done>) {
    let mut hashers = Vec::new();
    let mut digests = Vec::new();
    for file in open.iter() {
        if file.has_ended() && file.has_short_digest() {
            hashers.push(&file.hasher);
            digests.push(vec![0; file.digest_type().len as usize]);
        }
    }
    AnyHasher::finalize_many(&hashers, &mut digests);

    let mut short_digests = digests.into_iter();
    for file in open.extract_if(.., |file| file.has_ended()) {
        let digest = if file.has_short_digest() {
            Digest::held(short_digests.next().expect("each short digest has been computed"))
        } else {
            Digest::Streamed(file.hasher.finalize_reader().into())
        };
        let outcome = file.size.map(|size| Hashed { size, status: file.status, digest });
        done.push(Done { numbered: file.numbered, outcome });
    }
}
