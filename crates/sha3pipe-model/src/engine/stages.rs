//! `sha3pipe_ring` and `sha3pipe_chain`, with their stages.

use super::pkg::{Block, ROUNDS, State};
use super::round::round;
use crate::{Config, Topology};

/// The round that a stage computes in this cycle: its `active_q` and `pass_q`.
#[derive(Clone, Copy)]
struct Work {
    pass: usize,
    /// The RTL's stages do not know this; it is here to be reported.
    id: u8,
}

#[derive(Clone)]
pub(super) struct Stages {
    topology: Topology,
    work_q: Vec<Option<Work>>,
    state_q: Vec<State>,
    /// The ring's `loop_q` and the chain's first `take_q`, on a job's first round.
    carry_q: bool,
}

impl Stages {
    pub(super) fn new(config: Config) -> Self {
        Self {
            topology: config.topology(),
            work_q: vec![None; config.stages()],
            state_q: vec![State::default(); config.stages()],
            carry_q: false,
        }
    }

    pub(super) fn state(&self) -> &State {
        &self.state_q[self.state_q.len() - 1]
    }

    pub(super) fn occupants(&self) -> impl Iterator<Item = Option<u8>> {
        self.work_q.iter().map(|work| work.map(|work| work.id))
    }

    pub(super) fn clock(&mut self, start: Option<u8>, carry: bool, parked: &State, block: &Block) {
        self.compute(parked, block);
        self.hand_on(start.map(|id| Work { pass: 0, id }));
        self.carry_q = carry;
    }

    fn compute(&mut self, parked: &State, block: &Block) {
        let (stages, leaving) = (self.work_q.len(), *self.state());
        for s in (0..stages).rev() {
            let Some(Work { pass, .. }) = self.work_q[s] else { continue };
            let number = match self.topology {
                Topology::Ring => pass * stages + s,
                Topology::Chain => s * (ROUNDS / stages) + pass,
            };
            let entering = if number == 0 {
                let mut sum = if self.carry_q { leaving } else { *parked };
                sum.iter_mut().zip(block).for_each(|(lane, added)| *lane ^= added);
                sum
            } else if self.topology == Topology::Chain && pass > 0 {
                self.state_q[s]
            } else if s == 0 {
                leaving
            } else {
                self.state_q[s - 1]
            };
            self.state_q[s] = round(&entering, number);
        }
    }

    fn hand_on(&mut self, mut arriving: Option<Work>) {
        let passes = ROUNDS / self.work_q.len();
        let again =
            |work: Work| (work.pass + 1 < passes).then_some(Work { pass: work.pass + 1, ..work });
        match self.topology {
            Topology::Ring => {
                self.work_q.rotate_right(1);
                self.work_q[0] = arriving.or(self.work_q[0].and_then(again));
            }
            Topology::Chain => {
                for work in &mut self.work_q {
                    let staying = work.and_then(again);
                    let done = work.filter(|_| staying.is_none());
                    *work = arriving.or(staying);
                    arriving = done.map(|work| Work { pass: 0, ..work });
                }
            }
        }
    }
}
