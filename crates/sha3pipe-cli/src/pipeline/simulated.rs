//! The loop for a simulated hardware engine: one thread, and a file in each context.

use super::digest::Digest;
use super::pool::{LocalQueue, Pool};
use super::request::{Done, Hashed, NumberedRequest, Request};
use super::settings::{RESERVED_DESCRIPTORS, Settings};
use crate::files::{Input, Opener, sys};
use sha3pipe::engine::{Context, Engine, EngineError};
use std::io;

const PIECE: usize = 16 << 10;

/// A file that has a context of the engine.
struct Active {
    numbered: NumberedRequest,
    input: Input,
    context: Context,
}

pub(super) fn run(
    settings: &Settings,
    pool: &Pool<'_>,
    mut opener: Opener<'_>,
    engine: &mut dyn Engine,
) -> Result<(), EngineError> {
    let wanted = if settings.sequential { 1 } else { engine.contexts() };
    let spare = sys::spare_descriptors(wanted + 1 + RESERVED_DESCRIPTORS);
    let most_open = spare.saturating_sub(1 + RESERVED_DESCRIPTORS).max(1);
    let mut local = LocalQueue::default();
    let mut open: Vec<Active> = Vec::new();
    let mut buffer = vec![0; most_open * PIECE];
    while !pool.has_failed() && (!open.is_empty() || pool.refill(&mut local, 0)) {
        // Nothing is opened after a stream: the program that fills a FIFO may not open the next
        // one until this one has been read.
        while open.len() < most_open
            && !open.iter().any(|file| file.input.is_stream())
            && let Some(numbered) = pool.next_request(&mut local.requests)
        {
            match start(&numbered.request, &mut opener, engine) {
                Ok((input, context)) => open.push(Active { numbered, input, context }),
                Err(error) => local.done.push(Done { numbered, outcome: Err(error) }),
            }
        }
        let bytes = hash_pieces(engine, &mut open, &mut buffer, &mut local.done)?;
        (pool.progress)(bytes);
        pool.deliver(&mut local.done, false);
    }
    Ok(())
}

fn start(
    request: &Request,
    opener: &mut Opener<'_>,
    engine: &mut dyn Engine,
) -> io::Result<(Input, Context)> {
    let input = opener.open(&request.name, request.origin)?;
    input.await_writer()?;
    let len = usize::try_from(request.digest_type.len).unwrap_or(usize::MAX);
    let context = engine.open(request.digest_type.algorithm, len).map_err(io::Error::other)?;
    Ok((input, context))
}

/// Hashes a piece of each open file, and moves those that have ended to `done`. Returns the bytes.
fn hash_pieces(
    engine: &mut dyn Engine,
    open: &mut Vec<Active>,
    buffer: &mut [u8],
    done: &mut Vec<Done>,
) -> Result<usize, EngineError> {
    let mut pieces = Vec::new();
    let mut ended = Vec::new();
    for (mut file, room) in std::mem::take(open).into_iter().zip(buffer.chunks_mut(PIECE)) {
        match file.input.read(room) {
            Ok(piece) => {
                pieces.push((file.context, &room[..piece.len]));
                if piece.is_last {
                    ended.push(file);
                } else {
                    open.push(file);
                }
            }
            Err(error) => {
                engine.abort(file.context)?;
                done.push(Done { numbered: file.numbered, outcome: Err(error) });
            }
        }
    }
    engine.absorb(&pieces)?;

    for Active { numbered, input, context } in ended {
        let mut digest = vec![0; numbered.request.digest_type.len as usize];
        engine.finish(&mut [(context, &mut digest)])?;
        let hashed =
            Hashed { size: input.total, status: input.status, digest: Digest::held(digest) };
        done.push(Done { numbered, outcome: Ok(hashed) });
    }
    Ok(pieces.iter().map(|(_, piece)| piece.len()).sum())
}
