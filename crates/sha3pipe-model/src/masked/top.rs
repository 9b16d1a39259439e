//! `sha3pipe_masked_core`.

use super::emitter::Emitter;
use super::filler::Filler;
use super::generator::Generator;
use super::pkg::{Write, engine};
use super::ports::{Config, Inputs, Outputs};
use super::scheduler::Scheduler;
use super::share::Share;
use crate::engine::Framer;
use crate::engine::pkg::{Beat, Outcome, State};
use crate::{Fault, Pipeline};
use std::fmt;

/// The masked core, cycle for cycle.
///
/// `Model::default()` has been reset, and takes no beat until it has had three words of
/// [entropy](Inputs::entropy). Run it with [`Pipeline::tick`], which for this model never fails.
#[derive(Clone, Default)]
pub struct Model {
    config: Config,
    generator: Generator,
    core: Core,
}

/// All that an erase clears.
#[derive(Clone)]
struct Core {
    framer: Framer,
    filler: Filler,
    scheduler: Scheduler,
    emitter: Emitter,
    shares: [Share; 2],
}

impl Default for Core {
    fn default() -> Self {
        Self {
            framer: Framer::new(engine()),
            filler: Filler::default(),
            scheduler: Scheduler::default(),
            emitter: Emitter::default(),
            shares: Share::both(),
        }
    }
}

impl Core {
    /// The error result of a malformed message, once the results of all earlier ones have left.
    fn error_result(&self) -> Option<Outcome> {
        let Beat { id, header, .. } = self.framer.beat?;
        let is_next = self.filler.is_empty() && !self.scheduler.owes_a_result();
        if header.sound() || !is_next || !self.emitter.ready() {
            return None;
        }
        Some(Outcome { id, last_byte: 0, last: true, cause: header.cause })
    }

    fn write(&self) -> Option<Write> {
        let beat = self.framer.beat.filter(|beat| self.filler.fits(beat))?;
        let len = self.framer.keep.trailing_ones() as usize;
        // The last beat closes its block with the padding of its function.
        let closes = if beat.ends { Some(beat.header.func) } else { None };
        Some(Write { lane: beat.pos, len, closes })
    }

    fn takes_beat(&self) -> bool {
        self.framer.beat.is_none() || self.write().is_some() || self.error_result().is_some()
    }

    fn clock(&mut self, inputs: &Inputs, generator: &Generator) {
        let error_result = self.error_result();
        let takes_beat = self.takes_beat();
        let may_start = generator.may_start();
        let may_capture = self.emitter.ready() && may_start;
        let captured = if may_capture { self.scheduler.result() } else { None };
        let absorbs = self.scheduler.pass.absorbs;

        let states = self.shares.each_ref().map(|share| &share.state);
        self.emitter.clock(error_result.or(captured), states, inputs.m_axis_tready);
        self.clock_shares(inputs, &generator.mask, self.framer.ready(takes_beat));
        self.scheduler.clock(&self.filler, may_start, captured);
        if let Some(error) = error_result {
            self.scheduler.flag(error.id);
        }
        self.filler.clock(self.framer.beat, absorbs);
        self.framer.clock(&without_data(inputs, generator.is_seeded), takes_beat);
    }

    fn clock_shares(&mut self, inputs: &Inputs, mask: &State, advances: bool) {
        let write = self.write();
        let others = [self.shares[1].state, self.shares[0].state];
        let data = [inputs.s_axis_tdata, inputs.s_axis_tmask];
        for (number, share) in self.shares.iter_mut().enumerate() {
            share.turn(self.scheduler.mixes(), self.scheduler.pass, &others[number], mask);
            if let Some(write) = write {
                share.write(write);
            }
            if advances {
                share.advance(data[number]);
            }
        }
    }
}

/// What the framer sees of the input port.
fn without_data(inputs: &Inputs, is_seeded: bool) -> crate::Inputs {
    crate::Inputs {
        s_axis_tvalid: inputs.s_axis_tvalid && is_seeded,
        s_axis_tkeep: inputs.s_axis_tkeep.into(),
        s_axis_tlast: inputs.s_axis_tlast,
        s_axis_tid: inputs.s_axis_tid,
        s_axis_tuser: inputs.s_axis_tuser,
        ..crate::Inputs::idle()
    }
}

impl Pipeline<Config> for Model {
    fn config(&self) -> &Config {
        &self.config
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        let Self { generator, core, .. } = self;
        let outputs = Outputs {
            entropy_ready_o: generator.ready(),
            s_axis_tready: generator.is_seeded && core.framer.ready(core.takes_beat()),
            ..core.emitter.port.clone()
        };
        let in_use = core.scheduler.in_use();
        core.clock(inputs, generator);
        let entropy = if inputs.entropy_valid_i { Some(inputs.entropy_i) } else { None };
        generator.clock(entropy, in_use);
        if !inputs.rst_ni {
            *self = Self::default();
        } else if inputs.erase_i {
            *core = Core::default();
        }
        Ok(outputs)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").finish_non_exhaustive()
    }
}
