//! What the threads share: the items to come, and the results that wait for their turn.

use super::lanes::Open;
use super::{Event, Item, Items, Job, LONGEST_HELD, Outcome, Report};
use crate::progress::Progress;
use sha3pipe::XofReader;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// Items that a thread takes at once.
const BATCH: usize = 64;

/// Bounds the bytes of the items between taking and reporting, and so their number to 65,536.
const WINDOW_BYTES: usize = 16 << 20;
const LEAST_WEIGHT: usize = WINDOW_BYTES >> 16;

/// The longest that a result stays in the output's buffer, where a kill would lose it.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

/// An item's place in the order, and its share of the window.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    number: u64,
    weight: usize,
}

pub(super) type Queue = VecDeque<(Ticket, Item)>;

pub(super) enum Done {
    File(Job, Outcome),
    Event(Event),
}

struct Supply {
    /// `None` when there are no more.
    items: Option<Items>,
    taken: u64,
    /// Items that a thread gave back, in order.
    returned: Queue,
    /// Sets of open files, each meant for one idle thread.
    handed_over: Vec<Vec<Open>>,
}

struct Results<'a> {
    report: &'a mut dyn Report,
    reported: u64,
    waiting: VecDeque<Option<(usize, Done)>>,
    flushed: Instant,
}

pub(super) struct Pool<'a> {
    supply: Mutex<Supply>,
    results: Mutex<Results<'a>>,
    wake: Condvar,
    idle: AtomicUsize,
    /// The weight of the items between taking and reporting.
    in_flight: AtomicUsize,
    pub(super) progress: Progress,
}

impl<'a> Pool<'a> {
    pub(super) fn new(items: Items, report: &'a mut dyn Report, progress: Progress) -> Self {
        let (returned, handed_over, waiting, wake, idle, in_flight) = Default::default();
        let supply = Mutex::new(Supply { items: Some(items), taken: 0, returned, handed_over });
        let results = Mutex::new(Results { report, reported: 0, waiting, flushed: Instant::now() });
        Self { supply, results, wake, idle, in_flight, progress }
    }

    /// Adds the next items to an empty queue, if there are any and the window has room.
    pub(super) fn take(&self, queue: &mut Queue) {
        self.take_from(&mut lock(&self.supply), queue);
    }

    pub(super) fn next(&self, queue: &mut Queue) -> Option<(Ticket, Item)> {
        if queue.is_empty() {
            self.take(queue);
        }
        queue.pop_front()
    }

    fn take_from(&self, supply: &mut Supply, queue: &mut Queue) {
        if !supply.returned.is_empty() {
            return queue.extend(supply.returned.drain(..supply.returned.len().min(BATCH)));
        }
        let (before, mut added) = (self.in_flight.load(SeqCst), 0);
        while queue.len() < BATCH && before + added + LEAST_WEIGHT <= WINDOW_BYTES {
            let Some(item) = supply.items.as_mut().and_then(Iterator::next) else {
                supply.items = None;
                break;
            };
            let weight = weigh(&item);
            queue.push_back((Ticket { number: supply.taken, weight }, item));
            supply.taken += 1;
            added += weight;
        }
        self.in_flight.fetch_add(added, SeqCst);
    }

    /// For a thread with nothing to do: waits for items or open files. False when all is done.
    pub(super) fn wait(&self, queue: &mut Queue, open: &mut Vec<Open>) -> bool {
        let mut supply = lock(&self.supply);
        // Counted before looking, so that whoever changes what we look at knows to wake us.
        self.idle.fetch_add(1, SeqCst);
        let has_work = loop {
            if let Some(files) = supply.handed_over.pop() {
                open.extend(files);
                break true;
            }
            self.take_from(&mut supply, queue);
            if !queue.is_empty() {
                break true;
            }
            if supply.items.is_none() && self.in_flight.load(SeqCst) == 0 {
                self.wake.notify_all();
                break false;
            }
            // The threads that still work may be waiting on another program.
            lock(&self.results).flush().unwrap_or_else(|error| crate::fail(error.into()));
            supply = self.wake.wait(supply).expect("a panic ends the program");
        };
        self.idle.fetch_sub(1, SeqCst);
        has_work
    }

    pub(super) fn has_more(&self) -> bool {
        let supply = lock(&self.supply);
        supply.items.is_some() || !supply.returned.is_empty()
    }

    pub(super) fn has_idle_thread(&self) -> bool {
        self.idle.load(SeqCst) > 0
    }

    /// Leaves items to other threads.
    pub(super) fn give_back(&self, items: Queue) {
        if !items.is_empty() {
            let mut supply = lock(&self.supply);
            supply.returned.extend(items);
            // FIFOs that one writer fills in turn must be opened in that order.
            supply.returned.make_contiguous().sort_by_key(|(ticket, _)| ticket.number);
            self.wake.notify_all();
        }
    }

    /// Passes open files to an idle thread, if one is still there.
    pub(super) fn hand_over(&self, files: impl FnOnce() -> Vec<Open>) {
        let mut supply = lock(&self.supply);
        if supply.handed_over.len() < self.idle.load(SeqCst) {
            supply.handed_over.push(files());
            self.wake.notify_all();
        }
    }

    /// Takes results, and reports all whose turn has come. `will_wait` says that the caller is
    /// about to wait on another program, so the output is flushed.
    pub(super) fn deliver(&self, done: &mut Vec<(Ticket, Done)>, will_wait: bool) {
        let freed = lock(&self.results).deliver(done, will_wait);
        let freed = freed.unwrap_or_else(|error| crate::fail(error.into()));
        if freed > 0 {
            self.in_flight.fetch_sub(freed, SeqCst);
            if self.has_idle_thread() {
                let _supply = lock(&self.supply);
                self.wake.notify_all();
            }
        }
    }
}

impl Results<'_> {
    /// Returns the weight of what was reported.
    fn deliver(&mut self, done: &mut Vec<(Ticket, Done)>, will_wait: bool) -> io::Result<usize> {
        for (Ticket { number, weight }, done) in done.drain(..) {
            let index = (number - self.reported) as usize;
            if index >= self.waiting.len() {
                self.waiting.resize_with(index + 1, || None);
            }
            self.waiting[index] = Some((weight, done));
        }
        let mut freed = 0;
        while let Some((weight, done)) = self.waiting.front_mut().and_then(Option::take) {
            self.waiting.pop_front();
            self.reported += 1;
            freed += weight;
            match done {
                Done::File(job, outcome) => self.report.file(job, outcome)?,
                Done::Event(event) => self.report.event(event)?,
            }
        }
        if will_wait || self.flushed.elapsed() >= FLUSH_EVERY {
            self.flush()?;
        }
        Ok(freed)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.report.output().flush()
    }
}

/// Roughly the heap that an item and its result hold.
fn weigh(item: &Item) -> usize {
    LEAST_WEIGHT.max(match item {
        Item::File(job) => {
            let is_streamed = job.function.len > LONGEST_HELD;
            let digest = if is_streamed { size_of::<XofReader>() } else { LONGEST_HELD as usize };
            job.name.len() + job.expected.len() + digest
        }
        Item::Event(Event::Note(text) | Event::Fault(text) | Event::Damaged(text)) => {
            text.capacity()
        }
        Item::Event(_) => 0,
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic ends the program")
}
