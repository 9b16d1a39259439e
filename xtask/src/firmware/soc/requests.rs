//! The messages that the firmware hashes, and the check of its digests.
//!
//! A request is these words: method, function, offset, length, bytes for each `update`, and the
//! buffer up to the message's end. Its reply is the cycles, then a word for each digest byte.

use super::simulator::Simulator;
use anyhow::{Context, Result, ensure};
use serde::{Serialize, Serializer};
use sha3pipe::Algorithm::{self, *};
use sha3pipe::AnyHasher;

pub(super) const SHA3: [Algorithm; 4] = [Sha3_224, Sha3_256, Sha3_384, Sha3_512];

/// What the firmware asks of SHAKE, cSHAKE and KMAC.
const SHAKE_BYTES: usize = 203;
const KEY: &[u8] = b"a key of sixteen bytes or more";
const CUSTOMIZATION: &[u8] = b"sha3pipe";

/// The firmware numbers them from 1.
const FUNCTIONS: [Algorithm; 11] = [
    Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake128, Shake256, Keccak256, CShake128, CShake256,
    Kmac128, Kmac256,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Software = 1,
    Peripheral,
    Custom,
}

impl Method {
    pub(super) const ALL: [Self; 3] = [Self::Software, Self::Peripheral, Self::Custom];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Software => "software",
            Self::Peripheral => "peripheral",
            Self::Custom => "custom",
        }
    }
}

impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Debug)]
pub(super) struct Request {
    pub(super) method: Method,
    pub(super) algorithm: Algorithm,
    pub(super) len: usize,
    /// From an aligned address to the message.
    offset: usize,
    /// The bytes of each `update`, or 0 for the whole message in one.
    piece: usize,
}

impl Request {
    pub(super) fn whole(method: Method, algorithm: Algorithm, len: usize) -> Self {
        Self { method, algorithm, len, offset: 0, piece: 0 }
    }
}

const OFFSETS_AND_PIECES: [(usize, usize); 7] =
    [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 7), (3, 77)];

/// Lengths around each edge of a word, a beat, a turn of the driver's loop and a block.
pub(super) fn checks(quick: bool) -> Vec<Request> {
    let mut requests = Vec::new();
    for algorithm in FUNCTIONS {
        let rate = algorithm.rate();
        let edges = [0, rate - 1, rate, rate + 1, 2 * rate + 7];
        if SHA3.contains(&algorithm) {
            let count = if quick { 3 } else { edges.len() };
            for (offset, &len) in edges[..count].iter().enumerate() {
                requests
                    .push(Request { offset, ..Request::whole(Method::Software, algorithm, len) });
            }
        }
        let short = if quick && algorithm != Sha3_256 { 1..2 } else { 1..18 };
        for len in edges.into_iter().chain(short).chain([63, 64, 67]) {
            for method in [Method::Peripheral, Method::Custom] {
                for (offset, piece) in
                    OFFSETS_AND_PIECES.into_iter().step_by(if quick { 3 } else { 1 })
                {
                    requests.push(Request { method, algorithm, len, offset, piece });
                }
            }
        }
    }
    requests
}

/// The cycles of each request. Any digest that differs from the host's is an error.
pub(super) fn run(simulator: &Simulator, image: &[u8], requests: &[Request]) -> Result<Vec<u32>> {
    let mut words = Vec::new();
    let mut digests = Vec::new();
    for (request, seed) in requests.iter().zip(0u32..) {
        let place = FUNCTIONS.iter().position(|&known| known == request.algorithm);
        let number = 1 + place.context("the firmware lacks this function")?;
        let mut buffer = vec![0; (request.offset + request.len).next_multiple_of(4)];
        sha3pipe::shake128(&seed.to_le_bytes(), &mut buffer);
        let header = [request.method as usize, number, request.offset, request.len, request.piece];
        words.extend(header.map(|field| field as u32));
        words.extend(buffer.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));

        digests.push(host_digest(request.algorithm, &buffer[request.offset..][..request.len])?);
    }

    let mut replies = simulator.run(image, &words)?.words.into_iter();
    let mut cycles = Vec::new();
    for (request, expected) in requests.iter().zip(digests) {
        cycles.push(replies.next().with_context(|| format!("the firmware halted in {request:?}"))?);
        let digest_words = replies.by_ref().take(expected.len());
        let digest = hex::encode(digest_words.map(|word| word as u8).collect::<Vec<_>>());
        let expected = hex::encode(expected);
        ensure!(digest == expected, "{request:?} gave {digest}; the host has {expected}");
    }
    Ok(cycles)
}

fn host_digest(algorithm: Algorithm, message: &[u8]) -> Result<Vec<u8>> {
    let len =
        if algorithm.has_variable_output() { SHAKE_BYTES } else { algorithm.default_output_len() };
    let builder = AnyHasher::builder(algorithm).output_len(len as u64);
    let builder = match algorithm {
        CShake128 | CShake256 => builder.customization(CUSTOMIZATION),
        Kmac128 | Kmac256 => builder.customization(CUSTOMIZATION).key(KEY),
        _ => builder,
    };
    let mut hasher = builder.build()?;
    hasher.update(message);
    let mut digest = vec![0; len];
    hasher.finalize_into(&mut digest);
    Ok(digest)
}
