//! `aesha3_loader`.

use super::Operation::{self, AesKey, Ctr, Decrypt, Encrypt, Hash, Hmac, HmacKey, Wipe};
use super::{Cause, Config, Inputs, keep_of};
use std::mem::take;

/// In the order of their codes, from 1.
const OPERATIONS: [Operation; 8] = [Wipe, AesKey, Encrypt, Decrypt, Ctr, Hash, HmacKey, Hmac];
const GROUP_LANES: usize = 8;
/// The depth of the RAMs that a wipe walks through.
const WIPED_LANES: usize = 32;

#[derive(Clone)]
pub(super) struct Group {
    pub(super) bytes: Vec<u8>,
    pub(super) lanes: usize,
    pub(super) last: bool,
    pub(super) decrypt: bool,
    pub(super) counter: Option<u128>,
}

#[derive(Clone)]
pub(super) struct Block {
    pub(super) bytes: Vec<u8>,
    pub(super) size: u8,
    pub(super) last: bool,
    pub(super) returns: bool,
}

#[derive(Clone)]
pub(super) enum Job {
    Status(u8),
    Key(Vec<u8>),
    Cipher(Group),
    Hash(Block),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Head,
    Body,
    /// With the cause, or without one before a wipe.
    Drain(Option<Cause>),
    Fill {
        suffix_due: bool,
    },
    /// `FILL` in CTR: text that ends in a block's first lane still needs the whole counter.
    FillCounter,
    Wiping,
    Counter,
    KeyBlock,
    Save,
    Outer,
}

#[derive(Clone)]
pub(super) struct Loader {
    config: Config,
    phase: Phase,
    operation: Operation,
    size: u8,
    pos: usize,
    buffer: Vec<u8>,
    pub(super) job: Option<Job>,
    aes_keyed: bool,
    hmac_size: Option<u8>,
    /// Cut after the first byte that makes it too long for a block.
    hmac_key: Vec<u8>,
    inner_digest: Option<Vec<u8>>,
    counter: u128,
}

impl Loader {
    pub(super) fn new(config: Config) -> Self {
        Self {
            config,
            phase: Phase::Head,
            operation: Wipe,
            size: 0,
            pos: 0,
            buffer: Vec::new(),
            job: None,
            aes_keyed: false,
            hmac_size: None,
            hmac_key: Vec::new(),
            inner_digest: None,
            counter: 0,
        }
    }

    pub(super) fn ready(&self) -> bool {
        self.job.is_none() && matches!(self.phase, Phase::Body | Phase::Drain(_) | Phase::Counter)
    }

    /// A cycle in which no job waits. `returned` is a digest whose last lane has just come back.
    pub(super) fn clock(&mut self, inputs: &Inputs, idle: bool, returned: Option<Vec<u8>>) {
        let width = self.config.lane_bytes;
        match self.phase {
            Phase::Head if inputs.s_axis_tvalid => self.begin(inputs.s_axis_tuser),
            Phase::Body | Phase::Counter if inputs.s_axis_tvalid => self.beat(inputs),
            Phase::Drain(cause) if inputs.s_axis_tvalid && inputs.s_axis_tlast => match cause {
                Some(cause) => self.finish(Job::Status(cause as u8)),
                None => self.phase = Phase::Wiping,
            },
            Phase::Fill { .. } => self.absorb(&[], false),
            Phase::FillCounter => self.issue_group(true),
            Phase::KeyBlock => {
                let pad = if self.inner_digest.is_some() { 0x5c } else { 0x36 };
                let key = self.hmac_key.iter().skip(width * self.pos).chain([0; 8].iter());
                self.absorb(&key.take(width).map(|byte| byte ^ pad).collect::<Vec<_>>(), false);
            }
            Phase::Outer => {
                let rest = self.inner_digest.iter().flatten().skip(width * self.pos);
                let rest: Vec<u8> = rest.copied().collect();
                self.absorb(&rest[..rest.len().min(width)], rest.len() <= width);
            }
            Phase::Save => returned.into_iter().for_each(|digest| self.save(digest)),
            Phase::Wiping if idle && self.pos + 1 < WIPED_LANES => self.pos += 1,
            Phase::Wiping if idle => {
                let Config { aes, extras, .. } = self.config;
                let zeros = vec![0; if extras { 32 } else { 16 }];
                *self = Self::new(self.config);
                self.finish(if aes { Job::Key(zeros) } else { Job::Status(0) });
            }
            _ => {}
        }
    }

    fn begin(&mut self, command: u8) {
        let operation = OPERATIONS.into_iter().find(|&known| known as u8 == command & 15);
        (self.size, self.pos, self.inner_digest) = (command >> 4 & 3, 0, None);
        self.buffer.clear();
        match operation {
            Some(AesKey) => self.aes_keyed = false,
            Some(HmacKey) => (self.hmac_size, self.hmac_key) = (None, Vec::new()),
            _ => {}
        }
        self.operation = operation.unwrap_or(Wipe);
        self.phase = match operation.filter(|&known| self.config.has(known, self.size)) {
            None => Phase::Drain(Some(Cause::Unknown)),
            Some(Encrypt | Decrypt | Ctr) if !self.aes_keyed => Phase::Drain(Some(Cause::NoKey)),
            Some(Hmac) if self.hmac_size != Some(self.size) => Phase::Drain(Some(Cause::NoKey)),
            Some(Wipe) => Phase::Drain(None),
            Some(Ctr) => Phase::Counter,
            Some(Hmac) => Phase::KeyBlock,
            Some(_) => Phase::Body,
        };
    }

    fn finish(&mut self, job: Job) {
        (self.job, self.phase) = (Some(job), Phase::Head);
    }

    fn beat(&mut self, inputs: &Inputs) {
        let (width, last) = (self.config.lane_bytes, inputs.s_axis_tlast);
        let keep = inputs.s_axis_tkeep & keep_of(width);
        let bytes = &inputs.s_axis_tdata.to_le_bytes()[..keep.trailing_ones() as usize];
        let (len, key_len) = (self.buffer.len() + bytes.len(), 16 + 8 * usize::from(self.size));
        let bad_keep = keep != keep_of(if last { bytes.len() } else { width });
        let bad_length = match self.operation {
            Ctr if self.phase == Phase::Counter => last && len < 16,
            AesKey => len > key_len || last && len < key_len,
            Encrypt | Decrypt => last && len % 16 != 0,
            _ => false,
        };
        if bad_keep || bad_length {
            let cause = if bad_keep { Cause::Keep } else { Cause::Length };
            self.phase = Phase::Drain(Some(cause));
            if last {
                self.finish(Job::Status(cause as u8));
            }
        } else if matches!(self.operation, Hash | HmacKey | Hmac) {
            if self.operation == HmacKey {
                self.hmac_key.extend(bytes);
                self.hmac_key.truncate(self.config.rate(self.size) + 1);
            }
            self.absorb(bytes, last);
        } else {
            self.gather(bytes, last);
        }
    }

    /// A lane of a key, of a counter or of AES blocks.
    fn gather(&mut self, bytes: &[u8], last: bool) {
        self.buffer.extend(bytes);
        self.pos += 1;
        if self.phase == Phase::Counter {
            if last {
                self.finish(Job::Status(0));
            } else if let Some(&counter) = self.buffer.first_chunk() {
                (self.counter, self.phase) = (u128::from_be_bytes(counter), Phase::Body);
                (self.buffer, self.pos) = (Vec::new(), 0);
            }
        } else if self.operation == AesKey {
            if last {
                self.aes_keyed = true;
                self.finish(Job::Key(self.buffer.clone()));
            }
        } else if last && self.operation == Ctr && self.pos % 2 == 1 {
            self.phase = Phase::FillCounter;
        } else if last || self.pos == GROUP_LANES {
            self.issue_group(last);
        }
    }

    fn issue_group(&mut self, last: bool) {
        let (bytes, lanes) = (take(&mut self.buffer), take(&mut self.pos));
        let counter = (self.operation == Ctr).then_some(self.counter);
        self.counter = self.counter.wrapping_add(bytes.len() as u128 / 16);
        let decrypt = self.operation == Decrypt;
        self.job = Some(Job::Cipher(Group { bytes, lanes, last, decrypt, counter }));
        self.phase = if last { Phase::Head } else { Phase::Body };
    }

    /// A lane of a block to be hashed. One that is not full is padded.
    fn absorb(&mut self, bytes: &[u8], ends: bool) {
        let (phase, width) = (self.phase, self.config.lane_bytes);
        let full = bytes.len() == width;
        self.buffer.extend(bytes);
        if !full && phase != (Phase::Fill { suffix_due: false }) {
            self.buffer.push(if self.config.is_core() { 0x06 } else { 0x01 });
        }
        self.pos += 1;
        self.buffer.resize(width * self.pos, 0);
        if ends || !full {
            self.phase = Phase::Fill { suffix_due: full };
        }
        let rate = self.config.rate(self.size);
        if self.buffer.len() < rate {
            return;
        }
        let outer = self.inner_digest.is_some();
        let returns = self.operation != Hash && !outer;
        if !full {
            self.buffer[rate - 1] |= 0x80;
            self.phase = if returns { Phase::Save } else { Phase::Head };
        } else if phase == Phase::KeyBlock {
            self.phase = if outer { Phase::Outer } else { Phase::Body };
        }
        let block = Block { bytes: take(&mut self.buffer), size: self.size, last: !full, returns };
        (self.job, self.pos) = (Some(Job::Hash(block)), 0);
    }

    fn save(&mut self, digest: Vec<u8>) {
        if self.operation == Hmac {
            (self.inner_digest, self.phase) = (Some(digest), Phase::KeyBlock);
            return;
        }
        if self.hmac_key.len() > self.config.rate(self.size) {
            self.hmac_key = digest;
        }
        self.hmac_size = Some(self.size);
        self.finish(Job::Status(0));
    }
}
