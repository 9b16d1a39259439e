//! `sha3pipe_sequencer`: counts the iterative core's rounds, and sends its results.

use crate::Outputs;
use crate::engine::pkg::{Block, Flag, Full, Outcome, Piece, ROUNDS};

/// The permutation that is running: `job_q`, with `state_q` and `round_o`.
#[derive(Clone, Copy)]
struct Running {
    round: usize,
    /// Its `out_len` is what is left of the output.
    job: Full,
}

/// The result that is being sent: `lane_o`, with `left_q`, `take_q` and `last_q`.
#[derive(Clone, Copy)]
struct Sending {
    lane: usize,
    result: Outcome,
}

#[derive(Clone, Default)]
pub(crate) struct Sequencer {
    pub(crate) absorb: bool,
    pub(crate) flagged: bool,
    job_q: Option<Running>,
    sending_q: Option<Sending>,
    /// The `m_axis_` registers.
    pub(crate) port: Outputs,
}

impl Sequencer {
    /// The round that is stored in this cycle.
    pub(crate) fn step(&self) -> Option<usize> {
        let waits = self.result().is_some() && self.sending_q.is_some();
        if waits { None } else { self.job_q.map(|running| running.round) }
    }

    /// What this round's output gives to the port.
    pub(crate) fn result(&self) -> Option<Outcome> {
        let Running { round, job } = self.job_q?;
        if round < ROUNDS - 1 || !job.emits {
            return None;
        }
        let left = job.out_len;
        let rate = 8 * job.func.rate_lanes();
        Some(Outcome { id: 0, last_byte: left.min(rate) - 1, last: left <= rate, cause: None })
    }

    pub(crate) fn clock(
        &mut self,
        full: Option<Full>,
        flag: Option<Flag>,
        stored: &Block,
        ready: bool,
    ) {
        let steps = self.step().is_some();
        let result = self.result();
        let drained = self.job_q.is_none() && self.sending_q.is_none() && !self.port.m_axis_tvalid;
        if !self.port.m_axis_tvalid || ready {
            self.send(flag, stored);
        }
        self.flagged = flag.is_some() && !self.flagged && drained;

        if steps {
            self.finish_round(result);
        }
        self.absorb = false;
        if self.job_q.is_none()
            && let Some(job) = full
        {
            self.absorb = true;
            self.job_q = Some(Running { round: 0, job });
        }
    }

    /// Loads the port with the next lane of a result, or with a flag, or with nothing.
    fn send(&mut self, flag: Option<Flag>, stored: &Block) {
        let mut piece = None;
        if let Some(Sending { lane, result }) = self.sending_q.take() {
            piece = Some(Piece::of(&result, stored, lane..lane + 1, 0));
            if lane < result.last_byte / 8 {
                self.sending_q = Some(Sending { lane: lane + 1, result });
            }
        } else if self.flagged
            && let Some(flag) = flag
        {
            piece = Some(Piece::of(&flag.into(), stored, 0..1, 0));
        }
        Piece::load(piece, &mut self.port);
    }

    /// `result` is what the round gives to the port.
    fn finish_round(&mut self, result: Option<Outcome>) {
        let Some(Running { round, job }) = self.job_q.take() else { return };
        if round < ROUNDS - 1 {
            self.job_q = Some(Running { round: round + 1, job });
        }
        let Some(result) = result else { return };
        self.sending_q = Some(Sending { lane: 0, result });
        if !result.last {
            // The rest of the output needs another permutation.
            let out_len = job.out_len - result.last_byte - 1;
            self.job_q = Some(Running { round: 0, job: Full { out_len, ..job } });
        }
    }
}
