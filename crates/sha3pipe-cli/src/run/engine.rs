//! The loop for a simulated hardware engine: one thread, and a file in each context.

use super::input::{Input, Opener};
use super::pool::{Done, Pool, Queue, Ticket};
use super::{Digest, Item, Job, Outcome, RESERVED_DESCRIPTORS};
use crate::settings::{Function, Settings};
use crate::sys::{self, FileId};
use sha3pipe::engine::{Context, Engine, EngineError};
use std::io;

const PIECE: usize = 16 << 10;

struct Message {
    ticket: Ticket,
    job: Job,
    input: Input,
    context: Context,
}

pub(super) fn open(engine: &mut dyn Engine, function: Function) -> Result<Context, EngineError> {
    engine.open(function.algorithm, usize::try_from(function.len).unwrap_or(usize::MAX))
}

pub(super) fn run(
    settings: &Settings,
    pool: &Pool<'_>,
    own_files: &[FileId],
    engine: &mut dyn Engine,
) -> Result<(), EngineError> {
    let wanted = if settings.args.sequential { 1 } else { engine.contexts() };
    let spare = sys::spare_descriptors(wanted + 1 + RESERVED_DESCRIPTORS);
    let most_open = spare.saturating_sub(1 + RESERVED_DESCRIPTORS).max(1);
    let (mut opener, mut queue) = (Opener::new(settings, own_files), Queue::new());
    let (mut messages, mut done) = (Vec::<Message>::new(), Vec::new());
    let mut buffer = vec![0; most_open * PIECE];
    while !messages.is_empty() || !queue.is_empty() || pool.wait(&mut queue, &mut Vec::new()) {
        // The writer of a FIFO may not turn to the next until this one is read.
        while messages.len() < most_open
            && !messages.iter().any(|message| message.input.is_stream())
            && let Some((ticket, item)) = pool.next(&mut queue)
        {
            match item {
                Item::Event(event) => done.push((ticket, Done::Event(event))),
                Item::File(mut job) => match start(engine, &mut opener, &mut job) {
                    Ok((input, context)) => messages.push(Message { ticket, job, input, context }),
                    Err(outcome) => done.push((ticket, Done::File(job, outcome))),
                },
            }
        }
        pool.progress.add(advance(engine, &mut messages, &mut buffer, &mut done)?);
        pool.deliver(&mut done, false);
    }
    Ok(())
}

fn start(
    engine: &mut dyn Engine,
    opener: &mut Opener<'_>,
    job: &mut Job,
) -> Result<(Input, Context), Outcome> {
    let input = opener.open(job)?;
    input.await_writer().map_err(Outcome::Failed)?;
    let context = open(engine, job.function).map_err(io::Error::other).map_err(Outcome::Failed)?;
    Ok((input, context))
}

/// Absorbs a piece of each message and ends those that are complete. Returns the bytes read.
fn advance(
    engine: &mut dyn Engine,
    messages: &mut Vec<Message>,
    buffer: &mut [u8],
    done: &mut Vec<(Ticket, Done)>,
) -> Result<usize, EngineError> {
    let (mut pieces, mut ended) = (Vec::new(), Vec::new());
    for (mut message, piece) in std::mem::take(messages).into_iter().zip(buffer.chunks_mut(PIECE)) {
        match message.input.read(piece) {
            Ok((count, has_ended)) => {
                pieces.push((message.context, &piece[..count]));
                if has_ended { ended.push(message) } else { messages.push(message) }
            }
            Err(error) => {
                engine.abort(message.context)?;
                done.push((message.ticket, Done::File(message.job, Outcome::Failed(error))));
            }
        }
    }
    engine.absorb(&pieces)?;
    let mut digests: Vec<_> =
        ended.iter().map(|it| vec![0; it.job.function.len as usize]).collect();
    let outputs = ended.iter().zip(&mut digests).map(|(it, digest)| (it.context, &mut digest[..]));
    engine.finish(&mut outputs.collect::<Vec<_>>())?;
    for (Message { ticket, job, input, .. }, digest) in ended.into_iter().zip(digests) {
        let outcome = Outcome::Hashed { size: input.total(), digest: Digest::held(digest) };
        done.push((ticket, Done::File(job, outcome)));
    }
    Ok(pieces.iter().map(|(_, piece)| piece.len()).sum())
}
