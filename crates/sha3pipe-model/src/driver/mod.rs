//! Cuts messages into the engine's input beats, and gathers its output beats into digests.

mod handshake;

use crate::{Fault, Inputs, Pipeline, tuser};
use handshake::Handshake;
use sha3pipe::Algorithm;
use sha3pipe::engine::{Context, Engine, EngineError};
use std::fmt;

/// An [`Engine`] over any [`Pipeline`]: a sender that never pauses and a
/// receiver that is always ready. Messages take turns, a block at a time.
///
/// SHAKE's output is limited to 65,535 bytes, as on the port.
pub struct Driver<P> {
    handshake: Handshake<P>,
    messages: Vec<Option<Message>>,
}

struct Message {
    algorithm: Algorithm,
    output_len: usize,
    header: u32,
    /// Up to a beat is held back, since it may turn out to be the last.
    held: Vec<u8>,
    /// Bytes sent of the current block.
    filled: usize,
}

impl<P: Pipeline> Driver<P> {
    /// Takes over a pipeline that holds no message.
    pub fn new(pipeline: P) -> Self {
        let messages = (0..pipeline.config().contexts()).map(|_| None).collect();
        Self { handshake: Handshake::new(pipeline), messages }
    }

    /// The pipeline that it drives.
    pub fn pipeline(&self) -> &P {
        &self.handshake.pipeline
    }

    /// The cycles from the first beat in to the latest beat in or out. The
    /// clock stands still between calls.
    pub fn cycles(&self) -> u64 {
        self.handshake.cycles
    }

    /// What lies behind an [`EngineError::Fault`].
    pub fn fault(&self) -> Option<&Fault> {
        self.handshake.fault.as_ref()
    }

    /// Hashes whole messages, one in each free context, and returns their digests in the same
    /// order. They take turns, a block at a time, and as one ends the next takes its context.
    pub fn hash_many(
        &mut self,
        algorithm: Algorithm,
        output_len: usize,
        messages: &[impl AsRef<[u8]>],
    ) -> Result<Vec<Vec<u8>>, EngineError> {
        header(algorithm, output_len)?;
        self.free_context()?;
        let mut waiting = messages.iter().map(AsRef::as_ref).enumerate();
        let mut open = Vec::new();
        let mut ended = Vec::new();
        while ended.len() < messages.len() {
            while self.free_context().is_ok()
                && let Some((place, message)) = waiting.next()
            {
                let blocks = message.chunks(algorithm.rate());
                open.push((place, self.open(algorithm, output_len)?, blocks));
            }
            for (place, context, mut blocks) in std::mem::take(&mut open) {
                // The last beat is sent a turn after the last block. Otherwise a message's last two
                // blocks would often enter together, and the second would wait for the first.
                if let Some(block) = blocks.next() {
                    self.absorb(&[(context, block)])?;
                    open.push((place, context, blocks));
                } else {
                    self.end(context)?;
                    ended.push(place);
                }
            }
        }
        let mut digests = vec![Vec::new(); messages.len()];
        for (place, digest) in ended.into_iter().zip(self.handshake.receive()?) {
            digests[place] = digest;
        }
        Ok(digests)
    }

    /// Sends whole messages back to back under one `tid`, as a plain DMA does,
    /// and returns their digests. It needs one free context.
    pub fn hash_in_turn(
        &mut self,
        algorithm: Algorithm,
        output_len: usize,
        messages: &[impl AsRef<[u8]>],
    ) -> Result<Vec<Vec<u8>>, EngineError> {
        let header = header(algorithm, output_len)?;
        let tid = self.free_context()?.index() as u8;
        let width = self.beat_len();
        for message in messages {
            let mut rest = message.as_ref();
            while rest.len() > width {
                self.handshake.send(&Inputs::beat(tid, header, &rest[..width], false))?;
                rest = &rest[width..];
            }
            self.handshake.end(&Inputs::beat(tid, header, rest, true), false, output_len)?;
        }
        self.handshake.receive()
    }

    /// Ends a message and frees its context without waiting for the digest, which keeps the
    /// stages busy.
    fn end(&mut self, context: Context) -> Result<(), EngineError> {
        let &Message { header, ref held, output_len, .. } = self.message(context)?;
        let last = Inputs::beat(context.index() as u8, header, held, true);
        self.messages[context.index()] = None;
        self.handshake.end(&last, false, output_len)
    }

    fn beat_len(&self) -> usize {
        self.handshake.pipeline.config().data_width() / 8
    }

    fn free_context(&self) -> Result<Context, EngineError> {
        self.messages.iter().position(Option::is_none).map(Context::new).ok_or(EngineError::Full)
    }

    fn message(&self, context: Context) -> Result<&Message, EngineError> {
        let message = self.messages.get(context.index()).and_then(Option::as_ref);
        message.ok_or(EngineError::NotOpen(context))
    }

    fn check_named_once(&self, contexts: impl Iterator<Item = Context>) -> Result<(), EngineError> {
        let mut named = [false; 32];
        for context in contexts {
            self.message(context)?;
            if std::mem::replace(&mut named[context.index()], true) {
                return Err(EngineError::Repeated(context));
            }
        }
        Ok(())
    }

    /// Sends beats until one completes a block, and takes them off `input`.
    fn take_turn(&mut self, context: Context, input: &mut &[u8]) -> Result<(), EngineError> {
        let width = self.beat_len();
        let message = self.messages[context.index()].as_mut().expect("checked by the caller");
        let rate = message.algorithm.rate();
        while message.filled < rate {
            let (next, rest) = input.split_at(input.len().min(width - message.held.len()));
            message.held.extend(next);
            *input = rest;
            if rest.is_empty() {
                return Ok(());
            }
            let tid = context.index() as u8;
            self.handshake.send(&Inputs::beat(tid, message.header, &message.held, false))?;
            message.held.clear();
            message.filled += width;
        }
        message.filled %= rate;
        Ok(())
    }
}

impl<P: fmt::Debug> fmt::Debug for Driver<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Driver").field("pipeline", &self.handshake.pipeline).finish_non_exhaustive()
    }
}

fn header(algorithm: Algorithm, output_len: usize) -> Result<u32, EngineError> {
    let function = tuser::function(algorithm).ok_or(EngineError::Unsupported(algorithm))?;
    let possible = algorithm.has_variable_output() || output_len == algorithm.default_output_len();
    match u16::try_from(output_len) {
        // Zero on the port means the default, so an empty output is cut from one byte.
        Ok(bytes) if possible => Ok(function | tuser::output_len(bytes.max(1))),
        _ => Err(EngineError::OutputLen(algorithm, output_len)),
    }
}

impl<P: Pipeline> Engine for Driver<P> {
    fn contexts(&self) -> usize {
        self.messages.len()
    }

    fn open(&mut self, algorithm: Algorithm, output_len: usize) -> Result<Context, EngineError> {
        let header = header(algorithm, output_len)?;
        let context = self.free_context()?;
        let message = Message { algorithm, output_len, header, held: Vec::new(), filled: 0 };
        self.messages[context.index()] = Some(message);
        Ok(context)
    }

    fn absorb(&mut self, inputs: &[(Context, &[u8])]) -> Result<(), EngineError> {
        self.check_named_once(inputs.iter().map(|(context, _)| *context))?;
        let mut inputs = inputs.to_vec();
        while !inputs.is_empty() {
            for (context, input) in &mut inputs {
                self.take_turn(*context, input)?;
            }
            inputs.retain(|(_, input)| !input.is_empty());
        }
        Ok(())
    }

    fn finish(&mut self, outputs: &mut [(Context, &mut [u8])]) -> Result<(), EngineError> {
        self.check_named_once(outputs.iter().map(|(context, _)| *context))?;
        for (context, digest) in outputs.iter() {
            let message = self.message(*context)?;
            if digest.len() != message.output_len {
                return Err(EngineError::OutputLen(message.algorithm, digest.len()));
            }
        }
        for (context, _) in outputs.iter() {
            self.end(*context)?;
        }
        let digests = self.handshake.receive()?;
        for ((_, output), digest) in outputs.iter_mut().zip(digests) {
            output.copy_from_slice(&digest);
        }
        Ok(())
    }

    fn abort(&mut self, context: Context) -> Result<(), EngineError> {
        self.message(context)?;
        self.messages[context.index()] = None;
        let tid = context.index() as u8;
        self.handshake.end(&Inputs::beat(tid, tuser::ABORT, &[], true), true, 1)?;
        self.handshake.receive().map(drop)
    }
}
