//! Hashes a batch in steps of a few milliseconds, between which a signal can end the work.

use crate::signals::Signals;
use pyo3::PyResult;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use sha3pipe::{AnyHasher, BatchHasher, Wipe, XofReader};
use std::thread;

/// The bytes that one thread reads and writes in a step, roughly.
const STEP_BYTES: usize = 4 << 20;
/// Messages that fill the lanes of any kernel.
pub(crate) const GROUP: usize = 16;
/// The work that a message is counted as at least, since even an empty one takes a block.
pub(crate) const BLOCK: usize = 136;
/// A group of messages that are longer than this, with their digests, takes several steps.
const PIECE_BYTES: usize = STEP_BYTES / GROUP;
/// The messages to gather at a time, for each thread. Fresh memory for all of a long list would cost
/// more than its hashing.
pub(crate) const PORTION: usize = 4096;
/// The memory that a portion's digests may take for each thread, and likewise its copied messages.
pub(crate) const PORTION_BYTES: usize = 4 << 20;
/// The least work for each thread. It takes far longer than starting the thread.
const THREAD_BYTES: usize = 256 * 1024;

/// How many messages to gather for each thread.
pub(crate) fn portion(hasher: &AnyHasher) -> usize {
    (PORTION_BYTES / hasher.digest_len().max(1)).clamp(GROUP, PORTION)
}

pub(crate) fn at_most_the_cores(threads: usize) -> usize {
    // Counting the cores reads files, which is slow beside a small batch.
    if threads == 1 {
        return 1;
    }
    thread::available_parallelism().map_or(1, |cores| threads.min(cores.get()))
}

/// How much there is to hash.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) count: usize,
    /// The length of all messages together.
    pub(crate) bytes: usize,
}

impl Size {
    /// The bytes to read and write. Even an empty message takes one block.
    pub(crate) fn work(self, hasher: &AnyHasher) -> usize {
        let read = self.count.saturating_mul(hasher.algorithm().rate()).max(self.bytes);
        let written = self.count.saturating_mul(hasher.digest_len());
        read.saturating_add(written)
    }

    /// As many of the threads as have enough to do.
    pub(crate) fn busy_threads(self, hasher: &AnyHasher, threads: usize) -> usize {
        threads.min(self.work(hasher) / THREAD_BYTES).min(self.count).max(1)
    }
}

pub(crate) struct Steps<'a> {
    hasher: &'a AnyHasher,
    /// `None` stands for the caller's thread.
    pool: Option<&'a ThreadPool>,
    signals: Signals,
}

/// A message, and the place for its digest.
type Message<'a> = (&'a [u8], &'a mut [u8]);

impl Steps<'_> {
    /// The threads end with the call: a lasting pool would be dead in a child of `multiprocessing`'s fork.
    pub(crate) fn on_threads<T>(
        hasher: &AnyHasher,
        threads: usize,
        mut work: impl FnMut(&mut Steps<'_>) -> PyResult<T>,
    ) -> PyResult<T> {
        let mut run =
            |pool: Option<&ThreadPool>| work(&mut Steps { hasher, pool, signals: Signals::new() });
        if threads == 1 {
            return run(None);
        }
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        // If the system refuses a thread, the caller's does all.
        builder
            .build_scoped(|thread| thread.run(), |pool| run(Some(pool)))
            .unwrap_or_else(|_| run(None))
    }

    pub(crate) fn hash_each(
        &mut self,
        mut messages: &[&[u8]],
        mut digests: &mut [u8],
    ) -> PyResult<()> {
        let hasher = self.hasher;
        let len = hasher.digest_len();
        let mut long = Vec::new();
        while !messages.is_empty() {
            let count = self.short_run(messages);
            let (inputs, later_inputs) = messages.split_at(count.max(1));
            let (outputs, later_outputs) = digests.split_at_mut(inputs.len() * len);
            if count == 0 {
                // Long messages are put aside, so that they can share the lanes at the end.
                long.push((inputs[0], outputs));
            } else if let Some(pool) = self.pool {
                pool.install(|| hasher.par_hash_each(inputs, outputs));
            } else {
                hasher.hash_each(inputs, outputs);
            }
            self.signals.check()?;
            messages = later_inputs;
            digests = later_outputs;
        }
        self.hash_long(long)
    }

    pub(crate) fn hash_records(
        &mut self,
        records: &[u8],
        size: usize,
        digests: &mut [u8],
    ) -> PyResult<()> {
        let hasher = self.hasher;
        let len = hasher.digest_len();
        if self.cost(size) > PIECE_BYTES {
            return self.hash_long(records.chunks(size).zip(digests.chunks_mut(len)).collect());
        }
        let count = (STEP_BYTES / self.cost(size)).next_multiple_of(GROUP) * self.threads();
        for (inputs, outputs) in records.chunks(count * size).zip(digests.chunks_mut(count * len)) {
            match self.pool {
                Some(pool) => pool.install(|| hasher.par_hash_records(inputs, size, outputs)),
                None => hasher.hash_records(inputs, size, outputs),
            }
            self.signals.check()?;
        }
        Ok(())
    }

    /// For the caller's own work between batches.
    pub(crate) fn check_signals(&mut self) -> PyResult<()> {
        self.signals.check()
    }

    /// How many messages to gather for a batch.
    pub(crate) fn portion(&self) -> usize {
        portion(self.hasher) * self.threads()
    }

    fn threads(&self) -> usize {
        self.pool.map_or(1, ThreadPool::current_num_threads)
    }

    /// The bytes that hashing a message reads and writes.
    fn cost(&self, message_len: usize) -> usize {
        message_len.max(BLOCK).saturating_add(self.hasher.digest_len())
    }

    /// How many of the first messages are short, and fit in one step.
    fn short_run(&self, messages: &[&[u8]]) -> usize {
        let mut room = STEP_BYTES * self.threads();
        for (count, message) in messages.iter().enumerate() {
            let cost = self.cost(message.len());
            if cost > PIECE_BYTES || (room == 0 && count % GROUP == 0) {
                return count;
            }
            room = room.saturating_sub(cost);
        }
        messages.len()
    }

    /// Gives each message a hasher of its own, which takes it in pieces.
    fn hash_long(&mut self, messages: Vec<Message<'_>>) -> PyResult<()> {
        if messages.is_empty() {
            return Ok(());
        }
        let (inputs, outputs): (Vec<_>, Vec<_>) = messages.into_iter().unzip();
        // Copies of the hasher, which may hold a key, pass through the stack here.
        Wipe::of(self.hasher.algorithm()).on_lanes().after(|| {
            let mut hashers = vec![self.hasher.clone(); inputs.len()];
            self.in_pieces(&mut hashers, inputs, first_piece, |hashers, pieces| {
                AnyHasher::update_many(hashers, pieces);
            })?;
            // The hashers stay where they are, so that they are dropped there, and so wiped.
            let copies = hashers.iter().map(|hasher| hasher.clone().finalize_reader());
            let mut readers: Vec<_> = copies.collect();
            self.in_pieces(&mut readers, outputs, first_piece_mut, |readers, pieces| {
                XofReader::read_many(readers, pieces);
            })
        })
    }

    /// Hands each state its bytes, a piece at a time. `cut` takes the next piece, and `serve`
    /// absorbs or squeezes it. Each step serves the first states that have bytes left, so that the
    /// lanes stay full.
    fn in_pieces<State: Send, Bytes: AsRef<[u8]> + Send>(
        &mut self,
        states: &mut [State],
        mut rests: Vec<Bytes>,
        cut: fn(&mut Bytes) -> Bytes,
        serve: impl Fn(&mut [&mut State], &mut [Bytes]) + Sync,
    ) -> PyResult<()> {
        loop {
            let open =
                states.iter_mut().zip(&mut rests).filter(|(_, rest)| !rest.as_ref().is_empty());
            let step = open.take(GROUP * self.threads()).map(|(state, rest)| (state, cut(rest)));
            let (mut served, mut pieces): (Vec<_>, Vec<_>) = step.unzip();
            if served.is_empty() {
                return Ok(());
            }
            let share = served.len().div_ceil(self.threads());
            match self.pool {
                Some(pool) => pool.install(|| {
                    let shares = served.par_chunks_mut(share).zip(pieces.par_chunks_mut(share));
                    shares.for_each(|(states, pieces)| serve(states, pieces));
                }),
                None => serve(&mut served, &mut pieces),
            }
            self.signals.check()?;
        }
    }
}

fn first_piece<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    rest.split_off(..rest.len().min(PIECE_BYTES)).unwrap_or_default()
}

fn first_piece_mut<'a>(rest: &mut &'a mut [u8]) -> &'a mut [u8] {
    rest.split_off_mut(..rest.len().min(PIECE_BYTES)).unwrap_or_default()
}
