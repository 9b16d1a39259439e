//! Hashes one input outside the batches: a stream, or a tree hash that fills the lanes by itself.

use super::pool::Pool;
use super::settings::Settings;
use crate::files::{Input, Piece};
use rayon::ThreadPool;
use sha3pipe::AnyHasher;
use std::io::{self, IsTerminal};

/// What a tree hash spreads over the threads at once.
const TREE_BUFFER: usize = 4 << 20;

pub(super) fn drain(
    settings: &Settings,
    pool: &Pool<'_>,
    input: &mut Input,
    hasher: &mut AnyHasher,
    buffer: &mut [u8],
) -> io::Result<()> {
    input.await_writer()?;
    let is_tree = hasher.algorithm().is_tree();
    let is_typed = input.is_stream() && input.file.is_terminal();
    // Other threads' results are written meanwhile, and a failure to write them ends the reading.
    let after_piece = |bytes: usize| {
        // A progress bar would be in the way of someone who types the input.
        if !is_typed {
            (pool.progress)(bytes);
        }
        pool.deliver(&mut Vec::new(), false);
        pool.result()
    };
    // Only a tree hash gains by waiting for a full buffer.
    let least = if is_tree { buffer.len() } else { 1 };
    loop {
        let piece = input.read_at_least(least, buffer)?;
        hasher.update(&buffer[..piece.len]);
        after_piece(piece.len)?;
        if piece.is_last {
            return Ok(());
        }
        let is_long = input.remaining().unwrap_or(input.total) >= TREE_BUFFER as u64;
        if is_tree
            && is_long
            && let Some(threads) = settings.thread_pool()
        {
            return drain_on_threads(threads, input, hasher, after_piece);
        }
    }
}

/// One buffer is read while the other is hashed.
fn drain_on_threads(
    threads: &ThreadPool,
    input: &mut Input,
    hasher: &mut AnyHasher,
    after_piece: impl Fn(usize) -> io::Result<()>,
) -> io::Result<()> {
    const NOTHING_LEFT: Piece = Piece { len: 0, is_last: true };
    let mut full = vec![0; TREE_BUFFER];
    let mut next = vec![0; TREE_BUFFER];
    let mut piece = Piece { len: 0, is_last: false };
    while piece.len > 0 || !piece.is_last {
        let read = || if piece.is_last { Ok(NOTHING_LEFT) } else { input.read(&mut next) };
        let hash = || hasher.par_update(&full[..piece.len]);
        let (next_piece, ()) = threads.join(read, hash);
        after_piece(piece.len)?;
        piece = next_piece?;
        std::mem::swap(&mut full, &mut next);
    }
    Ok(())
}
