//! `sha3pipe_state_store`: the states of messages that wait for their next block.

use super::pkg::State;

#[derive(Clone)]
pub(super) struct StateStore {
    states: Vec<State>,
    pub(super) parked: State,
}

impl StateStore {
    pub(super) fn new(contexts: usize) -> Self {
        Self { states: vec![State::default(); contexts], parked: State::default() }
    }

    pub(super) fn clock(&mut self, park: Option<usize>, state: &State, resume: Option<usize>) {
        self.parked = resume.map(|id| self.states[id]).unwrap_or_default();
        if let Some(id) = park {
            self.states[id] = *state;
        }
    }
}
