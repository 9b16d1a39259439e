//! Turns the caller's items into numbered requests, and their outcomes back into a report in order.

use super::request::{Done, NumberedRequest, Outcome, Request};
use crate::files::sys::{self, Kind};
use std::collections::VecDeque;
use std::io;
use std::iter::Peekable;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// The most memory for the items that have been taken and not reported, which are called the
/// window.
const WINDOW_BYTES: usize = 16 << 20;
/// No item counts as fewer bytes than this, so the window holds at most 65,536.
const LEAST_WEIGHT: usize = WINDOW_BYTES >> 16;

/// The longest that a result stays in the output's buffer, where a kill would lose it.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

pub(crate) enum Item<R: Receiver> {
    File(Request, R::File),
    /// Something about a name that needs no hashing, but has its place in the order.
    Event(Vec<u8>, R::Event),
}

impl<R: Receiver> Item<R> {
    /// Roughly its bytes on the heap. A file's payload may hold a second name and digest.
    fn weight(&self) -> usize {
        let bytes = match self {
            Self::File(request, _) => {
                2 * (request.name.len() + request.digest_type.len.min(1 << 20) as usize)
            }
            Self::Event(name, _) => name.len(),
        };
        bytes.max(LEAST_WEIGHT)
    }
}

pub(crate) type Items<'a, R> = Box<dyn Iterator<Item = Item<R>> + Send + 'a>;

/// Receives the results in the items' order. An error from it ends the run.
pub(crate) trait Receiver: Send + Sized {
    /// What the caller wants back with a file's result.
    type File: Send;
    type Event: Send;

    fn file(&mut self, request: Request, payload: Self::File, outcome: Outcome) -> io::Result<()>;
    fn event(&mut self, name: Vec<u8>, event: Self::Event) -> io::Result<()>;
    fn flush(&mut self) -> io::Result<()>;
}

/// The bytes that the items' files hold, unless one is a stream.
pub(crate) fn total_size<R: Receiver>(items: Items<'_, R>) -> Option<u64> {
    let mut total = 0;
    for item in items {
        let Item::File(request, _) = item else { continue };
        let status = match &request.name[..] {
            b"-" => sys::unbuffered(io::stdin()).and_then(|stdin| sys::status(&stdin)),
            name => sys::status_of(&sys::path(name)),
        };
        let Ok(status) = status else { continue };
        if !matches!(status.kind, Kind::File | Kind::Directory) {
            return None;
        }
        total += status.size;
    }
    Some(total)
}

/// All that the workers see of the caller.
pub(super) trait Source: Sync {
    /// Adds up to `most` requests, as the window allows. Returns whether more may come.
    fn take(&self, requests: &mut VecDeque<NumberedRequest>, most: usize) -> bool;
    /// Takes outcomes, and reports all whose turn has come. Returns whether any still wait.
    fn deliver(&self, done: &mut Vec<Done>, flush: bool) -> io::Result<bool>;
}

/// An item in the window.
struct Slot<R: Receiver> {
    weight: usize,
    content: Content<R>,
}

enum Content<R: Receiver> {
    /// `done` is `None` until the file has been hashed.
    File {
        payload: R::File,
        done: Option<Done>,
    },
    Event {
        name: Vec<u8>,
        event: R::Event,
    },
}

struct Window<'a, R: Receiver> {
    receiver: &'a mut R,
    slots: VecDeque<Slot<R>>,
    /// The weight of all the slots.
    weight: usize,
    /// How many items have been reported, which is also the number of the first slot.
    reported: u64,
    flushed: Instant,
}

impl<R: Receiver> Window<'_, R> {
    /// Gives the item a slot. A file is returned, to be hashed.
    fn add(&mut self, item: Item<R>) -> Option<NumberedRequest> {
        let weight = item.weight();
        let number = self.reported + self.slots.len() as u64;
        let mut to_hash = None;
        let content = match item {
            Item::File(request, payload) => {
                to_hash = Some(NumberedRequest { number, request });
                Content::File { payload, done: None }
            }
            Item::Event(name, event) => Content::Event { name, event },
        };
        self.weight += weight;
        self.slots.push_back(Slot { weight, content });
        to_hash
    }

    fn fill_slot(&mut self, result: Done) {
        let index = (result.numbered.number - self.reported) as usize;
        if let Content::File { done, .. } = &mut self.slots[index].content {
            *done = Some(result);
        }
    }

    /// Reports the items before the first file that is still being hashed.
    fn report_ready(&mut self) -> io::Result<()> {
        while let Some(slot) = self.slots.pop_front() {
            let reported = match slot.content {
                Content::File { payload, done: Some(done) } => {
                    self.receiver.file(done.numbered.request, payload, done.outcome)
                }
                Content::Event { name, event } => self.receiver.event(name, event),
                Content::File { done: None, .. } => {
                    self.slots.push_front(slot);
                    break;
                }
            };
            self.weight -= slot.weight;
            self.reported += 1;
            reported?;
        }
        Ok(())
    }
}

/// The items and the window have a lock each. The next item may be slow to come, and reports must
/// go on meanwhile.
pub(super) struct Order<'a, R: Receiver> {
    items: Mutex<Peekable<Items<'a, R>>>,
    window: Mutex<Window<'a, R>>,
}

impl<'a, R: Receiver> Order<'a, R> {
    pub(super) fn new(items: Items<'a, R>, receiver: &'a mut R) -> Self {
        let window = Window {
            receiver,
            slots: VecDeque::new(),
            weight: 0,
            reported: 0,
            flushed: Instant::now(),
        };
        Self { items: Mutex::new(items.peekable()), window: Mutex::new(window) }
    }
}

impl<R: Receiver> Source for Order<'_, R> {
    fn take(&self, requests: &mut VecDeque<NumberedRequest>, most: usize) -> bool {
        let mut items = lock(&self.items);
        let mut weight = lock(&self.window).weight;
        let mut taken = Vec::with_capacity(most);
        let mut files = 0;
        while files < most
            && weight < WINDOW_BYTES
            && let Some(item) = items.next()
        {
            weight += item.weight();
            if matches!(item, Item::File(..)) {
                files += 1;
            }
            taken.push(item);
        }
        let has_more = items.peek().is_some();

        let mut window = lock(&self.window);
        for item in taken {
            if let Some(numbered) = window.add(item) {
                requests.push_back(numbered);
            }
        }
        has_more
    }

    fn deliver(&self, done: &mut Vec<Done>, flush: bool) -> io::Result<bool> {
        let mut window = lock(&self.window);
        for result in done.drain(..) {
            window.fill_slot(result);
        }
        window.report_ready()?;
        if flush || window.flushed.elapsed() >= FLUSH_EVERY {
            window.flushed = Instant::now();
            window.receiver.flush()?;
        }
        Ok(!window.slots.is_empty())
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic ends the program")
}
