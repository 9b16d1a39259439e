//! Runs operations through a core, cycle by cycle.

use super::cores::{Core, Pipes, SCHEDULERS};
use super::decode::{Kind, TwoTurns};
use std::collections::VecDeque;

const PIPE_COUNT: usize = Pipes::BITS as usize;
/// Vector instructions that leave the backlog in a cycle.
pub(super) const VECTOR_RENAME_WIDTH: usize = 6;
const NEVER: u32 = u32::MAX;

/// One execution of an operation.
#[derive(Clone, Copy)]
struct Step {
    pipes: Pipes,
    latency: u32,
    cycles_in_pipe: u32,
    takes_slot: bool,
    is_for_vector_unit: bool,
    /// The steps that give its operands. Step 0 stands for what was there before the loop.
    awaited: [usize; 3],
}

pub(super) struct Pipeline<'a> {
    core: &'a Core,
    steps: Vec<Step>,
    /// For each step, the cycle from which its result can be used.
    ready_at: Vec<u32>,
    cycle: u32,
    next_to_dispatch: usize,
    next_to_retire: usize,
    slots_in_window: usize,
    backlog: VecDeque<usize>,
    /// For each pipe, the steps that wait for it, oldest first.
    queues: [Vec<usize>; PIPE_COUNT],
    free_at: [u32; PIPE_COUNT],
    /// The lengths of the queues in the last cycles, oldest first.
    past_lengths: VecDeque<[usize; PIPE_COUNT]>,
    /// What the choice of a pipe goes by: old lengths, and the choices of this cycle.
    seen_lengths: [usize; PIPE_COUNT],
}

impl<'a> Pipeline<'a> {
    pub(super) fn new(core: &'a Core, turns: &TwoTurns<'_>, repeats: usize) -> Self {
        let steps = rename(core, turns, repeats);
        let mut ready_at = vec![NEVER; steps.len()];
        ready_at[0] = 0;
        Self {
            core,
            steps,
            ready_at,
            cycle: 0,
            next_to_dispatch: 1,
            next_to_retire: 1,
            slots_in_window: 0,
            backlog: VecDeque::new(),
            queues: Default::default(),
            free_at: [0; PIPE_COUNT],
            past_lengths: vec![[0; PIPE_COUNT]; core.lag].into(),
            seen_lengths: [0; PIPE_COUNT],
        }
    }

    /// Runs until so many operations have retired, and returns the cycle.
    pub(super) fn run_until(&mut self, operations: usize) -> u32 {
        while self.next_to_retire <= operations {
            self.cycle += 1;
            self.retire();
            self.issue();
            self.past_lengths.push_back(self.queues.each_ref().map(Vec::len));
            self.seen_lengths = self.past_lengths.pop_front().unwrap_or_default();
            self.dispatch();
            self.drain_backlog();
        }
        self.cycle
    }

    fn retire(&mut self) {
        while self.ready_at.get(self.next_to_retire).is_some_and(|&at| at <= self.cycle) {
            self.slots_in_window -= usize::from(self.steps[self.next_to_retire].takes_slot);
            self.next_to_retire += 1;
        }
    }

    /// Each free pipe starts the oldest of its steps whose operands are ready.
    fn issue(&mut self) {
        for (queue, free_at) in self.queues.iter_mut().zip(&mut self.free_at) {
            if queue.is_empty() || *free_at > self.cycle {
                continue;
            }
            let is_ready = |&index: &usize| {
                let [a, b, c] = self.steps[index].awaited.map(|step| self.ready_at[step]);
                a.max(b).max(c) <= self.cycle
            };
            if let Some(position) = queue.iter().position(is_ready) {
                let index = queue.remove(position);
                self.ready_at[index] = self.cycle + self.steps[index].latency;
                *free_at = self.cycle + self.steps[index].cycles_in_pipe;
            }
        }
    }

    fn dispatch(&mut self) {
        let mut slots = self.core.dispatch_width.min(self.core.window - self.slots_in_window);
        while let Some(&step) = self.steps.get(self.next_to_dispatch) {
            let lacks_slot = step.takes_slot && slots == 0;
            let is_backlog_full = self.backlog.len() == self.core.vector_backlog;
            if lacks_slot || is_backlog_full {
                return;
            }
            if step.is_for_vector_unit {
                self.backlog.push_back(self.next_to_dispatch);
            } else if !self.try_to_schedule(self.next_to_dispatch) {
                return;
            }
            slots -= usize::from(step.takes_slot);
            self.slots_in_window += usize::from(step.takes_slot);
            self.next_to_dispatch += 1;
        }
    }

    fn drain_backlog(&mut self) {
        for _ in 0..VECTOR_RENAME_WIDTH {
            let Some(&index) = self.backlog.front() else { return };
            if !self.try_to_schedule(index) {
                return;
            }
            self.backlog.pop_front();
        }
    }

    /// Ties the step to the pipe whose queue seems shortest, unless that pipe's scheduler is full.
    fn try_to_schedule(&mut self, index: usize) -> bool {
        let choice = members(self.steps[index].pipes).min_by_key(|&pipe| self.seen_lengths[pipe]);
        let Some(pipe) = choice else {
            self.ready_at[index] = self.cycle;
            return true;
        };
        for (served, size) in SCHEDULERS.into_iter().zip(self.core.scheduler_sizes) {
            if served & (1 << pipe) == 0 {
                continue;
            }
            let waiting: usize = members(served).map(|member| self.queues[member].len()).sum();
            if waiting >= size {
                return false;
            }
        }
        self.queues[pipe].push(index);
        self.seen_lengths[pipe] += 1;
        true
    }
}

/// The index of each pipe in the set.
fn members(mut pipes: Pipes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = pipes.trailing_zeros() as usize;
        pipes &= pipes.checked_sub(1)?;
        Some(lowest)
    })
}

/// Repeats the turns, and links each step to those whose results it reads.
fn rename(core: &Core, turns: &TwoTurns<'_>, repeats: usize) -> Vec<Step> {
    let before_the_loop = Step {
        pipes: 0,
        latency: 0,
        cycles_in_pipe: 0,
        takes_slot: false,
        is_for_vector_unit: false,
        awaited: [0; 3],
    };
    let mut steps = vec![before_the_loop];
    let mut writers = vec![0; turns.place_count()];
    for operation in std::iter::repeat_n(&turns.operations, repeats).flatten() {
        let awaited = operation.reads.map(|place| place.map_or(0, |place| writers[place]));
        let is_copy = operation.kind == Kind::Copy;
        writers[operation.writes] = if is_copy { awaited[0] } else { steps.len() };
        steps.push(Step {
            pipes: operation.pipes(core),
            latency: operation.latency(core),
            cycles_in_pipe: operation.cycles_in_pipe(core),
            takes_slot: operation.takes_slot,
            is_for_vector_unit: operation.is_for_vector_unit(),
            awaited,
        });
    }
    steps
}
