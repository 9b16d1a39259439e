//! `sha3pipe_iterative`: one stage, one context and no memory.

use super::control::filler::Filler;
use super::control::sequencer::Sequencer;
use super::datapath::padder::pad;
use super::keccak::round::round;
use super::pkg::{BLOCK_LANES, Block, Data, State};
use crate::{Config, Inputs, Outputs};

#[derive(Clone)]
pub(super) struct Iterative {
    filler: Filler,
    sequencer: Sequencer,
    port_q: Data,
    block_q: Block,
    state_q: State,
    result_q: Block,
}

impl Iterative {
    pub(super) fn new(config: Config) -> Self {
        Self {
            filler: Filler::new(config),
            sequencer: Sequencer::default(),
            port_q: [0; 128],
            block_q: Block::default(),
            state_q: State::default(),
            result_q: Block::default(),
        }
    }

    pub(super) fn outputs(&self) -> Outputs {
        Outputs { s_axis_tready: self.filler.ready(), ..self.sequencer.port }
    }

    pub(super) fn starts(&self) -> bool {
        self.sequencer.step() == Some(0)
    }

    pub(super) fn occupant(&self) -> Option<u8> {
        self.sequencer.step().map(|_| 0)
    }

    pub(super) fn clock(&mut self, inputs: &Inputs) {
        let Sequencer { absorb, flagged, .. } = self.sequencer;
        let ready = self.filler.ready();
        let step = self.sequencer.step();
        let result = self.sequencer.result();
        let Filler { full, flag, .. } = self.filler;
        self.sequencer.clock(full, flag, &self.result_q, inputs.m_axis_tready);

        if absorb {
            let block = std::mem::take(&mut self.block_q);
            for (lane, added) in self.state_q.iter_mut().zip(block) {
                *lane ^= added;
            }
        }
        if let Some(number) = step {
            self.state_q = round(&self.state_q, number);
            if let Some(result) = result {
                self.result_q.copy_from_slice(&self.state_q[..BLOCK_LANES]);
                if result.last {
                    self.state_q = State::default();
                }
            }
        }
        if flagged && flag.is_some_and(|flag| flag.known) {
            self.block_q = Block::default();
            self.state_q = State::default();
        }
        if let Some(write) = self.filler.clock(inputs, absorb, flagged) {
            self.block_q[write.lane] = pad(&self.port_q, write.keep, write.func)[0];
            self.block_q[write.func.rate_lanes() - 1] |= u64::from(write.closes) << 63;
        }
        if ready {
            self.port_q = inputs.s_axis_tdata;
        }
    }
}
