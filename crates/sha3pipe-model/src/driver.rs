//! Messages to beats and back.

use crate::{Fault, Inputs, Pipeline, tuser};
use sha3pipe::Algorithm;
use sha3pipe::engine::{Context, Engine, EngineError};

/// Far more cycles than a full job queue needs to drain.
const PATIENCE: u32 = 10_000;

/// An [`Engine`] over any [`Pipeline`]: a sender that never pauses and a
/// receiver that is always ready. Messages take turns, a block at a time.
///
/// SHAKE's output is limited to 65,535 bytes, as on the port.
#[derive(Debug)]
pub struct Driver<P> {
    link: Link<P>,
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

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Message").field("algorithm", &self.algorithm).finish_non_exhaustive()
    }
}

#[derive(Debug)]
struct Due {
    tid: u8,
    flagged: bool,
    len: usize,
}

#[derive(Debug)]
struct Packet {
    tid: u8,
    flagged: bool,
    bytes: Vec<u8>,
}

/// The handshakes on both ports.
#[derive(Debug)]
struct Link<P> {
    pipeline: P,
    cycles: u64,
    quiet_cycles: u32,
    arriving: Vec<u8>,
    arrived: Vec<Packet>,
    due: Vec<Due>,
    fault: Option<Fault>,
}

impl<P: Pipeline> Link<P> {
    fn fail(&mut self, fault: Fault) -> EngineError {
        self.fault.get_or_insert(fault);
        EngineError::Fault("the simulation went wrong; Driver::fault tells how")
    }

    /// Returns whether the input beat was taken.
    fn tick(&mut self, inputs: &Inputs) -> Result<bool, EngineError> {
        if let Some(fault) = self.fault.take() {
            return Err(self.fail(fault));
        }
        let outputs = self.pipeline.tick(inputs).map_err(|fault| self.fail(fault))?;
        let taken = inputs.s_axis_tvalid && outputs.s_axis_tready;
        self.cycles += 1;
        self.quiet_cycles = if taken || outputs.m_axis_tvalid { 0 } else { self.quiet_cycles + 1 };
        if outputs.m_axis_tvalid {
            self.arriving.extend(outputs.bytes());
            if outputs.m_axis_tlast {
                let (tid, flagged) = (outputs.m_axis_tid, outputs.m_axis_tuser);
                let bytes = std::mem::take(&mut self.arriving);
                self.arrived.push(Packet { tid, flagged, bytes });
            }
        }
        if self.quiet_cycles > PATIENCE || self.arriving.len() > u16::MAX.into() {
            return Err(self.fail(Fault::new(format!("cycle {}: the engine hangs", self.cycles))));
        }
        Ok(taken)
    }

    fn send(&mut self, beat: &Inputs) -> Result<(), EngineError> {
        while !self.tick(beat)? {}
        Ok(())
    }

    /// Sends a message's last beat, and notes the result that it must give.
    fn end(&mut self, beat: &Inputs, flagged: bool, len: usize) -> Result<(), EngineError> {
        self.due.push(Due { tid: beat.s_axis_tid, flagged, len });
        self.send(beat)
    }

    /// Waits for all results and takes the latest `count`. They come in the order that messages end.
    fn receive(&mut self, count: usize) -> Result<Vec<Vec<u8>>, EngineError> {
        while self.arrived.len() < self.due.len() {
            self.tick(&Inputs::idle())?;
        }
        let first = self.due.len() - count;
        let (due, arrived) = (self.due.split_off(first), self.arrived.split_off(first));
        let results = due.into_iter().zip(arrived).map(|(due, mut packet)| {
            let found = (packet.tid, packet.flagged, packet.bytes.len());
            if found != (due.tid, due.flagged, due.len.max(1)) {
                let text = format!("a result has (tid, tuser, bytes) {found:?}, not {due:?}");
                return Err(self.fail(Fault::new(text)));
            }
            packet.bytes.truncate(due.len);
            Ok(packet.bytes)
        });
        results.collect()
    }
}

impl<P: Pipeline> Driver<P> {
    /// Takes over a pipeline that holds no message.
    pub fn new(pipeline: P) -> Self {
        let messages = (0..pipeline.config().contexts()).map(|_| None).collect();
        let (arriving, arrived, due) = Default::default();
        let link =
            Link { pipeline, cycles: 0, quiet_cycles: 0, arriving, arrived, due, fault: None };
        Self { link, messages }
    }

    /// The pipeline that it drives.
    pub fn pipeline(&self) -> &P {
        &self.link.pipeline
    }

    /// The cycles from the first beat in to the latest beat in or out. The
    /// clock stands still between calls.
    pub fn cycles(&self) -> u64 {
        self.link.cycles
    }

    /// What lies behind an [`EngineError::Fault`].
    pub fn fault(&self) -> Option<&Fault> {
        self.link.fault.as_ref()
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
        let (tid, width) = (self.free_context()?.index() as u8, self.beat_len());
        for message in messages {
            let mut rest = message.as_ref();
            while rest.len() > width {
                self.link.send(&Inputs::beat(tid, header, &rest[..width], false))?;
                rest = &rest[width..];
            }
            self.link.end(&Inputs::beat(tid, header, rest, true), false, output_len)?;
        }
        self.link.receive(messages.len())
    }

    /// Ends a message and frees its context without waiting for the digest, as
    /// [`Engine::finish`] must. That keeps the stages busy.
    pub fn end(&mut self, context: Context) -> Result<(), EngineError> {
        let &Message { header, ref held, output_len, .. } = self.message(context)?;
        let last = Inputs::beat(context.index() as u8, header, held, true);
        self.messages[context.index()] = None;
        self.link.end(&last, false, output_len)
    }

    /// The digests of the messages given to [`end`](Self::end) since the last call, in that order.
    pub fn digests(&mut self) -> Result<Vec<Vec<u8>>, EngineError> {
        self.link.receive(self.link.due.len())
    }

    fn beat_len(&self) -> usize {
        self.link.pipeline.config().data_width() / 8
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
            self.link.send(&Inputs::beat(tid, message.header, &message.held, false))?;
            message.held.clear();
            message.filled += width;
        }
        message.filled %= rate;
        Ok(())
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
            inputs.iter_mut().try_for_each(|(context, input)| self.take_turn(*context, input))?;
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
        outputs.iter().try_for_each(|(context, _)| self.end(*context))?;
        let digests = self.link.receive(outputs.len())?;
        outputs.iter_mut().zip(digests).for_each(|((_, to), digest)| to.copy_from_slice(&digest));
        Ok(())
    }

    fn abort(&mut self, context: Context) -> Result<(), EngineError> {
        self.message(context)?;
        self.messages[context.index()] = None;
        let tid = context.index() as u8;
        self.link.end(&Inputs::beat(tid, tuser::ABORT, &[], true), true, 1)?;
        self.link.receive(1).map(drop)
    }
}
