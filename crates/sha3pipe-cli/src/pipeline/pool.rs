//! The work that the threads share. After each batch a thread gives its unfinished files back to
//! the global queue, and takes a new share.

use super::batch::Open;
use super::order::{Source, lock};
use super::request::{Done, NumberedRequest};
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::io;
use std::sync::{Condvar, Mutex, OnceLock};

/// How many requests a thread takes at once.
const TAKEN_TOGETHER: usize = 64;
/// A file with this much left to read is likely to be the last to end.
const HUGE: u64 = 64 << 20;

#[derive(Default)]
pub(super) struct LocalQueue {
    pub(super) requests: VecDeque<NumberedRequest>,
    pub(super) open: Vec<Open>,
    pub(super) done: Vec<Done>,
    /// Whether it should start no further file.
    pub(super) is_full: bool,
    huge_files: usize,
}

#[derive(Default)]
pub(super) struct GlobalQueue {
    requests: VecDeque<NumberedRequest>,
    open: Vec<Open>,
    is_exhausted: bool,
    /// How many huge files the threads hold.
    huge_files: usize,
    idle_threads: usize,
    pub(super) has_other_threads: bool,
}

pub(super) struct Pool<'a> {
    source: &'a dyn Source,
    pub(super) global: Mutex<GlobalQueue>,
    wake: Condvar,
    /// The first error in reporting a result, such as a closed output. It stops every thread.
    error: OnceLock<io::Error>,
    pub(super) progress: &'a (dyn Fn(usize) + Sync),
}

impl<'a> Pool<'a> {
    pub(super) fn new(source: &'a dyn Source, progress: &'a (dyn Fn(usize) + Sync)) -> Self {
        Self {
            source,
            global: Mutex::default(),
            wake: Condvar::new(),
            error: OnceLock::new(),
            progress,
        }
    }

    /// Gives a thread new requests and up to `most_open` open files, and waits for them if need be.
    /// Returns false when the run is over.
    pub(super) fn refill(&self, local: &mut LocalQueue, most_open: usize) -> bool {
        let mut global = lock(&self.global);
        global.open.append(&mut local.open);
        global.huge_files -= std::mem::take(&mut local.huge_files);
        loop {
            self.take_requests(&mut global, &mut local.requests);
            global.share_files(local, most_open);
            let has_work = !local.open.is_empty() || !local.requests.is_empty();
            if has_work && !self.has_failed() {
                self.wake.notify_one();
                return true;
            }
            // The output is flushed, since the threads that still work may wait long for a pipe.
            let others_work = self.deliver(&mut local.done, true);
            if self.has_failed() || (global.is_exhausted && !others_work) {
                self.wake.notify_all();
                return false;
            }
            if others_work {
                global.idle_threads += 1;
                global = self.wake.wait(global).expect("a panic ends the program");
                global.idle_threads -= 1;
            }
        }
    }

    fn take_requests(&self, global: &mut GlobalQueue, requests: &mut VecDeque<NumberedRequest>) {
        if global.requests.is_empty() {
            global.is_exhausted = !self.source.take(requests, TAKEN_TOGETHER);
        }
        requests.extend(global.requests.drain(..global.requests.len().min(TAKEN_TOGETHER)));
    }

    pub(super) fn next_request(
        &self,
        requests: &mut VecDeque<NumberedRequest>,
    ) -> Option<NumberedRequest> {
        if requests.is_empty() {
            self.take_requests(&mut lock(&self.global), requests);
        }
        requests.pop_front()
    }

    pub(super) fn give_back(&self, requests: &mut VecDeque<NumberedRequest>) {
        let mut global = lock(&self.global);
        global.requests.append(requests);
        // FIFOs that one writer fills in turn must be opened in that order.
        global.requests.make_contiguous().sort_by_key(|numbered| numbered.number);
        self.wake.notify_one();
    }

    pub(super) fn has_requests(&self) -> bool {
        let global = lock(&self.global);
        !global.requests.is_empty() || !global.is_exhausted
    }

    pub(super) fn has_failed(&self) -> bool {
        self.error.get().is_some()
    }

    pub(super) fn result(&self) -> io::Result<()> {
        match self.error.get() {
            Some(error) => Err(io::Error::new(error.kind(), error.to_string())),
            None => Ok(()),
        }
    }

    /// Reports what it can, and returns whether results are still awaited. A thread that is about
    /// to wait sets `flush`, so that the results so far reach the output.
    pub(super) fn deliver(&self, done: &mut Vec<Done>, flush: bool) -> bool {
        if self.has_failed() {
            return false;
        }
        match self.source.deliver(done, flush) {
            Ok(awaits_results) => awaits_results,
            Err(error) => {
                // If two threads fail at once, the first error counts.
                _ = self.error.set(error);
                false
            }
        }
    }
}

impl GlobalQueue {
    fn share_files(&mut self, local: &mut LocalQueue, most_open: usize) {
        let count_huge =
            |files: &[Open]| files.iter().filter(|file| file.remaining() >= HUGE).count();
        self.open.sort_by_key(|file| Reverse(file.remaining()));
        // One file is hashed fastest when it shares its core with no other. So if only one is huge,
        // its thread takes nothing else.
        local.is_full =
            self.has_other_threads && self.huge_files == 0 && count_huge(&self.open) == 1;
        let most = if local.is_full { 1 } else { most_open };
        // With nothing else for an idle thread to do, every second file is left to it.
        let step = if self.idle_threads > 0 && local.requests.is_empty() { 2 } else { 1 };
        let mut index = 0;
        let taken = self.open.extract_if(.., |_| {
            let is_taken = index % step == 0;
            index += 1;
            is_taken
        });
        local.open.extend(taken.take(most));
        local.huge_files = count_huge(&local.open);
        self.huge_files += local.huge_files;
    }
}
