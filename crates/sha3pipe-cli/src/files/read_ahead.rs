//! Runs a walk ahead of the hashing threads, which would all wait while one reads a large directory.

use super::walk::Found;
use std::sync::mpsc::sync_channel;
use std::{iter, mem, thread};

/// A shorter walk is over before a thread would pay.
const BEFORE_A_THREAD: u64 = 256;
const CHUNK: usize = 128;
/// Hashing this many small files outlasts the reading of some ten thousand names.
const MOST_AHEAD: usize = 4096;

type Items = Box<dyn Iterator<Item = Found> + Send>;

/// The same items, in the same order.
pub(crate) fn read_ahead(mut items: Items) -> Items {
    Box::new((0u64..).map_while(move |count| {
        if count == BEFORE_A_THREAD {
            items = on_a_thread(mem::replace(&mut items, Box::new(iter::empty())));
        }
        items.next()
    }))
}

fn on_a_thread(items: Items) -> Items {
    // The items follow by a channel, so that they come back if the system refuses the thread.
    let (give, take) = sync_channel::<Items>(1);
    let (sender, chunks) = sync_channel::<Vec<Found>>(MOST_AHEAD / CHUNK);
    _ = thread::Builder::new().spawn(move || {
        let Ok(mut items) = take.recv() else { return };
        let next_chunk = || Some(Vec::from_iter(items.by_ref().take(CHUNK)));
        iter::from_fn(next_chunk).all(|chunk| !chunk.is_empty() && sender.send(chunk).is_ok());
    });
    match give.send(items) {
        Ok(()) => Box::new(chunks.into_iter().flatten()),
        Err(refused) => refused.0,
    }
}
