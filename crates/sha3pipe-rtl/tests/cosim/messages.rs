//! Random messages of every kind, sound and malformed, as beats with the result that they must give.

use crate::oracle::{self, ADDRESS_BYTES, HASH_CHAIN_SIZE, STATE_BYTES};
use proptest::prelude::*;
use proptest::test_runner::TestRng;
use sha3pipe_model::{Cause, Config, Inputs, tuser};

/// A result.
pub(crate) struct Packet {
    pub(crate) tid: u8,
    /// Its `tuser`.
    pub(crate) flagged: bool,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Beat {
    pub(crate) inputs: Inputs,
    /// Its message's result, if it is the last beat.
    pub(crate) result: Option<Packet>,
}

#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) tid: u8,
    pub(crate) code: u32,
    pub(crate) kind: Kind,
    pub(crate) blocks: usize,
    /// Bytes more than whole blocks.
    extra: isize,
    pub(crate) output_len: u16,
    pub(crate) flaw: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Plain,
    /// With `FROM_STATE`, `TO_STATE` or both. A misfit has a length that may be wrong.
    State {
        flags: u32,
        is_misfit: bool,
    },
    HashChain {
        value_bytes: usize,
        has_prf: bool,
        first_index: u8,
        steps: u8,
        is_misfit: bool,
    },
}

fn kinds(config: &Config) -> impl Strategy<Value = Kind> + use<> {
    let flags = vec![tuser::FROM_STATE, tuser::TO_STATE, tuser::FROM_STATE | tuser::TO_STATE];
    let state = (prop::sample::select(flags), prop::bool::weighted(0.2))
        .prop_map(|(flags, is_misfit)| Kind::State { flags, is_misfit });
    let steps = prop_oneof![20 => 1..4u8, 10 => 4..18u8, 1 => Just(u8::MAX)];
    let hash_chain = (2..5usize, any::<bool>(), any::<u8>(), steps, prop::bool::weighted(0.2))
        .prop_map(|(lanes, has_prf, first_index, steps, is_misfit)| Kind::HashChain {
            value_bytes: 8 * lanes,
            has_prf,
            first_index,
            steps,
            is_misfit,
        });
    let weight = |is_built| if is_built { 15 } else { 1 };
    prop_oneof![
        40 => Just(Kind::Plain),
        weight(config.raw_states()) => state,
        weight(config.hash_chains()) => hash_chain,
    ]
}

pub(crate) fn messages(config: &Config) -> impl Strategy<Value = Message> + use<> {
    let store = config.buffer_blocks();
    let contexts = config.contexts() as u8;
    let flaws = vec![Cause::Abort, Cause::Abort, Cause::Function, Cause::Reserved, Cause::Keep];
    let fields = (
        prop_oneof![2 => 0..contexts.min(2), 3 => 0..contexts, 1 => 0..32u8],
        0..=tuser::CSHAKE256,
        kinds(config),
        prop_oneof![90 => 0..2usize, 90 => 0..6usize, 9 => 6..40usize, 1 => store..store + 40],
        prop_oneof![-2..2isize, (0..21isize).prop_map(|lanes| 8 * lanes), 0..168isize],
        prop_oneof![
            40 => prop_oneof![Just(0), 1..700u16, 135..138u16, 167..170u16, Just(272), Just(336)],
            4 => 700..6000u16,
            1 => Just(u16::MAX),
        ],
        prop::option::weighted(0.2, prop::sample::select(flaws)),
    );
    fields.prop_map(|(tid, code, kind, blocks, extra, output_len, flaw)| Message {
        tid,
        code,
        kind,
        blocks,
        extra,
        output_len,
        flaw,
    })
}

pub(crate) fn noise(rng: &mut TestRng) -> Inputs {
    let mut inputs = Inputs::idle();
    rng.fill_bytes(&mut inputs.s_axis_tdata);
    inputs.s_axis_tkeep = rng.random();
    inputs.s_axis_tlast = rng.random();
    inputs.s_axis_tid = rng.random();
    inputs.s_axis_tuser = rng.random();
    inputs
}

/// What is sent, and what it gives if none of its beats is spoilt.
struct Request {
    header: u32,
    bytes: Vec<u8>,
    result: Result<Vec<u8>, Cause>,
}

fn random_bytes(len: usize, rng: &mut TestRng) -> Vec<u8> {
    let mut bytes = vec![0; len];
    rng.fill_bytes(&mut bytes);
    bytes
}

impl Message {
    /// SHAKE128 of so many blocks, with the longest output.
    pub(crate) fn longest(blocks: usize) -> Self {
        Self {
            tid: 0,
            code: oracle::SHAKE128,
            kind: Kind::Plain,
            blocks,
            extra: 0,
            output_len: u16::MAX,
            flaw: None,
        }
    }

    fn request(&self, config: &Config, rng: &mut TestRng) -> Request {
        match self.kind {
            Kind::Plain => self.sponge(config, 0, false, rng),
            Kind::State { flags, is_misfit } => self.sponge(config, flags, is_misfit, rng),
            Kind::HashChain { value_bytes, has_prf, first_index, steps, is_misfit } => {
                let header = tuser::hash_chain(value_bytes, first_index, steps).unwrap();
                let header = if has_prf { header | tuser::PRF } else { header };
                let bytes = random_bytes(2 * value_bytes + ADDRESS_BYTES, rng);
                let result = Ok(oracle::hash_chain(&bytes, has_prf, first_index, steps));
                let request = Request { header, bytes, result };
                if is_misfit { malformed_hash_chain(request, rng) } else { request }
            }
        }
    }

    fn sponge(&self, config: &Config, flags: u32, is_misfit: bool, rng: &mut TestRng) -> Request {
        let default = tuser::function(config.default_function()).unwrap();
        let code = if self.code == 0 { default } else { self.code };
        let rate = oracle::rate(code);
        let state_bytes = if flags & tuser::FROM_STATE != 0 { STATE_BYTES } else { 0 };
        let to_state = flags & tuser::TO_STATE != 0;

        let mut len = state_bytes + self.blocks * rate;
        if is_misfit || !to_state {
            len = len.saturating_add_signed(self.extra);
        }
        if is_misfit && rng.random() {
            len = len.saturating_sub(8 * rng.random_range(0..25));
        }
        let bytes = random_bytes(len, rng);
        let is_sound = match len.checked_sub(state_bytes) {
            Some(rest) => !to_state || (len > 0 && rest % rate == 0),
            None => false,
        };
        let result = if is_sound {
            Ok(oracle::digest(code | flags, self.output_len.into(), &bytes))
        } else {
            Err(Cause::State)
        };
        Request { header: self.code | flags | tuser::output_len(self.output_len), bytes, result }
    }

    /// Whatever the engine is to ignore is filled with noise.
    pub(crate) fn beats(&self, config: &Config, rng: &mut TestRng) -> Vec<Beat> {
        let Request { header, bytes, mut result } = self.request(config, rng);
        let width = config.data_width() / 8;
        let mut chunks: Vec<&[u8]> = bytes.chunks(width).collect();
        if bytes.is_empty() || (bytes.len() % width == 0 && rng.random()) {
            chunks.push(&[]);
            if header & tuser::TO_STATE != 0 {
                result = result.and(Err(Cause::State));
            }
        }
        let asks_state = header & (tuser::FROM_STATE | tuser::TO_STATE) != 0;
        let asks_hash_chain = header & (HASH_CHAIN_SIZE | tuser::PRF) != 0;
        let is_left_out =
            (asks_state && !config.raw_states()) || (asks_hash_chain && !config.hash_chains());
        if is_left_out {
            result = Err(Cause::LeftOut);
        }

        let mut beats = Vec::new();
        for (at, chunk) in chunks.iter().enumerate() {
            let last = at + 1 == chunks.len();
            let ignored = noise(rng);
            let splits = !last && rng.random_ratio(1, 8);
            let mut user =
                if at == 0 { header } else { ignored.s_axis_tuser & !(tuser::ABORT | tuser::MORE) };
            if splits || (!last && rng.random()) {
                user |= tuser::MORE;
            }
            let mut beat = Inputs::beat(self.tid, user, chunk, last || splits);
            beat.s_axis_tdata[chunk.len()..].copy_from_slice(&ignored.s_axis_tdata[chunk.len()..]);
            beats.push(beat);
        }
        // A message gets at most one fault, so the test need not know which of two counts.
        if result.is_ok()
            && let Some(cause) = self.flaw
        {
            spoil(&mut beats, cause, width, rng);
            result = Err(cause);
        }
        if usize::from(self.tid) >= config.contexts() {
            result = Err(Cause::Id);
        }

        let flagged = result.is_err();
        let bytes = result.unwrap_or_else(|cause| vec![cause as u8]);
        let mut beats: Vec<_> =
            beats.into_iter().map(|inputs| Beat { inputs, result: None }).collect();
        beats.last_mut().unwrap().result = Some(Packet { tid: self.tid, flagged, bytes });
        beats
    }
}

fn malformed_hash_chain(mut request: Request, rng: &mut TestRng) -> Request {
    let len = request.bytes.len();
    match rng.random_range(0..8) {
        // No steps.
        0 => request.header &= 0x00ff_ffff,
        // Another function than SHAKE256.
        1 => request.header ^= rng.random_range(1..4),
        // `FROM_STATE` or `TO_STATE`.
        2 => request.header |= 1 << rng.random_range(6..8),
        3 => request.header = request.header & !HASH_CHAIN_SIZE | tuser::PRF,
        4 => request.bytes.truncate(rng.random_range(0..len)),
        5 => request.bytes.truncate(len - 8),
        6 => request.bytes.resize(len + rng.random_range(1..17), 0),
        // Its last block alone has the right length.
        _ => request.bytes.resize(len + 136, 0),
    }
    Request { result: Err(Cause::HashChain), ..request }
}

fn spoil(beats: &mut Vec<Inputs>, cause: Cause, width: usize, rng: &mut TestRng) {
    let at = rng.random_range(0..beats.len());
    let last = beats.len() - 1;
    match cause {
        Cause::Function => {
            beats[0].s_axis_tuser = beats[0].s_axis_tuser & !0xf | rng.random_range(10..16);
        }
        Cause::Reserved => beats[0].s_axis_tuser |= 1 << rng.random_range(11..16),
        Cause::Keep if at < last && rng.random() => {
            beats[at].s_axis_tkeep >>= rng.random_range(1..width);
        }
        Cause::Keep => {
            let gap = rng.random_range(0..width - 1);
            beats[at].s_axis_tkeep = (beats[at].s_axis_tkeep | 2 << gap) & !(1 << gap);
        }
        _ => {
            beats.truncate(at + 1);
            let mut abort = noise(rng);
            abort.s_axis_tvalid = true;
            abort.s_axis_tid = beats[at].s_axis_tid;
            abort.s_axis_tuser = beats[at].s_axis_tuser | tuser::ABORT;
            beats[at] = abort;
        }
    }
}
