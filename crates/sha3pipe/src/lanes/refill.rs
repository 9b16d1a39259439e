//! Tasks of any lengths: fill the idle lanes, run until one has no block left, evict what has ended.
//!
//! Tasks start in their order, each in the lane that is free first, and callers rely on that.
//! The CPU cannot predict which lanes run out of blocks. So sets of lanes are bit masks, and a loop
//! over all lanes has no branch.

use super::request::Request;
use super::task::{Task, Tasks};
use crate::arch::{Inputs, Isa, Outputs, States, Vector, Width, Work};
use crate::state::{Needed, Shape, State};
use core::hint::select_unpredictable;
use core::mem::take;

/// A bit for each lane.
type LaneSet = u32;

/// The lanes in the set, lowest first.
fn members(mut set: LaneSet) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = if set == 0 { None } else { Some(set.trailing_zeros() as usize) };
        set &= set.wrapping_sub(1);
        lane
    })
}

struct Lanes<'a, const N: usize> {
    shape: Shape,
    tasks: [Option<Task<'a>>; N],
    /// A request's input is here while its whole blocks go in.
    inputs: [&'a [u8]; N],
    /// The next block of a lane without input; after a permutation, each lane's state.
    staging: [State; N],
    /// The lanes that have a task.
    busy: LaneSet,
    /// The lanes whose request has not run yet.
    new: LaneSet,
    /// The lanes whose next block is zeros.
    without_input: LaneSet,
}

/// Tasks that wait for a width.
struct Waiting<'i, 'a> {
    shape: Shape,
    /// `None` once a width has taken them.
    tasks: Option<Tasks<'i, 'a>>,
}

/// Runs the tasks on the widths of this rank and narrower.
pub(super) fn run_from(isa: Isa, rank: usize, shape: Shape, tasks: Tasks<'_, '_>) {
    isa.run_from(rank, &mut Waiting { shape, tasks: Some(tasks) });
}

impl Work for Waiting<'_, '_> {
    fn len(&self) -> usize {
        let Some(tasks) = &self.tasks else { return 0 };
        tasks.size_hint().1.unwrap_or(usize::MAX)
    }

    fn together<V: Vector<N>, const N: usize>(&mut self, isa: Isa, width: Width<V, N>) {
        if let Some(tasks) = self.tasks.take() {
            run(isa, width, self.shape, tasks);
        }
    }

    fn alone(&mut self, isa: Isa) {
        let Some(tasks) = self.tasks.take() else { return };
        for task in tasks {
            task.run_alone(isa, self.shape);
        }
    }
}

/// Runs tasks on this width while enough lanes are busy, and hands the rest to the narrower widths.
///
/// Setting up its large stack frame takes time, so it is not inlined into the choice of a width.
#[inline(never)]
fn run<V: Vector<N>, const N: usize>(
    isa: Isa,
    Width { cpu, plan }: Width<V, N>,
    shape: Shape,
    waiting: Tasks<'_, '_>,
) {
    let is_worthwhile = |busy: usize| busy == N || plan.pays.contains(busy);
    let mut lanes = Lanes {
        shape,
        tasks: [const { None }; N],
        inputs: [&[]; N],
        staging: [State::ZERO; N],
        busy: 0,
        new: 0,
        without_input: 0,
    };
    if is_worthwhile(lanes.fill(waiting)) {
        States::<V, N>::with(
            cpu,
            &[],
            #[inline(always)]
            |states| {
                let mut drained = 0;
                loop {
                    lanes.start(states);
                    lanes.feed(drained | lanes.new);
                    drained = lanes.run(states);
                    drained = lanes.evict(states, drained);
                    if !is_worthwhile(lanes.fill(waiting)) {
                        break;
                    }
                }
                // Tasks that are under way take their states along to the next width.
                if lanes.busy != lanes.new {
                    states.extract(200, &mut Outputs::of(&mut lanes.staging, 200), 0);
                }
            },
        );
    }
    run_from(isa, plan.rank + 1, shape, &mut lanes.unfinished());
}

impl<'a, const N: usize> Lanes<'a, N> {
    /// Gives each idle lane a task if one is waiting. Returns how many lanes are busy.
    #[inline(always)]
    fn fill(&mut self, waiting: Tasks<'_, 'a>) -> usize {
        self.new = 0;
        let all = (1 << N) - 1;
        for lane in members(all & !self.busy) {
            if !waiting.place_next(&mut self.tasks[lane]) {
                break;
            }
            self.new |= 1 << lane;
        }
        self.busy |= self.new;
        self.busy.count_ones() as usize
    }

    /// Gives the new requests' lanes their first state.
    #[inline(always)]
    fn start(&self, states: &mut States<impl Vector<N>, N>) {
        if self.new == 0 {
            return;
        }
        states.clear_lanes(self.new);
        let mut sources: Option<Inputs<'_, N>> = None;
        for lane in members(self.new) {
            let state: &State = match &self.tasks[lane] {
                Some(Task {
                    request: Request { state: Some(own), is_zero: false, .. }, ..
                }) => own,
                Some(Task { start: Some(shared), .. }) => shared,
                _ => continue,
            };
            sources.get_or_insert(Inputs::new(&[0; 200])).set(lane, &state.0);
        }
        if let Some(sources) = &sources {
            states.xor(0, 25, sources, 0);
        }
    }

    /// Gives lanes what they absorb next: whole blocks, the padded last block, or zeros.
    #[inline(always)]
    fn feed(&mut self, drained: LaneSet) {
        let rate = self.shape.rate();
        self.without_input = 0;
        for lane in members(drained) {
            let Some(task) = &mut self.tasks[lane] else { continue };
            let permute_first = take(&mut task.request.permute_first);
            if !permute_first && task.cursor == 0 && task.request.input.len() >= rate {
                self.inputs[lane] = take(&mut task.request.input);
                continue;
            }
            let block = &mut self.staging[lane].0;
            *block = [0; 200];
            match task.suffix {
                Some(suffix) if !permute_first => task.stage(&mut block[..rate], suffix),
                _ => self.without_input |= 1 << lane,
            }
        }
    }

    /// Absorbs and permutes until some lanes have no block left, and returns those.
    #[inline(always)]
    fn run(&mut self, states: &mut States<impl Vector<N>, N>) -> LaneSet {
        let rate = self.shape.rate();
        loop {
            let sources = Inputs::from_fn(|lane| {
                let input = self.inputs[lane];
                select_unpredictable(input.len() >= rate, input, &self.staging[lane].0[..rate])
            });
            let blocks = if sources.len() < 2 * rate { 1 } else { sources.len() / rate };
            let mut drained = 0;
            for (lane, input) in self.inputs.iter_mut().enumerate() {
                *input = &input[input.len().min(blocks * rate)..];
                drained |= LaneSet::from(input.len() < rate) << lane;
            }
            if self.without_input == self.busy {
                states.permute(self.shape.rounds, Needed::Everything);
            } else {
                states.absorb(self.shape, blocks, &sources, 0);
            }
            if drained & self.busy != 0 {
                return drained & self.busy;
            }
        }
    }

    /// Writes the output that is ready and frees the lanes whose request has ended.
    /// Returns the drained lanes that go on.
    #[inline(always)]
    fn evict(&mut self, states: &States<impl Vector<N>, N>, drained: LaneSet) -> LaneSet {
        let rate = self.shape.rate();
        // First find the lanes that have absorbed all their input, and how many bytes they need.
        let mut absorbed = 0;
        let mut len = 0usize;
        for lane in members(drained) {
            let Some(Task { request, suffix, .. }) = &mut self.tasks[lane] else { continue };
            request.take_back(&mut self.inputs[lane]);
            if request.input.len() < rate && suffix.is_none() {
                absorbed |= 1 << lane;
                let is_kept = request.keep_state && request.output.len() <= rate;
                let wanted = if is_kept { 200 } else { request.output.len().min(rate) };
                len = len.max(wanted);
            }
        }
        // Whole pairs of words are the fastest to write.
        let len = len.next_multiple_of(16).min(200);
        states.extract(len, &mut Outputs::of(&mut self.staging, 200), 0);
        for lane in members(absorbed) {
            let Some(Task { request, .. }) = &mut self.tasks[lane] else { continue };
            let result = &self.staging[lane].0;
            let len = request.output.len().min(rate);
            let block = request.output.split_off_mut(..len).unwrap_or_default();
            block.copy_from_slice(&result[..len]);
            if request.output.is_empty() {
                if let Request { state: Some(state), keep_state: true, input, .. } = request {
                    state.0.copy_from_slice(result);
                    state.xor(0, input);
                }
                self.tasks[lane] = None;
                self.busy &= !(1 << lane);
            }
        }
        drained & self.busy
    }

    /// The requests that are under way, with their states from `staging`, and those that never started.
    fn unfinished(&mut self) -> impl Iterator<Item = Task<'_>> {
        let count = self.busy.count_ones() as usize;
        let new = self.new;
        let lanes = self.tasks.iter_mut().zip(&mut self.inputs).zip(&mut self.staging).enumerate();
        let requests = lanes.filter_map(move |(lane, ((task, input), state))| {
            let mut task = task.take()?;
            task.request.take_back(input);
            // This shortens the task's lifetime, so that it can borrow the staged state.
            let mut task: Task<'_> = task;
            let has_run = new & (1 << lane) == 0;
            if has_run {
                task.request.is_zero = false;
                match &mut task.request.state {
                    Some(own) => own.0.copy_from_slice(&state.0),
                    None => task.request.state = Some(state),
                }
            }
            Some(task)
        });
        // `take` gives an exact upper bound. With that, a width that would not pay is skipped
        // before it takes any task.
        requests.take(count)
    }
}

impl<'a> Request<'a> {
    /// Takes back the input that its lane has not absorbed. The request and the lane never both
    /// hold input.
    #[inline(always)]
    fn take_back(&mut self, input: &mut &'a [u8]) {
        self.input = select_unpredictable(input.is_empty(), self.input, take(input));
    }
}
