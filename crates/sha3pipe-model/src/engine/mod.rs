//! `sha3pipe_engine`. Each file here mirrors the RTL module of its name. A
//! valid bit and the registers that it guards are one `Option`.

mod block_store;
mod buffer_map;
mod emitter;
mod fifo;
mod framer;
mod pkg;
mod round;
mod scheduler;
mod splitter;
mod stages;
mod state_store;

use crate::{Config, Fault, Inputs, Outputs, Pipeline};
use block_store::{BlockStore, Steering};
use buffer_map::BufferMap;
use emitter::Emitter;
use fifo::Fifo;
use framer::Framer;
use pkg::{Job, Outcome, context_index};
use scheduler::Scheduler;
use splitter::Splitter;
use stages::Stages;
use state_store::StateStore;
use std::fmt;

/// The engine, register for register.
#[derive(Clone)]
pub struct Model {
    config: Config,
    statistics: Statistics,
    framer: Framer,
    splitter: Splitter,
    jobs: Fifo<Job>,
    buffer_map: BufferMap,
    block_store: BlockStore,
    scheduler: Scheduler,
    state_store: StateStore,
    stages: Stages,
    results: Fifo<Outcome>,
    released_q: bool,
    emitter: Emitter,
}

/// What a [`Model`] has done since it was made. A reset does not clear it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Clock cycles.
    pub cycles: u64,
    /// Permutations started: one for each block absorbed, each further block
    /// of output, and each flagged result.
    pub blocks: u64,
    /// Rounds computed.
    rounds: u64,
    /// Rounds that the stages could have computed.
    round_slots: u64,
}

impl Statistics {
    /// The share of the stages' time in which they worked, from 0 to 1.
    pub fn occupancy(&self) -> f64 {
        self.rounds as f64 / self.round_slots.max(1) as f64
    }
}

impl Model {
    /// An engine that has just been reset.
    pub fn new(config: Config) -> Self {
        let (contexts, lanes) = (config.contexts(), config.data_width() / 64);
        // The RTL's iterative core also keeps its one state in the stage, which no port shows.
        let iterative = config.stages() == 1 && contexts == 1;
        let (jobs, results) = if iterative { (1, 2) } else { (16, 32) };
        Self {
            config,
            statistics: Statistics::default(),
            framer: Framer::new(config),
            splitter: Splitter::default(),
            jobs: Fifo::new(jobs),
            buffer_map: BufferMap::new(contexts, jobs),
            block_store: BlockStore::new(lanes, contexts + jobs),
            scheduler: Scheduler::new(config, results),
            state_store: StateStore::new(contexts),
            stages: Stages::new(config),
            results: Fifo::new(results),
            released_q: false,
            emitter: Emitter::new(lanes, results),
        }
    }

    /// Cycles, blocks and occupancy so far.
    pub fn statistics(&self) -> Statistics {
        self.statistics
    }

    /// For each stage, the `tid` of the message that it works on in the next tick.
    #[doc(hidden)]
    pub fn occupants(&self) -> impl Iterator<Item = Option<u8>> {
        self.stages.occupants()
    }

    fn count(&mut self) {
        let rounds = self.occupants().flatten().count();
        self.statistics.cycles += 1;
        self.statistics.blocks += u64::from(self.scheduler.start().is_some());
        self.statistics.rounds += rounds as u64;
        self.statistics.round_slots += self.config.stages() as u64;
    }

    /// Modules are clocked from the output back, so each reads the old registers of its sources.
    fn clock(&mut self, inputs: &Inputs) {
        let ready = inputs.m_axis_tready;
        let result_pop = self.results.head.is_some_and(|head| self.emitter.pop(&head, ready));
        let emit = self.scheduler.emit();
        self.emitter.clock(self.results.head, self.results.head_slot, ready);
        if emit.is_some() {
            self.emitter.store(self.results.tail_slot(), self.stages.state());
        }
        self.results.clock(emit, result_pop);

        let (start, leaving) = (self.scheduler.start(), *self.stages.state());
        let resume = start.filter(|_| self.scheduler.resume);
        let resume = resume.map(|id| context_index(id, self.config.contexts()));
        let (parked, block) = (&self.state_store.parked, &self.block_store.block);
        self.stages.clock(start, self.scheduler.bypass, parked, block);
        self.state_store.clock(self.scheduler.park(), &leaving, resume);
        let popped = self.jobs.head.filter(|job| self.scheduler.pop(job));
        self.scheduler.clock(popped, std::mem::replace(&mut self.released_q, result_pop));

        let full = self.jobs.full();
        let (splitter_ready, push) = (self.splitter.ready(full), self.splitter.push(full));
        let steering = Steering {
            frame: self.framer.ready(splitter_ready),
            pad: splitter_ready,
            keep: self.framer.keep,
            func: self.framer.beat.unwrap_or_default().func,
            write: self.splitter.write(full),
            shift: self.splitter.shift,
            write_buffer: self.buffer_map.write_buffer(self.splitter.id()),
            read_buffer: self.buffer_map.read_buffer(self.jobs.head_slot),
            head: self.jobs.head.unwrap_or_default(),
            start: start.is_some(),
        };
        self.block_store.clock(&inputs.s_axis_tdata, steering);
        if push.is_some() {
            self.buffer_map.push(self.splitter.id(), self.jobs.tail_slot());
        }
        self.jobs.clock(push, popped.is_some());
        self.splitter.clock(self.framer.beat, full);
        self.framer.clock(inputs, splitter_ready);
    }
}

impl Pipeline for Model {
    fn config(&self) -> &Config {
        &self.config
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        let s_axis_tready = self.framer.ready(self.splitter.ready(self.jobs.full()));
        let outputs = Outputs { s_axis_tready, ..self.emitter.port };
        self.count();
        if inputs.rst_ni {
            self.clock(inputs);
        } else {
            // The RTL leaves its data registers as they are. Clearing them here
            // means that lockstep finds any leak across a reset.
            *self = Self { statistics: self.statistics, ..Self::new(self.config) };
        }
        Ok(outputs)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("config", &self.config).finish_non_exhaustive()
    }
}
