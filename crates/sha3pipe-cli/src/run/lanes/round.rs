//! One round: a piece of each open file, read into one arena and hashed together.
//!
//! The library gives each piece, in order, to the lane that is free first. We
//! keep the same account while reading, and cut a file where its lane is full.
//! So all lanes end together, small files cost one read, and large ones get a
//! lane each.

use crate::run::drain::Drainer;
use crate::run::input::Input;
use crate::run::pool::{Done, Ticket};
use crate::run::{Digest, Job, LONGEST_HELD, Outcome};
use crate::sys;
use sha3pipe::AnyHasher;
use std::fs::File;
use std::io;
use std::ops::Range;

/// The bytes of one round. On Zen 3, fewer and longer reads gain more than fitting the L2 cache.
const ROUND_BYTES: usize = 768 << 10;
pub(super) const ROUND_FILES: usize = 512;
/// A lane may be this much over or under full; that is cheaper than cutting a file.
const SLACK: usize = 1536;
const CACHE_LINE: usize = 64;

/// What is read at once from an input that is hashed apart from the lanes.
const PIECE_ALONE: usize = 256 << 10;
/// A tree hash of this much fills the lanes by itself.
const LARGE_TREE: u64 = 64 << 10;

/// A file on its way through a lane.
pub(in crate::run) struct Open {
    ticket: Ticket,
    job: Job,
    hasher: AnyHasher<'static>,
    state: State,
    /// This round's part of the arena.
    piece: Range<usize>,
}

enum State {
    Reading(Input),
    /// Holds the size.
    Ended(u64),
    Failed(io::Error),
}

impl Open {
    pub(super) fn new(ticket: Ticket, job: Job, hasher: AnyHasher<'static>, input: Input) -> Self {
        Self { ticket, job, hasher, state: State::Reading(input), piece: 0..0 }
    }

    pub(super) fn remaining(&self) -> u64 {
        match &self.state {
            State::Reading(input) => input.remaining().unwrap_or(0),
            _ => 0,
        }
    }

    pub(super) fn is_stream(&self) -> bool {
        matches!(&self.state, State::Reading(input) if input.is_stream())
    }

    /// A stream would stall the other lanes, and a large tree hash needs no others.
    pub(super) fn is_hashed_alone(&self) -> bool {
        self.is_stream()
            || (self.job.function.algorithm.is_tree() && self.remaining() >= LARGE_TREE)
    }
}

pub(super) struct Round {
    pub(super) open: Vec<Open>,
    /// Files that were read to their end in this round.
    unclosed: Vec<File>,
    most_unclosed: usize,
    arena: Vec<u8>,
    /// Where the next piece goes.
    end: usize,
    /// The bytes that each lane has been given.
    loads: Vec<usize>,
    /// The files that have had their piece, and have more.
    unfinished: usize,
}

impl Round {
    pub(super) fn new(lanes: usize, most_unclosed: usize) -> Self {
        Self {
            open: Vec::new(),
            unclosed: Vec::new(),
            most_unclosed,
            arena: vec![0; ROUND_BYTES + lanes * 2 * SLACK + ROUND_FILES * 2 * CACHE_LINE],
            end: 0,
            loads: Vec::new(),
            unfinished: 0,
        }
    }

    /// How many open files will outlast the next round.
    pub(super) fn staying(&self, lanes: usize) -> usize {
        let lane_bytes = (ROUND_BYTES / lanes) as u64;
        self.open.iter().filter(|file| file.remaining() > lane_bytes).count()
    }

    /// Begins a round with a piece of each open file.
    pub(super) fn begin(&mut self, lanes: usize) {
        self.loads.clear();
        self.loads.resize(lanes, 0);
        (self.end, self.unfinished) = (self.arena_start(), 0);
        (0..self.open.len()).for_each(|index| self.read_piece(index));
    }

    pub(super) fn has_room(&self, most_unfinished: usize) -> bool {
        self.unfinished < most_unfinished
            && self.emptiest_lane().is_some_and(|(_, room)| room >= SLACK)
    }

    pub(super) fn add(&mut self, file: Open) {
        self.open.push(file);
        self.read_piece(self.open.len() - 1);
    }

    /// Returns the bytes that were read.
    pub(super) fn end_reading(&mut self) -> usize {
        sys::close_all(&mut self.unclosed);
        self.open.iter().map(|file| file.piece.len()).sum()
    }

    fn arena_start(&self) -> usize {
        self.arena.as_ptr().addr().wrapping_neg() % CACHE_LINE
    }

    /// Its index, and the bytes that it has room for.
    fn emptiest_lane(&self) -> Option<(usize, usize)> {
        let (lane, load) = self.loads.iter().enumerate().min_by_key(|(_, load)| **load)?;
        Some((lane, (ROUND_BYTES / self.loads.len()).saturating_sub(*load)))
    }

    fn read_piece(&mut self, index: usize) {
        let (lane, room) = self.emptiest_lane().expect("a round with a file has a lane");
        let file = &mut self.open[index];
        let State::Reading(input) = &mut file.state else { unreachable!("it would be done") };
        let wanted = match input.remaining() {
            // The spare byte shows that the file ends where it should.
            Some(remaining) if remaining <= (room + SLACK) as u64 => remaining as usize + 1,
            // Eight blocks are whole cache lines, so the kernel's next copy is aligned too.
            _ => room - room % (8 * file.job.function.algorithm.rate()),
        };
        let (count, has_more) = match input.read(&mut self.arena[self.end..][..wanted]) {
            Ok((count, false)) => (count, true),
            Ok((count, true)) => {
                let ended = State::Ended(input.total());
                if let State::Reading(input) = std::mem::replace(&mut file.state, ended) {
                    self.unclosed.push(input.into_file());
                }
                if self.unclosed.len() > self.most_unclosed {
                    sys::close_all(&mut self.unclosed);
                }
                (count, false)
            }
            Err(error) => {
                file.state = State::Failed(error);
                (0, false)
            }
        };
        file.piece = self.end..self.end + count;
        // An odd count of lines keeps equal pieces out of each other's cache sets.
        self.end += (count.div_ceil(CACHE_LINE) | 1) * CACHE_LINE;
        self.loads[lane] += count;
        self.unfinished += usize::from(has_more);
    }

    /// Hashes the pieces, and moves the files that have ended to `done`.
    pub(super) fn hash(&mut self, done: &mut Vec<(Ticket, Done)>) {
        // Only neighbours with the same algorithm share lanes.
        if !self.open.is_sorted_by_key(|file| file.job.function.algorithm) {
            self.open.sort_by_key(|file| file.job.function.algorithm);
        }
        let (mut hashers, pieces): (Vec<_>, Vec<_>) = self
            .open
            .iter_mut()
            .map(|file| (&mut file.hasher, &self.arena[file.piece.clone()]))
            .unzip();
        AnyHasher::update_many(&mut hashers, &pieces);
        self.finish_ended(done);
    }

    fn finish_ended(&mut self, done: &mut Vec<(Ticket, Done)>) {
        let is_held = |file: &&Open| {
            matches!(file.state, State::Ended(_)) && file.job.function.len <= LONGEST_HELD
        };
        let held = self.open.iter().filter(is_held);
        let (hashers, mut digests): (Vec<_>, Vec<_>) =
            held.map(|file| (&file.hasher, vec![0; file.job.function.len as usize])).unzip();
        AnyHasher::finalize_many(&hashers, &mut digests);
        let mut digests = digests.into_iter().map(Digest::held);
        for file in self.open.extract_if(.., |file| !matches!(file.state, State::Reading(_))) {
            let outcome = match file.state {
                State::Ended(size) if file.job.function.len <= LONGEST_HELD => {
                    Outcome::Hashed { size, digest: digests.next().expect("one was made for it") }
                }
                State::Ended(size) => Outcome::Hashed {
                    size,
                    digest: Digest::Streamed(Box::new(file.hasher.finalize_reader())),
                },
                State::Failed(error) => Outcome::Failed(error),
                State::Reading(_) => unreachable!("it stays open"),
            };
            done.push((file.ticket, Done::File(file.job, outcome)));
        }
    }

    /// Hashes one file to its end, while no other is open.
    pub(super) fn hash_alone(
        &mut self,
        mut file: Open,
        drainer: &Drainer<'_, '_>,
        done: &mut Vec<(Ticket, Done)>,
    ) {
        let State::Reading(input) = &mut file.state else { unreachable!("it was just opened") };
        let start = self.arena_start();
        let buffer = &mut self.arena[start..][..PIECE_ALONE];
        file.state = match drainer.drain(input, &mut file.hasher, buffer) {
            Ok(()) => State::Ended(input.total()),
            Err(error) => State::Failed(error),
        };
        self.open.push(file);
        self.finish_ended(done);
    }
}
