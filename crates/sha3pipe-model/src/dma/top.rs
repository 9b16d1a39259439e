//! `sha3pipe_dma`: its modules, and the queues between them.

use super::aligner::Aligner;
use super::config::Config;
use super::cutter::Cutter;
use super::guard::Guard;
use super::parser::Parser;
use super::pkg::{Burst, Message, Ring, Source, Word};
use super::ports::{Inputs, Outputs};
use super::queue::Queue;
use super::read_port::{Passed, ReadPort};
use super::registers::{News, Registers, State};
use super::scheduler::{Actions, Scheduler};
use super::write_port::WritePort;
use crate::{Fault, Pipeline, Statistics};
use std::fmt;

const BURST_SLOTS: usize = 256;
const ENDED_SLOTS: usize = 512;

/// `sha3pipe_dma`, cycle for cycle. It equals the RTL while memory keeps to AXI4.
#[derive(Clone)]
pub struct Model {
    config: Config,
    registers: Registers,
    sources: Vec<Source>,
    /// None while it is held in reset.
    mover: Option<Box<Mover>>,
    engine: crate::Model,
}

/// The modules that move data. A stop resets them all.
#[derive(Clone, Default)]
struct Mover {
    read_port: ReadPort,
    parser: Parser,
    unfinished: usize,
    waiting: Queue<Message>,
    scheduler: Scheduler,
    guard: Guard,
    bursts: Queue<Burst>,
    read_buffer: Queue<Word>,
    aligner: Aligner,
    ended: Queue<Message>,
    cutter: Cutter,
    write_port: WritePort,
}

impl Model {
    /// A block that has been reset, has erased its memories and is stopped.
    pub fn new(config: Config) -> Self {
        let mut registers = Registers::default();
        registers.state = State::Stopped;
        let sources = vec![Source::default(); config.descriptors()];
        Self { config, registers, sources, mover: None, engine: crate::Model::new(config.engine()) }
    }

    /// The engine's cycles, blocks and occupancy so far.
    pub fn statistics(&self) -> Statistics {
        self.engine.statistics()
    }

    fn outputs(&self) -> Outputs {
        let mut outputs = Outputs::default();
        if let Some(mover) = &self.mover {
            outputs = mover.write_port.outputs();
            mover.read_port.drive(&mut outputs);
        }
        self.registers.drive(&mut outputs);
        let size = self.config.word_bytes().ilog2() as u8;
        Outputs {
            m_axi_awsize: size,
            m_axi_arsize: size,
            m_axi_awburst: 0b01,
            m_axi_arburst: 0b01,
            m_axi_awcache: self.config.axi_cache(),
            m_axi_arcache: self.config.axi_cache(),
            m_axi_awprot: self.config.axi_prot(),
            m_axi_arprot: self.config.axi_prot(),
            m_axi_wlast: true,
            m_axi_bready: true,
            m_axi_rready: true,
            ..outputs
        }
    }
}

impl Mover {
    fn news(&self, ring: &Ring) -> News {
        News {
            is_quiet: self.read_port.is_quiet() && self.write_port.is_quiet(),
            is_finished: self.parser.is_finished(ring) && self.unfinished == 0,
            answered: self.write_port.status_answered,
        }
    }

    /// Each module is clocked before those whose registers it reads. Returns the engine's inputs.
    fn clock(
        &mut self,
        config: &Config,
        Registers { state, ring, .. }: &Registers,
        sources: &mut [Source],
        inputs: &Inputs,
        engine: &crate::Outputs,
    ) -> crate::Inputs {
        let is_running = *state == State::Running;
        let answered = self.write_port.status_answered.is_some();
        let mut to_engine = self.aligner.beat.clone().unwrap_or_else(crate::Inputs::idle);

        let is_ready = self.write_port.clock(config, ring, is_running, inputs, self.cutter.piece);
        let cutter_pops = self.cutter.clock(config, self.ended.head(), engine, is_ready);
        to_engine.m_axis_tready = cutter_pops.beat;

        let oldest = self.bursts.head();
        let word = self.read_buffer.head();
        let pops = self.aligner.clock(config.word_bytes(), engine.s_axis_tready, oldest, word);
        self.read_buffer.clock(self.read_port.message, pops.word);

        let is_free = is_running && self.read_port.is_free(inputs);
        let is_crowded = self.bursts.is_crowded(BURST_SLOTS) || self.ended.is_crowded(ENDED_SLOTS);
        let is_ready = is_free && self.read_port.has_room() && !is_crowded;
        let Actions { burst, takes_message, visit } =
            self.scheduler.clock(config, sources, self.waiting.head(), is_ready);
        self.bursts.clock(burst, pops.burst);
        let ended = burst.filter(|burst| burst.ends_message).map(|burst| burst.message);
        self.ended.clock(ended, cutter_pops.message);

        let passed = Passed { parsed: self.parser.parsed, oldest: self.guard.oldest };
        self.guard.clock(visit);
        if let Some(source) = self.parser.source() {
            sources[usize::from(passed.parsed) % sources.len()] = source;
        }
        let message = self.parser.clock(config, ring, self.read_port.descriptor);
        self.waiting.clock(message, takes_message);
        self.unfinished += usize::from(message.is_some());
        self.unfinished = self.unfinished.saturating_sub(answered.into());

        self.read_port.receive(inputs, pops.word);
        self.read_port.request(config, ring, passed, burst, is_free);
        to_engine
    }
}

impl Pipeline<Config> for Model {
    fn config(&self) -> &Config {
        &self.config
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        let outputs = self.outputs();
        let Self { config, registers, sources, mover, engine } = self;
        let is_live = inputs.rst_ni && matches!(registers.state, State::Running | State::Draining);
        let news;
        let mut to_engine;
        if is_live {
            let mover = mover.get_or_insert_default();
            news = mover.news(&registers.ring);
            to_engine = mover.clock(config, registers, sources, inputs, &engine.outputs());
        } else {
            *mover = None;
            news = News { is_quiet: true, is_finished: true, answered: None };
            to_engine = crate::Inputs::idle();
        }
        to_engine.rst_ni = inputs.rst_ni && registers.state != State::Resetting;
        engine.tick(&to_engine)?;
        registers.clock(config, inputs, &news);
        if !inputs.rst_ni {
            *registers = Registers::default();
        }
        Ok(outputs)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("config", &self.config).finish_non_exhaustive()
    }
}
