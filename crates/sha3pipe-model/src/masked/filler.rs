//! `sha3pipe_masked_filler`: fills the block register that both contexts share, and offers it to the
//! scheduler.

use crate::engine::pkg::{Beat, Function};

/// The message that a block is part of.
#[derive(Clone, Copy, Default)]
pub(super) struct Job {
    pub(super) id: u8,
    pub(super) func: Function,
    pub(super) out_len: usize,
    /// The message ends in this block, so a result follows.
    pub(super) emits: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Block {
    #[default]
    Empty,
    Filling,
    /// Offered before it is full, because a beat of another message needs the register.
    Part,
    /// Offered, and full or padded.
    Whole,
}

#[derive(Clone, Default)]
pub(super) struct Filler {
    block_q: Block,
    job: Job,
}

impl Filler {
    /// Whether the beat can be written into the block now.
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
        match self.block_q {
            Block::Part | Block::Whole => Some(self.job),
            Block::Empty | Block::Filling => None,
        }
    }

    pub(super) fn clock(&mut self, beat: Option<Beat>, absorbs: bool) {
        if absorbs {
            self.block_q = Block::Empty;
            return;
        }
        let Some(beat) = beat else { return };
        if self.fits(&beat) {
            let func = beat.header.func;
            let completes = beat.ends || beat.pos + 1 == func.rate_lanes();
            self.block_q = if completes { Block::Whole } else { Block::Filling };
            self.job = Job { id: beat.id, func, out_len: beat.header.out_len, emits: beat.ends };
        } else if self.block_q == Block::Filling {
            self.block_q = Block::Part;
        }
    }
}
