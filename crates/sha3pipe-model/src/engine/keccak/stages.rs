//! `sha3pipe_ring` and `sha3pipe_chain`, with their stages.

use super::round::round;
use crate::engine::pkg::{ROUNDS, State};
use crate::{Config, Topology};

/// The round that a stage computes in this cycle: its `active_q` and `pass_q`.
#[derive(Clone, Copy)]
struct Work {
    pass: usize,
    /// The RTL's stages do not know this; it is here to be reported.
    id: u8,
}

#[derive(Clone)]
pub(crate) struct Stages {
    topology: Topology,
    work_q: Vec<Option<Work>>,
    state_q: Vec<State>,
    /// What is added to the slot of a message that has just started.
    pub(crate) addend_q: State,
}

impl Stages {
    pub(crate) fn new(config: Config) -> Self {
        Self {
            topology: config.topology(),
            work_q: vec![None; config.stages()],
            state_q: vec![State::default(); config.stages()],
            addend_q: State::default(),
        }
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = Option<u8>> {
        self.work_q.iter().map(|work| work.map(|work| work.id))
    }

    /// `start` is the `tid` of a job that enters. Returns what the last stage computes. With
    /// `drop`, that state is cleared from the stage, so that the next job starts from zeros.
    pub(crate) fn clock(&mut self, start: Option<u8>, drop: bool) -> State {
        let last = self.work_q.len() - 1;
        self.compute();
        self.hand_on(start.map(|id| Work { pass: 0, id }));
        if drop { std::mem::take(&mut self.state_q[last]) } else { self.state_q[last] }
    }

    fn compute(&mut self) {
        let stages = self.work_q.len();
        let leaving = self.state_q[stages - 1];
        for stage in (0..stages).rev() {
            let Some(Work { pass, .. }) = self.work_q[stage] else {
                self.state_q[stage] = State::default();
                continue;
            };
            let number = match self.topology {
                Topology::Ring => pass * stages + stage,
                Topology::Chain => stage * (ROUNDS / stages) + pass,
            };
            let entering = if number == 0 {
                std::array::from_fn(|lane| leaving[lane] ^ self.addend_q[lane])
            } else if self.topology == Topology::Chain && pass > 0 {
                self.state_q[stage]
            } else if stage == 0 {
                leaving
            } else {
                self.state_q[stage - 1]
            };
            self.state_q[stage] = round(&entering, number);
        }
    }

    fn hand_on(&mut self, mut arriving: Option<Work>) {
        let passes = ROUNDS / self.work_q.len();
        let again = |work: Work| {
            let pass = work.pass + 1;
            if pass < passes { Some(Work { pass, ..work }) } else { None }
        };
        match self.topology {
            Topology::Ring => {
                self.work_q.rotate_right(1);
                self.work_q[0] = arriving.or(self.work_q[0].and_then(again));
            }
            Topology::Chain => {
                for work in &mut self.work_q {
                    let staying = work.and_then(again);
                    let done = if staying.is_none() { *work } else { None };
                    *work = arriving.or(staying);
                    arriving = done.map(|work| Work { pass: 0, ..work });
                }
            }
        }
    }
}
