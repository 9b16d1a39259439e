//! `sha3pipe_scheduler`: which job enters the stages at each slot's turn.

use super::linker::Linker;
use crate::engine::common::fifo::Fifo;
use crate::engine::pkg::{Link, ROUNDS};
use crate::{Config, Topology};
use std::collections::VecDeque;

/// The cycles that a ready message waits before the input is stopped for it.
const PATIENCE: usize = 1024;

/// A job that has been given a slot.
#[derive(Clone, Copy)]
pub(crate) struct Issued {
    pub(crate) link: Link,
    /// The step of its hash chain, from 0. `sha3pipe_stepper` counts these.
    pub(crate) step: u8,
    /// It goes on with the state that the job before has left in the slot.
    pub(crate) carries: bool,
    /// Its state goes to the state store, since its message's next block has not come. This and
    /// `keeps` are known from age `ROUNDS` on.
    pub(crate) parks: bool,
    /// Its state stays in the slot for its message's next job.
    pub(crate) keeps: bool,
}

impl Issued {
    fn new(link: Link) -> Self {
        Self { link, step: 0, carries: false, parks: false, keeps: false }
    }

    /// Another step of its hash chain follows in its slot, on the same buffer.
    pub(crate) fn repeats(&self) -> bool {
        self.link.job.hash_chain.is_some_and(|hash_chain| self.step + 1 < hash_chain.steps)
    }

    pub(crate) fn emits(&self) -> bool {
        self.link.job.emits && !self.repeats()
    }

    /// The job that takes over its slot, if its message keeps the slot.
    fn successor(&self, linker: &Linker) -> Option<Self> {
        if self.repeats() {
            Some(Self { step: self.step + 1, ..Self::new(self.link) })
        } else if self.keeps {
            Some(Self { carries: true, ..Self::new(linker.job(self.link.next)) })
        } else {
            None
        }
    }
}

#[derive(Clone)]
pub(super) struct Scheduler {
    timetable: [bool; ROUNDS],
    /// How far `turns_q` has turned.
    phase: usize,
    idle_q: bool,
    parked_q: [bool; 32],
    woken_q: Option<usize>,
    ready: Fifo<usize>,
    waited_q: usize,
    /// The shift registers of this module, the fetcher and the retirer, from age 1.
    ages: VecDeque<Option<Issued>>,
}

/// The cycles in which a slot has its turn: evenly spread, but a cycle later wherever a ring's
/// first stage would otherwise be busy with another slot.
fn timetable(config: &Config) -> [bool; ROUNDS] {
    let stages = config.stages();
    let mut turns = [false; ROUNDS];
    let mut delay = 0;
    for slot in 0..stages {
        let even = slot * ROUNDS / stages;
        let collides = turns.iter().skip((even + delay) % stages).step_by(stages).any(|&turn| turn);
        delay += usize::from(config.topology() == Topology::Ring && collides);
        turns[even + delay] = true;
    }
    turns
}

impl Scheduler {
    pub(super) fn new(config: &Config, oldest_age: usize) -> Self {
        Self {
            timetable: timetable(config),
            phase: 0,
            idle_q: true,
            parked_q: [false; 32],
            woken_q: None,
            ready: Fifo::new([]),
            waited_q: 0,
            ages: vec![None; oldest_age].into(),
        }
    }

    pub(super) fn at(&self, age: usize) -> Option<Issued> {
        self.ages[age - 1]
    }

    pub(super) fn starved(&self) -> bool {
        self.waited_q >= PATIENCE
    }

    pub(super) fn clock(&mut self, linker: &Linker) {
        let leaving = self.at(ROUNDS);
        let kept = leaving.and_then(|job| job.successor(linker));
        let has_free_slot = self.timetable[self.phase] && kept.is_none();
        let popped = if has_free_slot { self.ready.head } else { None };
        let issued = kept.or(popped.map(|buffer| Issued::new(linker.job(buffer))));

        self.phase = if self.idle_q && popped.is_none() { 0 } else { (self.phase + 1) % ROUNDS };
        let recent = self.ages.len() - 3;
        self.idle_q = issued.is_none() && self.ages.range(..recent).all(Option::is_none);
        let waits = self.ready.head.is_some() && popped.is_none();
        self.waited_q = if waits { self.waited_q + 1 } else { 0 };
        self.ready.clock(self.woken_q, popped.is_some(), |_| true);
        self.woken_q = None;
        if let Some(link) = linker.linked
            && self.wake(&link)
        {
            self.woken_q = Some(link.buffer);
        }
        if let Some(job) = leaving.filter(|job| job.parks) {
            self.parked_q[job.link.context()] = true;
        }

        if let Some(job) = &mut self.ages[ROUNDS - 2]
            && !job.link.job.result.last
        {
            // While the next job's buffer is still its context's tail, that block is incomplete.
            job.parks = linker.tail(job.link.job.result.id) == Some(job.link.next);
            job.keeps = !job.parks;
        }
        self.ages.pop_back();
        self.ages.push_front(issued);
    }

    /// Returns whether a new job can run at once: it starts a message, or its message was parked.
    fn wake(&mut self, link: &Link) -> bool {
        link.first || std::mem::take(&mut self.parked_q[link.context()])
    }
}

#[test]
fn turns_leave_time_for_three_rows_in_up_to_eight_stages() {
    for stages in [1, 2, 3, 4, 6, 8] {
        let turns = timetable(&Config::new(stages).unwrap());
        assert_eq!(turns.iter().filter(|&&turn| turn).count(), stages);
        let crowded = |at: usize| (at..at + 3).filter(|cycle| turns[cycle % ROUNDS]).count() > 1;
        assert!(!(0..ROUNDS).any(crowded), "{stages} stages");
    }
}
