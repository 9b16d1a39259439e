//! The work that no thread has in hand. After each batch a thread gives back what is left, and
//! takes its share anew.

use super::batch::Open;
use super::job::{Outcome, Ticket};
use super::order::{Source, lock};
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::io;
use std::sync::{Condvar, Mutex, OnceLock};

/// Jobs that a thread takes at once.
const TAKEN_TOGETHER: usize = 64;
/// A file that decides alone how long the run takes.
const HUGE: u64 = 64 << 20;

#[derive(Default)]
pub(super) struct Hand {
    pub(super) jobs: VecDeque<Ticket>,
    pub(super) open: Vec<Open>,
    pub(super) done: Vec<(Ticket, Outcome)>,
    /// Whether it should start no further file.
    pub(super) is_full: bool,
    huge_files: usize,
}

#[derive(Default)]
pub(super) struct Spare {
    jobs: VecDeque<Ticket>,
    open: Vec<Open>,
    is_exhausted: bool,
    /// In all hands.
    huge_files: usize,
    idle_threads: usize,
    pub(super) has_company: bool,
}

pub(super) struct Pool<'a> {
    source: &'a dyn Source,
    pub(super) spare: Mutex<Spare>,
    wake: Condvar,
    /// The report's error, which stops every thread.
    pub(super) error: OnceLock<io::Error>,
    pub(super) progress: &'a (dyn Fn(usize) + Sync),
}

impl<'a> Pool<'a> {
    pub(super) fn new(source: &'a dyn Source, progress: &'a (dyn Fn(usize) + Sync)) -> Self {
        let (spare, wake, error) = Default::default();
        Self { source, spare, wake, error, progress }
    }

    /// Deals a new hand of up to `most_open` files, waiting if need be. False when all is done.
    pub(super) fn deal(&self, hand: &mut Hand, most_open: usize) -> bool {
        let mut spare = lock(&self.spare);
        spare.open.append(&mut hand.open);
        spare.huge_files -= std::mem::take(&mut hand.huge_files);
        loop {
            self.take_jobs(&mut spare, &mut hand.jobs);
            spare.deal_files(hand, most_open);
            if self.error.get().is_none() && !(hand.open.is_empty() && hand.jobs.is_empty()) {
                self.wake.notify_one();
                return true;
            }
            // The threads that still work may be waiting on another program.
            let others_work = self.deliver(&mut hand.done, true);
            if self.error.get().is_some() || (spare.is_exhausted && !others_work) {
                self.wake.notify_all();
                return false;
            } else if others_work {
                spare.idle_threads += 1;
                spare = self.wake.wait(spare).expect("a panic ends the program");
                spare.idle_threads -= 1;
            }
        }
    }

    fn take_jobs(&self, spare: &mut Spare, jobs: &mut VecDeque<Ticket>) {
        if spare.jobs.is_empty() {
            spare.is_exhausted = !self.source.take(jobs, TAKEN_TOGETHER);
        }
        jobs.extend(spare.jobs.drain(..spare.jobs.len().min(TAKEN_TOGETHER)));
    }

    pub(super) fn next_job(&self, jobs: &mut VecDeque<Ticket>) -> Option<Ticket> {
        if jobs.is_empty() {
            self.take_jobs(&mut lock(&self.spare), jobs);
        }
        jobs.pop_front()
    }

    pub(super) fn give_back(&self, jobs: &mut VecDeque<Ticket>) {
        let mut spare = lock(&self.spare);
        spare.jobs.append(jobs);
        // FIFOs that one writer fills in turn must be opened in that order.
        spare.jobs.make_contiguous().sort_by_key(|(number, _)| *number);
        self.wake.notify_one();
    }

    pub(super) fn has_jobs(&self) -> bool {
        let spare = lock(&self.spare);
        !spare.jobs.is_empty() || !spare.is_exhausted
    }

    pub(super) fn result(&self) -> anyhow::Result<()> {
        self.error.get().map_or(Ok(()), |it| Err(io::Error::new(it.kind(), it.to_string()).into()))
    }

    /// Reports what it can, and returns whether results are still awaited.
    pub(super) fn deliver(&self, done: &mut Vec<(Ticket, Outcome)>, flush: bool) -> bool {
        self.error.get().is_none()
            && self
                .source
                .deliver(done, flush)
                .map_err(|error| self.error.set(error))
                .unwrap_or(false)
    }
}

impl Spare {
    fn deal_files(&mut self, hand: &mut Hand, most_open: usize) {
        let count_huge = |files: &[Open]| files.iter().filter(|it| it.remaining() >= HUGE).count();
        self.open.sort_by_key(|file| Reverse(file.remaining()));
        // A message goes fastest with the core to itself, so the only huge file gets that.
        hand.is_full = self.has_company && self.huge_files == 0 && count_huge(&self.open) == 1;
        let most = if hand.is_full { 1 } else { most_open };
        // With nothing else for an idle thread to do, every second file is left to it.
        let step = if self.idle_threads > 0 && hand.jobs.is_empty() { 2 } else { 1 };
        let mut is_dealt = (0..).map(|index| index % step == 0);
        hand.open.extend(self.open.extract_if(.., |_| is_dealt.next() == Some(true)).take(most));
        hand.huge_files = count_huge(&hand.open);
        self.huge_files += hand.huge_files;
    }
}
