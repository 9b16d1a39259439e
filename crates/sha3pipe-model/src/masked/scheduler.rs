//! `sha3pipe_masked_scheduler`: the two slots of the ring.

use super::filler::{Filler, Job};
use super::pkg::Pass;
use crate::engine::pkg::{Outcome, ROUNDS};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    Running(usize),
    Done,
}

/// A slot that is not free.
#[derive(Clone, Copy)]
struct Slot {
    step: Step,
    /// The other slot's message ended first.
    yields: bool,
    job: Job,
}

#[derive(Clone, Default)]
pub(super) struct Scheduler {
    front_q: Option<Slot>,
    back_q: Option<Slot>,
    pub(super) pass: Pass,
}

fn round(slot: Option<Slot>) -> Option<usize> {
    match slot?.step {
        Step::Running(round) => Some(round),
        _ => None,
    }
}

fn has_ended(slot: Option<Slot>) -> bool {
    slot.is_some_and(|slot| slot.job.emits)
}

impl Scheduler {
    pub(super) fn mixes(&self) -> bool {
        round(self.front_q).is_some()
    }

    pub(super) fn in_use(&self) -> bool {
        self.mixes() || round(self.back_q).is_some()
    }

    pub(super) fn owes_a_result(&self) -> bool {
        has_ended(self.front_q) || has_ended(self.back_q)
    }

    /// The result that the front slot has ready, if it is the next to leave.
    pub(super) fn result(&self) -> Option<Outcome> {
        let Slot { job, .. } =
            self.front_q.filter(|slot| slot.step == Step::Done && !slot.yields)?;
        let len = job.out_len.min(8 * job.func.rate_lanes());
        Some(Outcome { id: job.id, last_byte: len - 1, last: len == job.out_len, cause: None })
    }

    /// `captured` is the result that the emitter takes in this cycle.
    pub(super) fn clock(&mut self, filler: &Filler, may_start: bool, captured: Option<Outcome>) {
        let stepped = self.front_q.and_then(|slot| stepped(slot, captured));
        let is_open_for = |slot: Slot, job: &Job| !slot.job.emits && slot.job.id == job.id;
        let absorbed = filler.offer().filter(|job| {
            let is_for_front = match stepped {
                Some(front) => front.step == Step::Waiting && is_open_for(front, job),
                None => !self.back_q.is_some_and(|back| is_open_for(back, job)),
            };
            is_for_front && may_start && !self.pass.absorbs
        });
        let step = if filler.is_whole() { Step::Running(0) } else { Step::Waiting };
        let started = absorbed.map(|job| Slot { step, yields: has_ended(self.back_q), job });

        let drops = stepped.is_none();
        self.pass = Pass { round: round(self.front_q), drops, absorbs: absorbed.is_some() };
        self.front_q = self.back_q.map(|slot| Slot { yields: slot.yields && !drops, ..slot });
        self.back_q = started.or(stepped);
    }

    /// Frees the slot of a malformed message, after the clock.
    pub(super) fn flag(&mut self, id: u8) {
        self.front_q.take_if(|slot| slot.job.id == id);
        self.back_q.take_if(|slot| slot.job.id == id);
    }
}

/// The slot as a pass leaves it if it absorbs nothing.
fn stepped(mut slot: Slot, captured: Option<Outcome>) -> Option<Slot> {
    slot.step = match (slot.step, captured) {
        (Step::Running(round), _) if round + 1 < ROUNDS => Step::Running(round + 1),
        (Step::Running(_), _) if slot.job.emits => Step::Done,
        (Step::Running(_), _) => Step::Waiting,
        (_, Some(result)) if result.last => return None,
        (_, Some(result)) => {
            slot.job.out_len -= result.last_byte + 1;
            Step::Running(0)
        }
        (step, None) => step,
    };
    Some(slot)
}
