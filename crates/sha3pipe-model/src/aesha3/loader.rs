//! `aesha3_loader`: checks each packet, and gathers its beats into commands for the other modules.

use super::Operation::{self, AesKey, Ctr, Decrypt, Encrypt, Hash, Hmac, HmacKey, Wipe};
use super::{Cause, Config, Inputs, keep_of};
use std::mem::take;

/// In the order of their codes, from 1.
const OPERATIONS: [Operation; 8] = [Wipe, AesKey, Encrypt, Decrypt, Ctr, Hash, HmacKey, Hmac];
const GROUP_LANES: usize = 8;
/// The depth of the RAMs that a wipe walks through.
const WIPED_LANES: usize = 32;

/// Up to `GROUP_LANES` lanes of text for the cipher.
#[derive(Clone)]
pub(super) struct Group {
    pub(super) bytes: Vec<u8>,
    pub(super) lanes: usize,
    pub(super) last: bool,
    pub(super) decrypt: bool,
    pub(super) counter: Option<u128>,
}

/// A block for the sponge, padded if it is its message's last.
#[derive(Clone)]
pub(super) struct Block {
    pub(super) bytes: Vec<u8>,
    pub(super) size: u8,
    pub(super) last: bool,
    /// The digest comes back to the loader, for HMAC.
    pub(super) returns: bool,
}

#[derive(Clone)]
pub(super) enum Command {
    Status(u8),
    Key(Vec<u8>),
    Cipher(Group),
    Hash(Block),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Head,
    Body,
    /// Drops the rest of a packet that is refused for this cause, or, with `None`, of a wipe.
    Drain(Option<Cause>),
    /// Pads the message's last block, a lane a cycle.
    Fill {
        suffix_due: bool,
    },
    /// `FILL` in CTR: text that ends in a block's first lane still needs the whole counter.
    FillCounter,
    Wiping,
    /// Takes the first counter block of CTR.
    Counter,
    /// Absorbs the HMAC key with its inner or outer pad.
    KeyBlock,
    /// Waits for a digest to come back from the sponge.
    Save,
    /// Absorbs the inner digest of HMAC.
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
    pub(super) command: Option<Command>,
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
            command: None,
            aes_keyed: false,
            hmac_size: None,
            hmac_key: Vec::new(),
            inner_digest: None,
            counter: 0,
        }
    }

    pub(super) fn ready(&self) -> bool {
        self.command.is_none()
            && matches!(self.phase, Phase::Body | Phase::Drain(_) | Phase::Counter)
    }

    /// A cycle in which no command waits. `returned` is a digest whose last lane has just come back.
    pub(super) fn clock(&mut self, inputs: &Inputs, idle: bool, returned: Option<Vec<u8>>) {
        let width = self.config.lane_bytes;
        match self.phase {
            Phase::Head if inputs.s_axis_tvalid => self.begin(inputs.s_axis_tuser),
            Phase::Body | Phase::Counter if inputs.s_axis_tvalid => self.beat(inputs),
            Phase::Drain(cause) if inputs.s_axis_tvalid && inputs.s_axis_tlast => match cause {
                Some(cause) => self.finish(Command::Status(cause as u8)),
                None => self.phase = Phase::Wiping,
            },
            Phase::Fill { .. } => self.absorb(&[], false),
            Phase::FillCounter => self.issue_group(true),
            Phase::KeyBlock => {
                let pad = if self.inner_digest.is_some() { 0x5c } else { 0x36 };
                let key = self.hmac_key.iter().skip(width * self.pos);
                let mut lane: Vec<u8> = key.take(width).map(|byte| byte ^ pad).collect();
                lane.resize(width, pad);
                self.absorb(&lane, false);
            }
            Phase::Outer => {
                let rest = self.inner_digest.iter().flatten().skip(width * self.pos);
                let rest: Vec<u8> = rest.copied().collect();
                self.absorb(&rest[..rest.len().min(width)], rest.len() <= width);
            }
            Phase::Save => {
                if let Some(digest) = returned {
                    self.save(digest);
                }
            }
            Phase::Wiping if idle && self.pos + 1 < WIPED_LANES => self.pos += 1,
            Phase::Wiping if idle => {
                let Config { aes, extras, .. } = self.config;
                let zeros = vec![0; if extras { 32 } else { 16 }];
                *self = Self::new(self.config);
                self.finish(if aes { Command::Key(zeros) } else { Command::Status(0) });
            }
            _ => {}
        }
    }

    fn begin(&mut self, user: u8) {
        let operation = OPERATIONS.into_iter().find(|&known| known as u8 == user & 15);
        self.size = user >> 4 & 3;
        self.pos = 0;
        self.inner_digest = None;
        self.buffer.clear();
        match operation {
            Some(AesKey) => self.aes_keyed = false,
            Some(HmacKey) => {
                self.hmac_size = None;
                self.hmac_key.clear();
            }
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

    fn finish(&mut self, command: Command) {
        self.command = Some(command);
        self.phase = Phase::Head;
    }

    fn beat(&mut self, inputs: &Inputs) {
        let width = self.config.lane_bytes;
        let last = inputs.s_axis_tlast;
        let keep = inputs.s_axis_tkeep & keep_of(width);
        let bytes = &inputs.s_axis_tdata.to_le_bytes()[..keep.trailing_ones() as usize];
        let len = self.buffer.len() + bytes.len();
        let key_len = 16 + 8 * usize::from(self.size);
        let bad_keep = keep != keep_of(if last { bytes.len() } else { width });
        let bad_length = match self.operation {
            Ctr if self.phase == Phase::Counter => last && len < 16,
            AesKey => len > key_len || last && len < key_len,
            Encrypt | Decrypt => last && !len.is_multiple_of(16),
            _ => false,
        };
        if bad_keep || bad_length {
            let cause = if bad_keep { Cause::Keep } else { Cause::Length };
            self.phase = Phase::Drain(Some(cause));
            if last {
                self.finish(Command::Status(cause as u8));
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
                self.finish(Command::Status(0));
            } else if let Some(&counter) = self.buffer.first_chunk() {
                self.counter = u128::from_be_bytes(counter);
                self.phase = Phase::Body;
                self.buffer = Vec::new();
                self.pos = 0;
            }
        } else if self.operation == AesKey {
            if last {
                self.aes_keyed = true;
                self.finish(Command::Key(self.buffer.clone()));
            }
        } else if last && self.operation == Ctr && self.pos % 2 == 1 {
            self.phase = Phase::FillCounter;
        } else if last || self.pos == GROUP_LANES {
            self.issue_group(last);
        }
    }

    fn issue_group(&mut self, last: bool) {
        let bytes = take(&mut self.buffer);
        let lanes = take(&mut self.pos);
        let counter = if self.operation == Ctr { Some(self.counter) } else { None };
        self.counter = self.counter.wrapping_add(bytes.len() as u128 / 16);
        let decrypt = self.operation == Decrypt;
        self.command = Some(Command::Cipher(Group { bytes, lanes, last, decrypt, counter }));
        self.phase = if last { Phase::Head } else { Phase::Body };
    }

    /// A lane of a block to be hashed. One that is not full is padded.
    fn absorb(&mut self, bytes: &[u8], ends: bool) {
        let phase = self.phase;
        let width = self.config.lane_bytes;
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
        self.command = Some(Command::Hash(block));
        self.pos = 0;
    }

    fn save(&mut self, digest: Vec<u8>) {
        if self.operation == Hmac {
            self.inner_digest = Some(digest);
            self.phase = Phase::KeyBlock;
            return;
        }
        if self.hmac_key.len() > self.config.rate(self.size) {
            self.hmac_key = digest;
        }
        self.hmac_size = Some(self.size);
        self.finish(Command::Status(0));
    }
}
