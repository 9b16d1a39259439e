//! Starts a run, and is each thread's loop: fill a batch with files, hash it, report.

use super::backend::Backend;
use super::batch::{BATCH_FILES, Batch, Open};
use super::digest::DigestType;
use super::order::{Items, Order, Receiver, lock};
use super::pool::{LocalQueue, Pool};
use super::request::{Done, Request};
use super::settings::{RESERVED_DESCRIPTORS, Settings};
use super::{simulated, stream};
use crate::files::sys::{self, Status};
use crate::files::{Input, Opener};
use anyhow::Result;
use sha3pipe::AnyHasher;
use std::{io, thread};

const THREADS_ON_SPINNING_DISK: usize = 2;

/// For small files, system calls take most of the time, and one call can close many files.
const CLOSED_TOGETHER: usize = 24;

/// `own_files` are the files that this run writes; they are skipped. `progress` is told of the
/// bytes that are read.
pub(crate) fn run<R: Receiver>(
    settings: &Settings,
    items: Items<'_, R>,
    receiver: &mut R,
    own_files: &[Status],
    progress: &(dyn Fn(usize) + Sync),
) -> Result<()> {
    let order = Order::new(items, receiver);
    let pool = &Pool::new(&order, progress);
    if let Backend::Kernel(kernel) = settings.backend {
        run_workers(settings, pool, own_files, kernel.lanes());
    } else if let Some(mut engine) = settings.backend.engine()? {
        simulated::run(settings, pool, settings.opener(own_files), &mut *engine)?;
    }
    Ok(pool.result()?)
}

/// How the file descriptors are shared out.
struct Budget {
    threads: usize,
    /// The files that each thread may be reading.
    most_open: usize,
    /// The files that each thread may keep open after their end, to close them together.
    most_unclosed: usize,
}

impl Budget {
    /// Each thread also keeps this many directories open.
    const DIRECTORIES: usize = 1;

    fn new(settings: &Settings, lanes: usize) -> Self {
        let wanted = if settings.sequential {
            Self { threads: 1, most_open: 1, most_unclosed: 0 }
        } else {
            Self { threads: settings.cores(), most_open: lanes, most_unclosed: CLOSED_TOGETHER }
        };
        let wanted_per_thread = wanted.most_open + wanted.most_unclosed + Self::DIRECTORIES;
        let least_per_thread = 1 + Self::DIRECTORIES;

        let spare =
            sys::spare_descriptors(wanted.threads * wanted_per_thread + RESERVED_DESCRIPTORS);
        let spare = spare.saturating_sub(RESERVED_DESCRIPTORS).max(least_per_thread);
        let threads = wanted.threads.min(spare / least_per_thread);
        let files_per_thread = spare / threads - Self::DIRECTORIES;
        let most_open = wanted.most_open.min(files_per_thread);
        let most_unclosed = wanted.most_unclosed.min(files_per_thread - most_open);
        Self { threads, most_open, most_unclosed }
    }
}

/// This thread is the first worker. It starts the others once there is work for them.
fn run_workers(settings: &Settings, pool: &Pool<'_>, own_files: &[Status], lanes: usize) {
    let budget = Budget::new(settings, lanes);
    let new_worker = || Worker {
        settings,
        pool,
        most_open: budget.most_open,
        opener: settings.opener(own_files),
        batch: Batch::new(lanes, budget.most_unclosed),
        local: LocalQueue::default(),
        fresh: None,
    };
    thread::scope(|scope| {
        let mut may_start_others = budget.threads > 1;
        new_worker().work(&mut |first| {
            if !may_start_others || !(pool.has_requests() || first.local.open.len() > 1) {
                return;
            }
            may_start_others = false;
            let spares_disk = settings.threads.is_none() && first.opener.is_on_spinning_disk();
            let threads = if spares_disk { THREADS_ON_SPINNING_DISK } else { budget.threads };
            let mut has_other_threads = false;
            for _ in 1..threads {
                let work = || new_worker().work(&mut |_| ());
                // If the system refuses a thread, the rest do its part.
                has_other_threads |= thread::Builder::new().spawn_scoped(scope, work).is_ok();
            }
            lock(&pool.global).has_other_threads = has_other_threads;
        });
    });
}

struct Worker<'a> {
    settings: &'a Settings,
    pool: &'a Pool<'a>,
    most_open: usize,
    opener: Opener<'a>,
    batch: Batch,
    local: LocalQueue,
    fresh: Option<FreshHasher>,
}

/// A hasher that has taken no message. Cloning it saves absorbing a key or a customization string
/// for each file.
struct FreshHasher {
    digest_type: DigestType,
    hasher: AnyHasher,
}

impl Worker<'_> {
    fn work(mut self, after_batch: &mut dyn FnMut(&mut Self)) {
        while self.pool.refill(&mut self.local, self.most_open) {
            let alone = self.hash_batch();
            after_batch(&mut self);
            let Some(file) = alone else { continue };
            // That file may take long, so this thread's other files are finished first.
            while !self.local.open.is_empty() && !self.pool.has_failed() {
                self.hash_batch();
            }
            self.pool.deliver(&mut self.local.done, true);
            self.batch.hash_alone(file, &mut self.local.done, |input, hasher, buffer| {
                stream::drain(self.settings, self.pool, input, hasher, buffer)
            });
            self.pool.deliver(&mut self.local.done, true);
        }
    }

    /// Returns a file that was opened, but must be hashed alone.
    fn hash_batch(&mut self) -> Option<Open> {
        let wants_more = !self.local.is_full && !self.local.requests.is_empty();
        let may_add = self.batch.begin(&mut self.local.open, wants_more, self.most_open);
        let mut alone = None;
        while may_add
            && alone.is_none()
            && self.local.open.len() + self.local.done.len() < BATCH_FILES
            && self.batch.has_room(self.most_open)
            && let Some(numbered) = self.pool.next_request(&mut self.local.requests)
        {
            match self.open(&numbered.request) {
                Ok((input, hasher)) => {
                    let file = Open::new(numbered, hasher, input);
                    alone = self.batch.add(file, &mut self.local.open);
                }
                Err(error) => self.local.done.push(Done { numbered, outcome: Err(error) }),
            }
        }
        self.pool.give_back(&mut self.local.requests);
        let bytes = self.batch.hash(&mut self.local.open, &mut self.local.done);
        (self.pool.progress)(bytes);
        self.pool.deliver(&mut self.local.done, false);
        alone
    }

    fn open(&mut self, request: &Request) -> io::Result<(Input, AnyHasher)> {
        let head = self.batch.next_piece(request.digest_type.algorithm);
        let input = self.opener.open_reading(&request.name, request.origin, head)?;
        let digest_type = request.digest_type;
        let fresh = match &mut self.fresh {
            Some(fresh) if fresh.digest_type == digest_type => fresh,
            other => {
                let hasher = self.settings.hasher(digest_type).map_err(io::Error::other)?;
                other.insert(FreshHasher { digest_type, hasher })
            }
        };
        Ok((input, fresh.hasher.clone()))
    }
}
