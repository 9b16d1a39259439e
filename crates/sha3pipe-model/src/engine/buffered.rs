//! `sha3pipe_buffered`: the engine with stores.

use super::control::dispatcher::Dispatcher;
use super::control::emitter::Emitter;
use super::control::framer::Framer;
use super::control::splitter::Splitter;
use super::datapath::block_store::BlockStore;
use super::datapath::feeder::feed;
use super::keccak::stages::Stages;
use super::pkg::State;
use crate::{Config, Inputs, Outputs};

#[derive(Clone)]
pub(super) struct Buffered {
    framer: Framer,
    splitter: Splitter,
    block_store: BlockStore,
    dispatcher: Dispatcher,
    pub(super) stages: Stages,
    state_store: Vec<State>,
    result_store: Vec<State>,
    emitter: Emitter,
}

impl Buffered {
    pub(super) fn new(config: Config) -> Self {
        let lanes = config.data_width() / 64;
        Self {
            framer: Framer::new(config),
            splitter: Splitter::default(),
            block_store: BlockStore::new(lanes, config.buffer_blocks()),
            dispatcher: Dispatcher::new(&config),
            stages: Stages::new(config),
            state_store: vec![State::default(); config.contexts()],
            result_store: vec![State::default(); config.result_slots()],
            emitter: Emitter::new(lanes),
        }
    }

    pub(super) fn outputs(&self) -> Outputs {
        let s_axis_tready = self.framer.ready(self.splitter.ready(self.dispatcher.room));
        Outputs { s_axis_tready, ..self.emitter.port }
    }

    pub(super) fn starts(&self) -> bool {
        self.dispatcher.starting().is_some()
    }

    /// Modules are clocked from the output back, so each reads the old registers of its sources.
    pub(super) fn clock(&mut self, inputs: &Inputs) {
        let released = self.emitter.released;
        let result = self.dispatcher.result();
        let pop = self.emitter.clock(result, &self.result_store, inputs.m_axis_tready);
        self.permute();

        let room = self.dispatcher.room;
        let ready = self.splitter.ready(room);
        let push = self.splitter.push(room);
        if let Some(buffer) = self.dispatcher.write_buffer(self.splitter.id()) {
            self.block_store.write(buffer, self.splitter.write(room), self.splitter.shift);
        }
        if ready {
            let func = self.framer.beat.unwrap_or_default().header.func;
            self.block_store.pad(self.framer.keep, func);
        }
        if self.framer.ready(ready) {
            self.block_store.frame(&inputs.s_axis_tdata);
        }
        self.dispatcher.clock(push, pop, released);
        self.splitter.clock(self.framer.beat, room);
        self.framer.clock(inputs, ready);
    }

    fn permute(&mut self) {
        let starting = self.dispatcher.starting();
        let finishing = self.dispatcher.finishing();
        let id = starting.map(|job| job.link.job.result.id);
        let state = self.stages.clock(id, finishing.is_some_and(|job| !job.keeps));

        if let Some(job) = starting {
            let link = job.link;
            let resumes = !link.first && !job.carries;
            let parked = if resumes { self.state_store[link.context()] } else { State::default() };
            let mut addend = self.block_store.gather(link.buffer, &link.job, parked);
            if let Some(hash_chain) = link.job.hash_chain {
                feed(&mut addend, hash_chain, job.step, &state);
            }
            self.stages.addend_q = addend;
        }

        let Some(job) = finishing else { return };
        if job.parks {
            self.state_store[job.link.context()] = state;
        }
        if job.emits() {
            let slot = job.link.ticket % self.result_store.len();
            self.result_store[slot] = state;
        }
    }
}
