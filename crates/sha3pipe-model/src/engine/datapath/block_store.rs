//! `sha3pipe_block_store` and `sha3pipe_gather`: from the port to what the stages absorb.

use super::padder::pad;
use crate::engine::pkg::{Data, Function, Job, Lanes, State};
use std::ops::Range;

#[derive(Clone)]
pub(crate) struct BlockStore {
    beat_lanes: usize,
    port_q: Data,
    framed_q: Data,
    padded_q: Lanes,
    buffers: Vec<State>,
}

impl BlockStore {
    pub(crate) fn new(beat_lanes: usize, buffers: usize) -> Self {
        let buffers = vec![State::default(); buffers];
        Self { beat_lanes, port_q: [0; 128], framed_q: [0; 128], padded_q: [0; 16], buffers }
    }

    pub(crate) fn frame(&mut self, data: &Data) {
        self.framed_q = std::mem::replace(&mut self.port_q, *data);
    }

    pub(crate) fn pad(&mut self, keep: u128, func: Function) {
        self.padded_q = pad(&self.framed_q, keep, func);
    }

    pub(crate) fn write(&mut self, buffer: usize, lanes: Range<usize>, shift: usize) {
        for lane in lanes {
            self.buffers[buffer][lane] = self.padded_q[(lane + shift) % self.beat_lanes];
        }
    }

    /// The job's block, added to `parked`.
    pub(crate) fn gather(&self, buffer: usize, job: &Job, mut parked: State) -> State {
        let block = &self.buffers[buffer][..job.lanes];
        for (lane, added) in parked.iter_mut().zip(block) {
            *lane ^= added;
        }
        if let Some(func) = job.closes {
            parked[func.rate_lanes() - 1] ^= 1 << 63;
        }
        parked
    }
}
