//! Runs a walk ahead of the hashing threads, which would all wait while one reads a large
//! directory.

use super::walk::Found;
use std::sync::mpsc::{SendError, sync_channel};
use std::{iter, mem, thread};

/// A walk of fewer files is over too soon to gain from a thread.
const BEFORE_A_THREAD: u64 = 256;
const CHUNK: usize = 128;
/// Hashing this many small files takes longer than reading a directory of some ten thousand names.
const MOST_AHEAD: usize = 4096;

type Items = Box<dyn Iterator<Item = Found> + Send>;

/// The same items, in the same order.
pub(crate) fn read_ahead(mut items: Items) -> Items {
    let mut count = 0;
    Box::new(iter::from_fn(move || {
        if count == BEFORE_A_THREAD {
            items = on_a_thread(mem::replace(&mut items, Box::new(iter::empty())));
        }
        count += 1;
        items.next()
    }))
}

fn on_a_thread(items: Items) -> Items {
    // The walk is sent to the thread after it has started, so that we still have it if the system
    // refuses the thread.
    let (give, take) = sync_channel::<Items>(1);
    let (sender, chunks) = sync_channel::<Vec<Found>>(MOST_AHEAD / CHUNK);
    _ = thread::Builder::new().spawn(move || {
        let Ok(mut items) = take.recv() else { return };
        loop {
            let chunk: Vec<_> = items.by_ref().take(CHUNK).collect();
            if chunk.is_empty() || sender.send(chunk).is_err() {
                return;
            }
        }
    });
    match give.send(items) {
        Ok(()) => Box::new(chunks.into_iter().flatten()),
        Err(SendError(items)) => items,
    }
}
