//! Jobs of any lengths: fill the idle lanes, run until a job may have ended, evict it.

use super::Job;
use super::ladder::{Rung, Wide};
use crate::arch::{States, Vector};
use crate::state::{Needed, Shape, State};
use core::array::from_fn;

static ZEROS: [u8; 200] = [0; 200];

struct Lanes<'a, const N: usize> {
    shape: Shape,
    jobs: [Option<Job<'a>>; N],
    /// The lanes whose job has not run yet.
    new: [bool; N],
    /// Each lane's padded block, and its state when it steps down the ladder.
    staging: [State; N],
}

pub(super) fn run<'a, V: Vector<N>, const N: usize>(
    Wide(cpu, narrower): Wide<V, N, impl Rung>,
    shape: Shape,
    jobs: impl Iterator<Item = Job<'a>>,
) {
    let mut waiting = jobs.fuse();
    let mut lanes =
        Lanes { shape, jobs: [const { None }; N], new: [false; N], staging: [State::ZERO; N] };
    if lanes.fill(&mut waiting) >= V::MIN_BUSY {
        States::<V, N>::with(
            cpu,
            #[inline(always)]
            |states| {
                loop {
                    lanes.start(states);
                    lanes.run(states);
                    lanes.evict(states);
                    if lanes.fill(&mut waiting) < V::MIN_BUSY {
                        break lanes.park(states);
                    }
                }
            },
        );
    }
    narrower.run(shape, lanes.unfinished());
}

impl<'a, const N: usize> Lanes<'a, N> {
    /// Returns how many lanes are busy.
    #[inline(always)]
    fn fill(&mut self, waiting: &mut impl Iterator<Item = Job<'a>>) -> usize {
        let mut busy = 0;
        for lane in 0..N {
            self.new[lane] = self.jobs[lane].is_none();
            if self.new[lane] {
                self.jobs[lane] = waiting.next();
                self.new[lane] = self.jobs[lane].is_some();
            }
            busy += usize::from(self.jobs[lane].is_some());
        }
        busy
    }

    /// Gives the new jobs' lanes their first state.
    #[inline(always)]
    fn start(&self, states: &mut States<impl Vector<N>, N>) {
        if !self.new.contains(&true) {
            return;
        }
        states.clear_lanes(&self.new);
        let (mut sources, mut any): ([&[u8]; N], bool) = ([&ZEROS; N], false);
        for (lane, job) in self.jobs.iter().enumerate() {
            if self.new[lane]
                && let Some(Job { state: Some(state), is_zero: false, .. }) = job
            {
                (sources[lane], any) = (&state.0, true);
            }
        }
        if any {
            states.xor(0, 25, &sources, 0);
        }
    }

    /// Runs as many blocks as every job has, or else one step of whatever each needs.
    #[inline(always)]
    fn run(&mut self, states: &mut States<impl Vector<N>, N>) {
        let rate = self.shape.rate();
        let ready = |job: &Job<'_>| if job.permute_first { 0 } else { job.input.len() };
        let shortest = self.jobs.iter().flatten().map(ready).min().unwrap_or(0);
        let blocks = if shortest < 2 * rate { 1 } else { shortest / rate };

        let mut sources: [&[u8]; N] = [&ZEROS; N];
        let mut any_source = None;
        for (lane, staging) in self.staging.iter_mut().enumerate() {
            if let Some(job) = &mut self.jobs[lane]
                && let Some(source) = take_input(job, blocks * rate, rate, staging)
            {
                (sources[lane], any_source) = (source, Some(source));
            }
        }
        if blocks > 1 {
            // Idle lanes must read something as long as the others do.
            for (source, job) in sources.iter_mut().zip(&self.jobs) {
                if job.is_none() {
                    *source = any_source.unwrap_or_default();
                }
            }
        }
        for block in 0..blocks {
            if any_source.is_some() {
                states.xor(0, rate / 8, &sources, block * rate);
            }
            states.permute(self.shape.rounds, Needed::Everything);
        }
    }

    /// Writes the output that is ready, and frees the lanes whose job has ended.
    #[inline(always)]
    fn evict(&mut self, states: &States<impl Vector<N>, N>) {
        let rate = self.shape.rate();
        let mut outputs: [&mut [u8]; N] = from_fn(|_| Default::default());
        let mut kept: [&mut [u8]; N] = from_fn(|_| Default::default());
        let mut unabsorbed: [&[u8]; N] = [&[]; N];
        let (mut output_len, mut any_kept) = (0, false);
        for lane in 0..N {
            let Some(job) = &mut self.jobs[lane] else { continue };
            if job.input.len() >= rate || job.suffix.is_some() {
                continue;
            }
            let len = job.output.len().min(rate);
            outputs[lane] = job.output.split_off_mut(..len).unwrap_or_default();
            output_len = output_len.max(len);
            if job.output.is_empty()
                && let Some(Job { state: Some(state), keep_state: true, input, .. }) =
                    self.jobs[lane].take()
            {
                (kept[lane], unabsorbed[lane], any_kept) = (&mut state.0, input, true);
            }
        }
        states.extract(&mut outputs, output_len);
        if any_kept {
            states.extract(&mut kept, 200);
            for (state, input) in kept.iter_mut().zip(unabsorbed) {
                crate::state::xor_bytes(state, input);
            }
        }
    }

    /// Moves the states of the jobs that are under way out of the vectors.
    #[inline(always)]
    fn park(&mut self, states: &States<impl Vector<N>, N>) {
        let mut outputs: [&mut [u8]; N] = from_fn(|_| Default::default());
        let mut len = 0;
        for (lane, staging) in self.staging.iter_mut().enumerate() {
            if self.jobs[lane].is_some() && !self.new[lane] {
                (outputs[lane], len) = (&mut staging.0, 200);
            }
        }
        states.extract(&mut outputs, len);
    }

    /// The parked jobs, and those that never started.
    fn unfinished(&mut self) -> impl Iterator<Item = Job<'_>> {
        let count = self.jobs.iter().flatten().count();
        let lanes = self.jobs.iter_mut().zip(&mut self.staging).zip(self.new);
        let jobs = lanes.filter_map(|((job, parked), is_new)| {
            let mut job: Job<'_> = job.take()?;
            if !is_new {
                job.is_zero = false;
                match &mut job.state {
                    Some(state) => state.0 = parked.0,
                    None => job.state = Some(parked),
                }
            }
            Some(job)
        });
        // The exact count lets the next rung pass the jobs on unopened.
        jobs.take(count)
    }
}

/// What a job adds to its lane before the next permutation: `len` bytes of whole blocks,
/// its padded last block, or nothing.
#[inline(always)]
fn take_input<'a: 'b, 'b>(
    job: &mut Job<'a>,
    len: usize,
    rate: usize,
    staging: &'b mut State,
) -> Option<&'b [u8]> {
    if job.permute_first {
        job.permute_first = false;
        None
    } else if job.input.len() >= rate {
        job.input.split_off(..len)
    } else {
        let suffix = job.suffix.take()?;
        let last = core::mem::take(&mut job.input);
        staging.0 = [0; 200];
        staging.0[..last.len()].copy_from_slice(last);
        staging.pad(last.len(), suffix, rate);
        Some(&staging.0)
    }
}
