//! `sha3pipe_dispatcher`: jobs come in order, run out of order, and their results leave in order.
//! `sha3pipe_fetcher` and `sha3pipe_retirer` only delay, so here they are the ages of a job:
//! the cycles since the scheduler issued it.

use super::linker::Linker;
use super::reorder::Reorder;
use super::scheduler::{Issued, Scheduler};
use crate::Config;
use crate::engine::pkg::{Job, Outcome, ROUNDS};

#[derive(Clone)]
pub(crate) struct Dispatcher {
    /// The age at which a job is in its last round.
    last_age: usize,
    pub(crate) room: bool,
    linker: Linker,
    scheduler: Scheduler,
    reorder: Reorder,
}

impl Dispatcher {
    pub(crate) fn new(config: &Config) -> Self {
        let last_age = ROUNDS + config.rows() + 2;
        Self {
            last_age,
            room: true,
            linker: Linker::new(config.contexts(), config.buffer_blocks()),
            scheduler: Scheduler::new(config, last_age),
            reorder: Reorder::new(config.result_slots()),
        }
    }

    pub(crate) fn write_buffer(&self, id: u8) -> Option<usize> {
        self.linker.tail(id)
    }

    /// The job whose first round is in the next cycle.
    pub(crate) fn starting(&self) -> Option<Issued> {
        self.scheduler.at(self.last_age - ROUNDS)
    }

    /// The job that is in its last round.
    pub(crate) fn finishing(&self) -> Option<Issued> {
        self.scheduler.at(self.last_age)
    }

    pub(crate) fn result(&self) -> Option<Outcome> {
        self.reorder.head()
    }

    pub(crate) fn clock(&mut self, push: Option<Job>, pop: bool, released: bool) {
        let result = push.filter(|job| job.emits).map(|job| job.result);
        let freed = self.scheduler.at(1).filter(|job| !job.repeats()).map(|job| job.link.buffer);
        let done = self.scheduler.at(self.last_age - 2).filter(Issued::emits);
        self.room = self.linker.room(push.is_some())
            && self.reorder.room(result.is_some())
            && !self.scheduler.starved();
        self.scheduler.clock(&self.linker);
        self.linker.clock(push, self.reorder.ticket, freed);
        self.reorder.clock(result, done.map(|job| job.link.ticket), pop, released);
    }
}
