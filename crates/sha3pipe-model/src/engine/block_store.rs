//! `sha3pipe_block_store`, with its padder and rotator: from the port to the block.

use super::pkg::{Block, Data, Function, Job};
use std::ops::Range;

/// The module's control inputs.
pub(super) struct Steering {
    pub(super) frame: bool,
    pub(super) pad: bool,
    pub(super) keep: u128,
    pub(super) func: Function,
    pub(super) write: Range<usize>,
    pub(super) shift: usize,
    pub(super) write_buffer: usize,
    pub(super) read_buffer: usize,
    pub(super) head: Job,
    pub(super) start: bool,
}

#[derive(Clone)]
pub(super) struct BlockStore {
    beat_lanes: usize,
    port_q: Data,
    framed_q: Data,
    padded_q: Data,
    rotated_q: [u64; 16],
    write_q: Range<usize>,
    write_buffer_q: usize,
    read_buffer_q: usize,
    /// `lanes_q` and `closed_rate_q`.
    job_q: Job,
    banks: Vec<Block>,
    pub(super) block: Block,
}

impl BlockStore {
    pub(super) fn new(beat_lanes: usize, buffers: usize) -> Self {
        Self {
            beat_lanes,
            port_q: [0; 128],
            framed_q: [0; 128],
            padded_q: [0; 128],
            rotated_q: [0; 16],
            write_q: 0..0,
            write_buffer_q: 0,
            read_buffer_q: 0,
            job_q: Job::default(),
            banks: vec![Block::default(); buffers],
            block: Block::default(),
        }
    }

    /// The registers are written from the last to the first, so each reads its source's old value.
    pub(super) fn clock(&mut self, data: &Data, steering: Steering) {
        self.block = Block::default();
        if steering.start {
            let lanes = self.job_q.lanes;
            self.block[..lanes].copy_from_slice(&self.banks[self.read_buffer_q][..lanes]);
            if let Some(func) = self.job_q.closes {
                self.block[func.rate_lanes() - 1] |= 1 << 63;
            }
        }
        self.read_buffer_q = steering.read_buffer;
        self.job_q = steering.head;

        let wrap = self.beat_lanes - 1;
        for lane in self.write_q.clone() {
            self.banks[self.write_buffer_q][lane] = self.rotated_q[lane & wrap];
        }
        self.write_q = steering.write;
        self.write_buffer_q = steering.write_buffer;
        let (padded, _) = self.padded_q.as_chunks();
        for lane in 0..self.beat_lanes {
            self.rotated_q[lane] = u64::from_le_bytes(padded[(lane + steering.shift) & wrap]);
        }

        if steering.pad {
            self.padded_q = self.framed_q;
            if let [first, rest @ ..] = &mut self.padded_q[steering.keep.trailing_ones() as usize..]
            {
                *first = steering.func.suffix();
                rest.fill(0);
            }
        }
        if steering.frame {
            self.framed_q = std::mem::replace(&mut self.port_q, *data);
        }
    }
}
