//! `aesha3_coprocessor`.

use super::cipher::Cipher;
use super::emitter::{Emitter, Source};
use super::loader::{Command, Loader};
use super::sponge::Sponge;
use super::{Config, Inputs, Outputs};
use crate::{Fault, Pipeline, Top};
use std::fmt;

/// The model of one coprocessor.
#[derive(Clone)]
pub struct Model {
    config: Config,
    /// The cycles that the wipe after a reset still needs.
    erasing: usize,
    loader: Loader,
    cipher: Cipher,
    sponge: Sponge,
    emitter: Emitter,
}

impl Model {
    /// A coprocessor that has been reset, and is ready for its first packet.
    pub fn new(config: Config) -> Self {
        Self {
            config,
            erasing: 0,
            loader: Loader::new(config),
            cipher: Cipher::default(),
            sponge: Sponge::default(),
            emitter: Emitter::default(),
        }
    }

    fn clock(&mut self, inputs: &Inputs) {
        let Self { config, loader, cipher, sponge, emitter, .. } = self;
        let idle = cipher.idle() && sponge.idle();
        let mut status = None;
        let mut key = None;
        let mut group = None;
        let mut block = None;
        match &loader.command {
            Some(Command::Status(cause)) => status = Some(*cause),
            Some(Command::Key(bytes)) if idle => key = Some(&bytes[..]),
            Some(Command::Cipher(waiting)) if sponge.idle() => group = Some(waiting),
            Some(Command::Hash(waiting)) if cipher.idle() && sponge.ready() => {
                block = Some(waiting)
            }
            _ => {}
        }

        let source = if let Some(blocks) = &cipher.result {
            Source::Blocks(blocks)
        } else if let Some(digest) = &sponge.digest {
            Source::Digest(digest)
        } else if let Some(cause) = status
            && idle
        {
            Source::Status(cause)
        } else {
            Source::Nothing
        };
        let release = emitter.clock(*config, &source, inputs.m_axis_tready);
        let digest = if release { sponge.digest.clone() } else { None };
        let taken = cipher.taken() || block.is_some() || (release && idle);
        let expanded = cipher.expanded();
        cipher.clock(key, group, release);
        sponge.clock(*config, block, status.is_some(), digest.is_some());

        if loader.command.is_none() {
            let returned = digest.filter(|digest| digest.returns).map(|digest| digest.bytes);
            loader.clock(inputs, idle, returned);
        } else if expanded {
            loader.command = Some(Command::Status(0));
        } else if taken {
            loader.command = None;
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("config", &self.config).finish_non_exhaustive()
    }
}

impl Pipeline<Config> for Model {
    fn config(&self) -> &Config {
        &self.config
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        let outputs = Outputs { s_axis_tready: self.loader.ready(), ..self.emitter.port.clone() };
        if !inputs.rst_ni {
            *self = Self { erasing: self.config.erase_cycles(), ..Self::new(self.config) };
        } else if self.erasing > 0 {
            self.erasing -= 1;
        } else {
            self.clock(inputs);
        }
        Ok(outputs)
    }
}
