//! The handshakes on both ports.

use crate::{Fault, Inputs, Pipeline};
use sha3pipe::engine::EngineError;

/// More cycles than the largest block store needs to drain: 4,096 blocks of one message.
const PATIENCE: u32 = 120_000;

#[derive(Debug)]
struct Due {
    tid: u8,
    flagged: bool,
    len: usize,
}

struct Packet {
    tid: u8,
    flagged: bool,
    bytes: Vec<u8>,
}

pub(super) struct Handshake<P> {
    pub(super) pipeline: P,
    pub(super) cycles: u64,
    quiet_cycles: u32,
    arriving: Vec<u8>,
    arrived: Vec<Packet>,
    due: Vec<Due>,
    pub(super) fault: Option<Fault>,
}

impl<P: Pipeline> Handshake<P> {
    pub(super) fn new(pipeline: P) -> Self {
        Self {
            pipeline,
            cycles: 0,
            quiet_cycles: 0,
            arriving: Vec::new(),
            arrived: Vec::new(),
            due: Vec::new(),
            fault: None,
        }
    }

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
                let tid = outputs.m_axis_tid;
                let flagged = outputs.m_axis_tuser;
                let bytes = std::mem::take(&mut self.arriving);
                self.arrived.push(Packet { tid, flagged, bytes });
            }
        }
        if self.quiet_cycles > PATIENCE || self.arriving.len() > u16::MAX.into() {
            return Err(self.fail(Fault::new(format!("cycle {}: the engine hangs", self.cycles))));
        }
        Ok(taken)
    }

    pub(super) fn send(&mut self, beat: &Inputs) -> Result<(), EngineError> {
        while !self.tick(beat)? {}
        Ok(())
    }

    /// Sends a message's last beat, and notes the result that it must give.
    pub(super) fn end(
        &mut self,
        beat: &Inputs,
        flagged: bool,
        len: usize,
    ) -> Result<(), EngineError> {
        self.due.push(Due { tid: beat.s_axis_tid, flagged, len });
        self.send(beat)
    }

    /// Waits for the results that are due. They come in the order that their messages ended.
    pub(super) fn receive(&mut self) -> Result<Vec<Vec<u8>>, EngineError> {
        while self.arrived.len() < self.due.len() {
            self.tick(&Inputs::idle())?;
        }
        let due = std::mem::take(&mut self.due);
        let arrived = std::mem::take(&mut self.arrived);
        let mut results = Vec::new();
        for (due, mut packet) in due.into_iter().zip(arrived) {
            let found = (packet.tid, packet.flagged, packet.bytes.len());
            if found != (due.tid, due.flagged, due.len.max(1)) {
                let text = format!("a result has (tid, tuser, bytes) {found:?}, not {due:?}");
                return Err(self.fail(Fault::new(text)));
            }
            packet.bytes.truncate(due.len);
            results.push(packet.bytes);
        }
        Ok(results)
    }
}
