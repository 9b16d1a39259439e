//! The loop for a simulated hardware engine: one thread, and a file in each context.

use super::job::{Digest, Hashed};
use super::plan::{Plan, RESERVED_DESCRIPTORS};
use super::pool::{LocalQueue, Pool};
use crate::files::{Input, Opener, sys};
use sha3pipe::engine::{Engine, EngineError};
use std::io;

const PIECE: usize = 16 << 10;

pub(super) fn run(
    plan: &Plan,
    pool: &Pool<'_>,
    mut opener: Opener<'_>,
    engine: &mut dyn Engine,
) -> Result<(), EngineError> {
    let wanted = if plan.sequential { 1 } else { engine.contexts() };
    let spare = sys::spare_descriptors(wanted + 1 + RESERVED_DESCRIPTORS);
    let most_open = spare.saturating_sub(1 + RESERVED_DESCRIPTORS).max(1);
    let (mut local, mut open) = (LocalQueue::default(), Vec::<(_, Input, _)>::new());
    let mut buffer = vec![0; most_open * PIECE];
    while pool.error.get().is_none() && (!open.is_empty() || pool.refill(&mut local, 0)) {
        // The writer of a FIFO may not turn to the next until this one is read.
        while open.len() < most_open
            && !open.iter().any(|(_, input, _)| input.is_stream())
            && let Some((number, job)) = pool.next_job(&mut local.jobs)
        {
            let len = usize::try_from(job.function.len).unwrap_or(usize::MAX);
            let started = opener.open(&job.name, job.origin).and_then(|input| {
                input.await_writer()?;
                Ok((input, engine.open(job.function.algorithm, len).map_err(io::Error::other)?))
            });
            match started {
                Ok((input, context)) => open.push(((number, job), input, context)),
                Err(error) => local.done.push(((number, job), Err(error))),
            }
        }
        let (mut pieces, mut ended) = (Vec::new(), Vec::new());
        for ((job, mut input, context), piece) in
            std::mem::take(&mut open).into_iter().zip(buffer.chunks_mut(PIECE))
        {
            match input.read(piece) {
                Ok((count, has_ended)) => {
                    pieces.push((context, &piece[..count]));
                    if has_ended { &mut ended } else { &mut open }.push((job, input, context));
                }
                Err(error) => {
                    engine.abort(context)?;
                    local.done.push((job, Err(error)));
                }
            }
        }
        engine.absorb(&pieces)?;
        for (job, input, context) in ended {
            let mut digest = vec![0; job.1.function.len as usize];
            engine.finish(&mut [(context, &mut digest)])?;
            let (size, status, digest) = (input.total, input.status, Digest::held(digest));
            local.done.push((job, Ok(Hashed { size, status, digest })));
        }
        (pool.progress)(pieces.iter().map(|(_, piece)| piece.len()).sum());
        pool.deliver(&mut local.done, false);
    }
    Ok(())
}
