//! `sha3pipe_masked_scheduler`: the two slots of the ring.
//!
//! The front slot is in the registers of χ's terms, and the back slot in the state's register. They
//! change places in every cycle.

use super::filler::{Filler, Job};
use super::pkg::Pass;
use crate::engine::pkg::{Outcome, ROUNDS};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// For more of its message.
    Waiting,
    /// In the round of this number.
    Running(usize),
    /// Its state is a result.
    Done,
}

/// A slot that is not free.
#[derive(Clone, Copy)]
struct Slot {
    step: Step,
    /// The other slot's message ended first, so its result must leave first.
    yields: bool,
    job: Job,
}

impl Slot {
    /// Whether the block of this job goes on with the slot's message.
    fn is_open_for(&self, job: &Job) -> bool {
        !self.job.emits && self.job.id == job.id
    }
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
    /// Whether the front slot gets θ in this cycle.
    pub(super) fn mixes(&self) -> bool {
        round(self.front_q).is_some()
    }

    /// Whether a permutation is under way, and needs fresh masks.
    pub(super) fn in_use(&self) -> bool {
        self.mixes() || round(self.back_q).is_some()
    }

    pub(super) fn owes_a_result(&self) -> bool {
        has_ended(self.front_q) || has_ended(self.back_q)
    }

    /// The result that the front slot has ready, if it is the next to leave.
    pub(super) fn result(&self) -> Option<Outcome> {
        let Slot { step, yields, job } = self.front_q?;
        if step != Step::Done || yields {
            return None;
        }
        let len = job.out_len.min(8 * job.func.rate_lanes());
        Some(Outcome { id: job.id, last_byte: len - 1, last: len == job.out_len, cause: None })
    }

    /// `captured` is the result that the emitter takes in this cycle.
    pub(super) fn clock(&mut self, filler: &Filler, may_start: bool, captured: Option<Outcome>) {
        let stepped = self.front_q.and_then(|slot| stepped(slot, captured));
        let may_absorb = may_start && !self.pass.absorbs;
        let absorbed = filler.offer().filter(|job| may_absorb && self.is_for_front(stepped, job));
        let step = if filler.is_whole() { Step::Running(0) } else { Step::Waiting };
        let started = absorbed.map(|job| Slot { step, yields: has_ended(self.back_q), job });

        let drops = stepped.is_none();
        self.pass = Pass { round: round(self.front_q), drops, absorbs: absorbed.is_some() };
        self.front_q = self.back_q.map(|slot| Slot { yields: slot.yields && !drops, ..slot });
        self.back_q = started.or(stepped);
    }

    /// A block goes to its message's slot, or to a free one if it is the message's first.
    fn is_for_front(&self, front: Option<Slot>, job: &Job) -> bool {
        match front {
            Some(front) => front.step == Step::Waiting && front.is_open_for(job),
            None => !self.back_q.is_some_and(|back| back.is_open_for(job)),
        }
    }

    /// Frees the slot of a malformed message, after the clock.
    pub(super) fn flag(&mut self, id: u8) {
        for slot in [&mut self.front_q, &mut self.back_q] {
            if slot.is_some_and(|slot| slot.job.id == id) {
                *slot = None;
            }
        }
    }
}

/// The slot as a pass leaves it if it absorbs nothing. `None` if its last output has been taken.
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
