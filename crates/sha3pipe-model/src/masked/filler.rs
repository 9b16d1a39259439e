//! `sha3pipe_masked_filler`: fills the one block, and offers it whole or in part.

use crate::engine::pkg::{Beat, Function};

/// What the block belongs to.
#[derive(Clone, Copy, Default)]
pub(super) struct Job {
    pub(super) id: u8,
    pub(super) func: Function,
    pub(super) out_len: usize,
    /// The message ends in it.
    pub(super) emits: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Block {
    #[default]
    Empty,
    Filling,
    Part,
    Whole,
}

#[derive(Clone, Default)]
pub(super) struct Filler {
    block_q: Block,
    job: Job,
}

impl Filler {
    pub(super) fn fits(&self, beat: &Beat) -> bool {
        let goes_on = self.block_q == Block::Filling && beat.id == self.job.id;
        beat.header.sound() && (self.is_empty() || goes_on)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.block_q == Block::Empty
    }

    pub(super) fn is_whole(&self) -> bool {
        self.block_q == Block::Whole
    }

    pub(super) fn offer(&self) -> Option<Job> {
        matches!(self.block_q, Block::Part | Block::Whole).then_some(self.job)
    }

    pub(super) fn clock(&mut self, beat: Option<Beat>, absorbs: bool) {
        match beat {
            _ if absorbs => self.block_q = Block::Empty,
            Some(beat) if self.fits(&beat) => {
                let func = beat.header.func;
                let completes = beat.ends || beat.pos + 1 == func.rate_lanes();
                self.block_q = if completes { Block::Whole } else { Block::Filling };
                self.job =
                    Job { id: beat.id, func, out_len: beat.header.out_len, emits: beat.ends };
            }
            Some(_) if self.block_q == Block::Filling => self.block_q = Block::Part,
            _ => {}
        }
    }
}
