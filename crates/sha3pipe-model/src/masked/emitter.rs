//! `sha3pipe_masked_emitter`, with the registers that it steers in both shares.

use super::pkg::first_bytes;
use super::ports::Outputs;
use crate::engine::pkg::{Outcome, State};
use crate::stream::low_bits;

#[derive(Clone, Copy, Default)]
enum Step {
    #[default]
    Idle,
    Capture,
    /// Sends the lane of this index.
    Send(usize),
}

#[derive(Clone, Default)]
pub(super) struct Emitter {
    step_q: Step,
    result_q: Outcome,
    shares: [State; 2],
    pub(super) port: Outputs,
}

impl Emitter {
    pub(super) fn ready(&self) -> bool {
        matches!(self.step_q, Step::Idle)
    }

    /// `result` is what the scheduler hands over in this cycle, and `states` has each share's state.
    pub(super) fn clock(&mut self, result: Option<Outcome>, states: [&State; 2], port_ready: bool) {
        let advances = !self.port.m_axis_tvalid || port_ready;
        if advances {
            self.port = Outputs::default();
        }
        match (self.step_q, result) {
            (Step::Idle, Some(result)) => {
                self.result_q = result;
                self.shares = Default::default();
                self.step_q = if result.cause.is_none() { Step::Capture } else { Step::Send(0) };
            }
            (Step::Capture, _) => {
                self.shares = states.map(|state| *state);
                self.step_q = Step::Send(0);
            }
            (Step::Send(lane), _) if advances => self.send(lane),
            _ => {}
        }
    }

    fn send(&mut self, lane: usize) {
        let Outcome { id, last_byte, last, cause } = self.result_q;
        let is_last_lane = lane == last_byte / 8;
        let len = if is_last_lane { last_byte % 8 + 1 } else { 8 };
        let [first, second] = self.shares.map(|share| share[lane] & first_bytes(len));
        self.port.m_axis_tvalid = true;
        self.port.m_axis_tdata = match cause {
            Some(cause) => cause as u64,
            None => first,
        };
        self.port.m_axis_tmask = second;
        self.port.m_axis_tkeep = low_bits(len) as u8;
        self.port.m_axis_tlast = is_last_lane && last;
        self.port.m_axis_tid = id;
        self.port.m_axis_tuser = cause.is_some();
        self.step_q = if is_last_lane { Step::Idle } else { Step::Send(lane + 1) };
    }
}
