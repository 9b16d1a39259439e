//! `sha3pipe_splitter`: cuts beats at block edges and makes a job of each complete block.

use crate::engine::pkg::{Beat, Header, Job, Outcome, STATE_LANES};
use std::ops::Range;

#[derive(Clone, Default)]
pub(crate) struct Splitter {
    valid_q: bool,
    beat_q: Beat,
    /// The lane of the block after the beat's last. It can lie beyond the block.
    reach_q: usize,
    /// Part of the beat belongs to the next block.
    spill_q: bool,
    /// The output needs another block after this job's.
    squeeze_q: bool,
    /// This job only gives a further block of output.
    squeezed_q: bool,
    /// Added to a lane of the block, it gives the lane of the beat, modulo the beat's lanes.
    pub(crate) shift: usize,
}

impl Splitter {
    pub(crate) fn ready(&self, room: bool) -> bool {
        room && !self.spill_q && !self.squeeze_q
    }

    pub(crate) fn id(&self) -> u8 {
        self.beat_q.id
    }

    /// The lanes of the block that are written.
    pub(crate) fn write(&self, room: bool) -> Range<usize> {
        let writes = self.valid_q && room && self.beat_q.header.sound();
        if writes { self.beat_q.pos..self.reach_q.min(STATE_LANES) } else { 0..0 }
    }

    pub(crate) fn push(&self, room: bool) -> Option<Job> {
        let Beat { id, header, ends, .. } = self.beat_q;
        let Header { func, out_len, to_state, hash_chain, cause } = header;
        let block_lanes = self.beat_q.block_lanes();
        if !self.valid_q || !room || !(ends || self.reach_q >= block_lanes) {
            return None;
        }
        let final_block = ends && !self.spill_q;
        let result_bytes = if self.squeeze_q { 8 * func.rate_lanes() } else { out_len };
        let result = Outcome {
            id,
            last_byte: if cause.is_some() { 0 } else { result_bytes - 1 },
            last: final_block && !self.squeeze_q,
            cause,
        };
        let is_padded = final_block && !self.squeezed_q && !to_state;
        Some(Job {
            lanes: if cause.is_some() { 0 } else { self.reach_q.min(block_lanes) },
            closes: if is_padded { Some(func) } else { None },
            hash_chain: if header.sound() { hash_chain } else { None },
            emits: final_block,
            result,
        })
    }

    pub(crate) fn clock(&mut self, beat: Option<Beat>, room: bool) {
        let rate = self.beat_q.header.func.rate_lanes();
        if self.ready(room) {
            *self = beat.map(Self::holding).unwrap_or_default();
        } else if room && self.spill_q {
            self.reach_q -= self.beat_q.block_lanes();
            self.shift += self.beat_q.block_lanes();
            self.beat_q.pos = 0;
            self.beat_q.in_state = false;
            self.spill_q = self.reach_q > rate;
        } else if room {
            self.reach_q = 0;
            self.beat_q.header.out_len -= 8 * rate;
            self.squeeze_q = self.beat_q.header.out_len > 8 * rate;
            self.squeezed_q = true;
        }
    }

    fn holding(beat: Beat) -> Self {
        let rate = beat.header.func.rate_lanes();
        let reach = beat.pos + beat.lanes;
        let sound = beat.header.sound();
        let may_squeeze = sound && beat.ends && !beat.header.to_state;
        Self {
            valid_q: true,
            beat_q: beat,
            reach_q: reach,
            spill_q: sound && reach > beat.block_lanes(),
            squeeze_q: may_squeeze && beat.header.out_len > 8 * rate,
            squeezed_q: false,
            shift: 32 - beat.pos,
        }
    }
}
