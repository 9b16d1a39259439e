//! The design around a masked core, for tests: it seeds the core, splits messages into shares and
//! adds those of the results. From outside it is an engine, so the engine's driver and tests fit.

use super::generator::SEED_WORDS;
use super::pkg::engine;
use super::ports::{Config, Inputs};
use super::trivium::Trivium;
use crate::{Fault, Pipeline};

/// A masked core as a [`Pipeline`] with the engine's ports.
pub struct Host<P> {
    core: P,
    config: crate::Config,
    random: Trivium,
    /// The words that the core still needs for its first seed after a reset.
    words_due: usize,
    is_restless: bool,
}

impl<P: Pipeline<Config>> Host<P> {
    /// Seeds a core that has just been reset.
    pub fn new(core: P) -> Result<Self, Fault> {
        let random = Trivium::new(0x5eed, 0);
        let mut host =
            Self { core, config: engine(), random, words_due: SEED_WORDS, is_restless: false };
        while !host.tick(&crate::Inputs::idle())?.s_axis_tready {}
        Ok(host)
    }

    /// From now on it also offers new seeds, and erases in place of a reset, both at random.
    pub fn restless(self) -> Self {
        Self { is_restless: true, ..self }
    }

    /// True once in so many times at random, and never unless the host is restless.
    fn once_in(&mut self, times: u64) -> bool {
        self.is_restless && self.random.next_lane().is_multiple_of(times)
    }
}

impl<P: Pipeline<Config>> Pipeline for Host<P> {
    fn config(&self) -> &crate::Config {
        &self.config
    }

    fn tick(&mut self, plain: &crate::Inputs) -> Result<crate::Outputs, Fault> {
        let mask = self.random.next_lane();
        let erases = !plain.rst_ni && self.once_in(2);
        let (lanes, _) = plain.s_axis_tdata.as_chunks();
        let inputs = Inputs {
            rst_ni: plain.rst_ni || erases,
            erase_i: erases,
            entropy_valid_i: self.words_due > 0 || self.once_in(50),
            entropy_i: self.random.next_lane() as u32,
            s_axis_tvalid: plain.s_axis_tvalid,
            s_axis_tdata: u64::from_le_bytes(lanes[0]) ^ mask,
            s_axis_tmask: mask,
            s_axis_tkeep: plain.s_axis_tkeep as u8,
            s_axis_tlast: plain.s_axis_tlast,
            s_axis_tid: plain.s_axis_tid,
            s_axis_tuser: plain.s_axis_tuser,
            m_axis_tready: plain.m_axis_tready,
        };
        let outputs = self.core.tick(&inputs)?;
        if !inputs.rst_ni {
            self.words_due = SEED_WORDS;
        } else if outputs.entropy_ready_o {
            self.words_due = self.words_due.saturating_sub(1);
        }

        let mut m_axis_tdata = [0; 128];
        let lane = outputs.m_axis_tdata ^ outputs.m_axis_tmask;
        m_axis_tdata[..8].copy_from_slice(&lane.to_le_bytes());
        Ok(crate::Outputs {
            s_axis_tready: outputs.s_axis_tready,
            m_axis_tvalid: outputs.m_axis_tvalid,
            m_axis_tdata,
            m_axis_tkeep: outputs.m_axis_tkeep.into(),
            m_axis_tlast: outputs.m_axis_tlast,
            m_axis_tid: outputs.m_axis_tid,
            m_axis_tuser: outputs.m_axis_tuser,
        })
    }
}
