//! `sha3pipe_scheduler`: issues the jobs in order.

use super::pkg::{Job, Outcome, ROUNDS, context_index};
use crate::{Cause, Config, Topology};
use std::collections::VecDeque;

/// The age at which a job's state is in the last stage's register.
const DONE: usize = ROUNDS + 2;

#[derive(Clone)]
pub(super) struct Scheduler {
    config: Config,
    results: usize,
    /// `issued_q`, `parks_q`, `emits_q` and `jobs_q`, youngest first.
    jobs_q: VecDeque<Option<Job>>,
    started_q: [bool; 32],
    busy_q: [bool; 32],
    blocked_q: bool,
    /// `settles_q`, with its context.
    settles_q: Option<usize>,
    reserved_q: usize,
    pub(super) bypass: bool,
    pub(super) resume: bool,
}

impl Scheduler {
    pub(super) fn new(config: Config, results: usize) -> Self {
        Self {
            config,
            results,
            jobs_q: vec![None; DONE].into(),
            started_q: [false; 32],
            busy_q: [false; 32],
            blocked_q: false,
            settles_q: None,
            reserved_q: 0,
            bypass: false,
            resume: false,
        }
    }

    fn issued(&self, cycles_ago: usize) -> Option<&Job> {
        self.jobs_q[cycles_ago - 1].as_ref()
    }

    fn context(&self, job: &Job) -> usize {
        context_index(job.result.id, self.config.contexts())
    }

    /// The context of the job of this age, if its state will be needed again.
    fn parks(&self, cycles_ago: usize) -> Option<usize> {
        self.issued(cycles_ago).filter(|job| !job.result.last).map(|job| self.context(job))
    }

    pub(super) fn pop(&self, job: &Job) -> bool {
        let id = self.context(job);
        let state_at_hand = !self.busy_q[id] || self.parks(ROUNDS) == Some(id);
        !self.blocked_q && state_at_hand && !(job.emits && self.reserved_q == self.results)
    }

    /// The id of the job whose memories are read in this cycle.
    pub(super) fn start(&self) -> Option<u8> {
        self.issued(1).map(|job| job.result.id)
    }

    pub(super) fn park(&self) -> Option<usize> {
        self.parks(DONE)
    }

    pub(super) fn emit(&self) -> Option<Outcome> {
        self.issued(DONE).filter(|job| job.emits).map(|job| job.result)
    }

    pub(super) fn clock(&mut self, popped: Option<Job>, released: bool) {
        if let Some(id) = self.settles_q {
            self.busy_q[id] = false;
        }
        let returning = self.parks(ROUNDS);
        self.settles_q = returning;
        (self.bypass, self.resume) = (false, false);
        if let Some(job) = &popped {
            let id = self.context(job);
            self.bypass = returning == Some(id);
            self.resume = self.started_q[id] && !self.bypass;
            self.reserved_q += usize::from(job.emits);
            if job.result.cause != Some(Cause::Id) {
                self.settles_q = returning.filter(|_| !self.bypass);
                self.busy_q[id] = !job.result.last;
                self.started_q[id] = !job.result.last;
            }
        }
        self.reserved_q -= usize::from(released);
        self.jobs_q.pop_back();
        self.jobs_q.push_front(popped);

        // A job enters the first stage on each of its passes, which a ring spreads out.
        let stages = self.config.stages();
        let spacing = if self.config.topology() == Topology::Ring { stages } else { 1 };
        self.blocked_q = (1..ROUNDS / stages).any(|pass| self.issued(pass * spacing).is_some());
    }
}
