//! One thread's loop: read a round of pieces, hash them together, share out work.
//!
//! The library gives each piece, in order, to the lane that is free first. We
//! keep the same account while reading, and cut a file where its lane is full.
//! So all lanes end together, small files cost one read, and large ones get a
//! lane each.

use super::drain::Drainer;
use super::input::{Input, Opener};
use super::pool::{Done, Pool, Queue, Ticket};
use super::{Digest, Item, Job, Outcome, RESERVED_DESCRIPTORS};
use crate::settings::{Function, Settings};
use crate::sys::{self, FileId};
use sha3pipe::AnyHasher;
use std::cmp::Reverse;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};

/// The bytes of one round. On Zen 3, fewer and longer reads gain more than fitting the L2 cache.
const ROUND_BYTES: usize = 768 << 10;
const ROUND_FILES: usize = 512;
/// A lane may be this much over or under full; that is cheaper than cutting a file.
const SLACK: usize = 1536;
/// For small files, system calls are most of the time, and one can close many.
const CLOSED_TOGETHER: usize = 24;
const CACHE_LINE: usize = 64;

/// A longer digest is squeezed while it is written.
const LONGEST_HELD: u64 = 64;
/// Less than this is hashed sooner than another thread wakes up.
const WORTH_SHARING: u64 = 256 << 10;
/// A file that decides alone how long the run takes.
const HUGE: u64 = 64 << 20;

const THREADS_ON_SPINNING_DISK: usize = 2;

/// A file on its way through a lane.
pub(super) struct Open {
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
    fn remaining(&self) -> u64 {
        match &self.state {
            State::Reading(input) => input.remaining().unwrap_or(0),
            _ => 0,
        }
    }
}

struct Team<'a, 'r> {
    settings: &'static Settings,
    pool: &'a Pool<'r>,
    own_files: &'a [FileId],
    lanes: usize,
    workers: usize,
    files_per_worker: usize,
    unclosed_per_worker: usize,
    huge_files: AtomicUsize,
    drainer: Drainer<'a, 'r>,
}

pub(super) fn run(
    settings: &'static Settings,
    pool: &Pool<'_>,
    own_files: &[FileId],
    lanes: usize,
) {
    let args = &settings.args;
    let cores = settings.cores();
    let (workers, files) = if args.sequential { (1, 1) } else { (cores, lanes) };
    // Each worker also keeps a directory open.
    let spare =
        sys::spare_descriptors(workers * (files + 1 + CLOSED_TOGETHER) + RESERVED_DESCRIPTORS);
    let spare = spare.saturating_sub(RESERVED_DESCRIPTORS).max(2);
    let workers = workers.min(spare / 2);
    let files_per_worker = files.min(spare / workers - 1);
    let unclosed_per_worker = if args.sequential {
        0
    } else {
        (spare / workers - 1 - files_per_worker).min(CLOSED_TOGETHER)
    };
    let (huge_files, drainer) = (AtomicUsize::new(0), Drainer::new(pool, cores));
    let team = Team {
        settings,
        pool,
        own_files,
        lanes,
        workers,
        files_per_worker,
        unclosed_per_worker,
        huge_files,
        drainer,
    };

    // The other threads would wait for ever on the results of one that has panicked.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        std::process::exit(101);
    }));
    thread::scope(|scope| Worker::new(&team).work((workers > 1).then_some(scope)));
}

struct Worker<'a, 'r> {
    team: &'a Team<'a, 'r>,
    opener: Opener<'a>,
    queue: Queue,
    open: Vec<Open>,
    /// An input that is read apart from the lanes, once they are empty.
    alone: Option<Open>,
    /// Files that were read to their end in this round.
    unclosed: Vec<File>,
    done: Vec<(Ticket, Done)>,
    fresh: Option<(Function, AnyHasher<'static>)>,
    arena: Vec<u8>,
    /// The bytes that each lane has been given in this round.
    loads: Vec<usize>,
    /// This worker's share of [`Team::huge_files`].
    huge_files: usize,
    has_company: bool,
}

impl<'a, 'r> Worker<'a, 'r> {
    fn new(team: &'a Team<'a, 'r>) -> Self {
        Self {
            team,
            opener: Opener::new(team.own_files),
            queue: Queue::new(),
            open: Vec::new(),
            alone: None,
            unclosed: Vec::new(),
            done: Vec::new(),
            fresh: None,
            arena: vec![0; ROUND_BYTES + team.lanes * 2 * SLACK + ROUND_FILES * 2 * CACHE_LINE],
            loads: Vec::new(),
            huge_files: 0,
            has_company: false,
        }
    }

    /// The first worker has a `scope` in which to start the others.
    fn work<'s>(mut self, mut scope: Option<&'s Scope<'s, '_>>)
    where
        'a: 's,
    {
        let pool = self.team.pool;
        self.has_company = scope.is_none() && self.team.workers > 1;
        while self.is_busy() || pool.wait(&mut self.queue, &mut self.open) {
            self.read_round();
            self.hash_round();
            pool.deliver(&mut self.done, false);
            if let Some(scope) = scope.take_if(|_| self.has_work_to_share()) {
                self.start_others(scope);
            }
            self.share();
            if self.open.is_empty()
                && let Some(file) = self.alone.take()
            {
                self.hash_alone(file);
            }
        }
    }

    fn is_busy(&self) -> bool {
        !self.open.is_empty() || !self.queue.is_empty()
    }

    fn has_work_to_share(&self) -> bool {
        !self.queue.iter().all(|(_, item)| matches!(item, Item::Event(_)))
            || self.has_files_to_share()
            || self.team.pool.has_more()
    }

    fn has_files_to_share(&self) -> bool {
        self.open.iter().filter(|file| file.remaining() >= WORTH_SHARING).count() > 1
    }

    fn start_others<'s>(&mut self, scope: &'s Scope<'s, '_>)
    where
        'a: 's,
    {
        let team = self.team;
        let spare_disk = team.settings.args.threads.is_none() && self.opener.is_on_spinning_disk();
        let workers =
            if spare_disk { team.workers.min(THREADS_ON_SPINNING_DISK) } else { team.workers };
        for _ in 1..workers {
            // If the system refuses a thread, the others do its part.
            let started =
                thread::Builder::new().spawn_scoped(scope, move || Worker::new(team).work(None));
            self.has_company |= started.is_ok();
        }
    }

    /// A message goes fastest with the core to itself, so the only huge file gets that.
    fn is_reserved(&self) -> bool {
        self.has_company && self.huge_files == 1 && self.team.huge_files.load(Relaxed) == 1
    }

    fn read_round(&mut self) {
        let team = self.team;
        let lane_bytes = (ROUND_BYTES / team.lanes) as u64;
        let staying = self.open.iter().filter(|file| file.remaining() > lane_bytes).count();
        let wants_more =
            staying < team.files_per_worker && self.alone.is_none() && !self.is_reserved();
        if wants_more && self.queue.is_empty() {
            team.pool.take(&mut self.queue);
        }
        // With no files to add, those that are open get larger pieces.
        let lanes = if wants_more && !self.queue.is_empty() { team.lanes } else { self.open.len() };
        self.loads.clear();
        self.loads.resize(lanes, 0);
        let mut end = self.arena_start();
        let mut reading = 0;
        for index in 0..self.open.len() {
            reading += usize::from(self.read_piece(index, &mut end));
        }
        let mut items = self.open.len();
        while wants_more
            && self.alone.is_none()
            && reading < team.files_per_worker
            && items < ROUND_FILES
            && self.emptiest_lane().is_some_and(|(_, room)| room >= SLACK)
        {
            let Some((ticket, item)) = team.pool.next(&mut self.queue) else { break };
            items += 1;
            match self.start(ticket, item) {
                Some(file) if is_hashed_alone(&file) => self.alone = Some(file),
                Some(file) => {
                    self.open.push(file);
                    reading += usize::from(self.read_piece(self.open.len() - 1, &mut end));
                }
                None => {}
            }
        }
        sys::close_all(&mut self.unclosed);
        team.pool.progress.add(self.open.iter().map(|file| file.piece.len()).sum());
    }

    /// Opens an item, or notes why it is done already.
    fn start(&mut self, ticket: Ticket, item: Item) -> Option<Open> {
        let done = match item {
            Item::Event(event) => Done::Event(event),
            Item::File(mut job) => {
                let opened = self.opener.open(&mut job);
                match opened.and_then(|input| Ok((self.fresh_hasher(job.function)?, input))) {
                    Ok((hasher, input)) => {
                        let state = State::Reading(input);
                        return Some(Open { ticket, job, hasher, state, piece: 0..0 });
                    }
                    Err(outcome) => Done::File(job, outcome),
                }
            }
        };
        self.done.push((ticket, done));
        None
    }

    /// Cloning saves absorbing a key or a customization string for each file.
    fn fresh_hasher(&mut self, function: Function) -> Result<AnyHasher<'static>, Outcome> {
        if let Some((_, hasher)) = self.fresh.as_ref().filter(|(made_for, _)| *made_for == function)
        {
            return Ok(hasher.clone());
        }
        let hasher = self.team.settings.hasher(function);
        let hasher = hasher.map_err(|error| Outcome::Failed(io::Error::other(error)))?;
        Ok(self.fresh.insert((function, hasher)).1.clone())
    }

    fn arena_start(&self) -> usize {
        self.arena.as_ptr().addr().wrapping_neg() % CACHE_LINE
    }

    /// Its index, and the bytes that it has room for.
    fn emptiest_lane(&self) -> Option<(usize, usize)> {
        let (lane, load) = self.loads.iter().enumerate().min_by_key(|(_, load)| **load)?;
        Some((lane, (ROUND_BYTES / self.loads.len()).saturating_sub(*load)))
    }

    /// Reads into the arena at `end`. Returns whether the file has more.
    fn read_piece(&mut self, index: usize, end: &mut usize) -> bool {
        let (lane, room) = self.emptiest_lane().expect("a round with a file has a lane");
        let file = &mut self.open[index];
        let State::Reading(input) = &mut file.state else { unreachable!("it would be done") };
        let wanted = match input.remaining() {
            // The spare byte shows that the file ends where it should.
            Some(remaining) if remaining <= (room + SLACK) as u64 => remaining as usize + 1,
            // Eight blocks are whole cache lines, so the kernel's next copy is aligned too.
            _ => room - room % (8 * file.job.function.algorithm.rate()),
        };
        let (count, has_more) = match input.read(&mut self.arena[*end..][..wanted]) {
            Ok((count, false)) => (count, true),
            Ok((count, true)) => {
                let ended = State::Ended(input.total());
                if let State::Reading(input) = std::mem::replace(&mut file.state, ended) {
                    self.unclosed.push(input.into_file());
                }
                if self.unclosed.len() > self.team.unclosed_per_worker {
                    sys::close_all(&mut self.unclosed);
                }
                (count, false)
            }
            Err(error) => {
                file.state = State::Failed(error);
                (0, false)
            }
        };
        file.piece = *end..*end + count;
        // An odd count of lines keeps equal pieces out of each other's cache sets.
        *end += (count.div_ceil(CACHE_LINE) | 1) * CACHE_LINE;
        self.loads[lane] += count;
        has_more
    }

    fn hash_round(&mut self) {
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
        self.finish_ended();
    }

    fn finish_ended(&mut self) {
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
            self.done.push((file.ticket, Done::File(file.job, outcome)));
        }
    }

    /// Lets other threads have what this one would keep waiting.
    fn share(&mut self) {
        if !self.has_company {
            return;
        }
        let pool = self.team.pool;
        self.count_huge_files();
        if self.alone.is_some() || self.is_reserved() {
            pool.give_back(std::mem::take(&mut self.queue));
        }
        if !pool.has_idle_thread() {
            return;
        }
        if !self.queue.is_empty() {
            let kept = if self.open.is_empty() { self.queue.len().div_ceil(2) } else { 0 };
            pool.give_back(self.queue.split_off(kept));
        } else if self.has_files_to_share() {
            pool.hand_over(|| split_evenly(&mut self.open));
            self.count_huge_files();
        }
    }

    fn count_huge_files(&mut self) {
        let count = self.open.iter().filter(|file| file.remaining() >= HUGE).count();
        if count != self.huge_files {
            self.team.huge_files.fetch_add(count.wrapping_sub(self.huge_files), Relaxed);
            self.huge_files = count;
        }
    }

    fn hash_alone(&mut self, mut file: Open) {
        let State::Reading(input) = &mut file.state else { unreachable!("it was just opened") };
        if input.is_stream() {
            self.team.pool.deliver(&mut self.done, true);
        }
        let start = self.arena_start();
        let arena = &mut self.arena[start..][..256 << 10];
        file.state = match self.team.drainer.drain(input, &mut file.hasher, arena) {
            Ok(()) => State::Ended(input.total()),
            Err(error) => State::Failed(error),
        };
        self.open.push(file);
        self.finish_ended();
        self.team.pool.deliver(&mut self.done, true);
    }
}

/// A stream would stall the other lanes, and a large tree hash fills them by itself.
fn is_hashed_alone(file: &Open) -> bool {
    matches!(&file.state, State::Reading(input) if input.is_stream())
        || (file.job.function.algorithm.is_tree() && file.remaining() >= 64 << 10)
}

/// Takes away about half of the bytes that remain, but never the largest file.
fn split_evenly(files: &mut Vec<Open>) -> Vec<Open> {
    files.sort_by_key(|file| Reverse(file.remaining()));
    let (mut kept, mut given) = (0u64, 0u64);
    let give = |file: &mut Open| {
        let is_given = given < kept;
        let share = if is_given { &mut given } else { &mut kept };
        *share = share.saturating_add(file.remaining());
        is_given
    };
    files.extract_if(.., give).collect()
}
